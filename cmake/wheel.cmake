# What a wheel holds besides the module: the command itself, since Python takes many times longer
# to start, with its man page and completions.
#
# The wheel carries a copy of each shared library of the system's that it uses, such as libharu and
# its libpng. The older kind of run path applies to what those libraries load in turn. On macOS,
# where a copy would not be found, pyproject.toml has the libraries fetched and linked in.
if(NOT APPLE)
  set_target_properties(nonagrid PROPERTIES INSTALL_RPATH $ORIGIN/../lib/nonagrid)
  set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN)
  target_link_options(nonagrid PRIVATE LINKER:--disable-new-dtags)
  set(carried RUNTIME_DEPENDENCIES
    PRE_INCLUDE_REGEXES hpdf png pugixml cadical minizip zstd bz2 PRE_EXCLUDE_REGEXES .)
endif()
install(TARGETS nonagrid ${carried}
  RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR}
  LIBRARY DESTINATION ${SKBUILD_DATA_DIR}/lib/nonagrid)
install(TARGETS _core ${carried} LIBRARY DESTINATION nonagrid)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share DESTINATION ${SKBUILD_DATA_DIR} OPTIONAL)
