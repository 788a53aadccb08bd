// What a classic puzzle has to be, and how far a given one is from it.
#pragma once

#include "generate/orbits.hpp"
#include "generate/request.hpp"
#include "support/deadline.hpp"

namespace nonagrid::generation {

// What is left to spend on one puzzle. Work is counted and not timed, so that a search ends at the
// same point on every machine; a unit is about a microsecond on a fast one.
class Effort {
 public:
  explicit Effort(const GenerateOptions& options)
      : limit_(kUsualWork * options.effort), deadline_(options.budget) {}

  void spend(double work) { spent_ += work; }
  double spent() const { return spent_; }
  bool is_spent() const { return spent_ >= limit_ || deadline_.passed(); }
  Outcome why_spent() const { return deadline_.passed() ? Outcome::timeout : Outcome::unreached; }
  Budget budget() const { return deadline_.remaining(); }

 private:
  static constexpr double kUsualWork = 15e6;  // about as long as anyone will wait for one puzzle

  double limit_;
  double spent_ = 0;
  Deadline deadline_;
};

class Target {
 public:
  // A distance counts tenths of a rating. The number of clues comes first: no puzzle with a wrong
  // one is nearer than this, which is more than the whole scale.
  static constexpr int kOneClueOff = 128;

  explicit Target(const GenerateOptions& options);

  const GenerateOptions& options() const { return options_; }
  const Orbits& orbits() const { return orbits_; }
  bool is_easy() const { return level_of(ratings_.high) == Level::easy; }

  // 0 for a puzzle that meets the target. The puzzle must be unique.
  int distance(const Cells& clues, Effort& effort) const;

 private:
  int distance_by_logic(const Cells& clues, Effort& effort) const;

  const GenerateOptions& options_;
  Orbits orbits_{options_.symmetry, kClassicShape};
  Range<int> clues_ = clues_allowed(options_);
  Range<Difficulty> ratings_ = ratings_allowed(options_);
  std::optional<Technique> technique_ = options_.technique;
  bool is_graded_ = options_.level || options_.rating;
};

}  // namespace nonagrid::generation
