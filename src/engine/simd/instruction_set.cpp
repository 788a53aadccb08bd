#include "engine/simd/instruction_set.hpp"

#include <cstdlib>
#include <string>

#include "nonagrid/error.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace nonagrid::simd {

#if defined(__x86_64__)
namespace {

constexpr std::uint32_t kSavesYmm = 0x06, kSavesZmm = 0xe0;  // bits of XCR0

// What each level adds to the one before. Code that is compiled for a level may use any of it, and
// a virtual machine can hide any one feature, so all are checked. `__builtin_cpu_supports` would
// not do: clang 14 knows neither the levels nor LZCNT, MOVBE and F16C.
constexpr struct {
  InstructionSet set;
  X86Features adds;
} kX86Levels[] = {
    {InstructionSet::sse4,
     {bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT | bit_CMPXCHG16B, 0, bit_LAHF_LM,
      0}},
    {InstructionSet::avx2,
     {bit_AVX | bit_F16C | bit_FMA | bit_MOVBE | bit_XSAVE | bit_OSXSAVE,
      bit_AVX2 | bit_BMI | bit_BMI2, bit_LZCNT, kSavesYmm}},
    {InstructionSet::avx512,
     {0, bit_AVX512F | bit_AVX512BW | bit_AVX512CD | bit_AVX512DQ | bit_AVX512VL, 0, kSavesZmm}},
};

X86Features read_x86_features() {
  X86Features cpu{};
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  if (__get_cpuid(1, &eax, &ebx, &ecx, &edx) != 0) cpu.basic = ecx;
  if (__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0) cpu.structured = ebx;
  if (__get_cpuid(0x80000001, &eax, &ebx, &ecx, &edx) != 0) cpu.extended = ecx;
  if ((cpu.basic & bit_OSXSAVE) != 0) {
    __asm__ volatile("xgetbv" : "=a"(cpu.saved_registers), "=d"(edx) : "c"(0));
  }
  return cpu;
}

}  // namespace

std::vector<InstructionSet> x86_levels(const X86Features& cpu) {
  std::vector<InstructionSet> sets;
  for (const auto& [set, adds] : kX86Levels) {
    const std::uint32_t missing = (adds.basic & ~cpu.basic) | (adds.structured & ~cpu.structured) |
                                  (adds.extended & ~cpu.extended) |
                                  (adds.saved_registers & ~cpu.saved_registers);
    if (missing != 0) break;
    sets.insert(sets.begin(), set);
  }
  return sets;
}
#endif

std::string_view name_of(InstructionSet set) {
  constexpr std::string_view kNames[] = {"portable", "neon", "sse4", "avx2", "avx512"};
  return kNames[static_cast<int>(set)];
}

std::vector<InstructionSet> usable_instruction_sets() {
  std::vector<InstructionSet> sets;
#if defined(__x86_64__)
  sets = x86_levels(read_x86_features());
#elif defined(__aarch64__)
  sets.push_back(InstructionSet::neon);  // every such CPU has it
#endif
  sets.push_back(InstructionSet::portable);
  return sets;
}

InstructionSet chosen_instruction_set() {
  static const InstructionSet kChosen = [] {
    const char* wanted = std::getenv("NONAGRID_ISA");
    std::string names;
    for (const InstructionSet set : usable_instruction_sets()) {
      if (wanted == nullptr || *wanted == '\0' || name_of(set) == wanted) return set;
      names.append(names.empty() ? "" : ", ").append(name_of(set));
    }
    throw Error(std::string("NONAGRID_ISA is '") + wanted + "', but here it can only be " + names);
  }();
  return kChosen;
}

}  // namespace nonagrid::simd
