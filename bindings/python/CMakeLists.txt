# Part of the main build under pip. By itself, it builds the module against an installed nonagrid.
if(NOT TARGET nonagrid::nonagrid)
  cmake_minimum_required(VERSION 3.25)
  project(nonagrid_python LANGUAGES CXX)
  set(CMAKE_CXX_EXTENSIONS OFF)
  find_package(nonagrid REQUIRED)
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
set_target_properties(_core PROPERTIES UNITY_BUILD ON)
target_compile_options(_core PRIVATE -Wall -Wextra -Wshadow)
target_link_libraries(_core PRIVATE nonagrid::nonagrid)
# The module writes no PDF, so it does not load libharu.
if(APPLE)
  target_link_options(_core PRIVATE LINKER:-dead_strip_dylibs)
else()
  target_link_options(_core PRIVATE LINKER:--as-needed LINKER:--exclude-libs,ALL)
endif()

if(NOT SKBUILD)
  install(TARGETS _core DESTINATION nonagrid)
  install(DIRECTORY nonagrid DESTINATION . PATTERN __pycache__ EXCLUDE)
endif()
