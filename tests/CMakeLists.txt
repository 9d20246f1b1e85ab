find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(hwy REQUIRED CONFIG)
add_compile_definitions(QT_NO_KEYWORDS)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(core_support STATIC support/playing.cpp support/suite.cpp)
target_compile_definitions(core_support PUBLIC NETDOJO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(core_support PUBLIC netdojo_core Qt6::Test)
netdojo_precompile(core_support <QtCore>)

# One program per layer, since a program per file would spend most of the build on the same headers.
# Each *_test.cpp holds one suite, which CTest runs in a process of its own.
function(add_suites target)
    add_executable(${target} ${ARGN} ${windows_resources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0)
    endif()
    foreach(file IN LISTS ARGN)
        if(file MATCHES "^(.*)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${file})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_FORCE_STDERR_LOGGING=1")
        endif()
    endforeach()
endfunction()

add_suites(core_tests
    core/agents/rules_test.cpp
    core/firewall/actions_test.cpp
    core/firewall/incentives_test.cpp
    core/firewall/leaks_test.cpp
    core/firewall/traffic_test.cpp
    core/firewall/expert_test.cpp
    core/grading/audit_test.cpp
    core/grading/statistics_test.cpp
    core/iot/gateway_test.cpp
    core/iot/reward_test.cpp
    core/learning/kernels_test.cpp
    core/learning/training_test.cpp
    core/redteam/search_test.cpp
    core/sim/allocation_test.cpp
    core/sim/episode_test.cpp
    core/sim/task_test.cpp
    support/core_main.cpp
)
target_link_libraries(core_tests PRIVATE core_support hwy::hwy)
netdojo_precompile(core_tests <QtTest>)

if(NETDOJO_CORE_ONLY)
    return()
endif()

add_library(app_support STATIC
    support/command_line.cpp
    support/logs.cpp
    support/mock_server.cpp
    support/services.cpp
)
target_compile_definitions(app_support PRIVATE NETDOJO_PROGRAM="$<TARGET_FILE:netdojo>")
target_link_libraries(app_support PUBLIC core_support netdojo_services PRIVATE Qt6::Network)
add_dependencies(app_support netdojo)
netdojo_precompile(app_support <QtCore>)

add_suites(app_tests
    app/cli/audit_test.cpp
    app/cli/history_test.cpp
    app/cli/interruption_test.cpp
    app/cli/languages_test.cpp
    app/cli/llm_test.cpp
    app/cli/redteam_test.cpp
    app/cli/run_test.cpp
    app/cli/train_test.cpp
    app/services/flows/files_test.cpp
    app/services/flows/formats_test.cpp
    app/services/flows/replay_test.cpp
    app/services/llm/replies_test.cpp
    app/services/llm/settings_test.cpp
    app/services/reports_test.cpp
    app/services/run_queue_test.cpp
    app/services/stored_runs_test.cpp
    support/console_main.cpp
)
find_package(ZLIB REQUIRED)
target_link_libraries(app_tests PRIVATE app_support ZLIB::ZLIB)
netdojo_precompile(app_tests <QtTest>)

add_suites(studio_tests
    app/studio/agent_editor_test.cpp
    app/studio/help_test.cpp
    app/studio/import_dialog_test.cpp
    app/studio/playback_test.cpp
    app/studio/red_team_page_test.cpp
    app/studio/runs_dock_test.cpp
    app/studio/server_switch_test.cpp
    app/studio/task_editor_test.cpp
    app/studio/tour_test.cpp
    app/studio/train_page_test.cpp
    app/studio/window_test.cpp
    support/studio.cpp
    support/studio_main.cpp
)
target_link_libraries(studio_tests PRIVATE app_support netdojo_studio Qt6::Network)
netdojo_precompile(studio_tests <QtTest> <QtWidgets>)
set_tests_properties(app/studio/tour PROPERTIES
    ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=screen.json WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/support)

# Only libFuzzer can supply their main(), but every build compiles them.
find_package(zstd REQUIRED CONFIG)
function(add_fuzzer target)
    if(NETDOJO_SANITIZERS MATCHES "fuzzer")
        add_executable(${target} ${ARGN})
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${target} OBJECT ${ARGN})
    endif()
    target_link_libraries(${target} PRIVATE netdojo_services zstd::libzstd_shared)
endfunction()
add_fuzzer(fuzz_flow_logs fuzz/flow_logs.cpp)
add_fuzzer(fuzz_documents fuzz/documents.cpp fuzz/json_mutator.cpp)

add_executable(load_client benchmarks/load_client.cpp)
target_link_libraries(load_client PRIVATE netdojo_options Boost::headers $<$<BOOL:${WIN32}>:ws2_32>)

add_executable(benchmarks
    benchmarks/features.cpp
    benchmarks/history.cpp
    benchmarks/main.cpp
    benchmarks/measure.cpp
    benchmarks/models.cpp
    benchmarks/red_team.cpp
    benchmarks/simulation.cpp
    benchmarks/studio.cpp
    benchmarks/training.cpp
    benchmarks/fma_peak.cpp
    support/studio.cpp
)
set_source_files_properties(benchmarks/fma_peak.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(benchmarks PRIVATE app_support netdojo_studio hwy::hwy)
netdojo_precompile(benchmarks <QtTest> <QtWidgets>)
