// The general primitives, through kinds that exist only here.
#include "model/primitives.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "general/random_puzzles.hpp"
#include "general/searches.hpp"
#include "model/kind.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid::test {
namespace {

struct TestKind : Kind {
  TestKind() : Kind({.name = "test rule"}) {}
  static bool is_open(DigitsOnCells digits) { return std::ranges::count(digits, 0) != 0; }
};

// The digits add up to a multiple of 3, and no 1 follows a 2.
struct ByAutomaton : TestKind {
  bool holds(DigitsOnCells digits, const Placed&) const override {
    const std::array pair = {2, 1};
    return is_open(digits) ||
           (std::accumulate(digits.begin(), digits.end(), 0) % 3 == 0 &&
            std::search(digits.begin(), digits.end(), pair.begin(), pair.end()) == digits.end());
  }
  // The state is the remainder, plus 3 after a 2.
  void lower(const Placed& rule, Primitives& out) const override {
    Automaton automaton{rule.constraint.cells, {}, {true, false, false, true, false, false}};
    for (int state = 0; state < 6; state++) {
      for (int digit = state < 3 ? 1 : 2; digit <= rule.layout.digit_count(); digit++) {
        automaton.moves.push_back({state, {digit}, (state + digit) % 3 + (digit == 2 ? 3 : 0)});
      }
    }
    out.add(automaton);
  }
};

// The first digit times the second is at most the third plus 4.
struct ByTable : TestKind {
  Form form(const Layout&) const override { return {.cells = {3, 3}}; }
  bool holds(DigitsOnCells digits, const Placed&) const override {
    return is_open(digits) || digits[0] * digits[1] - 4 <= digits[2];
  }
  void lower(const Placed& rule, Primitives& out) const override {
    Tuples table{rule.constraint.cells, {}};
    const DigitSet all = DigitSet::all(rule.layout.digit_count());
    for (const Digit a : all) {
      for (const Digit b : all) {
        for (const Digit c : all) {
          if (a * b <= c + 4) table.rows.push_back({a, b, c});
        }
      }
    }
    out.add(table);
  }
};

// The first digit divides the second.
struct ByRelation : TestKind {
  Form form(const Layout&) const override { return {.cells = {2, 2}}; }
  bool holds(DigitsOnCells digits, const Placed&) const override {
    return is_open(digits) || std::gcd(digits[0], digits[1]) == digits[0];
  }
  void lower(const Placed& rule, Primitives& out) const override {
    out.add_related(rule.cells[0], rule.cells[1],
                    out.relation([](int a, int b) { return b % a == 0; }));
  }
};

// At least one of its parts holds.
struct Either : TestKind {
  Form form(const Layout&) const override { return {.cells = {0, 0}, .parts = {1, 9}}; }
  void check(const Placed& rule, const Grid& grid, const Blame& blame) const override {
    for (const Constraint& part : rule.constraint.parts) {
      bool is_broken = false;
      part.kind->check({part, rule.scene}, grid, [&](const auto&...) { is_broken = true; });
      if (!is_broken) return;
    }
    blame({}, "no option holds");
  }
  void lower(const Placed& rule, Primitives& out) const override {
    Disjunction either;
    for (const Constraint& part : rule.constraint.parts) {
      either.options.push_back(out.collect([&] { part.kind->lower({part, rule.scene}, out); }));
    }
    out.add(std::move(either));
  }
};

TEST(Primitives, AnAutomatonATableAndARelationAgreeWithBruteForce) {
  const ByAutomaton automaton;
  const ByTable table;
  const ByRelation relation;
  for (const KindName kind : std::vector<KindName>{automaton, table, relation}) {
    std::size_t found = 0;
    for (int trial = 0; trial < 20; trial++) {
      Random random(30, trial);
      const Grid filling = random_filling({2, 3}, random);
      Puzzle puzzle = with_holes(filling, 27, random);
      for (int i = 0; i < 3; i++) add_constraint(puzzle, kind, filling, random);
      const Solutions expected = brute_force(puzzle);
      found += expected.size();
      ASSERT_EQ(listed(puzzle), expected) << trial;
      expect_exact_formula(puzzle, expected, false);
    }
    EXPECT_GT(found, 50);
  }
}

TEST(Primitives, ADisjunctionOfAnyKindsAgreesWithBruteForce) {
  const Either either;
  std::vector<KindName> kinds = all_kinds();
  std::erase_if(kinds, [](KindName kind) { return kind->is_grid_wide(); });
  int narrowed = 0;
  for (int trial = 0; trial < 200; trial++) {
    Random random(31, trial);
    Puzzle puzzle = with_holes(random_filling({2, 3}, random), 26, random);
    const std::size_t before = brute_force(puzzle).size();
    Puzzle options;
    while (options.rules.constraints.size() < 3) {
      const KindName kind = kinds[random.below(std::ssize(kinds))];
      add_constraint(options, kind, random_filling({2, 3}, random), random);
    }
    std::vector<Constraint> parts = options.rules.constraints;
    if (trial % 2 == 0) parts = {parts[0], {.kind = either, .parts = {parts[1], parts[2]}}};
    puzzle.rules.add({.kind = either, .parts = parts});
    const Solutions expected = brute_force(puzzle);
    narrowed += expected.size() < before ? 1 : 0;
    ASSERT_EQ(listed(puzzle), expected) << trial;
    ASSERT_EQ(listed_with_patience(puzzle, 1), expected) << trial;
  }
  EXPECT_GT(narrowed, 30);
}

TEST(Primitives, AFaultyPartIsADefect) {
  const Either either;
  Constraint rule{.kind = either, .parts = {{"cage", {0, 81}}}};
  EXPECT_EQ(find_defect({Grid(), {}, {.constraints = {rule}}}), "the cage at r1c1 leaves the grid");
  for (int depth = 0; depth < 20; depth++) rule = {.kind = either, .parts = {rule}};
  EXPECT_EQ(find_defect({Grid(), {}, {.constraints = {rule}}}),
            "the test rule is nested too deeply");
}

}  // namespace
}  // namespace nonagrid::test
