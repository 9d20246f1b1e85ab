find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(languages de zh_CN)

list(TRANSFORM languages REPLACE ".+" "netdojo_\\0.ts" OUTPUT_VARIABLE sources)
qt_add_translation(catalogues ${sources} OPTIONS -silent)

# Qt's own words are compiled in too, so that no package has to find them.
foreach(language IN LISTS languages)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE folder)
    configure_file(${folder}/qtbase_${language}.qm . COPYONLY)
    list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
endforeach()

add_library(netdojo_translations STATIC ${catalogues})
target_link_libraries(netdojo_translations PRIVATE Qt6::Core)
qt_add_resources(netdojo_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues})
qt_add_resources(netdojo_translations patterns PREFIX /translations FILES stored-patterns.txt)
set_target_properties(netdojo_translations PROPERTIES LINKER_LANGUAGE CXX)
