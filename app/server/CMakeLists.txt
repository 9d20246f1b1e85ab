# Beast is slow to compile, so transport.cpp alone includes it.
set_source_files_properties(transport.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

add_library(netdojo_server STATIC
    access.cpp
    http_routes.cpp
    observation.cpp
    outside_runs.cpp
    schemas.cpp
    server.cpp
    session.cpp
    session_pool.cpp
    socket_protocol.cpp
    tool_calls.cpp
    transport.cpp
)
target_link_libraries(netdojo_server PUBLIC netdojo_services PRIVATE "$<$<BOOL:${WIN32}>:ws2_32;mswsock>")
netdojo_precompile(netdojo_server <QtCore>)
