# The engine as WebAssembly. scripts/web configures this with Emscripten's toolchain.
cmake_minimum_required(VERSION 3.25)
project(nonagrid_web LANGUAGES CXX)

set(NONAGRID_WEB_SOURCES "" CACHE PATH
  "Holds the sources of cadical, fmtlib, nlohmann-json3 and pugixml, in folders of those names")
set(sources ${NONAGRID_WEB_SOURCES})
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-Os -msimd128 -fwasm-exceptions)
add_compile_definitions(NDEBUG FMT_HEADER_ONLY JSON_NO_IO PUGIXML_NO_XPATH)
include_directories(${root}/include ${root}/src)
include_directories(SYSTEM ${sources}/cadical/src ${sources}/fmtlib/include
  ${sources}/nlohmann-json3/single_include ${sources}/pugixml/src)
# A higher level would run Binaryen, whose conda-forge build is too old for this Emscripten.
add_link_options(-O1 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)

add_library(pugixml STATIC ${sources}/pugixml/src/pugixml.cpp)

file(GLOB cadical ${sources}/cadical/src/*.cpp)
list(FILTER cadical EXCLUDE REGEX "/(cadical|mobical|ccadical|ipasir)\\.cpp$")
add_library(cadical STATIC ${cadical})
set_target_properties(cadical PROPERTIES CXX_STANDARD 11)
target_compile_definitions(cadical PRIVATE NBUILD QUIET NTRACING NUNLOCKED)
target_compile_options(cadical PRIVATE -w)
# These two repeat file-local names of others.
set_source_files_properties(${sources}/cadical/src/compact.cpp ${sources}/cadical/src/lookahead.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A library for each folder. The searches are built for speed, and the rest for size.
set(libraries cadical pugixml)
include(${root}/cmake/kinds.cmake)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${root}/src ${root}/src/*.cpp)
list(FILTER files EXCLUDE REGEX "^(support/version|render/pdf|batch/pipeline|io/containers/)")
foreach(file IN LISTS files)
  string(REGEX MATCH "^(engine/[^/]+/|[^/]+)" folder ${file})
  string(MAKE_C_IDENTIFIER nonagrid_${folder} library)
  if(NOT TARGET ${library})
    add_library(${library} STATIC)
    list(APPEND libraries ${library})
    if(folder MATCHES "^(engine|logic)")
      target_compile_options(${library} PRIVATE -O2)
    endif()
  endif()
  target_sources(${library} PRIVATE ${root}/src/${file})
endforeach()
set_source_files_properties(${root}/src/engine/classic/kernel.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)

target_sources(nonagrid_constraints PRIVATE ${nonagrid_kind_list})

add_executable(engine bridge/bridge.cpp)
set_target_properties(engine PROPERTIES SUFFIX .mjs)
target_link_libraries(engine PRIVATE ${libraries})
target_link_options(engine PRIVATE --no-entry -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sEXPORTED_FUNCTIONS=_call,_malloc,_free -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8)

# The native benchmark on the same code, to compare: node build/wasm/bench_solve.js FILE
add_executable(bench_solve EXCLUDE_FROM_ALL ${root}/bench/solve.cpp)
target_link_libraries(bench_solve PRIVATE ${libraries})
target_link_options(bench_solve PRIVATE -sNODERAWFS)
