// The few forms that every rule is lowered to. They are plain data, so that an engine, or a
// technique, can choose how to work by looking at them.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <variant>
#include <vector>

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

// The cell takes one of these digits.
struct Restriction {
  Cell cell;
  DigitSet digits;
};

struct AllDifferent {
  std::vector<Cell> cells;
};

// The same for two cells, of which a rule such as anti-knight has hundreds.
struct Different {
  Cell a;
  Cell b;
};

// For each digit, from 1, the digits that may go with it.
using Relation = std::vector<DigitSet>;

// Two different cells whose digits are in a relation, given by its place in `Primitives`.
struct Related {
  Cell a;
  Cell b;
  int relation;
};

struct Term {
  Cell cell;
  int factor;

  auto operator<=>(const Term&) const = default;
};

// The terms add up to the total. They are in reading order, each with its own cell and a factor
// other than 0.
struct Equation {
  std::vector<Term> terms;
  int total;

  bool operator==(const Equation&) const = default;
};

// Each cell is less than the next.
struct Rising {
  std::vector<Cell> cells;
};

// The cells differ, and their digits, in any order, are one of at most `kMostSets` sets.
struct Combination {
  static constexpr std::size_t kMostSets = 600;

  std::vector<Cell> cells;
  std::vector<DigitSet> sets;
};

// The cells' digits, in order, are one of these rows.
struct Tuples {
  std::vector<Cell> cells;
  std::vector<std::vector<Digit>> rows;
};

// Reading the cells' digits in turn leads from state 0 to an accepting one. From one state, a digit
// has at most one move.
struct Automaton {
  struct Move {
    int from;
    DigitSet digits;
    int to;
  };

  std::vector<Cell> cells;
  std::vector<Move> moves;
  std::vector<bool> accepting;  // for each state
};

// An automaton could state these last three, but their own propagators are stronger or quicker.

// The inner cells lie strictly between the two ends.
struct Between {
  std::vector<Cell> cells;
};

// Up to four cells hold all these digits, each as often as it is listed.
struct Contains {
  std::vector<Cell> cells;
  std::vector<int> digits;
};

// In a house that holds every digit, those between the least and the greatest add up to the total.
struct SandwichSum {
  std::vector<Cell> cells;
  int total;
};

struct Primitive;

// All the primitives of at least one option hold.
struct Disjunction {
  std::vector<std::vector<Primitive>> options;
};

struct Primitive {
  using AnyForm =
      std::variant<Restriction, AllDifferent, Different, Related, Equation, Rising, Combination,
                   Tuples, Automaton, Between, Contains, SandwichSum, Disjunction>;

  AnyForm form;
  // The constraint that it came from, so that a deduction or a contradiction can name it.
  const Constraint* source;

  template <class... Forms>
  bool is() const {
    return (std::holds_alternative<Forms>(form) || ...);
  }
};

// In reading order, and each once.
std::vector<Cell> cells_of(const Equation& equation);
std::vector<Cell> cells_of(const Disjunction& either);

// A puzzle's rules: the houses of its layout, and a list of primitives.
class Primitives {
 public:
  // The puzzle must not be malformed, and must outlive this.
  explicit Primitives(const Puzzle& puzzle);

  const Layout& layout() const { return layout_; }
  std::span<const Primitive> all() const { return all_; }
  std::span<const Relation> relations() const { return relations_; }
  // Whether they only say that cells differ, so that any two digits could change places.
  bool treat_digits_alike() const {
    return std::ranges::all_of(all_, &Primitive::is<AllDifferent, Different>);
  }

  // The rest is for `Kind::lower`.

  void add(Primitive::AnyForm form);
  void add_different(std::span<const Cell> cells) {
    add(AllDifferent{{cells.begin(), cells.end()}});
  }
  void add_equal(Cell a, Cell b);
  // The `plus` cells add up to `total` more than the `minus` cells, read as a number in `base`.
  void add_sum(std::span<const Cell> plus, int total, std::span<const Cell> minus = {},
               int base = 1);

  // The number of the relation in which `allows(a, b)` says which digits go together.
  int relation(const std::function<bool(int a, int b)>& allows);
  void add_related(Cell a, Cell b, int relation);

  // Takes back what `lower` adds, as an option for a `Disjunction`.
  std::vector<Primitive> collect(const std::function<void()>& lower);

 private:
  Layout layout_;
  std::vector<Primitive> all_;
  std::vector<Relation> relations_;
  const Constraint* source_ = nullptr;
  int equality_ = -1;
};

}  // namespace nonagrid
