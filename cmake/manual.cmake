# The man page and the completions, which the command writes from its own option definitions.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  return()
endif()

set(kinds man bash zsh)
set(files man/man1/nonagrid.1 bash-completion/completions/nonagrid zsh/site-functions/_nonagrid)
list(TRANSFORM files PREPEND ${PROJECT_BINARY_DIR}/share/)
foreach(kind file IN ZIP_LISTS kinds files)
  cmake_path(GET file PARENT_PATH folder)
  add_custom_command(OUTPUT ${file} DEPENDS nonagrid VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND nonagrid describe --as ${kind} -o ${file})
endforeach()
add_custom_target(nonagrid_manual ALL DEPENDS ${files})
