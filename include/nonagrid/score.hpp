// Scoring answers, which may be a language model's whole reply. docs/scoring.md has the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/check.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid {

struct FinalGrid {
  std::optional<Grid> grid = {};
  /// Why there is none, such as "row 3 of the final grid has 8 cells, expected 9".
  std::string cause = {};
};

/// The last grid that `reply` offers for a puzzle in these symbols. If that one is
/// damaged or cut short there is none, whatever came before it.
FinalGrid find_final_grid(std::string_view reply, const Puzzle& puzzle,
                          std::string_view symbols = {});

/// Judges the reply's final grid. Like the calls below, it throws `Error` for a malformed puzzle.
Verdict judge(const Puzzle& puzzle, std::string_view reply, std::string_view symbols = {});

struct ScoreOptions {
  /// The puzzle's, as in `Record::symbols`.
  std::string_view symbols = {};
  /// For solving the puzzle, which only a wrong answer needs.
  Budget budget = {};
};

struct Score {
  Verdict verdict = Verdict::unreadable;
  /// Why the answer is unreadable or unverified.
  std::string cause = {};
  /// An empty grid if it is unreadable.
  Grid answer = {};
  /// It is readable and breaks no known rule, though it may have changed a clue.
  bool valid = false;
  /// What the cells were compared with: a correct answer itself, or else the result of `solve`.
  /// It has no grid if the puzzle has no solution, or has rules that were not applied.
  Solution solution = {Status::solved};
  /// The cells that differ from that grid.
  std::vector<Cell> wrong = {};
};

Score score(const Puzzle& puzzle, std::string_view reply, const ScoreOptions& options = {});

/// 1 for a correct reply, and otherwise 0. With `partial`, one that keeps the clues gets the share
/// of the empty cells that it fills rightly less the share that it fills wrongly, if that is more.
double reward(const Puzzle& puzzle, std::string_view reply, bool partial = false,
              const ScoreOptions& options = {});

/// The totals of many scores.
struct Accuracy {
  struct Share {
    std::uint64_t right = 0;
    std::uint64_t all = 0;
  };
  Share puzzles;
  Share cells;
  /// The cells that are not clues.
  Share blanks;
  std::uint64_t unverified = 0;

  void add(const Puzzle& puzzle, const Score& score);
  Accuracy& operator+=(const Accuracy& other);
  /// Lines for people.
  std::vector<std::string> summary() const;
};

}  // namespace nonagrid
