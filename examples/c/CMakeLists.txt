cmake_minimum_required(VERSION 3.25)
project(solve_in_c LANGUAGES C)

find_package(nonagrid 0.1 REQUIRED)
add_executable(solve solve.c)
target_link_libraries(solve PRIVATE nonagrid::shared)
