cmake_minimum_required(VERSION 3.25)
project(NetDojo VERSION 0.1.0 DESCRIPTION "Train, grade and compare network-defence agents" LANGUAGES CXX)

option(NETDOJO_WERROR "Treat compiler warnings as errors" OFF)
option(NETDOJO_CORE_ONLY "Build the core and its tests alone, which need only Qt Core and Qt Test" OFF)
option(NETDOJO_BUNDLE "Install the libraries that a self-contained package needs" OFF)
set(NETDOJO_SANITIZERS "" CACHE STRING "Value for -fsanitize, such as address,undefined")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(CTest)
include(packaging/options.cmake)

add_subdirectory(resources)
add_subdirectory(core)

# pip builds the Python package alone, which needs no Qt.
if(SKBUILD)
    add_subdirectory(app/python)
    return()
endif()

if(NOT NETDOJO_CORE_ONLY)
    find_package(Boost 1.81 REQUIRED CONFIG)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Sql Svg Widgets Charts)
    add_subdirectory(translations)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
