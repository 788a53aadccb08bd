// Depth-first search, which yields each solution once. When it has gone long without one, it asks
// an adviser about the subtree it is in: a "no" ends that subtree, and a "yes" comes with a
// solution to steer by. So every solution has passed the propagators, and none need be remembered.
#pragma once

#include "engine/general/search/adviser.hpp"
#include "engine/general/search/chooser.hpp"

namespace nonagrid::general {

class DepthFirstSearch {
 public:
  // `patience` is how many dead ends it meets before asking; 0 leaves that to it.
  DepthFirstSearch(const Network& network, Deadline& deadline, std::uint64_t patience = 0);

  // Moves to the next solution. False if there are no more, or the board is out of time.
  bool next();
  const Board& board() const { return board_; }

  // Starts afresh, on the solutions that have `digit` in `cell`. It will try the `preferred`
  // digits of each cell first.
  void restart_with(Cell cell, Mask digit, const std::vector<Mask>& preferred);

 private:
  enum class State : std::uint8_t { searching, at_solution, done };

  // A digit is first tried in a cell, and then ruled out there.
  struct Guess {
    Cell cell;
    Mask digit;
    int mark;
    int open_count;
    bool is_ruled_out = false;
  };

  bool guess();
  bool leave_dead_end();
  bool backtrack();
  void return_to(std::size_t depth);
  void renew_patience();
  std::uint64_t usual_patience() const;
  Answer consult();

  const Network& network_;
  Deadline& deadline_;
  Board board_;
  CellChooser chooser_;
  int open_count_;
  std::vector<Mask> preferred_;
  State state_ = State::searching;

  std::vector<Guess> path_;
  // The path starts with this many guesses that have no other side.
  std::size_t assumed_ = 0;
  // No solution has been met below this depth of the path, so it may be searched afresh.
  std::size_t barren_ = 0;

  std::uint64_t solutions_ = 0;
  std::uint64_t conflicts_ = 0;
  // Dead ends since the last solution or "no", and how many there may be before it asks.
  std::uint64_t stalled_ = 0;
  std::uint64_t patience_ = 0;
  std::uint64_t set_patience_;
  std::vector<Mask> root_;
  std::unique_ptr<Adviser> sliced_;
  std::unique_ptr<Adviser> sat_;
};

}  // namespace nonagrid::general
