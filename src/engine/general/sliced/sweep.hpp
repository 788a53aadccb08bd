// Propagation for 9x9 killers, on 256 branches of the search at once. They are bit-sliced: each
// candidate is a vector with one bit for each branch, so a rule is a few ANDs and ORs for them all.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/general/mask.hpp"

namespace nonagrid::general {

// A branch: seven cells of nine candidates in each word.
inline constexpr int kBranchWords = 12;
using Branch = std::array<Mask, kBranchWords>;
using Branches = std::array<Branch, 256>;

// The bit of a branch at which a cell's candidates start. Sliced, it is the number of a vector.
constexpr int first_bit_of(int cell) { return cell / 7 * 64 + cell % 7 * 9; }

// A spare bit, which a sweep sets in a branch that has no solution.
inline constexpr int kDeadBit = 63;

// The rules beyond rows, columns and boxes. Cells are given by their first bits, and digits from 0.
struct SweepPlan {
  // A digit that the cage needs, and has in none of `elsewhere`, leaves `targets`.
  struct Pointer {
    std::vector<int> elsewhere;
    std::vector<int> targets;
  };
  struct Cage {
    std::vector<int> cells;
    // Each set has its own digits first, and then the others.
    std::vector<std::array<std::uint8_t, 9>> sets;
    std::vector<Pointer> pointers;
  };
  // A cell that is subtracted counts its digits down from 9.
  struct Addend {
    int first_bit;
    int step;
    // The totals, up to and including this cell, that can lead to the sum's own.
    int least;
    int most;
  };
  using Sum = std::vector<Addend>;
  static constexpr int kMostAddends = 9;

  // Distinct cells that no row, column or box holds.
  std::vector<std::vector<int>> groups;
  std::vector<Cage> cages;
  std::vector<Sum> sums;
};

struct Network;

// For a network that `is_sliceable`.
SweepPlan plan_sweep(const Network& network);

// Narrows every branch, though not until nothing changes. The two give the same.
void sweep(const SweepPlan& plan, Branches& branches);
void sweep_portably(const SweepPlan& plan, Branches& branches);

}  // namespace nonagrid::general
