# The compiler settings that every target of the project links.
add_library(netdojo_options INTERFACE)
target_compile_features(netdojo_options INTERFACE cxx_std_20)
target_include_directories(netdojo_options INTERFACE ${PROJECT_SOURCE_DIR})

if(MSVC)
    target_compile_options(netdojo_options INTERFACE /W4 /utf-8 /bigobj /fp:precise $<$<BOOL:${NETDOJO_WERROR}>:/WX>)
    target_compile_definitions(netdojo_options INTERFACE NOMINMAX)
else()
    # Fused multiply-adds round differently, which would make episodes depend on the processor.
    target_compile_options(netdojo_options INTERFACE
        -ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers
        $<$<BOOL:${NETDOJO_WERROR}>:-Werror>)
endif()

# GCC 12 reports overlaps and overflows that cannot happen, inside std::string and {fmt}.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(netdojo_options INTERFACE -Wno-restrict -Wno-stringop-overflow)
endif()

# Clang takes the std::stable_sort of GCC 12's library for a use of a deprecated function.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(netdojo_options INTERFACE -Wno-error=deprecated-declarations)
endif()

# Before version 16, GCC for Windows frees a thread's variables before their destructors run, which crashes Qt.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16
   AND NOT NETDOJO_CORE_ONLY AND NOT SKBUILD)
    message(FATAL_ERROR "On Windows, NetDojo needs GCC 16 or later and a Qt built with it. In MSYS2, run pacman -Syu.")
endif()

# Precompiled headers speed up file-by-file builds. A unity build reads its headers rarely anyway.
function(netdojo_precompile target)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE <nlohmann/json.hpp> <filesystem> ${ARGN})
    endif()
endfunction()

if(NETDOJO_SANITIZERS)
    target_compile_options(netdojo_options INTERFACE
        -fsanitize=${NETDOJO_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(netdojo_options INTERFACE -fsanitize=${NETDOJO_SANITIZERS})
endif()

# The icon, and a manifest that makes narrow strings UTF-8.
if(WIN32)
    enable_language(RC)
    set(windows_resources ${CMAKE_CURRENT_LIST_DIR}/windows/netdojo.rc)
endif()
