add_compile_definitions(QT_NO_KEYWORDS)

add_subdirectory(services)
add_subdirectory(server)
add_subdirectory(cli)
add_subdirectory(studio)
