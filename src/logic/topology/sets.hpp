// Sets as bits. In src/logic everything counts from 0, digits too.
#pragma once

#include <bit>
#include <functional>

#include "logic/topology/limits.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

constexpr SmallSet bit(int index) { return static_cast<SmallSet>(1 << index); }
constexpr int lowest(unsigned set) { return std::countr_zero(set); }
constexpr SmallSet without_lowest(SmallSet set) { return set & (set - 1); }
constexpr int second_lowest(SmallSet set) { return lowest(without_lowest(set)); }
inline constexpr SmallSet kAllDigits = bit(kMaxDigits) - 1;

// A table, since the baseline x86-64 has no instruction that counts bits.
inline constexpr auto kBitCounts = [] {
  std::array<std::uint8_t, 1 << 9> counts{};
  for (unsigned set = 0; set < counts.size(); set++) counts[set] = std::popcount(set);
  return counts;
}();
constexpr int size_of(unsigned set) { return kIsClassic ? kBitCounts[set] : std::popcount(set); }

// The numbers below `count` that pass the test.
constexpr SmallSet those_below(int count, const auto& test) {
  unsigned set = 0;
  for (int i = count - 1; i >= 0; i--) set = 2 * set + test(i);
  return set;
}

// The indices of a word's bits, ascending: `for (int digit : Each(digits))`. With a function, what
// that gives for each index.
template <class Map = std::identity>
struct Each {
  constexpr explicit Each(std::uint64_t bits, Map function = {}) : rest(bits), map(function) {}
  constexpr Each begin() const { return *this; }
  static constexpr std::nullptr_t end() { return nullptr; }
  constexpr int operator*() const { return map(std::countr_zero(rest)); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(std::nullptr_t) const { return rest == 0; }

  std::uint64_t rest;
  [[no_unique_address]] Map map;
};

// Calls `visit` with each subset of `from` that has `size` members, in numerical order, until it
// returns true. Returns whether it did.
template <class Visit>
bool any_subset(SmallSet from, int size, const Visit& visit, SmallSet chosen = 0) {
  if (size == 0) return visit(chosen);
  for (const int top : Each(from)) {
    if (any_subset(from & (bit(top) - 1), size - 1, visit, chosen | bit(top))) return true;
  }
  return false;
}

template <class Visit>
void for_each_subset(SmallSet from, int size, const Visit& visit) {
  any_subset(from, size, [&](SmallSet subset) { return visit(subset), false; });
}

// Numbers below `kSize`. Unlike std::bitset, it lists its members quickly, in ascending order.
template <int kSize, class Word = std::uint64_t>
class BitSet {
 public:
  template <class... Members>
  static constexpr BitSet of(Members... members) {
    BitSet set;
    (set.insert(members), ...);
    return set;
  }

  constexpr bool contains(unsigned n) const { return (words_[word_of(n)] >> n % kBits & 1) != 0; }
  constexpr bool empty() const { return *this == BitSet(); }
  constexpr bool several() const {
    return kWords == 1 ? (words_[0] & (words_[0] - 1)) != 0 : !empty() && ++begin() != end();
  }
  constexpr bool within(const BitSet& other) const { return (*this - other).empty(); }
  constexpr bool meets(const BitSet& other) const { return !(*this & other).empty(); }
  constexpr int first() const { return *begin(); }
  constexpr int size() const {
    int count = 0;
    for (auto member = begin(); member != end(); ++member) count++;
    return count;
  }

  // Adds `n`, or with `run`, n + i for each of its bits i. They must lie in one word.
  constexpr void insert(unsigned n, Word run = 1) { words_[word_of(n)] |= run << n % kBits; }
  constexpr void erase(unsigned n) { words_[word_of(n)] &= ~(Word{1} << n % kBits); }
  // The members that are less than `n`.
  constexpr BitSet before(unsigned n) const {
    BitSet set;
    for (unsigned i = 0; i < word_of(n); i++) set.words_[i] = words_[i];
    set.words_[word_of(n)] = words_[word_of(n)] & ((Word{1} << n % kBits) - 1);
    return set;
  }

  constexpr BitSet& operator|=(const BitSet& other) {
    for (int i = 0; i < kWords; i++) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator&=(const BitSet& other) {
    for (int i = 0; i < kWords; i++) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator-=(const BitSet& other) {
    for (int i = 0; i < kWords; i++) words_[i] &= ~other.words_[i];
    return *this;
  }
  constexpr BitSet operator|(const BitSet& other) const { return BitSet(*this) |= other; }
  constexpr BitSet operator&(const BitSet& other) const { return BitSet(*this) &= other; }
  constexpr BitSet operator-(const BitSet& other) const { return BitSet(*this) -= other; }
  constexpr bool operator==(const BitSet& other) const {
    Word differences = 0;
    for (int i = 0; i < kWords; i++) differences |= words_[i] ^ other.words_[i];
    return differences == 0;
  }

  // The set must not change while it is listed.
  struct Iterator {
    constexpr int operator*() const {
      const auto low = static_cast<std::uint64_t>(rest);
      if (kBits == 64 || low != 0) return kBits * word + std::countr_zero(low);
      return kBits * word + 64 + std::countr_zero(static_cast<std::uint64_t>(rest >> kBits / 2));
    }
    constexpr Iterator& operator++() {
      rest &= rest - 1;
      while (kWords > 1 && rest == 0 && ++word < kWords) rest = words[word];
      return *this;
    }
    constexpr bool operator==(std::nullptr_t) const { return rest == 0; }

    const Word* words;
    int word;
    Word rest;
  };
  constexpr Iterator begin() const {
    int word = 0;
    while (word + 1 < kWords && words_[word] == 0) word++;
    return {words_.data(), word, words_[word]};
  }
  static constexpr std::nullptr_t end() { return nullptr; }

 private:
  static constexpr int kBits = 8 * sizeof(Word);
  static constexpr int kWords = (kSize + kBits - 1) / kBits;
  static constexpr unsigned word_of(unsigned n) { return kWords == 1 ? 0 : n / kBits; }

  std::array<Word, kWords> words_{};
};

// The cells of a 9x9 are one word, which stays in registers.
using CellSet = BitSet<kMaxCells, __uint128_t>;

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
