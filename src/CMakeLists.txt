file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_library(nonagrid_library STATIC ${sources})
add_library(nonagrid::nonagrid ALIAS nonagrid_library)
set_target_properties(nonagrid_library PROPERTIES OUTPUT_NAME nonagrid EXPORT_NAME nonagrid)
target_compile_features(nonagrid_library PUBLIC cxx_std_20)
target_include_directories(nonagrid_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE .)
target_link_libraries(nonagrid_library PRIVATE
  Threads::Threads fmt::fmt-header-only nlohmann_json::nlohmann_json pugixml::static
  cadical::cadical haru::haru)
set_source_files_properties(core/version.cpp PROPERTIES
  COMPILE_DEFINITIONS NONAGRID_VERSION="${PROJECT_VERSION}")
