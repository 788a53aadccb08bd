// The one place that decides which vector instructions the engines use.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace nonagrid::simd {

// The last three are the levels v2, v3 and v4 of the x86-64 ABI, and each includes the one before.
enum class InstructionSet { portable, neon, sse4, avx2, avx512 };

// As the environment variable NONAGRID_ISA spells it.
std::string_view name_of(InstructionSet set);

// Those that this CPU can run, the fastest first.
std::vector<InstructionSet> usable_instruction_sets();

// The fastest, or the one that NONAGRID_ISA names. Throws `Error` if that one is not usable.
InstructionSet chosen_instruction_set();

#if defined(__x86_64__)
// The feature bits of an x86-64 CPU.
struct X86Features {
  std::uint32_t basic;            // CPUID leaf 1, ECX
  std::uint32_t structured;       // CPUID leaf 7, EBX
  std::uint32_t extended;         // CPUID leaf 0x80000001, ECX
  std::uint32_t saved_registers;  // XCR0: those that the operating system preserves
};

// The levels that such a CPU has in full, the highest first.
std::vector<InstructionSet> x86_levels(const X86Features& cpu);
#endif

}  // namespace nonagrid::simd
