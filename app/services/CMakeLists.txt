find_package(zstd REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
if(WIN32)
    include(${PROJECT_SOURCE_DIR}/packaging/windows/libcsv.cmake)
else()
    find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
    find_library(CSV_LIBRARY csv REQUIRED)
endif()

add_library(netdojo_services STATIC
    agents/agent_catalog.cpp
    application.cpp
    flows/cell_values.cpp
    flows/csv_rows.cpp
    flows/flow_features.cpp
    flows/flow_format.cpp
    flows/flow_import.cpp
    flows/json_rows.cpp
    flows/log_layout.cpp
    flows/log_reader.cpp
    flows/log_source.cpp
    flows/raw_flows.cpp
    flows/record_relay.cpp
    history/database.cpp
    history/history.cpp
    history/packed_episodes.cpp
    history/packing.cpp
    history/run_file.cpp
    history/run_lock.cpp
    history/run_recorder.cpp
    history/run_summary.cpp
    history/snapshots.cpp
    language/languages.cpp
    language/stored_text.cpp
    llm/answer_reader.cpp
    llm/chat_request.cpp
    llm/diagnosis.cpp
    llm/http.cpp
    llm/keys.cpp
    llm/model_chain.cpp
    llm/model_reply.cpp
    llm/model_settings.cpp
    llm/prompt.cpp
    llm/reply_cache.cpp
    llm/tier.cpp
    llm/tier_health.cpp
    llm/usage.cpp
    redteam/red_team_session.cpp
    reports/agent_style.cpp
    reports/audit_section.cpp
    reports/chart.cpp
    reports/comparison_section.cpp
    reports/csv.cpp
    reports/decision_section.cpp
    reports/export.cpp
    reports/flagged_flows.cpp
    reports/grade_section.cpp
    reports/html.cpp
    reports/import_section.cpp
    reports/pdf.cpp
    reports/plain_text.cpp
    reports/red_team_section.cpp
    reports/report.cpp
    reports/run_charts.cpp
    reports/run_json.cpp
    reports/run_tables.cpp
    reports/standings.cpp
    reports/svg.cpp
    reports/training_section.cpp
    reports/wording.cpp
    reports/worst_case.cpp
    runs/replay.cpp
    runs/run.cpp
    runs/run_plan.cpp
    runs/run_queue.cpp
    runs/step_log.cpp
    runs/trace.cpp
    saved_tasks.cpp
    saving.cpp
    training/training_plan.cpp
    training/training_session.cpp
)
target_link_libraries(netdojo_services
    PUBLIC netdojo_core Qt6::Core Qt6::Gui Boost::headers
    PRIVATE netdojo_translations Qt6::Network Qt6::Sql Qt6::Svg zstd::libzstd_shared ZLIB::ZLIB ${CSV_LIBRARY})
target_include_directories(netdojo_services SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
netdojo_precompile(netdojo_services <QtCore>)

# Without it, keys last only as long as the program.
find_package(Qt6Keychain QUIET)
if(Qt6Keychain_FOUND)
    target_link_libraries(netdojo_services PRIVATE Qt6Keychain::Qt6Keychain)
    target_compile_definitions(netdojo_services PRIVATE NETDOJO_HAS_KEYCHAIN)
endif()
