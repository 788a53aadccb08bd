// One deduction, as data: enough to state it, draw it and apply it.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "nonagrid/puzzle.hpp"
#include "nonagrid/technique.hpp"

namespace nonagrid {

/// A digit in a cell.
struct Candidate {
  Cell cell = 0;
  Digit digit = 0;

  constexpr auto operator<=>(const Candidate&) const = default;
};

/// Such as "row 4" or "box 7". Numbers count from 1, and boxes are in reading order.
inline std::string to_string(const House& house) { return house.name; }

/// A candidate that takes part in a pattern.
struct Mark {
  enum class Role : std::uint8_t {
    pattern,  ///< the body of the pattern
    extra,    ///< a fin, or a digit that keeps a deadly pattern away
    on,       ///< true in a chain, or the first of two colours
    off,      ///< false in a chain, or the second colour
  };

  Candidate candidate;
  Role role = Role::pattern;

  constexpr bool operator==(const Mark&) const = default;
};

/// An implication in a chain. Strong: `from` being false makes `to` true, perhaps together with
/// other links into `to`. Weak: `from` being true makes `to` false.
struct Link {
  Candidate from;
  Candidate to;
  bool strong = false;

  constexpr bool operator==(const Link&) const = default;
};

struct Step {
  Technique technique = Technique::full_house;
  Difficulty difficulty = {};
  /// What is placed or removed and why, in plain sentences.
  std::string text = {};

  /// What follows; at least one of the two is not empty. A placed digit also leaves the cells
  /// that see it, which is not listed.
  std::vector<Candidate> placements = {};
  std::vector<Candidate> eliminations = {};

  /// The pattern. Any of these may be empty.
  std::vector<House> houses = {};
  std::vector<Cell> cells = {};
  DigitSet digits = {};
  std::vector<Mark> marks = {};
  std::vector<Link> links = {};

  /// The position before the step: its digits, and the candidates of each cell (none in a
  /// filled one).
  Grid grid = {};
  std::vector<DigitSet> candidates = {};

  bool operator==(const Step&) const = default;
};

/// The position after the player takes the step: its digits are written in, and what it removes
/// leaves their pencil marks. A cell with no marks gets none; in a position with no marks at all,
/// the puzzle's candidates stand for them. Throws `Error` if the step does not fit the grid.
Position with_step(Position position, const Step& step);

}  // namespace nonagrid
