#include "generate/checks.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::test {
namespace {

void expect_refusal(const GenerateOptions& options, std::string_view words) {
  try {
    validate(options);
    ADD_FAILURE() << "accepted, but expected: " << words;
  } catch (const Error& error) {
    EXPECT_NE(std::string_view(error.what()).find(words), std::string_view::npos) << error.what();
  }
}

std::vector<Cell> first_cells(int count) {
  std::vector<Cell> cells(count);
  std::iota(cells.begin(), cells.end(), 0);
  return cells;
}

TEST(GenerateOptions, RefusesImpossibleClueCounts) {
  expect_refusal({.clues = Range{16, 16}}, "fewer than 17");
  expect_refusal({.clues = Range{82, 90}}, "only 81 cells");
  expect_refusal({.clues = Range{0, 7}, .shape = {2, 3}}, "fewer than 8");
  expect_refusal({.symmetry = Symmetry::rotate90, .clues = Range{26, 27}}, "rotate90 symmetry");
  EXPECT_NO_THROW(validate({.clues = Range{16, 17}}));
}

TEST(GenerateOptions, RefusesImpossibleGrades) {
  expect_refusal({.rating = parse_rating_range("12-")}, "no puzzle has that rating");
  expect_refusal({.rating = parse_rating_range("1.3-1.4")}, "no puzzle has that rating");
  expect_refusal({.level = Level::easy, .rating = parse_rating_range("7")}, "no easy puzzle");
  expect_refusal({.level = Level::medium, .technique = Technique::x_wing}, "at least 3.2");
}

TEST(GenerateOptions, RefusesImpossiblePatterns) {
  expect_refusal({.pattern = first_cells(16)}, "16 cells");
  expect_refusal({.pattern = first_cells(63)}, "rows 8 and 9");
  expect_refusal({.pattern = std::vector{81}}, "outside");
  expect_refusal({.symmetry = Symmetry::flip, .pattern = first_cells(72)}, "r1c1 but not r9c1");
}

TEST(GenerateOptions, RefusesWhatDoesNotGoTogether) {
  expect_refusal({.level = Level::hard, .shape = {2, 3}}, "classic 9x9 only");
  expect_refusal({.full = true, .level = Level::hard}, "full grid");
  expect_refusal({.clues = Range{20, 30}, .killer = true}, "cages");
  expect_refusal({.shape = {5, 5}}, "not 25x25");
  expect_refusal({.effort = 0}, "effort");
}

TEST(GenerateOptions, ReadsRanges) {
  const auto ends = [](std::string_view text) {
    const auto [low, high] = parse_rating_range(text);
    return std::pair(low.tenths, high.tenths);
  };
  EXPECT_EQ(ends("7.2"), std::pair(72, 72));
  EXPECT_EQ(ends("3 - 4.50"), std::pair(30, 45));
  EXPECT_EQ(ends("-2.3"), std::pair(0, 23));
  EXPECT_TRUE(parse_rating_range("8.5-").contains({119}));
  EXPECT_TRUE(parse_clue_range("22-25").contains(25));
  EXPECT_FALSE(parse_clue_range("24").contains(23));
  for (const char* text : {"", "-", "x", "25-22", "1-2-3", "2.55", "99999999999"}) {
    EXPECT_THROW(parse_clue_range(text), Error) << text;
    EXPECT_THROW(parse_rating_range(text), Error) << text;
  }
}

TEST(GenerateOptions, ReadsNames) {
  for (const Symmetry symmetry : kAllSymmetries) {
    EXPECT_EQ(parse_symmetry(to_string(symmetry)), symmetry);
  }
  EXPECT_THROW(parse_symmetry("spiral"), Error);
  GenerateOptions options;
  options.add_rules("Killer, X");
  EXPECT_TRUE(options.killer && options.rules.constraints.at(0).kind == "diagonal" &&
              !options.jigsaw);
  EXPECT_THROW(options.add_rules("chess"), Error);
}

}  // namespace
}  // namespace nonagrid::test
