set(platform linux)
set(program_folder bin)
set(library_folder lib/netdojo)
set(document_folder share/doc/netdojo)

install(FILES linux/org.netdojo.NetDojo.desktop DESTINATION share/applications)
install(FILES linux/org.netdojo.NetDojo.metainfo.xml DESTINATION share/metainfo)
install(FILES ../resources/icon/netdojo.svg DESTINATION share/icons/hicolor/scalable/apps
    RENAME org.netdojo.NetDojo.svg)
install(FILES ../resources/icon/netdojo.png DESTINATION share/icons/hicolor/256x256/apps RENAME org.netdojo.NetDojo.png)
install(FILES ../docs/licences.md DESTINATION ${document_folder} RENAME copyright)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_NAME netdojo)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The NetDojo contributors")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The scan for linked libraries cannot see what Qt loads as it runs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, libssl3 | libssl3t64, ca-certificates, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk")

# The tarball copies Debian's libraries and fonts, so only a build for packaging asks for them.
if(NETDOJO_BUNDLE)
    include(bundle.cmake)
    # Unlike a RUNPATH, an RPATH also holds for the libraries' own dependencies.
    set_target_properties(netdojo netdojo-studio PROPERTIES INSTALL_RPATH $ORIGIN/../${library_folder})
    set_property(TARGET netdojo netdojo-studio APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
    find_library(SSL_LIBRARY libssl.so.3 REQUIRED)
    bundle_libraries(
        PLUGINS platforms/libqxcb.so platforms/libqoffscreen.so sqldrivers/libqsqlite.so tls/libqopensslbackend.so
            platforminputcontexts/libcomposeplatforminputcontextplugin.so
            platforminputcontexts/libibusplatforminputcontextplugin.so
        LIBRARIES ${SSL_LIBRARY}
        SYSTEM [=[[[^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+))\.so]]]=]
        NOTICES ${CMAKE_CURRENT_LIST_DIR}/fonts_and_notices.cmake)
endif()
