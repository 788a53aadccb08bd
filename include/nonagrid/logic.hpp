// Solving as a person does: a rating, a whole explanation, or the next step.
//
// These take classic 9x9 puzzles, with or without candidates, and throw `Error` for any other. They
// first prove the solution unique; any other puzzle gets only its status. They keep no state
// between calls and may be called from many threads at once.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nonagrid/budget.hpp"
#include "nonagrid/puzzle.hpp"
#include "nonagrid/step.hpp"
#include "nonagrid/technique.hpp"

namespace nonagrid {

struct RateOptions {
  /// Stop as soon as the rating is known to be higher than this.
  std::optional<Difficulty> ceiling = {};
  Budget budget = {};
};

/// The values mean something only if the status is `unique`. A full grid has 0.0 for all three.
struct Rating {
  Status status = Status::unique;
  /// The hardest step.
  Difficulty er = {};
  /// The hardest step up to and including the first placement.
  Difficulty ep = {};
  /// The first step.
  Difficulty ed = {};
  /// The technique of the first step that reached `er`.
  Technique hardest = Technique::full_house;
  /// Those of all the steps.
  TechniqueSet techniques = {};
  /// Rating stopped early: `er` is above the ceiling, and the true value may be higher still.
  bool above_ceiling = false;

  constexpr Level level() const { return level_of(er); }
  /// `hardest` by its id or its name; or "none" for a full grid, which takes no step.
  std::string_view technique(std::string_view (*spelling)(Technique) = id_of) const {
    return er == Difficulty{} ? "none" : spelling(hardest);
  }
  constexpr bool operator==(const Rating&) const = default;
};

/// Such as "7.2/1.2/1.2": ER, EP and ED.
std::string to_string(const Rating& rating);

/// Rates a puzzle on the Sudoku Explainer 1.2.1 scale.
Rating rate(const Puzzle& puzzle, const RateOptions& options = {});

/// `rate` for many puzzles, on the calling thread. Throws `Error` unless the spans are of one
/// length.
void rate_many(std::span<const Cells> puzzles, std::span<Rating> ratings,
               const RateOptions& options = {});

struct Explanation {
  Status status = Status::unique;
  /// From the clues to the solution. After a `timeout`, those found until then.
  std::vector<Step> steps = {};
};

/// Solves a puzzle step by step, preferring a named pattern to a general chain.
Explanation explain(const Puzzle& puzzle, const Budget& budget = {});

/// How much a hint gives away.
enum class HintDepth : std::uint8_t {
  where,      ///< where to look
  technique,  ///< that, and which technique
  step,       ///< the whole step
};

struct HintOptions {
  HintDepth depth = HintDepth::step;
  Budget budget = {};
};

struct Mistake {
  enum class Kind : std::uint8_t {
    wrong_digit,        ///< the player's digit is not the solution's
    missing_candidate,  ///< the player's marks leave out the solution's digit
  };

  Kind kind = Kind::wrong_digit;
  /// The cell, with the wrong digit or the missing one.
  Candidate candidate;

  constexpr bool operator==(const Mistake&) const = default;
};

struct Hint {
  /// That of the puzzle, whatever the player has written.
  Status status = Status::unique;
  /// What to tell the player, at the depth asked for: the mistakes, or the hint, with one line
  /// for each step, or that the puzzle is solved.
  std::string text = {};
  /// If there are any, there are no steps.
  std::vector<Mistake> mistakes = {};
  /// Where to look: what may be highlighted at any depth.
  std::vector<House> houses = {};
  /// The easiest next step, in full at any depth. If the player could not write its result down,
  /// for want of pencil marks in those cells, the steps go on to the first one that they can.
  /// Empty if the puzzle is solved.
  std::vector<Step> steps = {};
};

/// Helps from the player's own position, with their digits and pencil marks. If there are no marks,
/// and the puzzle has candidates that it does not need to be unique, as in a pasted grid, those are
/// taken as the marks.
Hint hint(const Position& position, const HintOptions& options = {});

}  // namespace nonagrid
