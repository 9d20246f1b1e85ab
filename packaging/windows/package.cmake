set(platform windows)
set(program_folder bin)
set(library_folder bin)
set(document_folder .)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_CURRENT_SOURCE_DIR}/licences/GPL-3.0.txt)
set(CPACK_PACKAGE_INSTALL_DIRECTORY NetDojo)
set(CPACK_PACKAGE_EXECUTABLES netdojo-studio NetDojo)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/netdojo.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_INSTALLED_ICON_NAME bin\\netdojo-studio.exe)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)

# windeployqt would leave out MinGW's run time and every library that is not Qt's.
if(NETDOJO_BUNDLE)
    include(bundle.cmake)
    bundle_libraries(
        PLUGINS platforms/qwindows.dll sqldrivers/qsqlite.dll tls/qschannelbackend.dll
        SYSTEM "^(api|ext)-ms-"
        NOTICES ${CMAKE_CURRENT_LIST_DIR}/notices.cmake)
endif()
