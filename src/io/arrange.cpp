#include "io/arrange.hpp"

#include <fmt/core.h>

#include <array>
#include <iterator>
#include <set>

#include "io/text.hpp"

namespace nonagrid::io {
namespace {

// Whether the other rows write an empty cell as the fillers do.
bool are_fillers_native(std::span<const Row> lines) {
  return std::ranges::all_of(lines, [lines](const Row& filler) {
    return !filler.is_filler() || std::ranges::any_of(lines, [&](const Row& row) {
      return !row.is_filler() && std::ranges::count(row.cells, filler.cells[0]) > 0;
    });
  });
}

// Whether fillers stand between the bands of a grid that starts at line `top`, as far as it goes.
bool has_bands(std::span<const Row> lines, int top, int side) {
  const int band = Shape::for_side(side).box_rows;
  const int last_border = top + side + side / band - 2 - band;
  if (band == 1 || last_border > std::ssize(lines)) return false;
  for (int line = top + band; line < last_border; line += band + 1) {
    if (!lines[line].is_filler()) return false;
  }
  return true;
}

// Each way to take `side` of the lines as rows, leaving only fillers around them and their bands.
std::set<std::vector<int>> readings_of(std::span<const Row> lines, int side) {
  const int band = Shape::for_side(side).box_rows;
  const bool is_native = are_fillers_native(lines);
  std::set<std::vector<int>> readings;
  for (int top = 0; top + side <= std::ssize(lines); top++) {
    for (const bool skips_borders : {false, true}) {
      if (skips_borders && !has_bands(lines, top, side)) continue;
      std::vector<int> reading;
      int covered = 0;
      for (int row = 0; row < side; row++) {
        const int line = top + row + (skips_borders ? row / band : 0);
        if (line >= std::ssize(lines)) break;
        reading.push_back(lines[line].is_filler() ? -1 : line);
        covered += !lines[line].is_filler();
      }
      // Among rows that write empty cells otherwise, two fillers are borders of a damaged grid.
      const bool is_plausible = is_native || covered == 0 || covered == side - 1;
      if (std::ssize(reading) == side && covered == count_without_fillers(lines) && is_plausible) {
        readings.insert(std::move(reading));
      }
    }
  }
  return readings;
}

void settle_fillers(Arrangement& grid) {
  std::erase_if(grid.rows,
                [&](const Row& row) { return row.is_filler() && row.width() != grid.side; });
  std::set<std::vector<int>> readings;
  const int certain = count_without_fillers(grid.rows);
  if (certain < grid.side && certain < std::ssize(grid.rows)) {
    readings = readings_of(grid.rows, grid.side);
  }
  if (readings.empty()) {
    std::erase_if(grid.rows, [](const Row& row) { return row.is_filler(); });
    return;
  }
  const Row filler = *std::ranges::find_if(grid.rows, &Row::is_filler);
  if (readings.size() > 1) {
    grid.doubt = fmt::format("line {} may be a border or an empty row; write empty cells as dots",
                             filler.line);
  } else if (certain > 0 && !are_fillers_native(grid.rows)) {
    grid.notice = fmt::format("line {} was read as an empty row, not as a border", filler.line);
  }
  std::vector<Row> rows;
  for (const int line : *readings.begin()) rows.push_back(line < 0 ? filler : grid.rows[line]);
  grid.rows = std::move(rows);
}

std::vector<Word> column_of(std::span<const Row> rows, int column) {
  std::vector<Word> words;
  for (const Row& row : rows) {
    if (!row.is_filler()) words.push_back(column < row.width() ? row.cells[column] : "");
  }
  return words;
}

bool heads_columns(const Row& row) {
  const std::span<const Word> cells = row.cells;
  return row.spacing == Spacing::separators &&
         (is_ruler(cells) || (row.width() == 10 && is_ruler(cells.subspan(1))));
}

// A 9x9 may have its rows and columns numbered, have upright borders of * or +, or sit among a
// spreadsheet's empty columns.
void strip_labels(std::vector<Row>& rows) {
  const auto is_large = [](const Word& word) { return to_number(word).value_or(0) > 9; };
  if (std::ranges::any_of(
          rows, [&](const Row& row) { return std::ranges::any_of(row.cells, is_large); })) {
    return;
  }
  if (count_without_fillers(rows) == 10 &&
      heads_columns(*std::ranges::find(rows, false, &Row::is_filler))) {
    rows.erase(rows.begin(), std::ranges::find(rows, false, &Row::is_filler) + 1);
  }
  const int width = commonest_width(rows);
  const int row_count = count_without_fillers(rows);
  if (width <= 9 || row_count == 0 || row_count > 9) return;

  std::vector<int> extra;
  for (int column = width - 1; column >= 0; column--) {
    const std::vector<Word> words = column_of(rows, column);
    const bool is_border =
        consists_of(words[0], "*+") && std::ranges::count(words, words[0]) == std::ssize(words);
    if (is_border || (column == 0 && is_ruler(words))) extra.push_back(column);
  }
  if (std::ssize(extra) != width - 9) return;
  for (Row& row : rows) {
    for (const int column : extra) {
      if (column < row.width() && row.width() > 9) row.cells.erase(row.cells.begin() + column);
    }
  }
}

// A first row of 1 to 9 is surely a row only if the grid is full and repeats none of it below.
bool may_be_header(std::span<const Row> lines) {
  const auto first = std::ranges::find(lines, false, &Row::is_filler);
  if (first == lines.end() || !heads_columns(*first)) return false;
  const auto is_new = [](const Word& word, const Word& above) {
    return !is_empty_word(word) && word != above;
  };
  const auto fits_below = [&](const Row& row) {
    return row.is_filler() || std::ranges::equal(row.cells, first->cells, is_new);
  };
  return !is_digit(first->cells.back()[0]) || !std::all_of(first + 1, lines.end(), fits_below);
}

// The spaces in a smaller grid's full row, such as "| 1  2 | 3  4 | 5  6 |", are not empty cells.
void close_up_full_rows(std::vector<Row>& rows) {
  const auto is_full = [&](const Row& row) {
    return row.parts > 0 && row.width() - std::ranges::count(row.cells, "") == std::ssize(rows);
  };
  if (rows.size() < 4 || rows.size() > 8 || !std::ranges::all_of(rows, is_full)) return;
  for (Row& row : rows) std::erase(row.cells, "");
}

// Where the side does not make square boxes, the bars show their shape.
std::optional<Shape> drawn_box(std::span<const Row> rows) {
  const int side = static_cast<int>(rows.size());
  const int parts = rows[0].parts;
  const bool are_boxes = parts > 1 && parts < side && side % parts == 0 && side_for(side) == 0 &&
                         std::ranges::count(rows, parts, &Row::parts) == side;
  return are_boxes ? std::optional(Shape{parts, side / parts}) : std::nullopt;
}

}  // namespace

int commonest_width(std::span<const Row> lines) {
  const bool only_fillers = count_without_fillers(lines) == 0;
  std::array<int, kMaxSide + 1> counts{};
  int best = 9;
  for (const Row& row : lines) {
    const int width = std::min(row.width(), kMaxSide);
    counts[width] += only_fillers || !row.is_filler();
    if (counts[width] > counts[best]) best = width;
  }
  return best;
}

int count_without_fillers(std::span<const Row> lines) {
  return static_cast<int>(std::ranges::count(lines, false, &Row::is_filler));
}

bool is_complete(std::span<const Row> lines, int side) {
  const int certain = count_without_fillers(lines);
  if (certain >= side) return certain > side || side != 9 || !may_be_header(lines);
  const int top =
      static_cast<int>(std::ranges::find(lines, false, &Row::is_filler) - lines.begin());
  if (std::ssize(lines) - top != side || !are_fillers_native(lines)) return false;
  // Fillers a band apart may be borders, in which case more rows will follow.
  const int pitch = Shape::for_side(side).box_rows + 1;
  for (int line = pitch; line < std::ssize(lines); line++) {
    if (lines[line].is_filler() && lines[line - pitch].is_filler()) return false;
  }
  return true;
}

Arrangement arrange(std::vector<Row> lines, int fixed_side) {
  close_up_full_rows(lines);
  const bool is_plain = lines.size() == 9 && commonest_width(lines) == 9;
  if (!is_plain && (fixed_side == 0 || fixed_side == 9)) strip_labels(lines);
  Arrangement grid{std::move(lines), fixed_side};
  if (fixed_side == 0) grid.side = commonest_width(grid.rows);
  settle_fillers(grid);
  // Nine rows of another length are a 9x9 that has lost or gained a column.
  const int count = static_cast<int>(grid.rows.size());
  if (fixed_side == 0 && count % 9 == 0 && count % grid.side != 0 && grid.side <= 12) grid.side = 9;
  return grid;
}

Record read_rows(std::vector<Row> rows, int side, const Settings& settings) {
  if (rows.size() == 1 && settings.side() == 0 && side != 9) {
    throw Error(fmt::format("{} cells, expected 81", rows[0].width()));
  }
  std::vector<Word> words;
  words.reserve(side * side);
  for (std::size_t i = 0; i < rows.size(); i++) {
    if (rows[i].width() != side) {
      throw Error(fmt::format("row {} has {} cells, expected {}", i + 1, rows[i].width(), side));
    }
    std::ranges::move(rows[i].cells, std::back_inserter(words));
  }
  if (std::ssize(rows) != side) {
    throw Error(fmt::format("the grid has {} row{}, expected {}", rows.size(),
                            rows.size() == 1 ? "" : "s", side));
  }
  const bool is_compact = std::ranges::count(rows, Spacing::none, &Row::spacing) > 0;
  const Spacing spacing = is_compact ? Spacing::none : Spacing::separators;
  const std::optional<Shape> drawn = settings.box ? std::nullopt : drawn_box(rows);
  if (!drawn) return read_words(words, spacing, settings);
  Settings with_box = settings;
  with_box.box = drawn;
  return read_words(words, spacing, with_box);
}

}  // namespace nonagrid::io
