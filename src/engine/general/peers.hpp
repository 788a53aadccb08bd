#pragma once

#include <span>
#include <vector>

#include "engine/general/mask.hpp"
#include "nonagrid/grid.hpp"

namespace nonagrid::general {

// Which cells must differ from which: for each cell, a bit for every cell.
class Peers {
 public:
  static constexpr int kMostWords = kMaxSide * kMaxSide / 64;

  explicit Peers(int cell_count) : words_((cell_count + 63) / 64), bits_(cell_count * words_) {}

  int words() const { return words_; }
  const Mask* of(Cell cell) const { return &bits_[cell * words_]; }
  bool differ(Cell a, Cell b) const { return (of(a)[b / 64] >> (b % 64) & 1) != 0; }

  // False if the group names a cell twice, which cannot differ from itself.
  bool add(std::span<const Cell> group) {
    Mask members[kMostWords];
    for (int word = 0; word < words_; word++) members[word] = 0;
    Mask repeated = 0;
    for (const Cell cell : group) {
      repeated |= members[cell / 64] & Mask{1} << (cell % 64);
      members[cell / 64] |= Mask{1} << (cell % 64);
    }
    for (const Cell cell : group) {
      Mask* const row = &bits_[cell * words_];
      for (int word = 0; word < words_; word++) row[word] |= members[word];
      row[cell / 64] &= ~(Mask{1} << (cell % 64));
    }
    return repeated == 0;
  }

 private:
  int words_;
  std::vector<Mask> bits_;
};

}  // namespace nonagrid::general
