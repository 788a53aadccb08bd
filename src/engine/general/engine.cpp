#include "engine/general/engine.hpp"

#include <algorithm>

#include "engine/general/search/search.hpp"

namespace nonagrid::general {
namespace {

// One puzzle's search, and its results so far.
class Run {
 public:
  Run(const Network& network, Deadline& deadline, const Visitor& visit)
      : search_(network, deadline), grid_(network.clues), visit_(visit) {}

  DepthFirstSearch& search() { return search_; }

  bool find_next() {
    if (!search_.next()) return false;
    solutions_++;
    if (visit_) {
      const std::span<const Mask> digits = search_.board().candidates();
      std::transform(digits.begin(), digits.end(), grid_.begin(), least_digit);
      for (Cell cell = 0; !grid_.layout().is_one_grid() && cell < grid_.size(); cell++) {
        if (!grid_.layout().is_live(cell)) grid_[cell] = 0;
      }
      visit_(grid_);
    }
    return true;
  }

  SearchResult outcome() const { return {solutions_, search_.board().is_out_of_time()}; }

 private:
  DepthFirstSearch search_;
  Grid grid_;
  const Visitor& visit_;
  std::uint64_t solutions_ = 0;
};

// Accepts a house in which these digits come in ascending order. The state is how many have come.
Automaton in_ascending_order(const House& house, DigitSet digits) {
  Automaton order{house.cells, {}, std::vector<bool>(digits.size() + 1)};
  const DigitSet others = DigitSet::all(static_cast<int>(house.cells.size())) - digits;
  int state = 0;
  for (const Digit digit : digits) {
    order.moves.push_back({state, others, state});
    order.moves.push_back({state, {digit}, state + 1});
    state++;
  }
  order.moves.push_back({state, others, state});
  order.accepting[state] = true;
  return order;
}

// Digits that no clue or candidate tells apart can be swapped in any solution. This keeps only the
// solutions that have them in order in the first house, and returns how many each stands for.
std::uint64_t break_symmetry(Network& network) {
  constexpr int kMostDigits = 20;  // whose factorial fits
  Mask alike = digits_up_to(network.clues.side());
  for (const Digit clue : network.clues) alike &= clue == 0 ? alike : ~mask_of(clue);
  const auto treats_alike = [&](Mask digits) {
    return (digits & alike) == 0 || (digits & alike) == alike;
  };
  if (!network.is_only_distinctness || !has_several(alike) || count_bits(alike) > kMostDigits ||
      !network.has_every_digit(network.houses[0]) ||
      !std::all_of(network.candidates.begin(), network.candidates.end(), treats_alike)) {
    return 1;
  }
  network.propagators.push_back(
      make_automaton(in_ascending_order(network.houses[0], digits_in(alike))));
  std::uint64_t orders = 1;
  for (int count = count_bits(alike); count > 1; count--) orders *= count;
  return orders;
}

}  // namespace

SearchResult search(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget,
                    const Visitor& visit) {
  Deadline deadline(budget);
  Network network = compile(puzzle);
  if (network.is_refuted()) return {};
  const std::uint64_t worth = visit ? 1 : break_symmetry(network);
  Run run(network, deadline, visit);
  std::uint64_t found = 0;
  while (found < limit && run.find_next()) found += std::min(worth, limit - found);
  return {found, run.outcome().timed_out};
}

SearchResult cover_candidates(const Puzzle& puzzle, const Budget& budget, const Visitor& visit) {
  Deadline deadline(budget);
  const Network network = compile(puzzle);
  if (network.is_refuted()) return {};
  std::vector<Mask> unseen;
  const Visitor note = [&](const Grid& solution) {
    for (Cell cell = 0; cell < solution.size(); cell++) {
      unseen[cell] &= solution[cell] == 0 ? 0 : ~mask_of(solution[cell]);
    }
    visit(solution);
  };
  Run run(network, deadline, note);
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
