// What every kind in the registry must do. A new kind is tested here with no edit.
#include <gtest/gtest.h>

#include <set>

#include "general/random_puzzles.hpp"
#include "model/kind.hpp"
#include "model/primitives.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/draw_text.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::test {
namespace {

Puzzle puzzle_with(KindName kind, Random& random) {
  const Grid filling = random_filling({2, 3}, random);
  Puzzle puzzle = with_holes(filling, 24, random);
  add_constraint(puzzle, kind, filling, random);
  return puzzle;
}

TEST(EveryKind, HasNamesOfItsOwn) {
  std::set<std::string_view> iss;
  std::set<std::string_view> fpuzzles;
  for (const KindName kind : all_kinds()) {
    EXPECT_EQ(KindName(to_string(kind)), kind);
    for (const std::string_view name : kind->traits.iss) EXPECT_TRUE(iss.insert(name).second);
    for (const std::string_view key : kind->traits.fpuzzles)
      EXPECT_TRUE(fpuzzles.insert(key).second);
  }
  EXPECT_EQ(KindName("Region_Sum"), KindName("region-sum line"));
  EXPECT_THROW(KindName("bishop"), Error);
}

TEST(EveryKind, ReadsBackWithTheSameSolutions) {
  for (const KindName kind : all_kinds()) {
    for (int trial = 0; trial < 4; trial++) {
      Random random(20, trial);
      const Puzzle puzzle = puzzle_with(kind, random);
      ASSERT_EQ(brute_force(read_puzzle(to_line(puzzle))), brute_force(puzzle)) << to_line(puzzle);
    }
  }
}

TEST(EveryKind, RulesOutSomeGrids) {
  for (const KindName kind : all_kinds()) {
    int broken = 0;
    for (int trial = 0; trial < 40; trial++) {
      Random random(23, trial);
      const Puzzle puzzle = puzzle_with(kind, random);
      broken += check(puzzle, random_filling({2, 3}, random)).progress == Progress::conflict;
    }
    EXPECT_GT(broken, 0) << to_string(kind);
  }
}

TEST(EveryKind, IsDescribedInWordsOfItsOwn) {
  std::set<std::string> said;
  for (const KindName kind : all_kinds()) {
    Random random(21);
    const Puzzle puzzle = puzzle_with(kind, random);
    const std::vector<std::string> sentences = describe_rules(puzzle);
    ASSERT_EQ(sentences.size(), 1) << to_string(kind);
    EXPECT_TRUE(said.insert(sentences[0]).second) << sentences[0];
    EXPECT_NE(draw_text({puzzle}), draw_text({{puzzle.clues}})) << to_string(kind);
  }
}

TEST(EveryKind, IsNamedByItsPrimitives) {
  Random random(22);
  const Grid filling = random_filling({2, 3}, random);
  Puzzle puzzle{filling};
  for (const KindName kind : all_kinds()) add_constraint(puzzle, kind, filling, random);
  const Primitives primitives(puzzle);
  ASSERT_GT(primitives.all().size(), 100);
  for (const Primitive& primitive : primitives.all()) {
    if (primitive.is<SandwichSum>()) {
      EXPECT_EQ(primitive.source->kind, "sandwich");
    }
    EXPECT_GE(primitive.source, &puzzle.rules.constraints.front());
    EXPECT_LE(primitive.source, &puzzle.rules.constraints.back());
  }
}

}  // namespace
}  // namespace nonagrid::test
