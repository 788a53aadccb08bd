// The grid format, which is for people but also reads back: each row has one grid, and anything
// else that could be taken for cells is a comment.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "nonagrid/check.hpp"
#include "nonagrid/draw_text.hpp"
#include "reply.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

// Pencil marks can be read only in a classic grid that has some in every empty cell.
bool reads_back(const Position& position) {
  const std::vector<DigitSet>& marks =
      position.marks.empty() ? position.puzzle.candidates : position.marks;
  if (marks.empty()) return true;
  const Grid digits = position.digits();
  for (Cell cell = 0; cell < digits.size(); cell++) {
    if (digits[cell] == 0 && marks[cell].empty()) return false;
  }
  return position.puzzle.is_classic();
}

}  // namespace

std::vector<DrawOptions::Highlight> highlighted(const std::vector<Cell>& cells,
                                                DrawOptions::Tone tone) {
  std::vector<DrawOptions::Highlight> highlights;
  highlights.reserve(cells.size());
  for (const Cell cell : cells) highlights.push_back({{cell}, tone});
  return highlights;
}

Position filled_in(const Puzzle& puzzle, const Grid& grid) {
  Position position{{puzzle.clues, {}, puzzle.rules}, grid};
  for (Cell cell = 0; cell < grid.size(); cell++) {
    Digit& clue = position.puzzle.clues[cell];
    (clue == grid[cell] ? (*position.entries)[cell] : clue) = 0;
  }
  return position;
}

void Reply::draw_heading() {
  if (std::exchange(item_is_drawn_, true) || item_->index() > 0) text_ += '\n';
  const std::string title = item_->has_record() ? printable(item_->record().title) : "";
  caption(fmt::format("Puzzle {}{}: {}", item_->index() + 1,
                      title.empty() ? "" : fmt::format(" ({})", title), status_));
}

void Reply::draw(const Position& position, std::vector<DrawOptions::Highlight> highlights) {
  flush_if_large();
  draw_heading();
  const std::string symbols(item_->symbols());
  const std::string drawing = draw_text(position, {symbols, std::move(highlights)}, has_colour());
  const Puzzle& puzzle = position.puzzle;
  if (!reads_back(position)) {
    text_ += to_line(Puzzle{position.digits(), puzzle.candidates, puzzle.rules}, symbols) + '\n';
    return caption(drawing);
  }
  const Puzzle outline{puzzle.clues, {}, puzzle.rules};
  if (const std::string line = to_line(outline, symbols); line != to_line(outline.clues, symbols)) {
    text_ += fmt::format("# puzzle: {}\n", line);
  }
  // A variant's line does not say what its symbols are.
  if (!puzzle.rules.is_plain() && !symbols.empty()) text_ += fmt::format("# symbols={}\n", symbols);
  text_ += drawing;
}

void Reply::draw_aside(const Position& position, std::vector<DrawOptions::Highlight> highlights) {
  const DrawOptions options{.symbols = std::string(item_->symbols()),
                            .highlights = std::move(highlights),
                            .caption = false};
  caption(draw_text(position, options, has_colour()));
}

void Reply::caption(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    text_.append(!is_terminal() && !line.starts_with("# ") ? "# " : "").append(line) += '\n';
  }
}

void Reply::draw_row(const Row& row) {
  const auto position = [&]() -> Position {
    if (row.made) return {*row.made};
    for (const Value& value : row.values) {
      if (const auto* puzzle = std::get_if<const Puzzle*>(&value)) return {**puzzle};
      const auto* grid = std::get_if<const Grid*>(&value);
      const auto* cells = std::get_if<const Cells*>(&value);
      if (!grid && !cells) continue;
      const Grid digits = grid ? **grid : Grid(**cells);
      return item_->has_record() ? filled_in(item_->puzzle(), digits) : Position{{digits}};
    }
    return item_->has_record() ? Position{item_->puzzle()} : Position{};
  };
  draw(position());
  run_.layout.append_captions(row, text_);
}

void Reply::draw_failure(Status status) {
  if (status == Status::malformed || !item_->has_record() || !item_->record().position) {
    draw_heading();
    if (!is_terminal()) text_.append("-\t").append(status_) += '\n';
    return;
  }
  const Puzzle& puzzle = item_->puzzle();
  draw({puzzle}, highlighted(check(puzzle).clashes, DrawOptions::Tone::clash));
  if (status == Status::conflict) caption("The clues marked ! break a rule.");
  if (status == Status::unsolvable) caption("No clues clash, yet there is no solution.");
  if (status == Status::multiple) caption("It has more than one solution.");
}

}  // namespace nonagrid::cli
