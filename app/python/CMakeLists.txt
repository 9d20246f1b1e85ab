find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind REQUIRED CONFIG)

nanobind_add_module(_core NOMINSIZE core.cpp)
target_link_libraries(_core PRIVATE netdojo_core)
install(TARGETS _core LIBRARY DESTINATION netdojo)
