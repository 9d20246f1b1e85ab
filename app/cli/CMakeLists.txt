find_package(CLI11 REQUIRED)

add_executable(netdojo
    audit_command.cpp
    command.cpp
    compare_command.cpp
    history_command.cpp
    import_command.cpp
    main.cpp
    redteam_command.cpp
    report_command.cpp
    run_command.cpp
    serve_command.cpp
    tasks_command.cpp
    train_command.cpp
    usage_errors.cpp
    ${windows_resources}
)
target_link_libraries(netdojo PRIVATE netdojo_server CLI11::CLI11)
netdojo_precompile(netdojo <QtCore> <CLI/CLI.hpp>)
