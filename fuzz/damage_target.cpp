#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "damage.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string fault =
      nonagrid::fuzz::check_damage({reinterpret_cast<const char*>(data), size});
  if (fault.empty()) return 0;
  std::fprintf(stderr, "broken property: %s\n", fault.c_str());
  std::abort();
}
