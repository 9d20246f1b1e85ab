# Runs while the tarball is put together. `bundled` lists its libraries, and `notices` is a folder.
set(fonts
    /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
    /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf
    /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf
    /usr/share/fonts/truetype/wqy/wqy-microhei.ttc)
file(INSTALL ${fonts} DESTINATION ${CMAKE_INSTALL_PREFIX}/share/netdojo/fonts)

# dpkg may know a file under /lib or under /usr/lib.
list(TRANSFORM bundled REPLACE "^(/usr)?/lib/" "*/")
execute_process(COMMAND dpkg-query --search ${bundled} ${fonts} OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "(^|\n)[^:\n]+" packages "${owners}")
list(TRANSFORM packages STRIP)
list(REMOVE_DUPLICATES packages)
file(INSTALL /usr/share/common-licenses/ DESTINATION ${notices}/common-licenses)
foreach(package IN LISTS packages)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${notices}/${package}.txt)
endforeach()
