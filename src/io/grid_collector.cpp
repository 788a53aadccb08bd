#include "io/grid_collector.hpp"

#include <fmt/core.h>

#include <iterator>
#include <set>
#include <utility>

#include "io/arrange.hpp"
#include "io/candidates.hpp"
#include "io/line.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

// Sixteen cells with no digit above 4 may be a whole 4x4 rather than a row of a 16x16.
bool may_be_whole(const Row& row) {
  const int side = side_for(row.cells.size());
  const auto counts_from = [&](char first) {
    return std::ranges::all_of(row.cells, [&](const Word& word) {
      return is_empty_word(word) ||
             (word.size() == 1 && word[0] >= first && word[0] < first + side);
    });
  };
  return !row.is_filler() && row.parts == 0 && (side == 4 || side == 6 || side == 8) &&
         (counts_from('1') || counts_from('A'));
}

bool repeats_a_digit(const Row& row) {
  std::set<Word> seen;
  return std::ranges::any_of(row.cells, [&](const Word& word) {
    return !is_empty_word(word) && !seen.insert(word).second;
  });
}

bool is_all_dots(const Row& row) {
  return std::ranges::all_of(row.cells, [](const Word& word) { return word.starts_with('.'); });
}

// Dots alone are an empty row, unless there are far too many for the rows beside them.
bool is_dotted_border(const Row& row, std::span<const Row> beside) {
  return is_all_dots(row) && count_without_fillers(beside) > 0 &&
         row.width() > commonest_width(beside) + 1;
}

void move_rows(std::vector<Row>& from, std::vector<Row>& to) {
  std::ranges::move(from, std::back_inserter(to));
  from.clear();
}

Record read_under(const Heading& heading, std::vector<Row> rows, int side,
                  const Settings& settings) {
  if (heading.puzzle.empty()) {
    return read_rows(std::move(rows), side, settings.with_tags(heading.tags));
  }
  Record record = read_line(heading.puzzle, settings);
  if (!record.position) return record;
  Puzzle& puzzle = record.position->puzzle;
  Settings like_puzzle;
  like_puzzle.box = puzzle.shape();
  // A variant's line has no symbols of its own, so the grid's cells or tags tell.
  if (puzzle.rules.is_plain() || !settings.symbols.empty()) like_puzzle.symbols = record.symbols;
  Record grid =
      read_rows(std::move(rows), puzzle.clues.side(), like_puzzle.with_tags(heading.tags));
  puzzle.clues = std::move(grid.position->puzzle.clues);
  record.symbols = std::move(grid.symbols);
  return record;
}

}  // namespace

void GridCollector::add(Row row, Heading& heading) {
  if (is_dotted_border(row, run_.empty() ? held_ : run_)) return;
  if (!row.is_filler()) {
    if (run_.size() == 1 && is_dotted_border(run_[0], {&row, 1})) run_.clear();
    take_title_from(run_.empty() ? held_ : run_, row, heading);
    if (count_without_fillers(run_) == 0) {
      std::erase_if(run_, [&](const Row& filler) { return filler.width() != row.width(); });
    }
    if (!heading.title.empty() || !heading.tags.empty() || !heading.puzzle.empty()) {
      headings_[row.line] = std::exchange(heading, {});
    }
    const bool is_whole = row.width() == whole_width_ && may_be_whole(row);
    const bool is_stray = expects_lines_ && row.width() < 4;
    if ((is_whole || is_stray) && is_empty()) return give_line(row);
  } else if (count_without_fillers(run_) > 0 && row.width() != commonest_width(run_)) {
    return;
  }
  run_.reserve(16);
  run_.push_back(std::move(row));
  if (give_if_complete()) return;

  // Grids with no blank lines between them must not pile up.
  if (run_.size() <= 16) return;
  const std::size_t width = commonest_width(run_);
  if (run_.size() > width && give_as_lines()) return;
  if (run_.size() > std::max<std::size_t>(3 * width, 27)) {
    std::vector<Row> rest(std::make_move_iterator(run_.begin() + width),
                          std::make_move_iterator(run_.end()));
    run_.resize(width);
    end_run();
    run_ = std::move(rest);
  }
}

// A short number alone above much longer rows, such as "12" or "2024", is their title.
void GridCollector::take_title_from(std::vector<Row>& rows, const Row& next, Heading& heading) {
  if (rows.size() != 1 || rows[0].is_filler() || 2 * rows[0].width() > next.width()) return;
  if (expects_lines_ || next.width() < 6) return;
  if (heading.title.empty()) {
    heading = take_heading(rows[0].line);
    heading.title.clear();
    for (const Word& word : rows[0].cells) heading.title += word;
  }
  rows.clear();
  if (held_.empty()) interruptions_ = 0;
}

bool GridCollector::give_if_complete() {
  const int side = settings_.side() != 0 ? settings_.side() : 9;
  const auto is_whole_grid = [&](std::span<const Row> rows) {
    return std::ssize(rows) >= side && (settings_.side() != 0 || commonest_width(rows) == 9) &&
           is_complete(rows, side);
  };
  if (is_whole_grid(run_)) {
    give_held();
    give(std::exchange(run_, {}));
    return true;
  }
  // The last of several equal bands.
  if (interruptions_ > 0 || run_.size() != last_run_length_ ||
      std::ssize(held_) + std::ssize(run_) < side ||
      count_without_fillers(held_) + count_without_fillers(run_) > side) {
    return false;
  }
  std::vector<Row> joined = held_;
  joined.insert(joined.end(), run_.begin(), run_.end());
  if (!is_whole_grid(joined)) return false;
  held_.clear();
  run_.clear();
  give(std::move(joined));
  return true;
}

// Gives out the run as one puzzle a line, if that is what it is.
bool GridCollector::give_as_lines() {
  const std::size_t whole = std::ranges::count_if(run_, may_be_whole);
  const std::size_t width = commonest_width(run_);
  const bool is_square = run_.size() == width;
  const bool continues_held = !held_.empty() && held_.back().cells.size() == width;
  const bool is_tagged =
      is_square && !headings_.empty() &&
      (!headings_.begin()->second.tags.empty() || !headings_.begin()->second.puzzle.empty());
  if (settings_.format == InputFormat::grid || settings_.side() != 0 || continues_held ||
      is_tagged || 2 * whole <= run_.size() || (is_square && whole < width)) {
    return false;
  }
  give_held();
  std::string notice;
  if (is_square) {
    const std::string choice =
        fmt::format("these {0} lines may be one {0}x{0} or {0} {1}x{1} puzzles; --box settles it",
                    width, side_for(width));
    if (std::ranges::none_of(run_, repeats_a_digit)) {
      give(std::exchange(run_, {}), choice);
      return true;
    }
    notice = choice + "; they were read as the smaller";
  }
  for (const Row& row : std::exchange(run_, {})) {
    if (!row.is_filler()) give_line(row, std::exchange(notice, {}));
  }
  whole_width_ = static_cast<int>(width);
  return true;
}

void GridCollector::end_run() {
  if (run_.size() == 1 && run_[0].is_filler() && held_.empty()) run_.clear();
  if (run_.empty() || give_as_lines()) return;
  const Arrangement grid = arrange(run_, settings_.side());
  if (std::ssize(grid.rows) >= grid.side && grid.side >= 4) {
    give_held();
    give(std::exchange(run_, {}));
  } else {
    join_to_held();
  }
}

void GridCollector::join_to_held() {
  const int certain = count_without_fillers(held_) + count_without_fillers(run_) + interruptions_;
  const int width = commonest_width(count_without_fillers(held_) > 0 ? held_ : run_);
  const int side = settings_.side() != 0 ? settings_.side() : std::max(width, 9);
  const bool is_alike =
      std::abs(commonest_width(run_) - width) <= 2 || count_without_fillers(run_) == 0;
  if (certain > side || !is_alike || std::ssize(held_) > 2 * side) give_held();
  last_run_length_ = run_.size();
  const bool was_empty = held_.empty();
  move_rows(run_, held_);
  if (was_empty) return;

  const Arrangement grid = arrange(held_, settings_.side());
  if (std::ssize(grid.rows) + interruptions_ >= grid.side && grid.side >= 4) give_held();
}

void GridCollector::interrupt(std::uint64_t line) {
  end_run();
  if (held_.empty()) return;
  if (interruptions_++ == 0) interrupted_at_ = line;
  if (interruptions_ > 2) give_held();
}

void GridCollector::flush() {
  end_run();
  give_held();
}

void GridCollector::give_held() {
  const bool is_interrupted = std::exchange(interruptions_, 0) > 0;
  if (held_.empty()) return;
  std::vector<Row> rows = std::exchange(held_, {});
  const int certain = count_without_fillers(rows);
  const int width = commonest_width(rows);
  const bool is_count = is_at_start_ && rows.size() == 1 && width <= 8 && !settings_.answers &&
                        std::ranges::all_of(rows[0].cells, [](const Word& word) {
                          return to_number(word).has_value();
                        });
  const bool is_last_border =
      !expects_lines_ && !is_at_start_ && rows.size() == 1 && width > 10 && is_all_dots(rows[0]);
  if (is_count || is_last_border) {
    headings_.erase(rows[0].line);
    return;
  }
  const bool is_scrap = certain == 1 || 2 * certain <= width || width < 4;
  if (is_scrap && (expects_lines_ || (width != 9 && certain <= 3) || width > 25)) {
    for (const Row& row : rows) {
      if (!row.is_filler()) give_line(row);
    }
  } else if (is_interrupted && rows.back().line > interrupted_at_) {
    give(std::move(rows), fmt::format("line {} is not a row of the grid", interrupted_at_));
  } else {
    give(std::move(rows));
  }
}

void GridCollector::give(std::vector<Row> lines, std::string error) {
  // A spreadsheet's empty rows are not an empty puzzle.
  const auto is_blank = [](const Row& row) { return row.is_filler() && row.cells[0].empty(); };
  if (std::ranges::all_of(lines, is_blank)) return;
  Arrangement grid = arrange(std::move(lines), settings_.side());
  if (error.empty()) error = grid.doubt;
  const std::size_t side = grid.side;
  const std::size_t step = error.empty() && grid.rows.size() % side == 0 ? side : grid.rows.size();
  for (std::size_t start = 0; start < grid.rows.size(); start += step) {
    const auto first = std::make_move_iterator(grid.rows.begin() + start);
    std::vector<Row> rows(first, first + step);
    FoundGrid found{.has_ss_style = std::ranges::all_of(rows, &Row::has_ss_style)};
    for (const Row& row : rows) {
      found.has_pencil_marks |=
          std::ranges::any_of(row.cells, [](const Word& word) { return word.size() > 1; });
    }
    const std::uint64_t line = rows.front().line;
    Heading heading = take_heading(rows.back().line);
    found.record = !error.empty() ? malformed(error) : or_malformed([&] {
      return read_under(heading, std::move(rows), grid.side, settings_);
    });
    found.record.line = line;
    found.record.title = std::move(heading.title);
    if (!grid.notice.empty()) found.record.notices.push_back(grid.notice);
    found_(std::move(found));
  }
}

void GridCollector::give_line(const Row& row, std::string notice) {
  Heading heading = take_heading(row.line);
  Record record = or_malformed(
      [&] { return read_words(row.cells, row.spacing, settings_.with_tags(heading.tags)); });
  record.line = row.line;
  record.title = std::move(heading.title);
  if (!notice.empty()) record.notices.push_back(std::move(notice));
  found_({.record = std::move(record), .is_one_line = true});
}

// The first heading up to this line; it forgets the others.
Heading GridCollector::take_heading(std::uint64_t last_line) {
  const auto first = headings_.begin();
  const auto last = headings_.upper_bound(last_line);
  Heading heading = first == last ? Heading{} : std::move(first->second);
  headings_.erase(first, last);
  return heading;
}

}  // namespace nonagrid::io
