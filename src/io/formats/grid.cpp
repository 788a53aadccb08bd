#include <fmt/core.h>

#include "io/formats/formats.hpp"
#include "io/grid/repair.hpp"
#include "io/rules_text.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid::io {

Record read_grid_rows(std::vector<Row> rows, const Heading* heading, const Settings& settings) {
  if (heading == nullptr || heading->puzzle.empty()) return read_rows(std::move(rows), settings);
  Record record = read_line(heading->puzzle, settings);
  if (!record.position) return record;
  Puzzle& puzzle = record.position->puzzle;
  Settings like_puzzle;
  like_puzzle.box = puzzle.shape();
  // A variant's line has no symbols of its own, so the grid's cells or tags tell.
  if (puzzle.rules.is_plain() || !settings.symbols.empty()) like_puzzle.symbols = record.symbols;
  Record grid = read_rows(std::move(rows), like_puzzle);
  puzzle.clues = std::move(grid.position->puzzle.clues);
  record.symbols = std::move(grid.symbols);
  return record;
}

bool is_faulty(const Record& record) {
  return !record.position ||
         check(Puzzle{record.position->puzzle.clues}).progress == Progress::conflict;
}

bool has_different_puzzles(std::span<const Record> records) {
  std::vector<Grid> grids;
  for (const Record& record : records) {
    if (is_faulty(record)) continue;
    const Grid& grid = record.position->puzzle.clues;
    if (grid.filled_count() > 0 && !grid.is_filled()) grids.push_back(grid);
  }
  if (grids.empty()) return false;
  const Grid sparsest = std::ranges::min(grids, {}, &Grid::filled_count);
  // A player's own digits may be kept apart, in the cells that the clues leave.
  const auto is_apart = [](Digit a, Digit b) { return a == 0 || b == 0; };
  return std::ranges::any_of(grids, [&](const Grid& grid) {
    return !extends(grid, sparsest) && !std::ranges::equal(grid, sparsest, is_apart);
  });
}

std::string write_grid(const Position& position, const WriteOptions& options) {
  Puzzle puzzle = position.puzzle;
  const std::string rules = rules_tag(std::exchange(puzzle.unapplied_rules, {}));
  const bool needs_puzzle = !puzzle.rules.is_plain() || !puzzle.candidates.empty();
  return comment("#D", options.title) +
         comment("# puzzle:", needs_puzzle ? to_line(puzzle, options.symbols) : "") +
         comment("#", tags_for(puzzle.clues, options.symbols) + rules) +
         bordered(words_of(puzzle.clues, options.symbols), puzzle.shape(), false);
}

std::vector<Word> words_of(const Grid& grid, std::string_view symbols) {
  std::vector<Word> words;
  words.reserve(grid.size());
  for (const Digit digit : grid) words.push_back(symbol_of(digit, symbols));
  return words;
}

std::string bordered(std::span<const Word> words, Shape shape, bool aligns_left) {
  const int side = shape.side();
  std::vector<std::size_t> widths(side);
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    widths[cell % side] = std::max(widths[cell % side], words[cell].size());
  }
  if (!aligns_left) widths.assign(side, std::ranges::max(widths));
  std::string border = "+-";
  for (int column = 0; column < side; column++) {
    border.append(widths[column] + 1, '-');
    if ((column + 1) % shape.box_columns == 0) border += column + 1 == side ? "+\n" : "+-";
  }
  std::string text = border;
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    const int column = cell % side;
    const std::string padding(widths[column] - words[cell].size(), ' ');
    if (column % shape.box_columns == 0) text += "| ";
    text += aligns_left ? words[cell] + padding : padding + words[cell];
    text += column + 1 == side ? " |\n" : " ";
    if ((cell + 1) % (side * shape.box_rows) == 0) text += border;
  }
  return text;
}

// Control characters become spaces, so that a title stays one comment.
std::string comment(std::string_view opener, std::string_view text) {
  if (trim(text).empty()) return {};
  std::string line = fmt::format("{} {}", opener, trim(text));
  std::ranges::replace_if(
      line, [](char c) { return (c & 0xe0) == 0; }, ' ');
  return line + '\n';
}

}  // namespace nonagrid::io
