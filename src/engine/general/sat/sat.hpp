#pragma once

#include <memory>
#include <span>

#include "engine/general/sat/formula.hpp"
#include "engine/general/search/adviser.hpp"

namespace nonagrid::general {

// A clause-learning solver. What it learns in one call helps in the next.
class SatSolver {
 public:
  virtual ~SatSolver() = default;

  // Whether the formula holds with all the assumptions, none of them a constant. It gives up after
  // that many conflicts, or at the deadline.
  virtual Answer solve(std::span<const Literal> assumptions, int most_conflicts,
                       Deadline& deadline) = 0;

  // After a `yes`.
  virtual bool is_true(Literal literal) = 0;
};

// The formula must outlive the learner.
std::unique_ptr<SatSolver> make_learner(const Formula& formula);
std::unique_ptr<SatSolver> make_cadical(const Formula& formula);

}  // namespace nonagrid::general
