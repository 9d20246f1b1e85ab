# Runs while a package is put together. MSYS2 keeps the notices of all its libraries in one folder.
file(INSTALL ${prefix}/share/licenses/ DESTINATION ${notices})
