// Applying the rules to a grid as it stands. Nothing here searches.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

enum class Progress : std::uint8_t { solved, incomplete, conflict };

struct Check {
  Progress progress;
  /// Every cell that takes part in a broken rule, in reading order.
  std::vector<Cell> clashes = {};
  /// The first broken rule, such as "r1c1 and r1c2 both hold 1 in row 1".
  std::string message = {};
};

/// Checks `grid` against the puzzle's rules and candidates, but not against its clues. Throws
/// `Error` if the puzzle is malformed or the grid is of another size.
Check check(const Puzzle& puzzle, const Grid& grid);
inline Check check(const Puzzle& puzzle) { return check(puzzle, puzzle.clues); }

/// Why a puzzle is `malformed`, such as a digit beyond its side; or empty if it is not.
std::string find_defect(const Puzzle& puzzle);

/// An answer gets the first of these that applies. `unverified` takes the place of `correct` if the
/// puzzle has `unapplied_rules`.
enum class Verdict : std::uint8_t {
  unreadable,
  clue_changed,
  conflict,
  incomplete,
  correct,
  unverified
};

/// Judges an answer by the rules, so any valid solution is correct.
Verdict judge(const Puzzle& puzzle, const Grid& answer);

std::string_view to_string(Progress progress);
std::string_view to_string(Verdict verdict);

}  // namespace nonagrid
