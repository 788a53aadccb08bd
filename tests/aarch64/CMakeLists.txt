# The kernel's tests, cross-compiled for scripts/test-cpus. They need no library but GoogleTest,
# which is built here from Debian's sources, and fmt's headers.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
project(nonagrid_aarch64 LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

set(root ${PROJECT_SOURCE_DIR}/../..)
set(gtest /usr/src/googletest/googletest)
include(${root}/cmake/kinds.cmake)
file(GLOB_RECURSE sources ${root}/src/constraints/*.cpp ${root}/src/support/*.cpp
  ${root}/src/engine/classic/*.cpp ${root}/src/engine/simd/*.cpp
  ${root}/src/model/*.cpp ${root}/src/engine/textbook/*.cpp)
list(FILTER sources EXCLUDE REGEX version)

add_executable(test_classic ${sources} ${nonagrid_kind_list} ${root}/src/batch/parallel.cpp ${root}/src/engine/solve/classic.cpp
  ${root}/src/engine/solve/outcome.cpp ${root}/tests/classic/kernel_test.cpp
  ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
set_target_properties(test_classic PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${root}/src/engine/classic/kernel.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-Wall;-Wextra;-Werror")
target_include_directories(test_classic PRIVATE ${root}/include ${root}/src ${root}/tests ${gtest})
target_compile_definitions(test_classic PRIVATE FMT_HEADER_ONLY)
target_compile_options(test_classic PRIVATE -O1)
