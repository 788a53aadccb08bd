// What one line is, by its own look.
#pragma once

#include <string>

#include "io/framing/block.hpp"

namespace nonagrid::io {

// From `puzzle` on, a line starts a record whatever follows it.
enum class LineKind : std::uint8_t {
  blank,
  comment,
  prose,
  row,  // of a grid; or a border
  puzzle,
  variant,   // a string of constraints that later lines may continue
  sections,  // of an .sdk file
  document,  // XML, JSON or a literal in source code
};

struct Classified {
  // `symbols` are letters that may be cells. Among rows, 81 dashes are a border and not a puzzle.
  Classified(Line line, const Settings& settings, std::string_view symbols = {},
             bool is_among_rows = false);
  Classified(const Classified&) = delete;

  LineKind kind = LineKind::row;
  // The line when tidied.
  std::string_view text;
  Row row;
  // Prose that `tells_of_failure`.
  bool is_failure = false;
  // Where a document starts in `text`.
  std::size_t start = 0;

 private:
  LineKind kind_of_text(std::string_view line, const Settings& settings, bool is_among_rows);
  LineKind kind_of_row(const Settings& settings, std::string_view symbols);

  std::string storage_;
};

// `text` is trimmed.
bool is_comment(std::string_view text);

// Such as "N/A", "#REF!" or "error: failed": what a program writes in place of a puzzle.
bool tells_of_failure(std::string_view text);

// Whether prose has the words of a title, such as "Hard" or "Puzzle 12".
bool names_a_section(std::string_view text);
// Such as "easy".
bool names_a_level(std::string_view word);

}  // namespace nonagrid::io
