#include "engine/simd/instruction_set.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace nonagrid::simd {
namespace {

TEST(InstructionSets, EndWithThePortableOneAndIncludeTheChosen) {
  const std::vector<InstructionSet> usable = usable_instruction_sets();
  EXPECT_EQ(usable.back(), InstructionSet::portable);
  EXPECT_EQ(std::count(usable.begin(), usable.end(), chosen_instruction_set()), 1);
}

#if defined(__x86_64__)
// The levels are the x86-64 ABI's. Bits are given by number, so as not to repeat <cpuid.h>.
TEST(InstructionSets, NeedEveryFeatureOfTheirLevelAndNoOther) {
  struct Needs {
    std::uint32_t X86Features::*word;
    std::vector<int> by_level[3];
  };
  const Needs needs[] = {
      // SSE3, SSSE3, CMPXCHG16B, SSE4.1, SSE4.2, POPCNT; FMA, MOVBE, XSAVE, OSXSAVE, AVX, F16C
      {&X86Features::basic, {{0, 9, 13, 19, 20, 23}, {12, 22, 26, 27, 28, 29}, {}}},
      // BMI1, AVX2, BMI2; AVX-512 F, DQ, CD, BW, VL
      {&X86Features::structured, {{}, {3, 5, 8}, {16, 17, 28, 30, 31}}},
      // LAHF; LZCNT
      {&X86Features::extended, {{0}, {5}, {}}},
      // XMM, YMM; the mask registers and both parts of ZMM
      {&X86Features::saved_registers, {{}, {1, 2}, {5, 6, 7}}},
  };
  const std::vector all = {InstructionSet::avx512, InstructionSet::avx2, InstructionSet::sse4};
  for (const auto& [word, by_level] : needs) {
    for (int bit = 0; bit < 32; bit++) {
      X86Features cpu{~0U, ~0U, ~0U, ~0U};
      cpu.*word &= ~(1U << bit);
      int levels = 0;
      while (levels < 3 && std::ranges::count(by_level[levels], bit) == 0) levels++;
      EXPECT_EQ(x86_levels(cpu), std::vector(all.end() - levels, all.end())) << "bit " << bit;
    }
  }
}
#endif

}  // namespace
}  // namespace nonagrid::simd
