// What the general engine is measured against on plain grids: CaDiCaL with its default options, on
// the pairwise encoding of the candidates that the clues leave.
#pragma once

#include <cadical.hpp>
#include <vector>

#include "engine/general/sat/cadical_variables.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid::bench {

class PlainCadical {
 public:
  explicit PlainCadical(const Puzzle& puzzle)
      : side_(puzzle.clues.side()), variables_(puzzle.clues.size() * side_) {
    solver_.set("quiet", 1);
    const Layout layout = puzzle.layout();
    const std::span<const House> all = layout.houses();
    std::vector<DigitSet> candidates(puzzle.clues.size(), DigitSet::all(side_));
    std::vector<DigitSet> missing(all.size(), DigitSet::all(side_));
    for (std::size_t i = 0; i < all.size(); i++) {
      for (const Cell cell : all[i].cells) {
        if (puzzle.clues[cell] != 0) missing[i].erase(puzzle.clues[cell]);
      }
      for (const Cell cell : all[i].cells) candidates[cell] &= missing[i];
    }
    for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
      if (puzzle.clues[cell] != 0) continue;
      std::vector<int> digits;
      for (const int digit : candidates[cell]) {
        variable_count_ = general::declare_variables(solver_, 1);
        digits.push_back(variable(cell, digit) = variable_count_);
      }
      add_exactly_one(digits);
    }
    for (std::size_t i = 0; i < all.size(); i++) {
      for (const int digit : missing[i]) {
        std::vector<int> places;
        for (const Cell cell : all[i].cells) {
          if (variable(cell, digit) != 0) places.push_back(variable(cell, digit));
        }
        add_exactly_one(places);
      }
    }
  }

  int count(int limit) {
    constexpr int kSatisfiable = 10;
    int found = 0;
    while (solver_.solve() == kSatisfiable && ++found < limit) {
      std::vector<int> solution;
      for (int i = 1; i <= variable_count_; i++) {
        if (solver_.val(i) > 0) solution.push_back(i);
      }
      for (const int held : solution) solver_.add(-held);
      solver_.add(0);
    }
    return found;
  }

 private:
  int& variable(Cell cell, int digit) { return variables_[cell * side_ + digit - 1]; }

  void add_exactly_one(const std::vector<int>& group) {
    for (const int member : group) solver_.add(member);
    solver_.add(0);
    for (std::size_t i = 0; i < group.size(); i++) {
      for (std::size_t j = 0; j < i; j++) {
        for (const int literal : {-group[i], -group[j], 0}) solver_.add(literal);
      }
    }
  }

  int side_;
  std::vector<int> variables_;
  int variable_count_ = 0;
  CaDiCaL::Solver solver_;
};

}  // namespace nonagrid::bench
