#include "nonagrid/draw.hpp"

#include <set>

#include "model/picture/geometry.hpp"
#include "nonagrid/draw_text.hpp"
#include "nonagrid/error.hpp"
#include "render/pictures.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

using Strings = std::vector<std::string>;

// What a reader would copy from the picture: each text goes to the cell it lies in.
Grid read_back(const ParsedSvg& picture, const std::string& part, Shape shape = {}) {
  Grid grid(shape);
  for (const pugi::xml_node text : picture.parts(part)) {
    grid[shape.cell_at(text.attribute("y").as_int() / 100, text.attribute("x").as_int() / 100)] =
        text.text().as_int();
  }
  return grid;
}

Position variant(std::vector<Constraint> constraints) {
  return {{.clues = {}, .rules = {.constraints = std::move(constraints)}}};
}

TEST(Draw, KeepsCluesAndEntriesApart) {
  const Position position{puzzle_of(kEscargot), grid_of(kEscargotSolution)};
  const ParsedSvg picture(draw_svg(position));
  EXPECT_EQ(read_back(picture, "clue"), position.puzzle.clues);
  EXPECT_EQ(picture.parts("entry").size(), 81 - 23);
  EXPECT_EQ((Position{position.puzzle, read_back(picture, "entry")}).digits(), *position.entries);
  EXPECT_TRUE(picture.parts("caption").empty());
}

TEST(Draw, EverySize) {
  for (const Shape shape : {Shape{2, 2}, Shape{3, 2}, Shape{1, 7}, Shape{3, 4}, Shape{8, 8}}) {
    Puzzle puzzle{Grid(shape)};
    for (int i = 0; i < shape.side(); i++) puzzle.clues[shape.cell_at(i, i)] = i + 1;
    const ParsedSvg picture(draw_svg({puzzle}));
    EXPECT_EQ(read_back(picture, "clue", shape), puzzle.clues);
    EXPECT_EQ(picture.parts("border").size(), shape.box_rows == 1 ? 0 : shape.side());
  }
}

TEST(Draw, SymbolsStayText) {
  const Puzzle puzzle = puzzle_of("1234............", {2, 2});
  const ParsedSvg picture(draw_svg({puzzle}, {.symbols = "<&>\""}));
  EXPECT_EQ(picture.texts("clue"), (Strings{"<", "&", ">", "\""}));
}

TEST(Draw, MarksHighlightsAndLinks) {
  Position position{puzzle_of(kEscargot), {}, std::vector<DigitSet>(81)};
  position.marks[0] = {4};  // under a clue
  position.marks[1] = {2, 5, 6};
  const ParsedSvg picture(draw_svg(position, {.highlights = {{{1, 5}, DrawOptions::Tone::removed},
                                                             {{10}, DrawOptions::Tone::clash}},
                                              .links = {{{1, 5}, {2, 5}}}}));
  EXPECT_EQ(picture.texts("mark"), (Strings{"2", "6"}));
  EXPECT_EQ(picture.texts("toned-mark"), Strings{"5"});
  EXPECT_STREQ(picture.parts("removed-mark").at(0).attribute("cx").value(), "150");
  EXPECT_STREQ(picture.parts("clash").at(0).attribute("d").value(),
               "M100 100L200 100L200 200L100 200Z");
  EXPECT_FALSE(picture.parts("link").empty());
}

TEST(Draw, AllMarksAreThePlayersOrWhatTheHousesAllow) {
  Position position{puzzle_of("12343412214.....", {2, 2}), grid_of("............43..", {2, 2})};
  position.marks.resize(16);
  position.marks[15] = {1, 4};
  EXPECT_EQ(ParsedSvg(draw_svg(with_all_marks(position))).prose("mark"), "3 2 1 4");
}

TEST(Draw, RefusesWhatDoesNotFit) {
  const Puzzle puzzle = puzzle_of("1234............", {2, 2});
  EXPECT_THROW(draw_svg({puzzle, Grid()}), Error);
  EXPECT_THROW(draw_svg({puzzle, grid_of("....9...........", {2, 2})}), Error);
  EXPECT_THROW(draw_svg({puzzle, {}, std::vector<DigitSet>(3)}), Error);
  EXPECT_THROW(draw_svg({puzzle}, {.symbols = "AB"}), Error);
  EXPECT_THROW(draw_svg({puzzle}, {.links = {{{0}, {16}}}}), Error);
  EXPECT_THROW(draw_svg(variant({{"cage", {80, 81}, {3}}})), Error);
}

TEST(Draw, EachConstraintHasItsOwnLookAndSentence) {
  const Constraint constraints[] = {{"cage", {0, 1}, {9}},
                                    {"extra region", {0, 1}},
                                    {"sum", {0, 1}, {9}},
                                    {"little killer", {1, 9}, {9}},
                                    {"sandwich", {0, 1, 2, 3, 4, 5, 6, 7, 8}, {9}},
                                    {"thermometer", {0, 1, 2}},
                                    {"arrow", {0, 1, 2}},
                                    {"pill arrow", {0, 1, 2, 3}, {2}},
                                    {"renban", {0, 1, 2}},
                                    {"whisper", {0, 1, 2}, {5}},
                                    {"palindrome", {0, 1, 2}},
                                    {"between", {0, 1, 2}},
                                    {"region sum", {1, 2, 3}},
                                    {"white dot", {0, 1}},
                                    {"black dot", {0, 1}},
                                    {"x", {0, 1}},
                                    {"v", {0, 1}},
                                    {"greater-than", {0, 1}},
                                    {"odd", {0}},
                                    {"even", {0}},
                                    {"minimum", {0}},
                                    {"maximum", {0}},
                                    {"quadruple", {0, 1, 9, 10}, {1, 2, 3}},
                                    {"clone", {0, 1, 40, 41}}};
  std::set<std::string> seen = {draw_svg({}), ""};
  for (const Constraint& constraint : constraints) {
    const Position position = variant({constraint});
    EXPECT_TRUE(seen.insert(draw_svg(position, {.caption = false})).second)
        << to_string(constraint.kind);
    EXPECT_TRUE(seen.insert(ParsedSvg(draw_svg(position)).prose("caption")).second)
        << to_string(constraint.kind);
  }
}

TEST(Draw, SaysWhichRulesWereNotApplied) {
  Position position;
  position.puzzle.unapplied_rules = "Red <cells>\nare \x1b[1mprime.";
  const std::string warning =
      "Rules not applied in solving or checking: Red <cells> are  [1mprime.";
  EXPECT_EQ(describe_rules(position.puzzle), std::vector{warning});
  EXPECT_TRUE(draw_text(position).ends_with("# " + warning + "\n"));
  EXPECT_NE(draw_svg(position).find("Red &lt;cells&gt;"), std::string::npos);
}

TEST(Draw, StatesRulesThatHaveNoDrawing) {
  Position position = variant({{"cage", {0, 80}, {9}}, {"thermometer", {3, 30}}});
  add_named_rules(position.puzzle.rules, "anti-knight");
  const ParsedSvg picture(draw_svg(position));
  EXPECT_EQ(picture.prose("caption"),
            "r1c1 r9c9 differ and add up to 9. r1c4 r4c4 rise in that order. "
            "Cells a knight's move apart differ.");
  EXPECT_TRUE(picture.parts("cage").empty());
}

TEST(Draw, StatesRulesThatOthersWouldHide) {
  const ParsedSvg picture(draw_svg(variant({{"cage", {0, 1}, {9}},
                                            {"sum", {0, 9}, {7}},
                                            {"odd", {40}},
                                            {"thermometer", {40, 41}},
                                            {"white dot", {3, 4}},
                                            {"v", {4, 3}}})));
  EXPECT_EQ(picture.texts("sign"), Strings{"9"});
  for (const char* rule : {"r1c1 r2c1 add up to 7.", "r5c5 is odd.", "r1c5 r1c4 add up to 5."}) {
    EXPECT_NE(picture.prose("caption").find(rule), std::string::npos) << rule;
  }
}

TEST(Draw, OutsideCluesDoNotCollide) {
  const ParsedSvg picture(draw_svg(variant(
      {{"little killer", {1, 9}, {7}}, {"sandwich", {2, 11, 20, 29, 38, 47, 56, 65, 74}, {8}}})));
  ASSERT_EQ(picture.texts("sign"), (Strings{"8", "7"}));
  EXPECT_EQ(picture.parts("sign")[0].attribute("x").as_int(), 250);
  EXPECT_EQ(picture.parts("sign")[1].attribute("x").as_int(), -50);
}

// By the shoelace formula, in which a hole counts against the loop around it.
TEST(Outlines, EncloseExactlyTheirCells) {
  Random random(1);
  for (int count = 1; count <= 81; count++) {
    std::vector<Cell> cells(81);
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    cells.resize(count);
    double area = 0;
    for (const Path& loop : outlines({}, cells, 0)) {
      Point from = loop.back();
      for (const Point to : loop) {
        area += (from.x * to.y - to.x * from.y) / 2;
        from = to;
      }
    }
    EXPECT_EQ(area, count * kCell * kCell);
  }
}

}  // namespace
}  // namespace nonagrid::test
