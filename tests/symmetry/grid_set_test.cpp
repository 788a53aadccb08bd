#include <gtest/gtest.h>

#include <set>

#include "nonagrid/equivalence.hpp"
#include "nonagrid/error.hpp"
#include "support/random.hpp"

namespace nonagrid::test {
namespace {

// Nearly full of nines, to use every bit of a packed grid, and often the same.
Cells one_of_many(Random& random) {
  Cells grid;
  grid.fill(9);
  for (int i = 0; i < 2; i++) grid[random.below(81)] = random.below(10);
  return grid;
}

TEST(GridSet, AgreesWithAnOrderedSetAsItGrows) {
  Random random(6);
  GridSet singly, in_bulk;
  std::set<Cells> expected;
  for (int round = 0; round < 300; round++) {
    std::array<Cells, 100> grids;
    std::array<bool, 100> is_new;
    for (Cells& grid : grids) grid = one_of_many(random);
    in_bulk.insert_many(grids, is_new);
    for (std::size_t i = 0; i < grids.size(); i++) {
      const bool unseen = expected.insert(grids[i]).second;
      ASSERT_EQ(singly.contains(grids[i]), !unseen);
      ASSERT_EQ(singly.insert(grids[i]), unseen);
      ASSERT_EQ(is_new[i], unseen);
    }
  }
  EXPECT_EQ(singly.size(), expected.size());
  EXPECT_LT(expected.size(), 29'000U);
}

TEST(GridSet, HoldsTheEmptyGridAndRefusesStrayDigits) {
  GridSet set;
  EXPECT_TRUE(set.insert(Cells{}));
  EXPECT_FALSE(set.insert(Cells{}));
  EXPECT_THROW(set.insert(Cells{10}), Error);
}

}  // namespace
}  // namespace nonagrid::test
