// What enforces the primitives during a search. Each propagator has a file of its name.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/general/mask.hpp"
#include "model/primitives.hpp"

namespace nonagrid::general {

class Board;
class Formula;
class Peers;
struct Network;

class Propagator {
 public:
  // Cheaper ones run first.
  enum class Cost : std::uint8_t { low, medium, high };

  Propagator(std::vector<Cell> cells, Cost cost) : cells_(std::move(cells)), cost_(cost) {}
  virtual ~Propagator() = default;

  // It runs again whenever one of these cells loses a candidate.
  const std::vector<Cell>& cells() const { return cells_; }
  Cost cost() const { return cost_; }

  // Removes candidates that cannot be part of a solution, or returns false if there is none. Once
  // its cells are all filled, it must be exact.
  virtual bool propagate(Board& board) = 0;

  // States the constraint as clauses. It may leave out what would take too many.
  virtual void encode(Formula& formula) const = 0;

 protected:
  std::vector<Cell> cells_;

 private:
  Cost cost_;
};

using PropagatorPtr = std::unique_ptr<Propagator>;

// A relation as tables, which many pairs of cells can share.
class Partners {
 public:
  Partners(const Relation& relation, bool without_equal_digits);

  // The digits of the other cell that go with at least one of `digits` in cell 0 or cell 1.
  Mask of(int cell, Mask digits) const;

 private:
  // A table for each few digits is small at any size of grid, and two serve a 9x9.
  static constexpr int kChunkBits = 5;
  std::vector<std::array<Mask, 1 << kChunkBits>> chunks_[2];
};

// Cells that hold each digit exactly once.
PropagatorPtr make_house(const std::vector<Cell>& cells, const Grid& clues);

// The boxes that share some rows, or some columns, and those lines.
PropagatorPtr make_band(Shape shape, bool of_rows, int number);

PropagatorPtr make_pair(Cell a, Cell b, std::shared_ptr<const Partners> partners);
PropagatorPtr make_sum(const Equation& equation, const Peers& peers);
PropagatorPtr make_rising(std::vector<Cell> cells);
// Its cells must be peers.
PropagatorPtr make_combination(Combination combination);
PropagatorPtr make_tuples(Tuples table);
PropagatorPtr make_automaton(Automaton automaton);
PropagatorPtr make_between(std::vector<Cell> line);
PropagatorPtr make_contains(std::vector<Cell> cells, std::vector<int> digits);
PropagatorPtr make_sandwich(std::vector<Cell> line, int total);
// `cells` are all those that the options name.
PropagatorPtr make_disjunction(std::vector<Cell> cells, std::vector<Network> options);

// The sets of `size` digits, from `first` to `last`, that add up to `total`. False if there are too
// many to list.
bool list_combinations(int first, int last, int size, int total, std::vector<DigitSet>& sets);

}  // namespace nonagrid::general
