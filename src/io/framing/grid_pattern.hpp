// A program writes every grid of a file alike. Comparing bytes with the first is many times quicker
// than framing line by line, and leaves the reading of the cells to other threads.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/settings.hpp"
#include "io/syntax/plain.hpp"

namespace nonagrid::io {

class Lines;

// The text from the end of one 9x9's last row to the end of the next one's. Only the cells and the
// number in a title may vary:
//
//   head       number   body
//   "\nGrid "  "12"     "\n..3.2.6..\n9..3.5..1\n" ...
class GridPattern {
 public:
  // Of the next grid, if it has plain rows with only borders, blank lines and a title above them.
  static std::optional<GridPattern> of_next(Lines lines, const Settings& settings);

  // The length of the grid that `text` starts with, or 0 if it is not of this pattern.
  std::size_t match(std::string_view text) const;
  // These two take the text that was matched.
  Cells cells_in(std::string_view grid) const;
  Record read(std::string_view grid, const Settings& settings) const;

  int line_count() const { return line_count_; }
  int lines_above_rows() const { return lines_above_rows_; }
  // Something shows where each grid starts, so that one cannot borrow a row from the next.
  bool is_set_off() const { return is_set_off_; }

 private:
  std::string head_;
  std::string body_;
  // 0xff for each cell of the body, and 0 for its other bytes.
  std::string is_cell_;
  std::array<std::uint16_t, kPlainLength> places_{};
  std::size_t title_start_ = 0;
  int line_count_ = 0;
  int lines_above_rows_ = 0;
  bool is_set_off_ = false;
};

}  // namespace nonagrid::io
