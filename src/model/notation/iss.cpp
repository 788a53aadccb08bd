#include "model/notation/iss.hpp"

#include <fmt/core.h>

#include "support/words.hpp"

namespace nonagrid {

Cell read_cell(std::string_view name, const Layout& layout) {
  const std::size_t middle = name.find_first_of("Cc", 2);
  std::optional<int> row;
  std::optional<int> column;
  if (middle != std::string_view::npos && (name[0] == 'R' || name[0] == 'r')) {
    const int base = name.size() == 4 ? 36 : 10;
    row = to_number(name.substr(1, middle - 1), base);
    column = to_number(name.substr(middle + 1), base);
  }
  if (!row || !column) throw Error("expected a cell such as R4C7, found " + in_quotes(name));
  if (*row < 1 || *column < 1 || !layout.has_cell_at(*row - 1, *column - 1)) {
    throw Error(fmt::format("{} is outside the {}x{} grid", in_quotes(name), layout.rows(),
                            layout.columns()));
  }
  return layout.cell_at(*row - 1, *column - 1);
}

void IssItem::require_arguments(std::size_t least, std::size_t most) const {
  if (arguments.size() < least) throw Error("it has too few arguments");
  if (arguments.size() > most) throw Error("it has too many arguments");
}

int IssItem::number(std::size_t index) const { return read_number(arguments[index]); }

std::vector<Cell> IssItem::cells(std::size_t first) const {
  std::vector<Cell> all;
  all.reserve(arguments.size());
  for (std::size_t i = first; i < arguments.size(); i++) all.push_back(cell(i));
  return all;
}

Constraint IssItem::value_and_cells(KindName kind) const {
  if (arguments.empty() || !to_number(arguments[0])) return {kind, cells(0)};
  return {kind, cells(1), {number(0)}};
}

IssWriter& IssWriter::start(std::string_view name) {
  text_.append(".").append(name);
  return *this;
}

IssWriter& IssWriter::word(std::string_view argument) {
  text_.append("~").append(argument);
  return *this;
}

IssWriter& IssWriter::numbers(std::span<const int> values) {
  for (const int value : values) word(std::to_string(value));
  return *this;
}

IssWriter& IssWriter::cells(std::span<const Cell> some) {
  for (const Cell cell : some) word(name_of(cell));
  return *this;
}

void IssWriter::add_clue(Cell cell, int digit) {
  givens_ += fmt::format("~{}_{}", name_of(cell), digit);
}

// One digit alone would be a clue, so it is written twice; two such make an empty set.
void IssWriter::add_candidates(Cell cell, DigitSet digits) {
  if (digits.empty()) {
    add_candidates(cell, {1});
    return add_candidates(cell, {2});
  }
  givens_ += fmt::format("~{}", name_of(cell));
  for (const int digit : digits) givens_ += fmt::format("_{}", digit);
  if (digits.size() == 1) givens_ += fmt::format("_{}", digits.lowest());
}

// Interactive Sudoku Solver ends at 16x16, with one symbol for a row or column. Beyond, we use
// numbers.
std::string IssWriter::name_of(Cell cell) const {
  const int row = layout_.row_of(cell) + 1;
  const int column = layout_.column_of(cell) + 1;
  if (layout_.rows() > 16) return fmt::format("R{}C{}", row, column);
  return {'R', kSymbols[row], 'C', kSymbols[column]};
}

}  // namespace nonagrid
