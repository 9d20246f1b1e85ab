find_package(fmt REQUIRED)
find_package(hwy REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(Threads REQUIRED)

# Highway compiles each of these once per instruction set by including it again, so they cannot share a unit.
set(vector_sources
    agents/rule_matching.cpp
    firewall/feature_kernel.cpp
    learning/matrix_kernel.cpp
    learning/sample_kernels.cpp
)
set_source_files_properties(${vector_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

add_library(netdojo_core STATIC
    ${vector_sources}
    agents/baselines.cpp
    agents/built_in.cpp
    agents/rule_agent.cpp
    agents/rule_set.cpp
    base/files.cpp
    base/json.cpp
    base/language.cpp
    base/parallel.cpp
    base/resources.cpp
    base/team.cpp
    base/text.cpp
    base/version.cpp
    environments.cpp
    firewall/description.cpp
    firewall/episode.cpp
    firewall/firewall.cpp
    firewall/playbook.cpp
    firewall/recorded.cpp
    firewall/settings.cpp
    firewall/statistics.cpp
    firewall/tools.cpp
    firewall/traffic.cpp
    firewall/traffic_source.cpp
    flows/imports.cpp
    flows/recording.cpp
    flows/selection.cpp
    grading/audit.cpp
    grading/audit_findings.cpp
    grading/blind_policies.cpp
    grading/bootstrap.cpp
    grading/comparison.cpp
    grading/evaluation.cpp
    grading/marks.cpp
    grading/results.cpp
    grading/statistics.cpp
    iot/description.cpp
    iot/episode.cpp
    iot/iot.cpp
    iot/playbook.cpp
    iot/recorded.cpp
    iot/settings.cpp
    iot/traffic.cpp
    learning/collector.cpp
    learning/hyperparameters.cpp
    learning/learner.cpp
    learning/network.cpp
    learning/observations.cpp
    learning/optimiser.cpp
    learning/policy.cpp
    learning/policy_agent.cpp
    learning/scaling.cpp
    learning/trainer.cpp
    learning/training_record.cpp
    redteam/attack_space.cpp
    redteam/hardening.cpp
    redteam/referee.cpp
    redteam/search.cpp
    redteam/weak_spots.cpp
    sim/cursor.cpp
    sim/description.cpp
    sim/episode.cpp
    sim/episode_log.cpp
    sim/grader.cpp
    sim/player.cpp
    sim/random.cpp
    sim/round.cpp
    sim/seeds.cpp
    sim/task.cpp
    sim/task_catalog.cpp
)

# A unit per folder, so that what is inlined in the episode loop does not change when a file is added elsewhere.
set_target_properties(netdojo_core PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources netdojo_core SOURCES)
foreach(source IN LISTS sources)
    string(REGEX MATCH "^[a-z]+" folder ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()

target_compile_definitions(netdojo_core PRIVATE NETDOJO_VERSION="${PROJECT_VERSION}")
target_link_libraries(netdojo_core
    PUBLIC netdojo_options fmt::fmt nlohmann_json::nlohmann_json
    PRIVATE netdojo_resources hwy::hwy FastFloat::fast_float Threads::Threads)
