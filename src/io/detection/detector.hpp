// Chooses the format of an input, once. The first lines are held until one settles it: a row of a
// table, the start of a document, a puzzle, or the rows of a grid.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "io/framing/framer.hpp"

namespace nonagrid::io {

// Throws `Error` if the line shows that the input is binary or UTF-16.
void require_text(std::string_view line, const Settings& settings);

class Detector {
 public:
  explicit Detector(Output& output) : output_(output) {}

  // Null while the format is open. Otherwise the framer, which has been given the lines so far.
  std::unique_ptr<Framer> take(Line line);
  std::unique_ptr<Framer> finish();

 private:
  struct Held {
    std::string text;
    std::uint64_t number;
  };

  std::unique_ptr<Framer> as_table(std::string_view row);
  std::size_t find_header(std::string_view row, char delimiter) const;
  std::unique_ptr<Framer> replay(std::unique_ptr<Framer> framer, std::size_t first);

  Output& output_;
  std::vector<Held> held_;
  std::size_t held_bytes_ = 0;
  int grid_rows_ = 0;
  bool has_prose_ = false;
  // The last line held, comments aside, if it is a header with a familiar name in it.
  std::size_t header_ = kNowhere;
  char header_delimiter_ = 0;
};

}  // namespace nonagrid::io
