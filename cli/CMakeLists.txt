file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_executable(nonagrid ${sources})
set_target_properties(nonagrid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(nonagrid PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(nonagrid PRIVATE nonagrid::nonagrid fmt::fmt-header-only CLI11::CLI11)

# Loading the shared C++ library takes longer than everything else that one puzzle needs.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT NONAGRID_SANITIZE)
  target_link_options(nonagrid PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
  target_link_libraries(nonagrid PRIVATE ${nonagrid_command_archives})
endif()

# The command writes its own man page and completions.
if(NOT NONAGRID_SANITIZE AND (CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING))
  set(kinds man bash zsh)
  set(files man/man1/nonagrid.1 bash-completion/completions/nonagrid zsh/site-functions/_nonagrid)
  list(TRANSFORM files PREPEND ${PROJECT_BINARY_DIR}/share/)
  foreach(kind file IN ZIP_LISTS kinds files)
    cmake_path(GET file PARENT_PATH folder)
    add_custom_command(TARGET nonagrid POST_BUILD VERBATIM
      COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
      COMMAND nonagrid describe --as ${kind} -o ${file})
  endforeach()
endif()
