// Decides what each line of an input is, and passes it to the reader of that format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/block.hpp"
#include "io/document_reader.hpp"
#include "io/grid_collector.hpp"
#include "io/line_search.hpp"
#include "io/sdk.hpp"
#include "io/simple_sudoku.hpp"
#include "io/table_reader.hpp"
#include "io/text.hpp"

namespace nonagrid::io {

class Recognizer {
 public:
  explicit Recognizer(Output& output);
  Recognizer(const Recognizer&) = delete;
  Recognizer& operator=(const Recognizer&) = delete;

  // Whether a line of just 81 digits and dots would simply be the next record.
  bool expects_plain_lines() const { return quick_ == Quick::lines; }
  // Takes the line if it is one more record like the last, which is so for nearly every line of a
  // large file.
  bool take_quickly(std::string_view line, std::uint64_t number, bool has_quotes) {
    if (quick_ == Quick::rows && table_.is_plain_row(line, has_quotes)) {
      output_.add(Span::Kind::row, line, number);
    } else if (quick_ == Quick::objects && line.starts_with("{\"") && line.ends_with('}')) {
      output_.add(Span::Kind::literal, line, number);
    } else {
      const std::size_t start = quick_ == Quick::lines ? find_plain_puzzle(line) : kNowhere;
      if (start == kNowhere) return false;
      output_.add(Span::Kind::plain, line, number, start);
    }
    return true;
  }
  // Throws `Error` if the line shows that the input is not text.
  void take(std::string_view line, std::uint64_t number);
  // The most bytes that a line which starts like this may have.
  std::size_t limit_for(std::string_view start) const;
  // A line past that limit.
  void refuse(std::string_view start, std::uint64_t number);
  void finish();

 private:
  enum class Quick { none, lines, rows, objects };
  enum class Last { nothing, one_line, grid, literal };

  bool expects_one_line_answers() const { return settings_.answers && last_ == Last::one_line; }
  void check_is_text(std::string_view line) const;
  bool continue_open_record(std::string_view line, std::uint64_t number);
  void take_text(std::string_view line, std::string_view text, std::uint64_t number);
  void take_row(Row row, std::string_view line, std::string_view text, std::uint64_t number);
  bool take_one_line(std::string_view line, std::string_view text, std::uint64_t number);
  void take_comment(std::string_view text);
  void take_prose(std::string_view line, std::string_view text, std::uint64_t number);
  void add_line(std::string_view line, std::uint64_t number);
  void add_garbled_answer();
  void note_record(Last last);
  void close_records();

  Output& output_;
  const Settings& settings_;
  TableReader table_;
  DocumentReader document_;
  SimpleSudokuJoiner joiner_;
  GridCollector grids_;
  // Letters that may be cells: those of the options, or of the last tag.
  std::string symbols_;
  std::optional<SdkReader> sdk_;
  // The lines so far of a variant that may go on.
  std::string variant_;
  std::uint64_t open_line_ = 0;

  Quick quick_ = Quick::none;
  Last last_ = Last::nothing;
  Heading heading_;
  bool has_titles_ = false;
  bool follows_blank_ = false;
  // Among answers, prose that is a garbled one unless a grid comes straight after it.
  std::optional<Record> garbled_;
  // What to say if the input turns out to hold no record.
  std::optional<Record> first_text_;
};

}  // namespace nonagrid::io
