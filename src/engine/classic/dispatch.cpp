#include <cstdlib>
#include <string>

#include "engine/classic/kernel.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::classic {

// clang-format off
namespace portable { extern const Kernel kKernel; }
namespace sse4 { extern const Kernel kKernel; }
namespace avx2 { extern const Kernel kKernel; }
namespace avx512 { extern const Kernel kKernel; }
// clang-format on

std::vector<NamedKernel> usable_kernels() {
  std::vector<NamedKernel> kernels;
#if defined(NONAGRID_X86_KERNELS)
  __builtin_cpu_init();  // the caller may be a static constructor
  const bool has_sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  const bool has_avx2 =
      has_sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  if (has_avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
    kernels.push_back({"avx512", &avx512::kKernel});
  }
  if (has_avx2) kernels.push_back({"avx2", &avx2::kKernel});
  if (has_sse4) kernels.push_back({"sse4", &sse4::kKernel});
#elif defined(__aarch64__)
  kernels.push_back({"neon", &portable::kKernel});  // every such CPU has it
#endif
  kernels.push_back({"portable", &portable::kKernel});
  return kernels;
}

namespace {

NamedKernel choose_kernel() {
  const char* wanted = std::getenv("NONAGRID_ISA");
  std::string names;
  for (const NamedKernel& usable : usable_kernels()) {
    if (wanted == nullptr || *wanted == '\0' || usable.name == wanted) return usable;
    names.append(names.empty() ? "" : ", ").append(usable.name);
  }
  throw Error(std::string("NONAGRID_ISA is '") + wanted + "', but here it can only be " + names);
}

}  // namespace

const NamedKernel& chosen_kernel() {
  static const NamedKernel kChosen = choose_kernel();
  return kChosen;
}

}  // namespace nonagrid::classic
