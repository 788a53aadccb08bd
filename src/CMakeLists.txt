file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)

include(../cmake/kinds.cmake)
add_library(nonagrid_library STATIC ${sources} ${nonagrid_kind_list})
add_library(nonagrid::nonagrid ALIAS nonagrid_library)
set_target_properties(nonagrid_library PROPERTIES OUTPUT_NAME nonagrid EXPORT_NAME nonagrid)
target_compile_features(nonagrid_library PUBLIC cxx_std_20)
target_include_directories(nonagrid_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
target_link_libraries(nonagrid_library PRIVATE
  Threads::Threads ${nonagrid_system_libraries}
  $<BUILD_INTERFACE:fmt::fmt-header-only> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(nonagrid_library SYSTEM PRIVATE ${nonagrid_library_headers})
target_sources(nonagrid_library PRIVATE ${nonagrid_fetched_objects})
set_source_files_properties(support/version.cpp PROPERTIES
  COMPILE_DEFINITIONS NONAGRID_VERSION="${PROJECT_VERSION}")

set_target_properties(nonagrid_library PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^(io/containers|(engine/)?[^/]+)" folder ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
# Kept apart, so that a program that writes no PDF needs no libharu.
set_source_files_properties(render/pdf.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_UNITY_BUILD)
  # Otherwise g++ inlines no public function of position-independent code.
  target_compile_options(nonagrid_library PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

# The 9x9 kernel is compiled once as it is, and on x86-64 once more for each instruction set. It is
# always optimised: otherwise it would leave inline functions of the standard library, in its own
# instructions, for the linker to hand to everyone else.
set(kernel_flags -O3)
if(NONAGRID_SANITIZE)
  set(kernel_flags -O1 -DNONAGRID_UNROLL=)  # unrolled and instrumented, it takes minutes to compile
endif()
set_source_files_properties(engine/classic/kernel.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "${kernel_flags};$<$<CXX_COMPILER_ID:GNU>:-fno-tree-reassoc>")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(sse4_flags -march=x86-64-v2)
  # g++'s generic tuning splits 32-byte loads and stores in two.
  set(avx2_flags -march=x86-64-v3 $<$<CXX_COMPILER_ID:GNU>:-mtune=znver3>)
  set(avx512_flags -march=x86-64-v4 $<$<CXX_COMPILER_ID:GNU>:-mtune=znver3>)
  foreach(isa sse4 avx2 avx512)
    add_library(nonagrid_${isa} OBJECT engine/classic/kernel.cpp)
    target_include_directories(nonagrid_${isa} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
    target_compile_definitions(nonagrid_${isa} PRIVATE NONAGRID_ISA=${isa})
    target_compile_options(nonagrid_${isa} PRIVATE ${${isa}_flags})
    target_sources(nonagrid_library PRIVATE $<TARGET_OBJECTS:nonagrid_${isa}>)
  endforeach()
  set_source_files_properties(engine/classic/dispatch.cpp PROPERTIES
    COMPILE_DEFINITIONS NONAGRID_X86_KERNELS)
endif()
