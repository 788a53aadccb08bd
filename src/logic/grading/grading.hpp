// The ladder of techniques, and the two ways to climb it: as Sudoku Explainer does, for a rating,
// and for a person.
#pragma once

#include "logic/chains/chains.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// One search of the ladder, with what it needs of a puzzle.
struct Rung {
  // The techniques that it can find are these two, and any between them.
  Technique first, last;
  void (*find)(MoveSearch&);
  Needs needs = Needs::nothing;
  // What all its moves count beyond the least difficulty of `first`.
  int surcharge = 0;

  int least_difficulty() const { return base_difficulty(first).tenths + surcharge; }
  void look(MoveSearch& search) const {
    if (search.topology.satisfies(needs)) find(search);
  }
};

// In the order in which they are tried. Their least difficulties never fall. A rating skips those
// that are not rated.
std::span<const Rung> ladder();

Rating rate_puzzle(const Puzzle& puzzle, const RateOptions& options);
Hint find_hint(const Position& position, const Grid& solution, const HintOptions& options);

// Finds steps for a person to follow, from positions that still allow the puzzle's one solution.
class Teacher {
 public:
  Teacher(const Puzzle& puzzle, const Budget& budget)
      : topology_(topology_of(puzzle)),
        start_(topology_, puzzle.clues, puzzle.candidates),
        memory_(std::make_unique<ChainMemory>(budget)) {}

  const PencilBoard& start() const { return start_; }
  PencilBoard board_of(const Position& position) const;

  // Finds the easiest move within the ceiling, if there is one and time does not run out.
  MoveSearch climb(const PencilBoard& board, MoveSearch::Goal goal, int ceiling);
  // The easiest step. Nothing if time has run out.
  std::optional<DescribedMove> next_step(const PencilBoard& board, const Grid& solution);
  std::vector<DescribedMove> all_steps(const PencilBoard& board, Technique technique);

 private:
  // The assumptions that one explanation may follow in search of nested chains. It bounds the time
  // taken by pencil-mark puzzles, which can be far harder than any with clues.
  static constexpr std::int64_t kNestedQuota = 6'000'000;

  TopologyHolder topology_;
  PencilBoard start_;
  std::unique_ptr<ChainMemory> memory_;
  std::int64_t nested_quota_ = kNestedQuota;
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
