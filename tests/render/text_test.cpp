#include <gtest/gtest.h>

#include "nonagrid/draw_text.hpp"
#include "nonagrid/error.hpp"
#include "support/grids.hpp"

namespace nonagrid {
namespace {

Position small_position() { return {test::puzzle_of("1..4..1..1..4..1", {2, 2})}; }

TEST(DrawText, SetsCluesApartFromEntries) {
  Position position = small_position();
  position.entries = test::grid_of(".4..............", {2, 2});
  const DrawOptions clash{
      .highlights = {{{1}, DrawOptions::Tone::clash}, {{3}, DrawOptions::Tone::clash}}};
  EXPECT_EQ(draw_text(position, clash),
            "┌─────────┬─────────┐\n"
            "│ [1]  4! │  .  [4]!│\n"
            "│  .   .  │ [1]  .  │\n"
            "├─────────┼─────────┤\n"
            "│  .  [1] │  .   .  │\n"
            "│ [4]  .  │  .  [1] │\n"
            "└─────────┴─────────┘\n");
  const std::string coloured = draw_text(position, clash, true);
  EXPECT_NE(coloured.find("│ \x1b[1m1\x1b[0m  \x1b[1;7;31m4\x1b[0m!│"), std::string::npos);
}

TEST(DrawText, MarksCandidates) {
  Position position = small_position();
  position.marks.assign(16, {2, 3});
  const DrawOptions options{
      .symbols = "ABCD",
      .highlights = {{{1, 2}, DrawOptions::Tone::pattern}, {{2, 3}, DrawOptions::Tone::removed}}};
  EXPECT_NE(draw_text(position, options).find("│ [A]  (B)C │  B-C [D] │"), std::string::npos);
}

TEST(DrawText, AlignsNumbersInLargeGrids) {
  Position position{{Grid(Shape{8, 8})}};
  position.puzzle.clues[0] = 64;
  position.puzzle.clues[1] = 7;
  EXPECT_NE(draw_text(position).find("\n│ 64   7   . "), std::string::npos);
}

TEST(DrawText, OutlinesJigsawRegions) {
  Position position = small_position();
  position.puzzle.rules.regions = {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3};
  EXPECT_EQ(draw_text(position),
            "┌───────────┬───┐\n"
            "│ 1   .   . │ 4 │\n"
            "├───┐   ┌───┘   │\n"
            "│ . │ . │ 1   . │\n"
            "│   └───┼───┐   │\n"
            "│ .   1 │ . │ . │\n"
            "│   ┌───┘   └───┤\n"
            "│ 4 │ .   .   1 │\n"
            "└───┴───────────┘\n"
            "# rules: jigsaw\n");
}

TEST(DrawText, MapsCagesAndListsOtherRules) {
  Position position = small_position();
  position.puzzle.rules = {.constraints = {{"anti-king"},
                                           {"cage", {0, 1, 4}, {7}},
                                           {"cage", {2, 3, 6, 7}, {10}},
                                           {"cage", {4, 8}, {5}},
                                           {"sandwich", {15, 14, 13, 12}, {5}},
                                           {"odd", {9}},
                                           {"odd", {15}}}};
  const std::string grid = draw_text(position, {.caption = false});
  EXPECT_EQ(draw_text(position).substr(grid.size()),
            "# rules: anti-king\n"
            "# cages:\n"
            "# ┌───────┬───────┐\n"
            "# │7      │10     │\n"
            "# │   ┌───┤       │\n"
            "# │   │ . │       │\n"
            "# ├───┘   └───────┤\n"
            "# │ .   .   .   . │\n"
            "# │ .   .   .   . │\n"
            "# └───────────────┘\n"
            "# cage: r2c1-r3c1 (5)\n"
            "# sandwich: r4c4 to r4c1 (5)\n"
            "# odd cell: r3c2, r4c4\n");
}

TEST(DrawText, RefusesWhatDoesNotFit) {
  Position position = small_position();
  EXPECT_THROW(draw_text(position, {.symbols = "AB"}), Error);
  EXPECT_THROW(draw_text(position, {.highlights = {{{16}, DrawOptions::Tone::clash}}}), Error);
  position.marks.resize(3);
  EXPECT_THROW(draw_text(position), Error);
}

}  // namespace
}  // namespace nonagrid
