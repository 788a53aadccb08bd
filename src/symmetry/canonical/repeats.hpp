#pragma once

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
                    std::vector<Arrangement>& kept);

 private:
  struct Trial {
    Arrangement arrangement;
    const Digit* line;
  };

  void try_stacks(const Trial& trial, int stack, const Loose& loose);
  void try_columns(const Trial& trial, int stack);

  std::vector<Trial> trials_, ties_;
  PackedTriad least_ = 0;  // what the ties show in the stack being placed
  int labels_given_ = 0;   // before that stack
};

}  // namespace nonagrid::symmetry
