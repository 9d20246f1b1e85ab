# The core has no Qt, so its files are compiled in as byte arrays rather than through the Qt resource system.
set(files
    flows/firewall-task.json
    flows/formats.json
    flows/iot-task.json
    flows/labels.json
    history/1.sql
    model-presets.json
    prompts/iot-user.txt
    prompts/system.txt
    prompts/user.txt
    report/report.css
    rules/firewall-heuristic.json
    rules/firewall-inspect-all.json
    rules/iot-heuristic.json
    task-aliases.json
    tasks/firewall-easy.json
    tasks/firewall-medium.json
    tasks/firewall-hard.json
    tasks/firewall-expert.json
    tasks/iot-easy.json
    tasks/iot-medium.json
    tasks/iot-hard.json
    tasks/iot-expert.json
)

set(arrays "")
set(entries "")
foreach(file IN LISTS files)
    string(MAKE_C_IDENTIFIER ${file} name)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND arrays "const char ${name}[] = {${bytes}};\n")
    string(APPEND entries "    {\"${file}\", {${name}, sizeof ${name}}},\n")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
configure_file(embedded.cpp.in embedded.cpp @ONLY)

add_library(netdojo_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_link_libraries(netdojo_resources PRIVATE netdojo_options)
set_target_properties(netdojo_resources PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
