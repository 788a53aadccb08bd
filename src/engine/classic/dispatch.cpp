// The part of kernel.hpp that is compiled once, for any CPU.
#include <cassert>

#include "engine/classic/kernel.hpp"

namespace nonagrid::classic {

// clang-format off
namespace portable { extern const Kernel kKernel; }
namespace sse4 { extern const Kernel kKernel; }
namespace avx2 { extern const Kernel kKernel; }
namespace avx512 { extern const Kernel kKernel; }
// clang-format on

const Kernel& kernel_for(simd::InstructionSet set) {
  switch (set) {
#if defined(NONAGRID_X86_KERNELS)
    case simd::InstructionSet::sse4: return sse4::kKernel;
    case simd::InstructionSet::avx2: return avx2::kKernel;
    case simd::InstructionSet::avx512: return avx512::kKernel;
#endif
    default: return portable::kKernel;  // which on aarch64 is compiled to NEON
  }
}

void SearchState::push(const Branch& branch) { pending.push_back(branch); }

Branch SearchState::pop() {
  assert(!pending.empty());
  const Branch branch = pending.back();
  pending.pop_back();
  return branch;
}

void SearchState::visit_solution() const { (*visitor)(solution); }

}  // namespace nonagrid::classic
