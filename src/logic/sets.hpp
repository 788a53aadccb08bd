// Small sets as bits. Inside the engine everything counts from 0, digits too.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace nonagrid::logic {

// Some of nine things: digits, or places in a house.
using Mask = std::uint16_t;
inline constexpr Mask kAllNine = 0x1ff;

constexpr Mask bit(int index) { return static_cast<Mask>(1 << index); }
constexpr int lowest(unsigned mask) { return std::countr_zero(mask); }

// A table, since the baseline x86-64 has no instruction for it.
inline constexpr auto kMaskSizes = [] {
  std::array<std::uint8_t, kAllNine + 1> sizes{};
  for (unsigned mask = 0; mask <= kAllNine; mask++) sizes[mask] = std::popcount(mask);
  return sizes;
}();
constexpr int size_of(unsigned mask) { return kMaskSizes[mask]; }

// The indices of a word's bits, ascending: `for (int digit : Each(mask))`.
class Each {
 public:
  constexpr explicit Each(std::uint64_t bits) : rest_(bits) {}

  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return Each(0); }
  constexpr int operator*() const { return std::countr_zero(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Each&) const = default;

 private:
  std::uint64_t rest_;
};

// Calls `visit` with each subset of `from` that has `size` members, in numerical order, until it
// returns true. Returns whether it did.
template <class Visit>
bool any_subset(Mask from, int size, const Visit& visit, Mask chosen = 0) {
  if (size == 0) return visit(chosen);
  for (const int top : Each(from)) {
    if (any_subset(from & (bit(top) - 1), size - 1, visit, chosen | bit(top))) return true;
  }
  return false;
}

// Cells of a 9x9. Iterating gives them in reading order.
class CellSet {
 public:
  constexpr CellSet() = default;
  static constexpr CellSet of(int cell) { return CellSet(Bits{1} << cell); }
  static constexpr CellSet before(int cell) { return CellSet((Bits{1} << cell) - 1); }
  static constexpr CellSet all() { return before(81); }
  static constexpr CellSet in_row(int row, Mask columns) {
    return CellSet(Bits{columns} << 9 * row);
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
  constexpr int size() const { return std::popcount(low()) + std::popcount(high()); }
  constexpr bool contains(int cell) const { return (bits_ >> cell & 1) != 0; }
  constexpr bool within(CellSet other) const { return (*this - other).empty(); }
  constexpr bool meets(CellSet other) const { return !(*this & other).empty(); }
  constexpr int first() const {
    return low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high());
  }
  constexpr void insert(int cell) { *this |= of(cell); }

  constexpr CellSet operator|(CellSet other) const { return CellSet(bits_ | other.bits_); }
  constexpr CellSet operator&(CellSet other) const { return CellSet(bits_ & other.bits_); }
  constexpr CellSet operator-(CellSet other) const { return CellSet(bits_ & ~other.bits_); }
  constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
  constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
  constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
  constexpr bool operator==(const CellSet&) const = default;

  constexpr CellSet begin() const { return *this; }
  static constexpr CellSet end() { return {}; }
  constexpr int operator*() const { return first(); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  using Bits = __uint128_t;

  constexpr explicit CellSet(Bits bits) : bits_(bits) {}
  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(bits_ >> 64); }

  Bits bits_ = 0;
};

// Numbers below `kSize`. Unlike std::bitset, it can list its members quickly.
template <int kSize>
class BitSet {
 public:
  bool contains(unsigned index) const { return (words_[index / 64] >> index % 64 & 1) != 0; }
  void insert(unsigned index) { words_[index / 64] |= std::uint64_t{1} << index % 64; }
  void erase(unsigned index) { words_[index / 64] &= ~(std::uint64_t{1} << index % 64); }

  bool meets(const BitSet& other) const {
    std::uint64_t common = 0;
    for (int i = 0; i < kWords; i++) common |= words_[i] & other.words_[i];
    return common != 0;
  }

  BitSet& operator|=(const BitSet& other) {
    for (int i = 0; i < kWords; i++) words_[i] |= other.words_[i];
    return *this;
  }
  BitSet& operator&=(const BitSet& other) {
    for (int i = 0; i < kWords; i++) words_[i] &= other.words_[i];
    return *this;
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int i = 0; i < kWords; i++) {
      for (const int index : Each(words_[i])) visit(64 * i + index);
    }
  }

 private:
  static constexpr int kWords = (kSize + 63) / 64;

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace nonagrid::logic
