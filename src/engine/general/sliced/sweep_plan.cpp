// What the sweep is to do for a network.
#include <algorithm>
#include <cassert>

#include "engine/general/equations/parts.hpp"
#include "engine/general/network.hpp"
#include "engine/general/sliced/sweep.hpp"

namespace nonagrid::general {
namespace {

// Longer ones cost more than they save.
constexpr int kLongestImpliedSum = 5;

std::vector<int> first_bits_of(std::vector<Cell> cells) {
  std::transform(cells.begin(), cells.end(), cells.begin(), first_bit_of);
  return cells;
}

bool lists(const std::vector<Cell>& cells, Cell cell) {
  return std::ranges::count(cells, cell) != 0;
}

// A pointer for each house that has several of the cage's cells.
void add_pointers(const Network& network, const std::vector<Cell>& cells, SweepPlan::Cage& cage) {
  for (const House& house : network.houses) {
    SweepPlan::Pointer pointer;
    const auto is_in_house = [&](Cell cell) {
      return std::binary_search(house.cells.begin(), house.cells.end(), cell);
    };
    if (std::count_if(cells.begin(), cells.end(), is_in_house) < 2) continue;
    for (const Cell cell : cells) {
      if (!is_in_house(cell)) pointer.elsewhere.push_back(first_bit_of(cell));
    }
    for (const Cell cell : house.cells) {
      if (!lists(cells, cell) && network.clues[cell] == 0) {
        pointer.targets.push_back(first_bit_of(cell));
      }
    }
    if (!pointer.targets.empty()) cage.pointers.push_back(std::move(pointer));
  }
}

SweepPlan::Cage plan_cage(const Network& network, const Combination& combination) {
  const auto& [cells, sets] = combination;
  SweepPlan::Cage cage{first_bits_of(cells), {}, {}};
  for (const DigitSet set : sets) {
    auto* next = cage.sets.emplace_back().data();
    for (const int digit : set) *next++ = digit - 1;
    for (const int digit : DigitSet::all(9) - set) *next++ = digit - 1;
  }
  add_pointers(network, cells, cage);
  return cage;
}

SweepPlan::Cage plan_cage(const Network& network, const std::vector<Cell>& cells, int total) {
  Combination combination{cells, {}};
  list_combinations(1, 9, static_cast<int>(cells.size()), total, combination.sets);
  return plan_cage(network, combination);
}

// Each cell adds 0 to 8.
SweepPlan::Sum plan_sum(const Equation& equation) {
  int total = equation.total;
  for (const Term& term : equation.terms) total -= term.factor > 0 ? 1 : -9;
  SweepPlan::Sum sum;
  int after = static_cast<int>(equation.terms.size());
  for (const auto [cell, factor] : equation.terms) {
    const int most = std::min(total, 8 * static_cast<int>(sum.size() + 1));
    sum.push_back({first_bit_of(cell) + (factor > 0 ? 0 : 8), factor,
                   std::max(0, total - 8 * --after), most});
  }
  return sum;
}

}  // namespace

SweepPlan plan_sweep(const Network& network) {
  assert(network.is_sliceable);
  SweepPlan plan;
  for (const std::vector<Cell>& group : network.groups) {
    const auto holds_it = [&](const House& house) {
      return house.kind != House::Kind::extra &&
             std::ranges::all_of(group, [&](Cell cell) { return lists(house.cells, cell); });
    };
    if (std::ranges::none_of(network.houses, holds_it)) {
      plan.groups.push_back(first_bits_of(group));
    }
  }
  for (const House& house : network.houses) {
    if (house.kind != House::Kind::extra) continue;
    plan.groups.push_back(first_bits_of(house.cells));
    plan.cages.push_back(plan_cage(network, house.cells, 45));
  }
  for (const Combination& combination : network.combinations)
    plan.cages.push_back(plan_cage(network, combination));
  for (std::size_t i = 0; i < network.equations.size(); i++) {
    const Equation& equation = network.equations[i];
    const int size = static_cast<int>(equation.terms.size());
    if (size < 2) continue;
    if (is_cage(equation, network.peers)) {
      plan.cages.push_back(plan_cage(network, cells_of(equation), equation.total));
    } else if (size <= (i < network.given_count ? SweepPlan::kMostAddends : kLongestImpliedSum) &&
               has_unit_factors(equation)) {
      plan.sums.push_back(plan_sum(equation));
    }
  }
  return plan;
}

}  // namespace nonagrid::general
