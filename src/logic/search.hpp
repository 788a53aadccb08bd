#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "logic/move.hpp"
#include "logic/sketch.hpp"

namespace nonagrid::logic {

class ChainTools;

// One look at a position. A technique offers it each move that it finds, with a function that
// describes the move, which is called only if a person is going to read it.
class Search {
 public:
  enum class Goal {
    move,       // the easiest move
    step,       // that, with its description
    all_steps,  // every move, described
  };

  struct Found {
    Move move;
    Step step;
  };

  struct Setting {
    Goal goal = Goal::move;
    // The puzzle's first position. With it, patterns take the forms that people learn; without it,
    // the narrower ones that the rating scale counts.
    const Board* start = nullptr;
    // The rating so far, in tenths. Moves that are no harder cannot change it.
    int rating = 0;
  };

  Search(const Board& position, const Setting& setting, ChainTools& chain_tools)
      : board(position), tools(chain_tools), setting_(setting) {}

  bool teaching() const { return setting_.start != nullptr; }
  bool wants_all() const { return setting_.goal == Goal::all_steps; }
  const Board& start() const { return *setting_.start; }
  int rating() const { return setting_.rating; }

  // Returns whether a technique that finds its easiest move first can stop.
  template <class Describe>
  bool offer(const Move& move, const Describe& describe) {
    if (move.does_nothing()) return false;
    if (!wants_all()) {
      if (!would_take(move.difficulty, move.rank)) return true;
      best_ = move;
      found_.clear();
    }
    if (setting_.goal != Goal::move) {
      Sketch sketch(board, move);
      describe(sketch);
      found_.push_back({move, sketch.finish()});
    }
    return !wants_all();
  }

  bool would_take(int difficulty, int rank) const {
    return !best_ || std::pair(difficulty, rank) < std::pair(best_->difficulty, best_->rank);
  }

  const std::optional<Move>& best() const { return best_; }
  std::vector<Found>& found() { return found_; }

  const Board& board;
  ChainTools& tools;

 private:
  Setting setting_;
  std::optional<Move> best_;
  std::vector<Found> found_;
};

}  // namespace nonagrid::logic
