file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(nonagrid_c OBJECT ${sources})
target_include_directories(nonagrid_c PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_sources(nonagrid_library PRIVATE $<TARGET_OBJECTS:nonagrid_c>)

# The shared library takes what it needs from the static one, and exports the C interface alone.
add_library(nonagrid_shared SHARED $<TARGET_OBJECTS:nonagrid_c>)
add_library(nonagrid::shared ALIAS nonagrid_shared)
set_target_properties(nonagrid_shared PROPERTIES
  OUTPUT_NAME nonagrid EXPORT_NAME shared VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_link_libraries(nonagrid_shared PRIVATE nonagrid_library)
target_include_directories(nonagrid_shared INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(APPLE)
  target_link_options(nonagrid_shared PRIVATE
    LINKER:-exported_symbol,_nonagrid_* LINKER:-dead_strip_dylibs)
else()
  target_link_options(nonagrid_shared PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:--as-needed)
endif()
