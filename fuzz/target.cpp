#include <cstddef>
#include <cstdint>

#include "properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  nonagrid::fuzz::check_properties({reinterpret_cast<const char*>(data), size},
                                   nonagrid::InputFormat::NONAGRID_FUZZED_FORMAT);
  return 0;
}
