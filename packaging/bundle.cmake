# Adds Qt's plugins to the component "libraries", with every library that they and the programs load.
# LIBRARIES are loaded by name, SYSTEM matches those to leave out, and the script NOTICES then copies their notices.
function(bundle_libraries)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "NOTICES" "PLUGINS;LIBRARIES;SYSTEM")
    set(modules ${arg_LIBRARIES})
    foreach(plugin IN LISTS arg_PLUGINS)
        cmake_path(GET plugin PARENT_PATH kind)
        install(FILES ${qt_plugins}/${plugin} DESTINATION ${library_folder}/plugins/${kind} COMPONENT libraries)
        list(APPEND modules ${qt_plugins}/${plugin})
    endforeach()

    cmake_path(RELATIVE_PATH library_folder BASE_DIRECTORY ${program_folder} OUTPUT_VARIABLE prefix)
    file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = ${prefix}\nPlugins = plugins\n")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION ${program_folder} COMPONENT libraries)

    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
    install(CODE "
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND [[${CMAKE_OBJDUMP}]])
        file(GET_RUNTIME_DEPENDENCIES
            EXECUTABLES $<TARGET_FILE:netdojo> $<TARGET_FILE:netdojo-studio> MODULES ${modules}
            DIRECTORIES ${compiler_folder} RESOLVED_DEPENDENCIES_VAR bundled
            PRE_EXCLUDE_REGEXES ${arg_SYSTEM} POST_EXCLUDE_REGEXES [Ss]ystem32)
        list(APPEND bundled ${arg_LIBRARIES})
        file(INSTALL \${bundled} DESTINATION \${CMAKE_INSTALL_PREFIX}/${library_folder} FOLLOW_SYMLINK_CHAIN)
        set(notices \${CMAKE_INSTALL_PREFIX}/${document_folder}/licences/bundled)
        set(prefix ${compiler_folder}/..)
        include(${arg_NOTICES})" COMPONENT libraries)
endfunction()
