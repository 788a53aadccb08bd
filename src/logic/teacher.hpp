#pragma once

#include <optional>
#include <vector>

#include "logic/chains/chains.hpp"

namespace nonagrid::logic {

// Finds steps for a person to follow, in a puzzle that has exactly one solution.
class Teacher {
 public:
  Teacher(const Board& start, const Budget& budget);

  // The easiest step in a position that still allows the solution. Nothing if time has run out.
  std::optional<Search::Found> next_step(const Board& board, const Cells& solution);

  // The same without its description. Nothing if there is none within the ceiling, either.
  std::optional<Move> next_move(const Board& board, Difficulty ceiling);

  // Every step of one technique.
  std::vector<Search::Found> all_steps(const Board& board, Technique technique);

 private:
  void climb(Search& search, Difficulty ceiling);

  Board start_;
  Effort effort_;
  ChainTools tools_;
  std::int64_t nested_quota_;
};

}  // namespace nonagrid::logic
