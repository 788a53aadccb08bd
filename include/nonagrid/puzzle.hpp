// A puzzle, and a player's position in one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/grid.hpp"
#include "nonagrid/rules.hpp"

namespace nonagrid {

struct Puzzle {
  Grid clues;
  /// In a pencil-mark (Sukaku) puzzle, the digits each cell may take. Otherwise empty.
  std::vector<DigitSet> candidates = {};
  Rules rules = {};
  /// Rules that came with the puzzle as prose or drawings, and that no result takes into account.
  std::string unapplied_rules = {};

  Shape shape() const { return clues.shape(); }
  /// The clues' layout as the rules change it: with jigsaw regions, diagonals and the like. The
  /// puzzle must not be malformed.
  Layout layout() const;
  /// One square grid under the plain rules, with or without candidates.
  bool is_plain() const { return clues.layout().is_one_grid() && rules.is_plain(); }
  /// The same, at 9x9.
  bool is_classic() const { return is_plain() && shape() == kClassicShape; }
  bool operator==(const Puzzle&) const = default;
};

/// A puzzle being played. What the player wrote may be wrong, so solvers never look at it.
struct Position {
  Puzzle puzzle;
  /// The player's digits, with 0 at the clues.
  std::optional<Grid> entries = {};
  /// The player's pencil marks for each cell, or empty. An empty set is an unmarked cell.
  std::vector<DigitSet> marks = {};

  /// The clues and the player's digits together.
  Grid digits() const;
  bool operator==(const Position&) const = default;
};

/// Gives each cell that the player has not marked the digits that all its houses still lack.
Position with_all_marks(Position position);

/// What is known about a puzzle's solutions.
enum class Status : std::uint8_t {
  unique,      ///< exactly one
  multiple,    ///< more than one
  solved,      ///< at least one; the search was told not to look for a second
  unsolvable,  ///< none, though no clues clash directly
  conflict,    ///< clues break a rule; `check` names the cells
  malformed,   ///< not a puzzle
  timeout,     ///< the budget ran out
};

constexpr bool has_solution(Status status) { return status <= Status::solved; }

std::string_view to_string(Status status);

}  // namespace nonagrid
