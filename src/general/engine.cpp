#include "general/engine.hpp"

#include <algorithm>

#include "general/search.hpp"

namespace nonagrid::general {
namespace {

// One puzzle's search, and its results so far.
class Run {
 public:
  Run(const Model& model, Deadline& deadline, const Visitor& visit)
      : search_(model, deadline), grid_(model.clues), visit_(visit) {}

  Search& search() { return search_; }

  bool find_next() {
    if (!search_.next()) return false;
    solutions_++;
    if (visit_) {
      const std::span<const Mask> digits = search_.board().candidates();
      std::transform(digits.begin(), digits.end(), grid_.begin(), least_digit);
      visit_(grid_);
    }
    return true;
  }

  Outcome outcome() const {
    return {solutions_, search_.board().is_out_of_time(), search_.conflicts()};
  }

 private:
  Search search_;
  Grid grid_;
  const Visitor& visit_;
  std::uint64_t solutions_ = 0;
};

}  // namespace

Outcome search(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget,
               const Visitor& visit) {
  Deadline deadline(budget);
  const Model model = lower(puzzle);
  if (model.is_refuted()) return {};
  Run run(model, deadline, visit);
  for (std::uint64_t found = 0; found < limit && run.find_next();) found++;
  return run.outcome();
}

Outcome cover_candidates(const Puzzle& puzzle, const Budget& budget, const Visitor& visit) {
  Deadline deadline(budget);
  const Model model = lower(puzzle);
  if (model.is_refuted()) return {};
  std::vector<Mask> unseen;
  const Visitor note = [&](const Grid& solution) {
    for (Cell cell = 0; cell < solution.size(); cell++) unseen[cell] &= ~mask_of(solution[cell]);
    visit(solution);
  };
  Run run(model, deadline, note);
  unseen.assign(run.search().board().candidates().begin(), run.search().board().candidates().end());
  // A few solutions are quicker to list than their missing digits are to refute.
  constexpr int kFewSolutions = 32;
  for (int i = 0; i < kFewSolutions; i++) {
    if (!run.find_next()) return run.outcome();
  }
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    while (unseen[cell] != 0 && !run.outcome().timed_out) {
      const Mask digit = lowest_bit(unseen[cell]);
      run.search().restart_with(cell, digit, unseen);
      run.find_next();
      unseen[cell] &= ~digit;
    }
  }
  return run.outcome();
}

}  // namespace nonagrid::general
