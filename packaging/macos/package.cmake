set(platform macos)
set(contents NetDojo.app/Contents)
set(program_folder ${contents}/MacOS)
set(document_folder ${contents}/Resources)

configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES macos/netdojo.icns DESTINATION ${document_folder})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME NetDojo)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)

if(NETDOJO_BUNDLE)
    # The command line draws a PDF without a window.
    file(REAL_PATH ${qt_plugins}/platforms/libqoffscreen.dylib offscreen)
    install(FILES ${offscreen} DESTINATION ${contents}/PlugIns/platforms COMPONENT libraries)
    file(GENERATE OUTPUT deploy.cmake CONTENT "
        set(staged \${CPACK_TEMPORARY_DIRECTORY})
        execute_process(COMMAND $<TARGET_FILE:Qt6::macdeployqt> \${staged}/NetDojo.app
            -executable=\${staged}/${program_folder}/netdojo
            -executable=\${staged}/${contents}/PlugIns/platforms/libqoffscreen.dylib COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND codesign --force --deep --sign - \${staged}/NetDojo.app COMMAND_ERROR_IS_FATAL ANY)")
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_BINARY_DIR}/deploy.cmake)
endif()
