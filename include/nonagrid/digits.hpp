// Digits, and sets of them.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace nonagrid {

/// 1 up to the grid's side, or 0 for an empty cell.
using Digit = std::uint8_t;

/// A set of the digits 1 to 64. Iterating gives them in ascending order.
class DigitSet {
 public:
  constexpr DigitSet() = default;
  constexpr DigitSet(std::initializer_list<int> digits) {
    for (const int digit : digits) insert(digit);
  }
  /// Digit d is bit d - 1.
  static constexpr DigitSet from_bits(std::uint64_t bits) {
    DigitSet set;
    set.bits_ = bits;
    return set;
  }
  /// The digits 1 to `side`.
  static constexpr DigitSet all(int side) { return from_bits(~std::uint64_t{0} >> (64 - side)); }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(int digit) const { return (bits_ & bit(digit)) != 0; }
  constexpr Digit lowest() const { return static_cast<Digit>(std::countr_zero(bits_) + 1); }
  constexpr Digit highest() const { return static_cast<Digit>(std::bit_width(bits_)); }
  constexpr void insert(int digit) { bits_ |= bit(digit); }
  constexpr void erase(int digit) { bits_ &= ~bit(digit); }

  constexpr DigitSet operator|(DigitSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr DigitSet operator&(DigitSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr DigitSet operator-(DigitSet other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr DigitSet& operator|=(DigitSet other) { return *this = *this | other; }
  constexpr DigitSet& operator&=(DigitSet other) { return *this = *this & other; }
  constexpr DigitSet& operator-=(DigitSet other) { return *this = *this - other; }
  constexpr bool operator==(const DigitSet&) const = default;

  struct Iterator {
    std::uint64_t rest;
    constexpr Digit operator*() const { return from_bits(rest).lowest(); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  constexpr Iterator begin() const { return {bits_}; }
  static constexpr Iterator end() { return {0}; }

 private:
  static constexpr std::uint64_t bit(int digit) { return std::uint64_t{1} << (digit - 1); }

  std::uint64_t bits_ = 0;
};

}  // namespace nonagrid
