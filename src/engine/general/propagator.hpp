// The few kinds of constraint that every rule is lowered to. Each has a file of its name.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/general/mask.hpp"
#include "nonagrid/grid.hpp"

namespace nonagrid::general {

class Board;
class Formula;
class Peers;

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

struct Term {
  Cell cell;
  int factor;

  auto operator<=>(const Term&) const = default;
};

// The terms add up to the total. No cell comes twice, and no factor is 0.
struct Equation {
  std::vector<Term> terms;
  int total;

  bool operator==(const Equation&) const = default;
};

// A symmetric relation between two digits, which many pairs of cells can share.
class Relation {
 public:
  Relation(int side, const std::function<bool(int, int)>& allows);

  // The digits that go with at least one of `digits`.
  Mask partners(Mask digits) const;

 private:
  static constexpr int kChunkBits = 5;
  std::vector<std::array<Mask, 1 << kChunkBits>> chunks_;
};

// Cells that hold each digit exactly once.
PropagatorPtr make_house(const std::vector<Cell>& cells, const Grid& clues);

// The boxes that share some rows, or some columns, and those lines.
PropagatorPtr make_band(Shape shape, bool of_rows, int number);

PropagatorPtr make_pair(Cell a, Cell b, std::shared_ptr<const Relation> relation);

// Each cell is less than the next.
PropagatorPtr make_rising(std::vector<Cell> cells);

// Cells, known to be distinct, whose digits are one of these sets.
PropagatorPtr make_combination(std::vector<Cell> cells, std::vector<Mask> sets);

PropagatorPtr make_sum(const Equation& equation, const Peers& peers);
PropagatorPtr make_sandwich(std::vector<Cell> line, int total);
PropagatorPtr make_between(std::vector<Cell> line);

// These digits come in ascending order along a house.
PropagatorPtr make_precedence(std::vector<Cell> line, Mask digits);

// Up to four cells hold all these digits, each as often as it is listed.
PropagatorPtr make_contains(std::vector<Cell> cells, std::vector<int> digits);

// The sets of `size` digits, from `first` to `last`, that add up to `total`. False if there are too
// many to list.
bool list_combinations(int first, int last, int size, int total, std::vector<Mask>& sets);

}  // namespace nonagrid::general
