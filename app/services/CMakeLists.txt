add_library(netdojo_services STATIC
    agents/agent_catalog.cpp
    application.cpp
    reports/agent_style.cpp
    reports/chart.cpp
    reports/comparison_section.cpp
    reports/csv.cpp
    reports/decision_section.cpp
    reports/export.cpp
    reports/grade_section.cpp
    reports/html.cpp
    reports/plain_text.cpp
    reports/report.cpp
    reports/run_charts.cpp
    reports/run_json.cpp
    reports/run_tables.cpp
    reports/standings.cpp
    reports/svg.cpp
    reports/wording.cpp
    runs/replay.cpp
    runs/run.cpp
    runs/run_plan.cpp
    runs/run_queue.cpp
    runs/trace.cpp
    saving.cpp
)
target_link_libraries(netdojo_services PUBLIC netdojo_core Qt6::Core)
netdojo_precompile(netdojo_services <QtCore>)
