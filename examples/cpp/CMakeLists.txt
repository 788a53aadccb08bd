cmake_minimum_required(VERSION 3.25)
project(solve_in_cpp LANGUAGES CXX)

set(NONAGRID_REPOSITORY "" CACHE STRING "Build nonagrid from here, instead of finding it installed")
if(NONAGRID_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(nonagrid GIT_REPOSITORY ${NONAGRID_REPOSITORY} GIT_TAG HEAD)
  FetchContent_MakeAvailable(nonagrid)
else()
  find_package(nonagrid 0.1 REQUIRED)
endif()

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE nonagrid::nonagrid)
