#include "model/primitives.hpp"

#include <algorithm>
#include <cassert>
#include <set>
#include <utility>

#include "model/kind.hpp"

namespace nonagrid {
namespace {

// What the propagators rely on.
bool is_well_formed(const auto& /*form*/) { return true; }
[[maybe_unused]] bool is_well_formed(const Rising& chain) { return !chain.cells.empty(); }
[[maybe_unused]] bool is_well_formed(const Between& line) { return line.cells.size() > 2; }
[[maybe_unused]] bool is_well_formed(const Tuples& table) {
  return std::ranges::all_of(table.rows,
                             [&](auto& row) { return row.size() == table.cells.size(); });
}
[[maybe_unused]] bool is_well_formed(const Automaton& automaton) {
  return !automaton.cells.empty() &&
         std::ranges::all_of(automaton.moves, [&](Automaton::Move move) {
           return std::max(move.from, move.to) < std::ssize(automaton.accepting);
         });
}

}  // namespace

std::vector<Cell> cells_of(const Equation& equation) {
  std::vector<Cell> cells(equation.terms.size());
  std::ranges::transform(equation.terms, cells.begin(), &Term::cell);
  return cells;
}

std::vector<Cell> cells_of(const Disjunction& either) {
  const auto named_in = [](const auto& form) -> std::vector<Cell> {
    if constexpr (requires { form.cell; }) {
      return {form.cell};
    } else if constexpr (requires { form.a; }) {
      return {form.a, form.b};
    } else if constexpr (requires { form.cells; }) {
      return form.cells;
    } else {
      return cells_of(form);
    }
  };
  std::set<Cell> cells;
  for (const std::vector<Primitive>& option : either.options) {
    for (const Primitive& primitive : option) {
      for (const Cell cell : std::visit(named_in, primitive.form)) cells.insert(cell);
    }
  }
  return {cells.begin(), cells.end()};
}

Primitives::Primitives(const Puzzle& puzzle) {
  const Scene scene(puzzle);
  layout_ = scene.layout;
  all_.reserve(2 * puzzle.rules.constraints.size());
  // Engines look at primitives in this order, and a drawn rule is the likelier to fail.
  for (const bool grid_wide : {false, true}) {
    for (const Constraint& rule : puzzle.rules.constraints) {
      source_ = &rule;
      if (rule.kind->is_grid_wide() == grid_wide) rule.kind->lower({rule, scene}, *this);
    }
  }
}

void Primitives::add(Primitive::AnyForm form) {
  assert(std::visit([](const auto& each) { return is_well_formed(each); }, form));
  all_.push_back({std::move(form), source_});
}

void Primitives::add_equal(Cell a, Cell b) {
  if (equality_ < 0) equality_ = relation(std::equal_to{});
  add_related(a, b, equality_);
}

void Primitives::add_sum(std::span<const Cell> plus, int total, std::span<const Cell> minus,
                         int base) {
  std::vector<Term> terms;
  terms.reserve(plus.size() + minus.size());
  for (const Cell cell : plus) terms.push_back({cell, 1});
  for (int i = static_cast<int>(minus.size()), factor = -1; i-- > 0; factor *= base) {
    terms.push_back({minus[i], factor});
  }
  // A line may come back to a cell.
  std::ranges::sort(terms);
  for (std::size_t i = 1; i < terms.size(); i++) {
    if (terms[i].cell == terms[i - 1].cell)
      terms[i].factor += std::exchange(terms[i - 1].factor, 0);
  }
  std::erase_if(terms, [](Term term) { return term.factor == 0; });
  add(Equation{std::move(terms), total});
}

int Primitives::relation(const std::function<bool(int, int)>& allows) {
  Relation partners(layout_.digit_count());
  for (int a = 1; a <= std::ssize(partners); a++) {
    for (int b = 1; b <= std::ssize(partners); b++) {
      if (allows(a, b)) partners[a - 1].insert(b);
    }
  }
  const auto number = std::ranges::find(relations_, partners) - relations_.begin();
  if (number == std::ssize(relations_)) relations_.push_back(std::move(partners));
  return static_cast<int>(number);
}

void Primitives::add_related(Cell a, Cell b, int relation) {
  if (a != b) return add(Related{a, b, relation});
  DigitSet digits;
  for (int digit = 1; digit <= layout_.digit_count(); digit++) {
    digits |= relations_[relation][digit - 1] & DigitSet{digit};
  }
  add(Restriction{a, digits});
}

std::vector<Primitive> Primitives::collect(const std::function<void()>& lower) {
  std::vector<Primitive> before = std::exchange(all_, {});
  lower();
  return std::exchange(all_, std::move(before));
}

}  // namespace nonagrid
