# One program for each file: bench/solve.cpp makes bench_solve.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(bench_${name} SYSTEM PRIVATE ${nonagrid_library_headers})
  target_link_libraries(bench_${name} PRIVATE
    nonagrid::nonagrid fmt::fmt-header-only ${CMAKE_DL_LIBS})
endforeach()
