// The parts of an Interactive Sudoku Solver string, as a kind of constraint reads and writes them.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/rules.hpp"

namespace nonagrid {

// "R4C7", "R12C16", or with one base-36 symbol each, "RcCg". Throws `Error`, naming the text.
Cell read_cell(std::string_view name, const Layout& layout);

// One ".Name~argument~argument". Its functions throw `Error` at what they cannot read.
struct IssItem {
  std::string_view name;
  std::span<const std::string_view> arguments;
  const Layout& layout;

  void require_arguments(std::size_t least, std::size_t most = SIZE_MAX) const;
  int number(std::size_t index) const;
  Cell cell(std::size_t index) const { return read_cell(arguments[index], layout); }
  std::vector<Cell> cells(std::size_t first) const;
  // The usual form: perhaps a number, and then cells.
  Constraint value_and_cells(KindName kind) const;
};

class IssWriter {
 public:
  // One for each row or column from 1, and each jigsaw region from 0.
  static constexpr std::string_view kSymbols =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

  explicit IssWriter(const Layout& layout) : layout_(layout) {}

  // Starts an item, to which the next three add arguments.
  IssWriter& start(std::string_view name);
  IssWriter& word(std::string_view argument);
  IssWriter& numbers(std::span<const int> values);
  IssWriter& number(int value) { return numbers({&value, 1}); }
  IssWriter& cells(std::span<const Cell> some);
  IssWriter& cell(Cell one) { return cells({&one, 1}); }

  // An item with no arguments, straight after the first.
  void add_second(std::string_view name) {
    text_.insert(std::min(text_.find('.', 1), text_.size()), '.' + std::string(name));
  }

  // Clues and candidates come last, in one item.
  void add_clue(Cell cell, int digit);
  void add_candidates(Cell cell, DigitSet digits);

  // The last full stop tells the reader that no more lines follow.
  std::string finish() const { return text_ + (givens_.empty() ? "" : ".") + givens_ + '.'; }

 private:
  std::string name_of(Cell cell) const;

  const Layout& layout_;
  std::string text_;
  std::string givens_;
};

}  // namespace nonagrid
