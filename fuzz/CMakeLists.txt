# The readers and what they need, instrumented. See "Fuzzing" in docs/contributing.md.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../src/support/*.cpp ../src/model/*.cpp
  ../src/constraints/*.cpp ../src/io/*.cpp)
list(FILTER sources EXCLUDE REGEX "version.cpp$|/io/containers/")

include(../cmake/kinds.cmake)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_library(fuzzed_formats OBJECT ${sources} ${nonagrid_kind_list} properties.cpp)
set_target_properties(fuzzed_formats PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_include_directories(fuzzed_formats PUBLIC ../include ../src)
target_compile_definitions(fuzzed_formats PUBLIC _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzed_formats PUBLIC -O1 -g1 -fsanitize=fuzzer-no-link ${sanitizers})
target_link_options(fuzzed_formats PUBLIC -fsanitize=fuzzer ${sanitizers})
target_link_libraries(fuzzed_formats PUBLIC fmt::fmt nlohmann_json::nlohmann_json pugixml::static)

# Each target has its own seeds, and reads some of its inputs with its format named.
set(targets text table json xml variants)
set(formats grid table json opensudoku line)
foreach(target format IN ZIP_LISTS targets formats)
  add_executable(fuzz_${target} target.cpp)
  target_compile_definitions(fuzz_${target} PRIVATE NONAGRID_FUZZED_FORMAT=${format})
  target_link_libraries(fuzz_${target} PRIVATE fuzzed_formats)
endforeach()

# Its input chooses a file and the damage done to it, so it needs no seeds.
add_executable(fuzz_damage damage_target.cpp)
target_link_libraries(fuzz_damage PRIVATE fuzzed_formats)
