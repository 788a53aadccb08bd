# No installed file names the prefix, so the tree can be moved.
include(CMakePackageConfigHelpers)

if(NONAGRID_COMMAND)
  install(TARGETS nonagrid)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/ TYPE DATA OPTIONAL)
  if(NOT NONAGRID_DEVELOP)
    add_dependencies(nonagrid nonagrid_shared)  # so that building the command is enough to install
  endif()
endif()
install(TARGETS nonagrid_library nonagrid_shared EXPORT nonagrid)
install(DIRECTORY include/ TYPE INCLUDE)
# Debian looks for every notice in this one file.
file(READ LICENSE copyright)
file(GLOB licences CONFIGURE_DEPENDS licences/*.txt)
foreach(licence IN LISTS licences)
  cmake_path(GET licence STEM name)
  file(READ ${licence} text)
  string(APPEND copyright "\n==> ${name} <==\n\n${text}")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
install(DIRECTORY docs/ TYPE DOC)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nonagrid)
install(EXPORT nonagrid NAMESPACE nonagrid:: FILE nonagrid-targets.cmake
  DESTINATION ${cmake_folder})
write_basic_package_version_file(nonagrid-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/nonagrid-config.cmake ${PROJECT_BINARY_DIR}/nonagrid-config-version.cmake
  DESTINATION ${cmake_folder})

set(pc_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pc_headers ${pc_folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
# A C program that links the static library needs the C++ run time too.
set(pc_private ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER pc_private INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(TRANSFORM pc_private PREPEND -l)
string(JOIN " " pc_private ${nonagrid_system_libraries} ${pc_private} -pthread)
configure_file(cmake/nonagrid.pc.in nonagrid.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/nonagrid.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
