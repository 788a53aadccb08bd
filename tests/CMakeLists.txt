find_package(GTest REQUIRED)

# One program for each folder: tests/core makes test_core.
file(GLOB_RECURSE all_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM all_tests REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

foreach(folder IN LISTS folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${folder} ${sources})
  target_include_directories(test_${folder} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(test_${folder} PRIVATE
    nonagrid::nonagrid fmt::fmt-header-only nlohmann_json::nlohmann_json GTest::gtest_main)
  # Optimising the tests' own code takes longer than running it, but for those with a brute force.
  if(folder MATCHES "^(classic|general|symmetry)$")
    target_compile_options(test_${folder} PRIVATE -Og)
  else()
    target_compile_options(test_${folder} PRIVATE -O0)
  endif()
  add_test(NAME ${folder} COMMAND test_${folder} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# The library has the techniques for the classic 9x9. Only tests call those for any other puzzle, so
# they are compiled here, and at -O1, which is quicker to compile.
file(GLOB techniques CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/logic/*/*.cpp)
add_library(general_logic OBJECT ${techniques})
target_include_directories(general_logic PRIVATE ../src ../include)
target_compile_definitions(general_logic PRIVATE NONAGRID_GENERAL_TOPOLOGY)
target_compile_options(general_logic PRIVATE -O1)
target_link_libraries(general_logic PRIVATE fmt::fmt-header-only)
target_link_libraries(test_logic PRIVATE general_logic)

if(TARGET test_cli)
  add_dependencies(test_cli nonagrid)
  target_compile_definitions(test_cli PRIVATE NONAGRID_BINARY="$<TARGET_FILE:nonagrid>")
endif()
