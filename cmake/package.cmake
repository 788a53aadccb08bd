# `cpack` in the build folder makes a Debian package, and `cpack -G TGZ` an archive.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The nonagrid contributors")
set(CPACK_PACKAGE_DESCRIPTION
  "Solves, checks, rates, explains, generates and prints Sudoku of every size,
and its variants. This package has the command, and the libraries and headers
for C and C++.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Only a program that links the static library needs these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "libbz2-dev, libcadical-dev, libhpdf-dev, libminizip-dev, libpugixml-dev, libzstd-dev")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
include(CPack)
