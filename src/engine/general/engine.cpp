#include "engine/general/engine.hpp"

#include <algorithm>

#include "engine/general/search.hpp"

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

// Digits that no clue or candidate tells apart can be swapped in any solution. This keeps only the
// solutions that have them in order in the first row, and returns how many each stands for.
std::uint64_t break_symmetry(Model& model) {
  constexpr int kMostDigits = 20;  // whose factorial fits
  Mask alike = digits_up_to(model.clues.side());
  for (const Digit clue : model.clues) alike &= clue == 0 ? alike : ~mask_of(clue);
  const auto treats_alike = [&](Mask digits) {
    return (digits & alike) == 0 || (digits & alike) == alike;
  };
  if (!model.is_only_distinctness || !has_several(alike) || count_bits(alike) > kMostDigits ||
      !std::all_of(model.candidates.begin(), model.candidates.end(), treats_alike)) {
    return 1;
  }
  model.propagators.push_back(make_precedence(model.houses[0].cells, alike));
  std::uint64_t orders = 1;
  for (int count = count_bits(alike); count > 1; count--) orders *= count;
  return orders;
}

}  // namespace

Outcome search(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget,
               const Visitor& visit) {
  Deadline deadline(budget);
  Model model = lower(puzzle);
  if (model.is_refuted()) return {};
  const std::uint64_t worth = visit ? 1 : break_symmetry(model);
  Run run(model, deadline, visit);
  std::uint64_t found = 0;
  while (found < limit && run.find_next()) found += std::min(worth, limit - found);
  return {found, run.outcome().timed_out, run.outcome().conflicts};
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
