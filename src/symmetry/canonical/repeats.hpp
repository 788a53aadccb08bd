#pragma once

#include <cassert>
#include <utility>
#include <vector>

#include "symmetry/canonical/arrangement.hpp"

namespace nonagrid::symmetry {

// Finds the next row of the form of a grid in which a line may hold a digit twice.
//
// Sorting cannot do that, since the order of fresh digits then matters: 5 7 5 reads 1 2 1, but
// 5 5 7 reads 1 1 2. So this tries the orders of the loose columns, one stack at a time, and goes
// on only with those that give the least labels so far.
class RepeatSearch {
 public:
  // Replaces `kept` by all their extensions that give the least next row, and returns that row.
  PackedRow add_row(const Cells& grid, const Loose& loose, int labels_given, bool ends_band,
                    std::vector<Arrangement>& kept) {
    trials_.clear();
    for (const Arrangement& arrangement : kept) {
      for (unsigned lines = arrangement.next; lines != 0; lines &= lines - 1) {
        const int line = std::countr_zero(lines);
        trials_.push_back({arrangement, arrangement.cells_of(line, grid)});
        trials_.back().arrangement.use_line(line, ends_band);
      }
    }
    labels_given_ = labels_given;
    PackedRow row = 0;
    for (int stack = 0; stack < 3; stack++) {
      least_ = ~PackedTriad{0};
      for (const Trial& trial : trials_) {
        if (loose.columns[stack] > 1) {
          try_stacks(trial, stack, loose);
        } else {
          try_columns(trial, stack);
        }
      }
      assert(least_ != ~PackedTriad{0});
      trials_.swap(ties_);
      row = row << 12 | least_;
      labels_given_ = std::max<PackedTriad>(
          {PackedTriad(labels_given_), least_ >> 8, least_ >> 4 & 15, least_ & 15});
    }
    kept.clear();
    for (const Trial& trial : trials_) kept.push_back(trial.arrangement);
    return row;
  }

 private:
  struct Trial {
    Arrangement arrangement;
    const Digit* line;
  };

  // Tries each stack that can take this place, with each order of its loose columns. Those that are
  // empty in this line too stay loose, so they come first and in one order only.
  void try_stacks(const Trial& trial, int stack, const Loose& loose) {
    const auto is_empty = [&](int column) { return trial.line[column] == 0; };
    for (int source = stack; source < std::max(stack + 1, loose.stacks); source++) {
      Trial moved = trial;
      std::uint8_t* const first = &moved.arrangement.columns[3 * stack];
      std::uint8_t* const last = first + loose.columns[stack];
      for (int i = 0; i < 3; i++) std::swap(first[i], moved.arrangement.columns[3 * source + i]);
      std::uint8_t* const filled = std::partition(first, last, is_empty);
      std::sort(filled, last);
      do try_columns(moved, stack);
      while (std::next_permutation(filled, last));
      if (filled == first + 3) return;  // no stack beats an empty one
    }
  }

  // Labels a stack's columns in the order that they have, and keeps the trial if none is less.
  void try_columns(const Trial& trial, int stack) {
    auto labels = trial.arrangement.labels;
    int given = labels_given_;
    PackedTriad triad = 0;
    for (int i = 0; i < 3; i++) {
      std::uint8_t& label = labels[trial.line[trial.arrangement.columns[3 * stack + i]]];
      given += label == kFresh;
      label = std::min<int>(label, given);
      triad = triad << 4 | label;
    }
    if (triad > least_) return;
    if (std::exchange(least_, triad) != triad) ties_.clear();
    ties_.emplace_back(trial).arrangement.labels = labels;
  }

  std::vector<Trial> trials_, ties_;
  PackedTriad least_ = 0;  // what the ties show in the stack being placed
  int labels_given_ = 0;   // before that stack
};

}  // namespace nonagrid::symmetry
