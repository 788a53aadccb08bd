#include <gtest/gtest.h>

#include <algorithm>

#include "nonagrid/equivalence.hpp"
#include "nonagrid/error.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

using LineOrder = std::array<int, 9>;

std::vector<LineOrder> all_line_orders() {
  std::vector<LineOrder> orders;
  std::array<int, 3> order = {0, 1, 2};
  std::vector<std::array<int, 3>> threes;
  do threes.push_back(order);
  while (std::next_permutation(order.begin(), order.end()));
  for (int code = 0; code < 1296; code++) {
    const std::array<int, 3> within = {code / 6 % 6, code / 36 % 6, code / 216};
    LineOrder& lines = orders.emplace_back();
    for (int i = 0; i < 9; i++)
      lines[i] = 3 * threes[code % 6][i / 3] + threes[within[i / 3]][i % 3];
  }
  return orders;
}

// Replaces `least` if this rearrangement is less. Returns how many cells it took to tell.
int try_rearrangement(const Cells& grid, const LineOrder& rows, const LineOrder& columns,
                      Cells& least) {
  Digit labels[10] = {};
  Digit given = 0;
  bool less = false;
  for (Cell cell = 0; cell < 81; cell++) {
    const Digit digit = grid[9 * rows[cell / 9] + columns[cell % 9]];
    if (digit != 0 && labels[digit] == 0) labels[digit] = ++given;
    if (!less && labels[digit] > least[cell]) return cell + 1;
    less = less || labels[digit] < least[cell];
    least[cell] = labels[digit];
  }
  return 81;
}

// Goes through all 3,359,232 rearrangements, but for those that begin with rows already beaten.
Cells brute_force_form(const Cells& grid) {
  std::vector<LineOrder> orders = all_line_orders();
  std::sort(orders.begin(), orders.end());
  Cells transposed, least;
  for (Cell cell = 0; cell < 81; cell++) transposed[cell] = grid[cell % 9 * 9 + cell / 9];
  least.fill(9);
  for (const Cells& source : {grid, transposed}) {
    for (const LineOrder& columns : orders) {
      for (int i = 0; i < 1296;) {
        constexpr int kOrdersSharingRows[] = {144, 72, 72, 12, 6, 6, 2, 1, 1};
        const int rows_seen = (try_rearrangement(source, orders[i], columns, least) - 1) / 9;
        i += kOrdersSharingRows[rows_seen] - i % kOrdersSharingRows[rows_seen];
      }
    }
  }
  return least;
}

template <class DigitAt>
Cells grid_by(DigitAt digit_at) {
  Cells grid;
  for (Cell cell = 0; cell < 81; cell++) grid[cell] = digit_at(cell / 9, cell % 9);
  return grid;
}

void expect_true_form(const Cells& grid) {
  EXPECT_EQ(text_of(Grid(canonical(grid))), text_of(Grid(brute_force_form(grid))))
      << text_of(Grid(grid));
}

TEST(Canonical, IsTheLeastFormAtEveryDensity) {
  Random random(1);
  for (int clues = 5; clues <= 81; clues++) {
    expect_true_form(random_clues(random_solution(random), clues, random).clues.cells());
  }
  for (int i = 0; i < 10; i++) expect_true_form(random_solution(random).cells());
}

TEST(Canonical, IsTheLeastFormOfHighlySymmetricGrids) {
  const auto cyclic = [](int r, int c) { return (3 * r + r / 3 + c) % 9 + 1; };
  const auto linear = [](int r, int c) { return (r + c / 3) % 3 * 3 + (c + r / 3) % 3 + 1; };
  expect_true_form(grid_by(cyclic));
  expect_true_form(grid_by(linear));
  expect_true_form(grid_by([&](int r, int c) { return linear(r, c) % 9; }));
  expect_true_form(grid_by([&](int r, int c) { return r / 3 == c / 3 ? linear(r, c) : 0; }));
  expect_true_form(grid_by([](int r, int c) { return r == c ? r + 1 : 0; }));
  expect_true_form(grid_by([](int r, int c) { return (r + c) % 9 + 1; }));
}

TEST(Canonical, IsTheLeastFormOfInvalidGrids) {
  Random random(2);
  for (int digits = 1; digits <= 9; digits += 2) {
    for (const int percent : {15, 40, 100}) {
      expect_true_form(grid_by(
          [&](int, int) { return random.below(100) < percent ? 1 + random.below(digits) : 0; }));
    }
  }
  const Cells ones = grid_by([](int, int) { return 1; });
  EXPECT_EQ(canonical(ones), ones);
  EXPECT_EQ(canonical(grid_by([](int, int c) { return 9 - c; })),
            grid_by([](int r, int) { return r + 1; }));
}

Cells with_wrong_cells(Cells grid, int count, Random& random) {
  for (int i = 0; i < count; i++) grid[random.below(81)] = 1 + random.below(9);
  return grid;
}

TEST(Canonical, IsTheLeastFormOfGridsWithAFewWrongCells) {
  Random random(4);
  for (const int clues : {0, 4, 9, 17, 22, 26, 30, 40, 50, 60, 70, 76, 79, 80, 81}) {
    for (const int wrong : {1, 2, 3, 5, 9}) {
      const Cells valid = random_clues(random_solution(random), clues, random).clues.cells();
      expect_true_form(with_wrong_cells(valid, wrong, random));
    }
  }
}

TEST(Canonical, IsTheLeastFormOfGridsWithEqualLines) {
  Random random(5);
  for (int i = 0; i < 20; i++) {
    Cells source{}, kinds{};
    for (Digit& digit : source) digit = random.below(2 + i % 5);
    for (Digit& kind : kinds) kind = random.below(2 + i % 3);
    expect_true_form(grid_by([&](int r, int c) { return source[9 * kinds[r] + kinds[9 + c]]; }));
  }
}

TEST(Canonical, PutsEmptyCellsFirst) {
  Cells grid{}, form{};
  EXPECT_EQ(canonical(grid), form);
  grid[13] = 7;
  form[80] = 1;
  EXPECT_EQ(canonical(grid), form);
}

TEST(Canonical, IsTheSameForEquivalentGrids) {
  Random random(3);
  std::vector<Cells> grids, shuffled;
  for (int i = 0; i < 40; i++) {
    const Grid solution = random_solution(random);
    for (int clues = 0; clues <= 81; clues++) {
      grids.push_back(random_clues(solution, clues, random).clues.cells());
      shuffled.push_back(Transformation(i, clues)(grids.back()));
      grids.push_back(with_wrong_cells(grids.back(), 1 + i % 6, random));
      shuffled.push_back(Transformation(i, clues)(grids.back()));
    }
  }
  canonical_many(shuffled, shuffled);
  for (std::size_t i = 0; i < grids.size(); i++) {
    ASSERT_EQ(canonical(grids[i]), shuffled[i]) << text_of(Grid(grids[i]));
  }
}

TEST(Canonical, RefusesWhatIsNotAClassicGrid) {
  EXPECT_THROW(canonical(Cells{10}), Error);
  EXPECT_THROW(canonical(Puzzle{Grid(Shape{2, 2})}), Error);
  EXPECT_THROW(canonical(Puzzle{Grid(), {}, rules_named("anti-king")}), Error);
  EXPECT_THROW(canonical(Puzzle{Grid(), std::vector<DigitSet>(81)}), Error);
}

}  // namespace
}  // namespace nonagrid::test
