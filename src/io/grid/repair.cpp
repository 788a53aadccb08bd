#include "io/grid/repair.hpp"

#include <fmt/core.h>

#include <array>
#include <iterator>
#include <numeric>

#include "io/text.hpp"

namespace nonagrid::io {
namespace {

using Indices = std::vector<int>;

bool is_all_dots(const Row& row) {
  return !row.cells.empty() &&
         std::ranges::all_of(row.cells, [](const Word& word) { return word.starts_with('.'); });
}

bool heads_columns(const Row& row) {
  const std::span<const Word> cells = row.cells;
  return row.spacing == Spacing::separators && !cells.empty() &&
         (is_ruler(cells) || (row.width() > 9 && is_ruler(cells.subspan(1))));
}

// The columns of a 9x9 that hold no cells: its rows' numbers, upright borders of * or +, or a
// spreadsheet's padding. Empty unless they account for all of the extra width.
Indices label_columns(std::span<const Row> lines, int width) {
  std::vector<const Row*> rows;
  for (const Row& row : lines) {
    if (!row.is_filler() && row.width() == width) rows.push_back(&row);
  }
  if (rows.size() == 10 && heads_columns(*rows[0])) rows.erase(rows.begin());
  if (width <= 9 || lines.size() < 9 || rows.empty() || rows.size() > 9) return {};
  Indices extra;
  for (int column = width - 1; column >= 0; column--) {
    std::vector<Word> words;
    words.reserve(rows.size());
    for (const Row* row : rows) words.push_back(row->cells[column]);
    if (std::ranges::any_of(words, [](const Word& word) { return to_number(word) > 9; })) return {};
    const bool is_border =
        consists_of(words[0], "*+") && std::ranges::count(words, words[0]) == std::ssize(words);
    if (is_border || (column == 0 && is_ruler(words))) extra.push_back(column);
  }
  // If there are too many, an empty column is the puzzle's own.
  if (std::ssize(extra) > width - 9) {
    std::erase_if(extra, [&](int column) { return column > 0 && rows[0]->cells[column].empty(); });
  }
  return std::ssize(extra) == width - 9 ? extra : Indices{};
}

// Chooses the rows of each grid among the lines of a run.
class Arranger {
 public:
  Arranger(std::span<const Row> lines, int fixed_side)
      : lines_(lines), width_(commonest_width(lines)) {
    const bool has_labels =
        (fixed_side == 0 || fixed_side == 9) && width_ > 9 && !label_columns(lines, width_).empty();
    side_ = has_labels ? 9 : fixed_side != 0 ? fixed_side : std::max(width_, 1);
    for (int line = 0; line < std::ssize(lines); line++) {
      const Row& row = lines[line];
      // Dots alone are an empty row, unless there are far too many.
      if (row.is_filler() ? row.width() != width_ : row.width() > width_ + 1 && is_all_dots(row)) {
        continue;
      }
      if (certain_ % side_ == 0 && is_heading(line)) {
        titles_.emplace_back(line, heads_columns(row) ? "" : trim(row.text));
      } else {
        candidates_.push_back(line);
        certain_ += !row.is_filler();
      }
    }
  }

  Arrangement arrange() {
    Arrangement result{.side = side_};
    const bool is_native = are_fillers_native();
    // Among rows that write empty cells otherwise, only one filler can be a row.
    const bool may_need_fillers = certain_ != side_ && certain_ < std::ssize(candidates_) &&
                                  (is_native || certain_ == side_ - 1 || certain_ == 0);
    std::span<const int> rest = candidates_;
    const auto has_rows = [&] {
      return !std::ranges::all_of(rest, [&](int line) { return is_filler(line); });
    };
    while (may_need_fillers && (has_rows() || result.parts.empty())) {
      const Indices rows = best_reading(rest, result.doubt);
      if (rows.empty()) break;
      rest = rest.subspan(std::ranges::find(rest, rows.back()) + 1 - rest.begin());
      result.parts.push_back({rows});
      if (is_native || certain_ == 0) continue;
      const int filler = *std::ranges::find_if(rows, [&](int line) { return is_filler(line); });
      result.parts.back().notice =
          fmt::format("line {} was read as an empty row, not as a border", lines_[filler].line);
    }
    // One grid that its fillers do not mend is damaged, and they are its borders.
    if (has_rows() && certain_ < side_) {
      result = {.side = side_};
      rest = candidates_;
    }
    add_certain_rows(rest, result);
    auto title = titles_.begin();
    for (Arrangement::Part& part : result.parts) {
      result.row_count += static_cast<int>(part.rows.size());
      for (; title != titles_.end() && title->first < part.rows[0]; ++title) {
        if (!title->second.empty()) part.title = title->second;
      }
    }
    return result;
  }

  // Whether the other rows write an empty cell as the fillers do.
  bool are_fillers_native() const {
    const auto filler =
        std::ranges::find_if(candidates_, [&](int line) { return is_filler(line); });
    return filler == candidates_.end() || std::ranges::any_of(lines_, [&](const Row& row) {
             return !row.is_filler() && row.has_cell(lines_[*filler].cells[0]);
           });
  }

 private:
  bool is_filler(int line) const { return lines_[line].is_filler(); }
  int count_certain(std::span<const int> lines) const {
    return static_cast<int>(
        std::ranges::count_if(lines, [&](int line) { return !is_filler(line); }));
  }

  // A ruler, or a label and nine digits, is a row too unless it is one too many.
  bool is_heading(int line) const {
    const Row& row = lines_[line];
    if (is_numeral(row, width_)) return true;
    if (!heads_columns(row) && !is_decoration(row)) return false;
    const std::span<const Row> rest = lines_.subspan(line);
    if (std::ssize(rest) > side_ + 1 && rest[side_ + 1].text == row.text) return true;
    if (std::ssize(rest) > 3 * side_ || (rest.size() > 1 && rest[1].has_label)) return false;
    const auto last = std::ranges::find(rest.rbegin(), rest.rend(), false, &Row::is_filler).base();
    const auto is_empty_row = [](const Row& each) { return each.is_filler() && each.has_cell(""); };
    return count_rows(rest) % side_ == 1 ||
           (count_rows(rest) + std::count_if(rest.begin(), last, is_empty_row)) % side_ == 1;
  }

  // `side_` lines from `top`, skipping a border after each band if `band` is not 0; or none.
  Indices reading_from(std::span<const int> lines, int top, int band) const {
    Indices rows;
    for (int at = top; at < std::ssize(lines) && std::ssize(rows) < side_; at++) {
      if (band == 0 || (at - top) % (band + 1) != band) {
        rows.push_back(lines[at]);
      } else if (!is_filler(lines[at])) {
        return {};
      }
    }
    return std::ssize(rows) == side_ ? rows : Indices{};
  }

  // The reading of the first grid that takes in most rows. Fillers may stand above it and between
  // its bands.
  Indices best_reading(std::span<const int> lines, std::string& doubt) const {
    const int band = Shape::for_side(side_).box_rows;
    const auto is_same = [&](int a, int b) { return a == b || (is_filler(a) && is_filler(b)); };
    Indices best;
    bool is_tied = false;
    for (int top = 0; top < std::ssize(lines) && (top == 0 || is_filler(lines[top - 1])); top++) {
      for (const Indices& rows :
           {reading_from(lines, top, 0), reading_from(lines, top, band > 1 ? band : 0)}) {
        if (rows.empty() || (!best.empty() && count_certain(rows) < count_certain(best))) continue;
        if (best.empty() || count_certain(rows) > count_certain(best)) {
          best = rows;
          is_tied = false;
        }
        is_tied |= !std::ranges::equal(rows, best, is_same);
      }
    }
    if (is_tied) {
      doubt = fmt::format(
          "line {} may be a border or an empty row; write empty cells as dots",
          lines_[*std::ranges::find_if(lines, [&](int line) { return is_filler(line); })].line);
    }
    // A spreadsheet's empty rows are not an empty puzzle.
    return certain_ == 0 && lines_[lines[0]].has_cell("") ? Indices{} : best;
  }

  // A few rows too many stay with the last grid.
  void add_certain_rows(std::span<const int> lines, Arrangement& result) const {
    int left = count_certain(lines);
    for (const int line : lines) {
      if (is_filler(line)) continue;
      if (result.parts.empty() ||
          (std::ssize(result.parts.back().rows) >= side_ && 2 * left > side_)) {
        result.parts.emplace_back().rows.reserve(side_);
      }
      result.parts.back().rows.push_back(line);
      left--;
    }
  }

  std::span<const Row> lines_;
  int width_;
  int side_ = 0;
  // The lines that may be rows, and how many of them are not fillers.
  Indices candidates_;
  int certain_ = 0;
  std::vector<std::pair<int, std::string>> titles_;
};

// A first row of 1 to 9 is surely a row only if the grid is full and repeats none of it below.
bool may_head_a_grid(std::span<const Row> lines) {
  if (!heads_columns(lines[0])) return is_decoration(lines[0]);
  const auto is_new = [](const Word& word, const Word& above) {
    return !is_empty_word(word) && word != above;
  };
  return !is_digit(lines[0].cells.back()[0]) ||
         !std::ranges::all_of(lines.subspan(1), [&](const Row& row) {
           return row.is_filler() || std::ranges::equal(row.words(), lines[0].cells, is_new);
         });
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

// The row with a dot for each space, if its digits stand `pitch` characters apart; or empty.
std::string placed_cells(std::string_view text, std::size_t pitch) {
  std::string cells(9, '.');
  for (std::size_t at = 0; at < text.size(); at++) {
    if (text[at] == ' ') continue;
    if (at % pitch != 0 || at / pitch >= 9) return {};
    cells[at / pitch] = text[at];
  }
  return cells;
}

}  // namespace

int commonest_width(std::span<const Row> lines) {
  const bool only_fillers = count_rows(lines) == 0;
  std::array<int, kMaxSide + 1> counts{};
  int best = 9;
  for (const Row& row : lines) {
    const int width = std::min(row.width(), kMaxSide);
    counts[width] += only_fillers || !row.is_filler();
    if (counts[width] > counts[best]) best = width;
  }
  return best;
}

int count_rows(std::span<const Row> lines) {
  return static_cast<int>(std::ranges::count(lines, false, &Row::is_filler));
}

bool is_numeral(const Row& row, int width) {
  return width >= 6 && 2 * row.width() <= width && !row.is_filler() && !row.is_common() &&
         !trim(row.text).empty() && consists_of(trim(row.text), "0123456789 .,;\t") &&
         is_digit(trim(row.text)[0]) && !contains(row.text, "..");
}

bool is_decoration(const Row& row) {
  return row.has_label || (row.width() > 10 && is_all_dots(row));
}

Arrangement arrange(std::span<const Row> lines, int fixed_side) {
  if (!lines.empty() && lines.size() % 9 == 0 && fixed_side == 0 &&
      std::ranges::all_of(lines, &Row::is_common)) {
    Arrangement whole{.side = 9, .row_count = static_cast<int>(lines.size())};
    for (int i = 0; i < whole.row_count; i += 9) {
      whole.parts.push_back({{i, i + 1, i + 2, i + 3, i + 4, i + 5, i + 6, i + 7, i + 8}});
    }
    return whole;
  }
  return Arranger(lines, fixed_side).arrange();
}

bool is_complete(std::span<const Row> lines, int fixed_side) {
  const int side = fixed_side != 0 ? fixed_side : 9;
  if (std::ssize(lines) < side) return false;
  const Arrangement found = arrange(lines, fixed_side);
  if (found.side != side || !found.is_whole()) return false;
  const Arrangement::Part& last = found.parts.back();
  const std::span<const Row> own = lines.subspan(last.rows[0], last.rows.back() + 1 - last.rows[0]);
  if (count_rows(own) == side) return !may_head_a_grid(own);
  if (own[0].is_filler() || !last.notice.empty() || may_head_a_grid(own)) return false;
  // Fillers a band apart may be borders, in which case more rows will follow.
  const std::span<const Row> all = found.parts.size() == 1 ? lines : own;
  const int pitch = Shape::for_side(side).box_rows + 1;
  for (int line = pitch; line < std::ssize(all); line++) {
    if (all[line].is_filler() && all[line - pitch].is_filler()) return false;
  }
  return true;
}

bool has_gap(const Row& row) {
  return row.text.size() <= 18 && contains(row.text, "  ") && consists_of(row.text, " 123456789");
}

void fill_in_spaces(std::vector<Row>& lines) {
  // Numbers in columns have their spaces in the same places on every line.
  const auto is_like_first = [&](const Row& row) {
    return std::ranges::equal(row.text, lines[0].text,
                              [](char a, char b) { return (a == ' ') == (b == ' '); });
  };
  const auto has_dots = [](const Row& row) { return row.text.find_first_of(".0_|,") != kNowhere; };
  const auto is_padded = [](const Row& row) {
    return row.text.ends_with(' ') && (row.text.size() == 9 || row.text.size() >= 17);
  };
  // Where trailing spaces were kept, a row of another length has lost or gained a cell.
  const bool are_padded = std::ranges::any_of(lines, is_padded);
  if (3 * std::ranges::count_if(lines, has_gap) < std::ssize(lines) ||
      (lines.size() > 2 && std::ranges::all_of(lines, is_like_first)) ||
      std::ranges::any_of(lines, has_dots) || (!are_padded && lines.size() < 7)) {
    return close_up_full_rows(lines);
  }
  const auto is_long = [](const Row& row) { return row.text.size() > 11; };
  const std::size_t pitch = 3 * std::ranges::count_if(lines, is_long) >= std::ssize(lines) ? 2 : 1;
  for (Row& row : lines) {
    if (row.is_common()) continue;
    const bool has_room = !are_padded || (row.text.size() + pitch - 1) / pitch == 9;
    const std::string cells = has_room ? placed_cells(row.text, pitch) : "";
    row.kind = Row::Kind::cells;
    row.spacing = Spacing::none;
    row.cells = characters_of(cells.empty() ? std::string(row.text.size() > 9 * pitch ? 10 : 8, '.')
                                            : cells);
    row.text = cells;
  }
}

Record read_rows(std::vector<Row> rows, const Settings& settings) {
  for (Row& row : rows) {
    if (row.is_common()) row.cells = row.words();
  }
  const bool may_be_nine = rows.size() == 9 && (settings.side() == 0 || settings.side() == 9);
  const int full_width = commonest_width(rows);
  const Indices labels = may_be_nine ? label_columns(rows, full_width) : Indices{};
  for (Row& row : rows) {
    if (row.width() != full_width) continue;
    for (const int column : labels) row.cells.erase(row.cells.begin() + column);
  }
  // Nine rows of another length are a 9x9 that has lost or gained a column.
  const int width = commonest_width(rows);
  const int side = settings.side() != 0 ? settings.side() : may_be_nine && width <= 12 ? 9 : width;
  std::vector<Word> words;
  for (std::size_t i = 0; i < rows.size(); i++) {
    if (std::ssize(rows[i].cells) != side) {
      throw Error(
          fmt::format("row {} has {} cells, expected {}", i + 1, rows[i].cells.size(), side));
    }
    std::ranges::move(rows[i].cells, std::back_inserter(words));
  }
  if (std::ssize(rows) != side) {
    throw Error(fmt::format("the grid has {} row{}, expected {}", rows.size(),
                            rows.size() == 1 ? "" : "s", side));
  }
  const bool is_compact = std::ranges::count(rows, Spacing::none, &Row::spacing) > 0;
  Settings own = settings;
  if (!own.box) own.box = drawn_box(rows);
  return read_words(words, is_compact ? Spacing::none : Spacing::separators, own);
}

}  // namespace nonagrid::io
