// Two high little killers that run side by side compete for the high digits of the same boxes.
// Their sum, as one equation, sees that where neither does alone. The idea is from sigh's
// Interactive Sudoku Solver.
#include <algorithm>
#include <optional>

#include "engine/general/equations/parts.hpp"
#include "engine/general/network.hpp"

namespace nonagrid::general {
namespace {

struct Measured {
  Equation equation;
  // How far the total is above the least that the cells can make, and below the most.
  int above_least;
  int below_most;

  int slack() const { return std::min(above_least, below_most); }
};

Measured measure(Equation equation, const Network& network) {
  const std::vector<Part> parts = split_into_parts(equation.terms, network.peers);
  int least = 0;
  for (const Part& part : parts) least += std::ssize(part.cells) * (std::ssize(part.cells) + 1) / 2;
  const int most = static_cast<int>(equation.terms.size()) * (network.clues.side() + 1) - least;
  const int total = equation.total;
  return {std::move(equation), total - least, most - total};
}

std::optional<Measured> merge(const Measured& a, const Measured& b, const Network& network) {
  Equation both{{}, a.equation.total + b.equation.total};
  std::merge(a.equation.terms.begin(), a.equation.terms.end(), b.equation.terms.begin(),
             b.equation.terms.end(), std::back_inserter(both.terms));
  if (std::adjacent_find(both.terms.begin(), both.terms.end()) != both.terms.end()) {
    return std::nullopt;
  }
  return measure(std::move(both), network);
}

// Diagonals of one direction, side by side, can fill whole boxes, whose totals then cancel out.
std::optional<Equation> merge_diagonals(const Network& network, const std::vector<Equation>& given,
                                        int step) {
  const int side = network.clues.side();
  const int house_total = side * (side + 1) / 2;
  std::vector<int> factors(network.clues.size());
  int total = 0;
  const auto add_house = [&](const House& house, int factor) {
    for (const Cell cell : house.cells) factors[cell] += factor;
    total += factor * house_total;
  };
  for (const Equation& equation : given) {
    const std::vector<Term>& terms = equation.terms;
    const auto turns = [&](Term a, Term b) {
      return b.cell != a.cell + step || a.factor != b.factor;
    };
    if (is_cage(equation, network.peers) || terms[0].factor != 1 ||
        std::adjacent_find(terms.begin(), terms.end(), turns) != terms.end()) {
      continue;
    }
    for (const Term& term : terms) factors[term.cell]++;
    total += equation.total;
  }
  if (total == 0 || !network.layout.is_one_grid()) return std::nullopt;
  for (const House& house : network.houses) {
    const auto turns = [&](Cell a, Cell b) { return b != a + step; };
    if (house.kind == House::Kind::extra &&
        std::ranges::adjacent_find(house.cells, turns) == house.cells.end()) {
      add_house(house, 1);
    }
  }
  const int total_before = total;
  for (const House& house : network.houses) {
    const auto is_covered = [&](Cell cell) { return factors[cell] > 0; };
    // Taking away a box that is three quarters covered leaves fewer terms than it adds.
    if (4 * std::count_if(house.cells.begin(), house.cells.end(), is_covered) >= 3 * side &&
        house.kind == House::Kind::box) {
      add_house(house, -1);
    }
  }
  if (total == total_before) return std::nullopt;
  Equation equation{{}, total};
  for (Cell cell = 0; cell < std::ssize(factors); cell++) {
    if (factors[cell] != 0) equation.terms.push_back({cell, factors[cell]});
  }
  return equation;
}

}  // namespace

std::vector<Equation> merge_equations(const Network& network, const std::vector<Equation>& given) {
  // These two bound the work, since every pair is tried.
  constexpr std::size_t kMostMerged = 24;
  constexpr std::size_t kMostTerms = 32;
  // A merged equation is worth running if its slack is at most this much over its looser half's,
  constexpr int kMostLooser = 4;
  // and at least this much under that of both halves together.
  constexpr int kLeastGain = 3;
  std::vector<Measured> pool;
  for (const Equation& equation : given) {
    const std::vector<Term>& terms = equation.terms;
    const bool only_adds =
        std::all_of(terms.begin(), terms.end(), [](Term term) { return term.factor == 1; });
    if (!only_adds || terms.size() > kMostTerms || pool.size() == kMostMerged ||
        is_cage(equation, network.peers)) {
      continue;
    }
    pool.push_back(measure(equation, network));
  }
  // One that is kept may merge again.
  std::vector<Equation> merged;
  for (std::size_t i = 1; i < pool.size(); i++) {
    for (std::size_t j = 0; j < i && pool.size() < 2 * kMostMerged; j++) {
      std::optional<Measured> both = merge(pool[i], pool[j], network);
      if (!both || both->slack() > std::max(pool[i].slack(), pool[j].slack()) + kMostLooser) {
        continue;
      }
      if (both->slack() + kLeastGain > pool[i].slack() + pool[j].slack()) continue;
      if (std::find(merged.begin(), merged.end(), both->equation) != merged.end()) continue;
      merged.push_back(both->equation);
      pool.push_back(std::move(*both));
    }
  }
  for (const int step : {network.clues.side() - 1, network.clues.side() + 1}) {
    if (auto equation = merge_diagonals(network, given, step))
      merged.push_back(std::move(*equation));
  }
  return merged;
}

}  // namespace nonagrid::general
