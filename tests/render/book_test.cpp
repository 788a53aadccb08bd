#include "nonagrid/book.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "nonagrid/error.hpp"
#include "render/pictures.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr const char* kAwkwardTitle = "Zoë’s <b>&amp; (café\\) – 5€";

std::vector<BookEntry> escargots(std::size_t count) {
  std::vector<BookEntry> entries;
  const Grade grade{Status::unique, grid_of(kEscargotSolution), Level::diabolical};
  for (std::size_t i = 1; i <= count; i++) entries.push_back({i, {puzzle_of(kEscargot)}, grade});
  return entries;
}

std::string error_of(const std::vector<BookEntry>& entries, const BookOptions& options) {
  try {
    book_pdf(entries, options);
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

TEST(Book, FillsPagesAndRefersToAnswers) {
  for (const auto& [per_page, pages] : {std::pair{1, 13}, {2, 7}, {4, 4}, {6, 3}}) {
    const ParsedSvg book(book_svg(escargots(13), {.per_page = per_page, .answers = true}));
    EXPECT_EQ(book.parts("paper").size(), pages + 2);
    EXPECT_EQ(book.parts("frame").size(), 26);
    EXPECT_EQ(book.parts("entry").size(), 13 * (81 - 23));
    const std::vector<std::string> asides = book.texts("aside");
    EXPECT_THAT(asides, Contains("Diabolical").Times(13));
    EXPECT_THAT(asides, Contains("Answer on page " + std::to_string(pages + 1)).Times(12));
    EXPECT_THAT(asides, Contains("Answer on page " + std::to_string(pages + 2)).Times(1));
  }
}

TEST(Book, PaperSizes) {
  EXPECT_THAT(book_pdf(escargots(1), {.paper = Paper::letter}), HasSubstr("0 0 612 792"));
  EXPECT_THAT(book_pdf(escargots(1)), HasSubstr("0 0 595.28"));
  EXPECT_THAT(book_svg(escargots(1), {.paper = Paper::letter}), HasSubstr("\"0 0 612 792\""));
}

TEST(Book, SvgTitlesStayText) {
  std::vector<BookEntry> entries = escargots(1);
  entries[0].title = "数独 </svg>";
  const ParsedSvg book(book_svg(entries, {.title = kAwkwardTitle}));
  EXPECT_THAT(book.texts("title"), Contains(kAwkwardTitle));
  EXPECT_THAT(book.texts("caption"), Contains(entries[0].title));
}

TEST(Book, PdfTitlesPrintAsTyped) {
  const auto run = [](const std::string& command) {
    return std::system(command.c_str()) == 0;  // NOLINT(bugprone-command-processor)
  };
  if (!run("pdftotext -v 2>/dev/null")) GTEST_SKIP() << "needs pdftotext, from Poppler";
  const std::string stem = testing::TempDir() + "nonagrid_book_" + std::to_string(getpid());
  std::ofstream(stem + ".pdf") << book_pdf(escargots(1), {.title = kAwkwardTitle});
  ASSERT_TRUE(run("pdftotext -enc UTF-8 '" + stem + ".pdf'"));
  std::ostringstream text;
  text << std::ifstream(stem + ".txt").rdbuf();
  EXPECT_THAT(text.str(), HasSubstr(kAwkwardTitle));
  for (const char* extension : {".pdf", ".txt"}) std::filesystem::remove(stem + extension);
}

TEST(Book, RefusalsNameTheirCause) {
  EXPECT_THAT(error_of(escargots(1), {.title = "Sudoku 数独"}), HasSubstr("\"数\" (U+6570)"));
  EXPECT_THAT(error_of(escargots(1), {.title = "caf\xe9"}), HasSubstr("UTF-8"));
  EXPECT_THAT(error_of(escargots(1), {.title = "a\x1b"}), HasSubstr("U+001B"));
  EXPECT_THAT(error_of(escargots(1), {.title = std::string(1001, 'a')}), HasSubstr("1000 bytes"));
  EXPECT_EQ(error_of(escargots(1), {.title = std::string(1000, 'W'), .cover = true}), "");
  EXPECT_THAT(error_of(escargots(1), {.per_page = 3}), HasSubstr("1, 2, 4 or 6"));
  EXPECT_THAT(error_of({}, {}), HasSubstr("no puzzles"));
}

TEST(Book, SameBookSameBytes) {
  const std::string pdf = book_pdf(escargots(5), {.answers = true});
  EXPECT_EQ(pdf, book_pdf(escargots(5), {.answers = true}));
  EXPECT_THAT(pdf, testing::Not(HasSubstr("Date")));
  EXPECT_THAT(pdf, testing::EndsWith("%%EOF\n"));
}

TEST(Book, GradesAndWarns) {
  const Grade monster = grade(puzzle_of(kEscargot));
  EXPECT_EQ(monster.level, Level::diabolical);
  EXPECT_EQ(monster.solution, grid_of(kEscargotSolution));

  Puzzle nearly_done = puzzle_of(kEscargotSolution);
  nearly_done.clues[0] = 0;
  EXPECT_EQ(grade(nearly_done).level, Level::easy);

  const BookEntry empty{1, {}, grade({})};
  EXPECT_FALSE(empty.grade.level);
  EXPECT_THAT(ParsedSvg(book_svg({&empty, 1})).texts("aside"), Contains("Several solutions"));
  EXPECT_FALSE(grade({Grid(Shape{8, 8})}).status);
}

}  // namespace
}  // namespace nonagrid::test
