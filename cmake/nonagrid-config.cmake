# nonagrid::nonagrid  the static library, with the C++ and the C interface
# nonagrid::shared    the shared library, with the C interface
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/nonagrid-targets.cmake)
