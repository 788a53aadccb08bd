// Where to guess next: in the cell with the most blame for past dead ends, for its number of
// candidates. This follows the weighted degrees of Boussemart, Hemery, Lecoutre and Sais.
#pragma once

#include <optional>

#include "engine/general/board.hpp"

namespace nonagrid::general {

// Positive floats are in the order of their bits, so one integer holds a score and its cell, and
// the best is found without a branch. Of equal scores the first cell's is the greatest.
inline std::uint64_t rank(float score, Cell cell) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(score)} << 32 |
         static_cast<std::uint32_t>(~cell);
}
inline Cell cell_of_rank(std::uint64_t rank) { return static_cast<Cell>(~rank); }

class CellChooser {
 public:
  explicit CellChooser(const Network& network);

  // An open cell, or none. The first `open_count` of its own list of cells must include every open
  // one; it lowers the count, and the caller restores it on going back.
  std::optional<Cell> choose(const Board& board, int& open_count);

  // The board has met a dead end, after a guess at `cell` that was made at `mark`.
  void blame(const Board& board, Cell cell, int mark);

  const std::vector<float>& weights() const { return weights_; }

 private:
  std::vector<Cell> cells_;
  std::vector<float> weights_;
  // By the number of candidates.
  std::array<float, kMaxSide + 1> appeal_{};
  float share_of_filled_;
  // It grows, so that old blame fades.
  float unit_ = 1;
};

}  // namespace nonagrid::general
