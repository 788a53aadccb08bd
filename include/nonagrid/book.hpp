// A book of puzzles to print. PDF and SVG show the same pages, and the same book always gives the
// same bytes.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "nonagrid/budget.hpp"
#include "nonagrid/level.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid {

inline constexpr std::size_t kMaxBookPuzzles = 25'000;
inline constexpr std::size_t kMaxTitleBytes = 1'000;

enum class Paper : std::uint8_t { a4, letter };

struct BookOptions {
  /// UTF-8, like every title here.
  std::string title = "Sudoku";
  Paper paper = Paper::a4;
  /// 1, 2, 4 or 6. By default, what suits the number and size of the puzzles.
  std::optional<int> per_page = {};
  /// A title page at the front.
  bool cover = false;
  /// The solutions at the back.
  bool answers = false;
};

/// What a book says about a puzzle.
struct Grade {
  /// Absent if there was no need to solve the puzzle.
  std::optional<Status> status = {};
  std::optional<Grid> solution = {};
  /// Only a unique classic puzzle has one.
  std::optional<Level> level = {};
};

/// Solves a classic puzzle and finds its level. Any other can take long, so it is solved only if
/// the options ask for answers.
Grade grade(const Puzzle& puzzle, const BookOptions& options = {}, const Budget& budget = {});

struct BookEntry {
  /// As printed.
  std::size_t number;
  /// With any digits and pencil marks that are to be printed.
  Position position;
  Grade grade = {};
  std::string title = {};
  /// A character for each digit, or empty for numbers.
  std::string symbols = {};
};

/// Throws `Error` if there is no entry, a limit is passed, a puzzle is malformed, or a title has a
/// character outside the fonts, which hold those of Western Europe (Windows-1252).
std::string book_pdf(std::span<const BookEntry> entries, const BookOptions& options = {});

/// The pages one below the other. Throws as `book_pdf` does, but takes titles in any script.
std::string book_svg(std::span<const BookEntry> entries, const BookOptions& options = {});

}  // namespace nonagrid
