// A cell's candidates as bare bits, for the inner loops: digit d is bit d - 1.
#pragma once

#include <bit>
#include <cstdint>

#include "nonagrid/digits.hpp"

namespace nonagrid::general {

using Mask = std::uint64_t;

constexpr Mask mask_of(int digit) { return Mask{1} << (digit - 1); }
constexpr DigitSet digits_in(Mask mask) { return DigitSet::from_bits(mask); }

constexpr bool has_several(Mask mask) { return (mask & (mask - 1)) != 0; }
constexpr Mask lowest_bit(Mask mask) { return mask & -mask; }

// Of a mask that is not empty.
constexpr int least_digit(Mask mask) { return std::countr_zero(mask | Mask{1} << 63) + 1; }
constexpr int greatest_digit(Mask mask) { return 64 - std::countl_zero(mask | 1); }

// The digits up to any number, however low or high.
constexpr Mask digits_up_to(int last) {
  return last <= 0 ? 0 : last >= 64 ? ~Mask{0} : (Mask{1} << last) - 1;
}
constexpr Mask digits_from(int first) { return ~digits_up_to(first - 1); }
constexpr Mask digits_between(int first, int last) {
  return digits_from(first) & digits_up_to(last);
}

// Without the instruction, which a portable build lacks, std::popcount is a library call.
constexpr int count_bits(Mask mask) {
  mask -= mask >> 1 & 0x5555555555555555;
  mask = (mask & 0x3333333333333333) + (mask >> 2 & 0x3333333333333333);
  return static_cast<int>(((mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

}  // namespace nonagrid::general
