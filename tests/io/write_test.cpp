#include "io/escape.hpp"
#include "io/reading.hpp"

namespace nonagrid::test {
namespace {

constexpr OutputFormat kFormats[] = {
    OutputFormat::line,       OutputFormat::grid, OutputFormat::sdk,          OutputFormat::ss,
    OutputFormat::opensudoku, OutputFormat::ipuz, OutputFormat::pencil_marks, OutputFormat::sukaku};

// Cells of a valid grid, each kept with this chance in 100.
Puzzle patterned(Shape shape, int percent, Random& random) {
  Puzzle puzzle{Grid(shape)};
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    const int row = shape.row_of(cell);
    const int shift = row % shape.box_rows * shape.box_columns + row / shape.box_rows;
    if (random.below(100) < percent) {
      puzzle.clues[cell] = (shift + shape.column_of(cell)) % shape.side() + 1;
    }
  }
  return puzzle;
}

// As a file of four records: the position, a place with no puzzle, and the position twice more.
void expect_round_trip(const Position& position, OutputFormat format,
                       std::string_view symbols = {}) {
  const Framing framing = framing_of(format);
  const std::string entry = write_entry(position, format, {symbols, "A title,\n12"});
  const std::string separator(framing.separator);
  const std::string text = std::string(framing.opening) + entry + separator +
                           write_placeholder(Status::timeout, format) + separator + entry +
                           separator + entry + std::string(framing.closing);
  const std::vector<Record> records = read_all(text);
  ASSERT_EQ(records.size(), 4) << text;
  EXPECT_EQ(records[1].status, Status::timeout);
  for (const int index : {0, 2, 3}) {
    ASSERT_TRUE(records[index].position == position) << entry << records[index].error;
  }
}

TEST(Writing, ClassicPuzzlesReadBackEqual) {
  Random random(1);
  for (const int clues : {0, 1, 17, 30, 60, 80, 81}) {
    const Puzzle puzzle = random_clues(random_solution(random), clues, random);
    for (const OutputFormat format : kFormats) expect_round_trip({puzzle}, format);
  }
  for (const OutputFormat format : kFormats) {
    expect_round_trip({puzzle_of("11" + kFirst.substr(2))}, format);
  }
}

TEST(Writing, EverySizeAndBoxReadsBackEqual) {
  Random random(2);
  for (const Shape shape : {Shape{2, 2}, {1, 5}, {2, 3}, {3, 2}, {1, 7}, {2, 4}, {4, 2}, {1, 9},
                            {2, 5},      {3, 4}, {2, 6}, {6, 2}, {3, 5}, {4, 4}, {2, 8}, {3, 6},
                            {4, 5},      {5, 5}, {3, 9}, {5, 7}, {6, 6}, {7, 7}, {8, 8}}) {
    for (const int percent : {0, 3, 40, 100}) {
      if (shape.side() > 16 && percent != (shape.side() == 27 ? 0 : 40)) continue;
      const Position position{patterned(shape, percent, random)};
      for (const std::string& symbols : {std::string(), default_symbols(shape.side())}) {
        expect_round_trip(position, OutputFormat::line, symbols);
        expect_round_trip(position, OutputFormat::grid, symbols);
        EXPECT_EQ(read_answer(to_line(position.puzzle.clues, symbols), shape, symbols),
                  position.puzzle.clues);
        if (shape != Shape::for_side(shape.side()) || shape.box_rows == 1) continue;
        expect_round_trip(position, OutputFormat::ipuz, symbols);
        if (shape.side() <= 35) expect_round_trip(position, OutputFormat::sdk, symbols);
      }
    }
  }
}

TEST(Writing, EveryAlphabetReadsBackEqual) {
  Random random(3);
  for (const std::string_view symbols : {"0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "ABCDEFGHI",
                                         "987654321", "DOWNRIGHT", "ABCD", "WORD", "abcdef"}) {
    for (const int percent : {2, 40, 100}) {
      const Position position{
          patterned(Shape::for_side(static_cast<int>(symbols.size())), percent, random)};
      for (const OutputFormat format :
           {OutputFormat::line, OutputFormat::grid, OutputFormat::sdk, OutputFormat::ipuz}) {
        expect_round_trip(position, format, symbols);
      }
    }
  }
}

TEST(Writing, RepeatedLettersAreNotTakenForWords) {
  const Record record = read_one(std::string(81, 'H'));
  for (const OutputFormat format : {OutputFormat::grid, OutputFormat::sdk})
    expect_round_trip(*record.position, format, record.symbols);
}

TEST(Writing, TheDigitZeroIsNotTakenForAnEmptyCell) {
  const Record record = read_one('0' + std::string(99, '.'));
  ASSERT_EQ(record.position->puzzle.clues[0], 1);
  for (const OutputFormat format :
       {OutputFormat::line, OutputFormat::grid, OutputFormat::sdk, OutputFormat::ipuz}) {
    expect_round_trip(*record.position, format, record.symbols);
  }
}

TEST(Writing, KeepsAPlayersProgress) {
  Position position{puzzle_of(kFirst), grid_of(".6" + std::string(79, '.'))};
  for (int round = 0; round < 2; round++) {
    for (const OutputFormat format : kFormats) {
      if (keeps_progress(format)) expect_round_trip(position, format);
    }
    position.marks.resize(81);
    position.marks[2] = {1, 2, 9};
    position.marks[3] = {8};
  }
}

TEST(Writing, NeverDropsCandidatesRulesOrBoxes) {
  Puzzle sukaku{Grid(), std::vector(81, DigitSet::all(9))};
  sukaku.candidates[0] = {1, 5};
  for (const OutputFormat format : kFormats) {
    const bool is_general = format == OutputFormat::line || format == OutputFormat::grid;
    for (const Puzzle& puzzle : {sukaku, Puzzle{grid_of(kFirst), {}, rules_named("anti-knight")},
                                 Puzzle{Grid(Shape{3, 2})}}) {
      if (is_general || (puzzle == sukaku && !keeps_progress(format))) {
        expect_round_trip({puzzle}, format);
      } else {
        EXPECT_THROW(write({puzzle}, format), Error);
      }
    }
  }
}

TEST(Writing, LooksAsExpected) {
  const Puzzle small = puzzle_of("1..4.....2..3...", {2, 2});
  EXPECT_EQ(write({small}, OutputFormat::grid),
            "+-----+-----+\n| 1 . | . 4 |\n| . . | . . |\n+-----+-----+\n| . 2 | . . |\n| 3 . | . "
            ". |\n+-----+-----+\n");
  EXPECT_EQ(to_line(Puzzle{Grid(Shape{3, 2})}), std::string(36, '.') + " box=3x2");
  EXPECT_EQ(write({puzzle_of(kFirst)}, OutputFormat::sdk), rows_of(kFirst));
  std::string text;
  append_field("a,\"b\"", text);
  append_json_string("\"\n\xff", text);
  EXPECT_EQ(text, "\"a,\"\"b\"\"\"\"\\\"\\n\xef\xbf\xbd\"");
}

}  // namespace
}  // namespace nonagrid::test
