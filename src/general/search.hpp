// Depth-first search, which yields each solution once. When it has gone long without one, it asks
// a clause-learning solver about the subtree it is in: a "no" ends that subtree, and a "yes" comes
// with a solution to steer by. So every solution has passed the propagators.
#pragma once

#include <optional>

#include "general/board.hpp"
#include "general/sat.hpp"

namespace nonagrid::general {

class Search {
 public:
  Search(const Model& model, Deadline& deadline);

  // Moves to the next solution. False if there are no more, or the deadline has passed.
  bool next();
  const Board& board() const { return board_; }
  std::uint64_t conflicts() const { return conflicts_; }

  // Starts afresh, on the solutions that have `digit` in `cell`. It will try the `preferred`
  // digits of each cell first.
  void restart_with(Cell cell, Mask digit, const std::vector<Mask>& preferred);

 private:
  // A digit is first tried in a cell, and then ruled out there.
  struct Branch {
    Cell cell;
    Mask digit;
    int mark;
    int open_count;
    bool is_ruled_out = false;
  };

  bool branch();
  bool backtrack();
  void return_to(std::size_t depth);
  void blame();
  void be_patient();
  bool consult();

  const Model& model_;
  Deadline& deadline_;
  Board board_;
  std::vector<Branch> path_;
  // The first branches of the path are assumptions, and have no other side.
  std::size_t assumed_ = 0;
  // No solution has been met below this depth of the path, so it may be searched afresh.
  std::size_t barren_ = 0;
  enum class State : std::uint8_t { searching, at_solution, done } state_ = State::searching;

  // The first `open_count_` include every open cell.
  std::vector<Cell> cells_;
  int open_count_;
  std::vector<float> weights_;
  float bump_ = 1;
  std::vector<Mask> preferred_;

  std::uint64_t conflicts_ = 0;
  std::uint64_t patience_ = 0;
  std::uint64_t stalled_ = 0;
  std::vector<Mask> root_;
  std::optional<Formula> formula_;
  std::unique_ptr<SatSolver> solver_;
};

}  // namespace nonagrid::general
