# Each library comes from the system if it is there, and otherwise from a pinned release. Besides
# a target for each header-only library, this gives three lists for the compiled ones.
set(nonagrid_system_libraries "")
set(nonagrid_library_headers "")
set(nonagrid_fetched_objects "")

include(FetchContent)
find_package(Threads REQUIRED)

set(fmt_release fmtlib/fmt 1be298e1bd68957e4cd352e1f676f00e07dcfb57)  # 12.2.0
set(cli11_release CLIUtils/CLI11 4160d259d961cd393fd8d67590a8c7d210207348)  # 2.5.0
set(nlohmann_json_release nlohmann/json 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03)  # 3.11.3
set(pugixml_release zeux/pugixml ee86beb30e4973f5feffe3ce63bfa4fbadf72f38)  # 1.15
set(cadical_release arminbiere/cadical 84b44398e6346f387182a4ab0fe23ddffd7c8570)  # 1.5.3
set(haru_release libharu/libharu 3467749fd1c0ab6ca6ed424d053b1ea53c1bf67c)  # 2.4.6
set(zlib_release madler/zlib 51b7f2abdade71cd9bb0e7a373ef2610ec6f9daf)  # 1.3.1
set(minizip_release ${zlib_release})
set(zstd_release facebook/zstd 794ea1b0afca0f020f4e57b6732332231fb23c70)  # 1.5.6
set(bzip2_release libarchive/bzip2 6a8690fc8d26c815e798c588f796eabe9d684cf0)  # 1.0.8

# Every package carries the whole of licences/, so a library cannot be used without its text there.
function(nonagrid_require_licence name)
  if(NOT EXISTS ${PROJECT_SOURCE_DIR}/licences/${name}.txt)
    message(FATAL_ERROR "nonagrid: licences/${name}.txt must hold the licence of ${name}")
  endif()
endfunction()

# Sets `sources` to the folder of a release. Its own build files are not run: they would add their
# tests, options and install rules to ours.
function(nonagrid_fetch name)
  list(JOIN ${name}_release /archive/ archive)
  message(STATUS "nonagrid: using the pinned release of ${name}")
  FetchContent_Declare(${name} URL https://github.com/${archive}.tar.gz
    TLS_VERIFY ON DOWNLOAD_EXTRACT_TIMESTAMP OFF SOURCE_SUBDIR not-built)
  FetchContent_MakeAvailable(${name})
  set(sources ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

function(nonagrid_need_headers package version target folder)
  string(TOLOWER ${package} name)
  nonagrid_require_licence(${name})
  if(NOT TARGET ${target} AND NOT NONAGRID_FETCH)
    find_package(${package} ${version} QUIET)
    set(${package}_VERSION ${${package}_VERSION} PARENT_SCOPE)
  endif()
  if(NOT TARGET ${target})
    nonagrid_fetch(${name})
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${sources}/${folder})
    target_compile_definitions(${target} INTERFACE ${ARGN})
  endif()
endfunction()

# Sets `found`, and if the system has none of the named files, fetches the release.
macro(nonagrid_find_compiled name header)
  nonagrid_require_licence(${name})
  find_path(NONAGRID_${name}_HEADERS ${header})
  # Folder by folder, or the header of one version could be paired with the library of another.
  find_library(NONAGRID_${name}_LIBRARY NAMES ${ARGN} NAMES_PER_DIR)
  if(NONAGRID_${name}_HEADERS AND NONAGRID_${name}_LIBRARY AND NOT NONAGRID_FETCH)
    set(found TRUE)
    list(APPEND nonagrid_system_libraries ${NONAGRID_${name}_LIBRARY})
    list(APPEND nonagrid_library_headers ${NONAGRID_${name}_HEADERS})
  else()
    set(found FALSE)
    nonagrid_fetch(${name})
  endif()
endmacro()

# The objects become part of libnonagrid.a, so an installed copy needs nothing from this build.
macro(nonagrid_compile name headers)
  add_library(nonagrid_${name} OBJECT ${ARGN})
  set_target_properties(nonagrid_${name} PROPERTIES UNITY_BUILD OFF CXX_STANDARD 17
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(nonagrid_${name} PRIVATE -w)
  list(APPEND nonagrid_library_headers ${headers})
  target_include_directories(nonagrid_${name} PRIVATE ${headers} ${nonagrid_library_headers})
  list(APPEND nonagrid_fetched_objects $<TARGET_OBJECTS:nonagrid_${name}>)
endmacro()

nonagrid_need_headers(fmt 9.1 fmt::fmt-header-only include FMT_HEADER_ONLY)
if(NOT fmt_VERSION OR fmt_VERSION VERSION_GREATER_EQUAL 12)
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)  # or <fmt/core.h> lacks fmt::format
endif()
nonagrid_need_headers(nlohmann_json 3.11 nlohmann_json::nlohmann_json single_include)
if(NONAGRID_COMMAND)
  nonagrid_need_headers(CLI11 2.1 CLI11::CLI11 include)
endif()

# Static where there is a choice: each shared library slows the command's start.
nonagrid_find_compiled(pugixml pugixml.hpp libpugixml.a pugixml)
if(NOT found)
  nonagrid_compile(pugixml ${sources}/src ${sources}/src/pugixml.cpp)
endif()

nonagrid_find_compiled(cadical cadical.hpp libcadical.a cadical)
if(NOT found)
  file(GLOB files ${sources}/src/*.cpp)
  list(FILTER files EXCLUDE REGEX "/(cadical|mobical|ccadical|ipasir)\\.cpp$")
  nonagrid_compile(cadical ${sources}/src ${files})
  target_compile_definitions(nonagrid_cadical PRIVATE NBUILD NDEBUG NTRACING NUNLOCKED QUIET)
  # All but two of its files can be compiled as one.
  set_target_properties(nonagrid_cadical PROPERTIES UNITY_BUILD ON)
  set_source_files_properties(${sources}/src/compact.cpp ${sources}/src/lookahead.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

nonagrid_find_compiled(zlib zlib.h z)
if(NOT found)
  file(GLOB files ${sources}/*.c)
  list(FILTER files EXCLUDE REGEX "/gz[a-z]+\\.c$")
  nonagrid_compile(zlib ${sources} ${files})
endif()

nonagrid_find_compiled(haru hpdf.h hpdf)
if(NOT found)
  file(CONFIGURE OUTPUT haru/hpdf_config.h CONTENT "#define LIBHPDF_HAVE_ZLIB\n")
  list(APPEND nonagrid_library_headers ${PROJECT_BINARY_DIR}/haru)
  file(GLOB files ${sources}/src/*.c)
  nonagrid_compile(haru ${sources}/include ${files})
endif()

nonagrid_find_compiled(minizip minizip/unzip.h minizip)
if(NOT found)
  nonagrid_compile(minizip ${sources}/contrib
    ${sources}/contrib/minizip/unzip.c ${sources}/contrib/minizip/ioapi.c)
endif()

nonagrid_find_compiled(zstd zstd.h zstd)
if(NOT found)
  file(GLOB files ${sources}/lib/common/*.c ${sources}/lib/*compress/*.c)
  nonagrid_compile(zstd ${sources}/lib ${files})
  target_compile_definitions(nonagrid_zstd PRIVATE ZSTD_DISABLE_ASM)
endif()

nonagrid_find_compiled(bzip2 bzlib.h bz2)
if(NOT found)
  set(files blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
  list(TRANSFORM files PREPEND ${sources}/)
  nonagrid_compile(bzip2 ${sources} ${files})
endif()

# The system's static copies of these cannot go into a shared library, so only the command has them.
set(nonagrid_command_archives "")
foreach(name minizip zstd bzip2)
  string(REGEX REPLACE "\\.so$" .a archive "${NONAGRID_${name}_LIBRARY}")
  if(archive MATCHES "\\.a$" AND EXISTS ${archive} AND NOT TARGET nonagrid_${name})
    list(APPEND nonagrid_command_archives ${archive})
  endif()
endforeach()
