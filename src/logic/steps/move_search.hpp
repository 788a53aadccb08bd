#pragma once

#include <optional>
#include <utility>

#include "logic/steps/step_writer.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

struct ChainMemory;

struct DescribedMove {
  Move move;
  Step step;
};

// One look at a position. A technique offers it each move that it finds, with a function that
// describes the move, which is called only if a person is going to read it.
struct MoveSearch {
  enum class Goal {
    move,       // the easiest move
    step,       // that, with its description
    all_steps,  // every move, described
  };

  // Whether the search is for a person and not for a rating. Patterns then take the forms that
  // people learn, not Sudoku Explainer's narrower ones.
  bool teaching() const { return start != nullptr; }
  bool wants_all() const { return goal == Goal::all_steps; }
  bool would_take(int difficulty, int rank) const {
    return !best || std::pair(difficulty, rank) < std::pair(best->difficulty, best->rank);
  }

  // Returns whether a technique that finds its easiest move first can stop.
  template <class Describe>
  bool offer(const Move& move, const Describe& describe) {
    if (move.does_nothing()) return false;
    if (!wants_all()) {
      if (!would_take(move.difficulty, move.rank)) return true;
      best = move;
      described.clear();
    }
    if (goal != Goal::move) {
      StepWriter writer(board, move);
      describe(writer);
      described.push_back({move, writer.finish()});
    }
    return !wants_all();
  }

  const PencilBoard& board;
  ChainMemory& memory;
  Goal goal = Goal::move;
  // The puzzle's first position, or null when rating.
  const PencilBoard* start = nullptr;
  // The rating so far. Moves that are no harder cannot change it.
  int rating = 0;
  const Topology& topology = board.topology();

  std::optional<Move> best = {};
  std::vector<DescribedMove> described = {};
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
