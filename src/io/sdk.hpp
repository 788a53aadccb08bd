// SadMan Sudoku's .sdk with sections. One without them is an ordinary grid.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "io/settings.hpp"

namespace nonagrid::io {

class SdkReader {
 public:
  static bool starts_at(std::string_view line);

  // Takes a trimmed line, unless it belongs to what follows the puzzle.
  bool take(std::string_view line);
  // False if the sections follow a grid that was not in one.
  bool has_puzzle() const { return sections_.contains("[puzzle]"); }
  Record read(const Settings& settings) const;

 private:
  struct Section {
    std::string text;
    std::size_t rows = 0;
  };

  std::map<std::string, Section, std::less<>> sections_;
  std::string current_;
  std::size_t side_ = 9;
  std::size_t bytes_ = 0;
};

}  // namespace nonagrid::io
