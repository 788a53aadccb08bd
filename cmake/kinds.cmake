# Writes the one source file that lists every kind of constraint, and sets `nonagrid_kind_list` to
# its path. So a new kind needs no edit outside its own file.
file(GLOB kind_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/../src/constraints/*/*.cpp)
set(declarations "")
set(calls "")
foreach(kind_file IN LISTS kind_files)
  cmake_path(GET kind_file STEM stem)
  string(APPEND declarations "void register_${stem}(Registry& registry);\n")
  string(APPEND calls "  kinds::register_${stem}(registry);\n")
endforeach()
set(nonagrid_kind_list ${CMAKE_CURRENT_BINARY_DIR}/kind_list.cpp)
file(CONFIGURE OUTPUT ${nonagrid_kind_list} @ONLY CONTENT [[
// Written by cmake/kinds.cmake.
namespace nonagrid {
struct Registry;
namespace kinds {
@declarations@}

void register_all_kinds(Registry& registry) {
@calls@}
}
]])
