# The component "programs" is NetDojo itself. "libraries" is what a package needs where no system supplies it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_plugins)

if(APPLE)
    include(macos/package.cmake)
elseif(WIN32)
    include(windows/package.cmake)
else()
    include(linux/package.cmake)
endif()

install(TARGETS netdojo netdojo-studio DESTINATION ${program_folder})
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${document_folder})
install(DIRECTORY ../docs licences DESTINATION ${document_folder})

set(CPACK_PACKAGE_NAME NetDojo)
set(CPACK_PACKAGE_VENDOR "The NetDojo contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Simulates an adaptive firewall and an IoT gateway under DDoS, and replays real\nflow logs. Agents are rules, language models or trained policies.")
set(CPACK_PACKAGE_FILE_NAME netdojo-${PROJECT_VERSION}-${platform}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/per_generator.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_THREADS 0)
include(CPack)
