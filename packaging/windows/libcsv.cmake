# MSYS2 has no libcsv, which is one C file.
include(FetchContent)
enable_language(C)
FetchContent_Declare(libcsv
    URL https://github.com/rgamble/libcsv/archive/b1d5212831842ee5869d99bc208a21837e4037d5.tar.gz
    URL_HASH SHA512=2e6ea0b68768d502e9bdb3bb801a1eb64b7fb0010a5006dec1b36a0fe705ec717560ec91f586572654c015db1f0d3a6e804dbcaa666a419192e93820b2c5e891
    DOWNLOAD_EXTRACT_TIMESTAMP ON)
FetchContent_MakeAvailable(libcsv)
add_library(libcsv STATIC ${libcsv_SOURCE_DIR}/libcsv.c)
target_include_directories(libcsv PRIVATE ${libcsv_SOURCE_DIR})
set(CSV_INCLUDE_DIR ${libcsv_SOURCE_DIR})
set(CSV_LIBRARY libcsv)
