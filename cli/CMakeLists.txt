file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_executable(nonagrid ${sources})
set_target_properties(nonagrid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(nonagrid PRIVATE .)
target_link_libraries(nonagrid PRIVATE nonagrid::nonagrid fmt::fmt-header-only CLI11::CLI11)

# Loading the shared C++ library takes longer than everything else that one puzzle needs.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT NONAGRID_SANITIZE)
  target_link_options(nonagrid PRIVATE -static-libstdc++ -static-libgcc)
endif()
