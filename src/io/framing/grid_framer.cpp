#include "io/framing/grid_framer.hpp"

#include <fmt/core.h>

#include <iterator>
#include <set>
#include <utility>

#include "io/formats/formats.hpp"
#include "io/text.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid::io {
namespace {

// Memory must stay bounded, so a run of more than about 4,000 9x9s is given out in parts.
constexpr std::size_t kMostGridsHeld = 4096;
constexpr std::size_t kMostCellsHeld = 81 * kMostGridsHeld;
// So many of them are kept back, and show whether the run is still in step. One grid spliced from
// two with 17 clues has a conflict about one time in three.
constexpr std::size_t kWitnesses = 32;
// So many of them may have a conflict by chance.
constexpr int kMostFaultyWitnesses = 2;
// A search for grids written alike costs about as much as framing one, so it is not made for each.
constexpr std::uint64_t kLinesBetweenSearches = 100;
// More lines of prose than this between two rows are not garbled rows.
constexpr int kMostInterruptions = 2;

// Sixteen cells with no digit above 4 may be a whole 4x4 rather than a row of a 16x16. A prime side
// needs rules, which an answer takes from its puzzle.
bool may_be_whole(const Row& row, const Settings& settings) {
  const int side = side_for(row.cells.size());
  const auto counts_from = [&](char first) {
    return std::ranges::all_of(row.cells, [&](const Word& word) {
      return is_empty_word(word) ||
             (word.size() == 1 && word[0] >= first && word[0] < first + side);
    });
  };
  return !row.is_filler() && row.parts == 0 && side >= 4 &&
         (side % 2 == 0 || settings.answers || settings.rules.latin) &&
         (counts_from('1') || counts_from('A'));
}

bool repeats_a_digit(const Row& row) {
  std::set<Word> seen;
  return std::ranges::any_of(row.cells, [&](const Word& word) {
    return !is_empty_word(word) && !seen.insert(word).second;
  });
}

void move_rows(std::vector<Row>& from, std::vector<Row>& to) {
  std::ranges::move(from, std::back_inserter(to));
  from.clear();
}

// How many grids are faulty, if the rows are cut into grids from the first.
int count_faulty(std::span<const Row> rows, std::size_t side, const Settings& settings) {
  int count = 0;
  for (; rows.size() >= side; rows = rows.subspan(side)) {
    count += is_faulty(or_malformed([&] {
      return read_rows({rows.begin(), rows.begin() + side}, settings);
    }));
  }
  return count;
}

// After a row is lost or added, grids make far more sense when cut at another row.
bool is_out_of_step(std::span<const Row> rows, std::size_t side, const Settings& settings) {
  const int faulty = count_faulty(rows, side, settings);
  for (std::size_t shift = 1; shift < side && faulty > kMostFaultyWitnesses; shift++) {
    if (2 * count_faulty(rows.subspan(shift), side, settings) < faulty) return true;
  }
  return false;
}

std::string cannot_tell(std::uint64_t first_line, std::uint64_t last_line) {
  return fmt::format(
      "a row was lost or added between lines {} and {}, and nothing shows in which grid; put a "
      "title or a blank line above each grid only",
      first_line, last_line);
}

}  // namespace

void GridFramer::add(Row row, std::shared_ptr<Heading>& heading) {
  if (row.kind == Row::Kind::border) {
    // Two frames meet between two grids, and no band has as many rows as most of a 9x9.
    const std::uint64_t lines_since = row.line - std::exchange(last_border_, row.line) - 1;
    const bool ends_nine = std::min<std::uint64_t>(lines_since, run_.size()) >= 7 &&
                           run_.size() <= 10 && run_.back().width() == 9;
    if (lines_since == 0 || ends_nine) end_run();
    return;
  }
  if (heading && !row.is_filler()) headings_[row.line] = std::exchange(heading, nullptr);
  const bool is_whole = row.width() == whole_width_ && may_be_whole(row, output_.settings());
  const bool is_stray = is_in_list_ && row.width() < 4 && !row.is_filler() && !has_gap(row);
  if ((is_whole || is_stray) && is_empty()) return give_line(row);

  run_cells_ = (run_.empty() ? 0 : run_cells_) + std::max(row.width(), 9);
  const bool may_be_lines =
      std::ssize(run_) == row.width() && may_be_whole(row, output_.settings());
  run_.push_back(std::move(row));
  if (may_be_lines && give_as_lines()) return;
  if (run_cells_ >= kMostCellsHeld) shorten_run();
}

void GridFramer::take_alike(Lines& lines) {
  if (lines.number() < next_search_for_alike_ || run_.empty() || interruptions_ > 0 ||
      run_.back().line + 1 != lines.number() || (fixed_side() != 0 && fixed_side() != 9)) {
    return;
  }
  // Only a short run is worth searching for fillers.
  const int rows = run_.size() > 18 ? static_cast<int>(run_.size()) : count_rows(run_);
  if (held_.empty() ? rows % 9 != 0 : rows != 3 || held_.size() != 6) return;
  next_search_for_alike_ = lines.number() + kLinesBetweenSearches;
  std::optional<GridPattern>& pattern = output_.pattern();
  if (!pattern) pattern = GridPattern::of_next(lines, output_.settings());
  if (!pattern || (!pattern->is_set_off() && !is_long_run_)) return;
  std::vector<std::string_view> grids;
  for (std::string_view rest = lines.rest();; rest.remove_prefix(grids.back().size())) {
    const std::size_t length = pattern->match(rest);
    if (length == 0) break;
    grids.push_back(rest.substr(0, length));
  }
  next_search_for_alike_ += grids.size() * pattern->line_count();

  // The last are framed line by line, since what follows may belong to them.
  const std::size_t left = pattern->is_set_off() ? 1 : kWitnesses;
  if (grids.size() <= left || !is_complete()) return;
  const auto has_conflict = [&](std::string_view grid) {
    return check(Puzzle{Grid(pattern->cells_in(grid))}).progress == Progress::conflict;
  };
  if (!pattern->is_set_off() &&
      std::ranges::count_if(std::span(grids).last(left), has_conflict) > kMostFaultyWitnesses)
    return;
  flush();
  for (const std::string_view grid : std::span(grids).first(grids.size() - left)) {
    output_.add(Span::Kind::alike, {grid, lines.number() + pattern->lines_above_rows()});
    lines.skip(grid.size(), pattern->line_count());
  }
  is_long_run_ = !pattern->is_set_off();
}

void GridFramer::take_blank(Line line) {
  const std::size_t size = line.text.size();
  const bool may_be_empty_row =
      (size == 9 || size == 17 || size == 18) && consists_of(line.text, " ");
  if (may_be_empty_row && run_.size() < 9 && (run_.empty() || std::ranges::any_of(run_, has_gap))) {
    run_.push_back(
        {.kind = Row::Kind::filler, .text = std::string(line.text), .line = line.number});
    return;
  }
  end_run();
  if (std::exchange(last_blank_, line.number) + 1 == line.number && held_.empty())
    give_unconfirmed();
}

bool GridFramer::take_move(std::string_view text) {
  if (!SimpleSudokuJoiner::is_move(text)) return false;
  const bool has_ss_style = !run_.empty() && run_.back().has_ss_style;
  if (has_ss_style) end_run();
  if (is_empty()) give_unconfirmed();
  return is_empty() && simple_sudoku_.take_move(text);
}

void GridFramer::end_section() {
  end_run();
  if (held_.empty()) flush();
}

bool GridFramer::interrupt(std::uint64_t line) {
  end_run();
  const bool may_be_row = count_rows(held_) > 0 && commonest_width(held_) >= 4 &&
                          !(is_in_list_ && held_.size() == 1) &&
                          interruptions_ < kMostInterruptions;
  if (!may_be_row) {
    flush();
  } else if (interruptions_++ == 0) {
    interrupted_at_ = line;
  }
  return may_be_row;
}

// Whether the rows so far end a grid, whatever follows them.
bool GridFramer::is_complete() const {
  // The last of several equal bands does too.
  const bool is_last_band = !held_.empty() && interruptions_ == 0 && run_.size() == band_;
  if (!is_last_band) return io::is_complete(run_, fixed_side());
  std::vector<Row> joined = held_;
  joined.insert(joined.end(), run_.begin(), run_.end());
  return io::is_complete(joined, fixed_side());
}

void GridFramer::pause() {
  if (is_complete()) end_run();
  if (is_empty()) give_unconfirmed();
}

void GridFramer::flush() {
  end_run();
  give_held();
  simple_sudoku_.flush();
}

void GridFramer::end_run() {
  is_long_run_ = false;
  if (count_rows(run_) == 0 && held_.empty() && (run_.size() == 1 || commonest_width(run_) == 0))
    run_.clear();
  if (run_.empty() || give_as_lines()) return;
  fill_in_spaces(run_);
  if (is_cell_list(run_) || std::ranges::all_of(run_, is_triple)) {
    // A list that is too short for a puzzle goes on after a blank line.
    if (!is_cell_list(held_) && !std::ranges::all_of(held_, is_triple)) give_held();
    move_rows(run_, held_);
    if (held_.size() >= kFewestClues) give_held();
    return;
  }
  // Numbers alone, such as a count or a puzzle's number, head the rows after them.
  if (!held_.empty() && !is_in_list_ && interruptions_ == 0 &&
      std::ranges::all_of(held_,
                          [&](const Row& row) { return is_numeral(row, commonest_width(run_)); })) {
    move_rows(run_, held_);
    run_.swap(held_);
  }
  const Arrangement arrangement = arrange(run_, fixed_side());
  if (arrangement.row_count < arrangement.side || arrangement.side < 4) return join_to_held();
  give_held();
  give(run_, arrangement);
}

// Gives out all but the last grids of a very long run.
void GridFramer::shorten_run() {
  Arrangement arrangement = arrange(run_, fixed_side());
  if (arrangement.parts.size() <= 2 * kWitnesses || arrangement.side < 4) return end_run();
  give_held();
  std::vector<Row> last_rows;
  for (const Arrangement::Part& part : std::span(arrangement.parts).last(kWitnesses)) {
    for (const int index : part.rows) last_rows.push_back(run_[index]);
  }
  const bool is_spliced = is_out_of_step(last_rows, arrangement.side, output_.settings());
  const std::string fault = is_spliced ? cannot_tell(run_.front().line, run_.back().line) : "";
  arrangement.parts.resize(arrangement.parts.size() - kWitnesses);
  for (const Arrangement::Part& part : arrangement.parts) {
    unconfirmed_.push_back(take_grid(run_, part));
  }
  give_unconfirmed(fault);
  run_.erase(run_.begin(), run_.begin() + arrangement.parts.back().rows.back() + 1);
  run_cells_ = run_.size() * std::max(arrangement.side, 9);
  is_long_run_ = true;
}

// Gives out the run as one puzzle a line, if that is what it is.
bool GridFramer::give_as_lines() {
  const std::size_t whole = std::ranges::count_if(
      run_, [this](const Row& row) { return may_be_whole(row, output_.settings()); });
  if (2 * whole <= run_.size()) return false;
  const std::size_t width = commonest_width(run_);
  const bool is_square = run_.size() == width;
  const bool continues_held = !held_.empty() && held_.back().cells.size() == width;
  const Heading* const heading = headings_.empty() ? nullptr : headings_.begin()->second.get();
  const bool is_tagged =
      is_square && heading && (!heading->tags.empty() || !heading->puzzle.empty());
  if (output_.settings().format == InputFormat::grid || fixed_side() != 0 || continues_held ||
      is_tagged || (is_square && whole < width)) {
    return false;
  }
  give_held();
  std::vector<Row> rows = std::exchange(run_, {});
  std::string notice;
  if (is_square) {
    notice =
        fmt::format("these {0} lines may be one {0}x{0} or {0} {1}x{1} puzzles; --box settles it",
                    width, side_for(width));
    if (std::ranges::none_of(rows, repeats_a_digit)) {
      give_record(malformed(notice), rows.front().line, rows.back().line);
      return true;
    }
    notice += "; they were read as the smaller";
  }
  for (Row& row : rows) {
    if (!row.is_filler()) give_line(row, std::exchange(notice, {}));
  }
  whole_width_ = static_cast<int>(width);
  return true;
}

// Two uneven runs that together repeat a digit are what is left of two grids, not one grid with a
// stray blank line.
bool GridFramer::is_of_another_grid() const {
  if (held_.size() != band_ || run_.size() == band_ || held_.empty() || interruptions_ > 0 ||
      output_.settings().answers)
    return false;
  std::vector<Row> rows = held_;
  rows.insert(rows.end(), run_.begin(), run_.end());
  const Record joined = or_malformed([&] { return read_rows(rows, output_.settings()); });
  return joined.position && is_faulty(joined);
}

void GridFramer::join_to_held() {
  const int width = commonest_width(count_rows(held_) > 0 ? held_ : run_);
  const int most_rows = fixed_side() != 0          ? fixed_side()
                        : width == 4 || width == 6 ? width
                                                   : std::max(width, 9);
  const bool is_alike = std::abs(commonest_width(run_) - width) <= 2 || count_rows(run_) == 0;
  if (!held_.empty() && run_.size() != band_) give_unconfirmed();
  // A run with one row too many still belongs to a grid that lacks several.
  const int missing = most_rows - count_rows(held_) - interruptions_;
  const int excess = count_rows(run_) - missing;
  if ((excess > 0 && (excess >= missing || interruptions_ > 0)) || excess > 1 || !is_alike ||
      std::ssize(held_) > 2 * most_rows || (excess == 0 && is_of_another_grid())) {
    give_held();
  }
  if (run_.size() != band_ || unconfirmed_.size() == kMostGridsHeld) give_unconfirmed();
  const bool is_even = held_.empty() || run_.size() == band_;
  band_ = is_even ? run_.size() : 0;
  move_rows(run_, held_);

  const Arrangement arrangement = arrange(held_, fixed_side());
  if (arrangement.row_count + interruptions_ < arrangement.side || arrangement.side < 4) return;
  if (!arrangement.is_whole() || interruptions_ > 0 || !is_even) return give_held();
  unconfirmed_.push_back(take_grid(held_, arrangement.parts[0]));
  held_.clear();
}

void GridFramer::give_held() {
  const bool is_interrupted = std::exchange(interruptions_, 0) > 0;
  if (held_.empty()) return give_unconfirmed();
  std::vector<Row> rows = std::exchange(held_, {});
  if (is_cell_list(rows)) return give_cell_list(rows);
  const int count = count_rows(rows);
  const int width = commonest_width(rows);
  const bool is_scrap = count == 1 || 2 * count <= width || width < 4;
  const bool has_lost_a_band =
      !unconfirmed_.empty() && count > 0 && width == unconfirmed_[0].rows[0].width();
  give_unconfirmed(has_lost_a_band ? cannot_tell(unconfirmed_[0].rows[0].line, rows.back().line)
                                   : "");

  const bool is_count = output_.count() == 0 && !output_.settings().answers &&
                        is_numeral(rows[0], 16) && words_in(rows[0].text).size() == 1 &&
                        trim(rows[0].text) != "0";
  const bool is_decor = !is_in_list_ && count <= 3 && std::ranges::all_of(rows, is_decoration);
  if (count == 0 || (rows.size() == 1 && is_count) || is_decor) {
    take_heading(rows.back().line);
  } else if (is_scrap && (is_in_list_ || (width != 9 && count <= 3) || width > 25)) {
    for (Row& row : rows) {
      if (!row.is_filler()) give_line(row);
    }
  } else if (is_interrupted && rows.back().line > interrupted_at_) {
    give_record(malformed(fmt::format("line {} is not a row of the grid", interrupted_at_)),
                rows.front().line, rows.back().line);
  } else {
    give(rows, arrange(rows, fixed_side()));
  }
}

// Leaves `rows` empty.
void GridFramer::give(std::vector<Row>& rows, const Arrangement& arrangement) {
  const std::uint64_t first_line = rows.front().line;
  const std::uint64_t last_line = rows.back().line;
  for (const Arrangement::Part& part : arrangement.parts)
    unconfirmed_.push_back(take_grid(rows, part));
  rows.clear();
  const bool is_spliced = !arrangement.is_whole() && arrangement.parts.size() > 1;
  give_unconfirmed(is_spliced ? cannot_tell(first_line, last_line) : arrangement.doubt);
}

GridFramer::Found GridFramer::take_grid(std::vector<Row>& rows, const Arrangement::Part& part) {
  Found found{.heading = take_heading(rows[part.rows.back()].line, part.title, part.notice)};
  found.rows.reserve(part.rows.size());
  for (const int index : part.rows) found.rows.push_back(std::move(rows[index]));
  return found;
}

void GridFramer::give_unconfirmed(const std::string& fault) {
  for (Found& found : unconfirmed_) {
    is_in_list_ = false;
    if (!fault.empty()) {
      simple_sudoku_.flush();
      output_.add(malformed(fault), found.rows[0].line);
    } else if (simple_sudoku_.take(found.rows, found.heading.get())) {
      continue;
    } else {
      output_.add(std::move(found.rows));
    }
    output_.attach(std::move(found.heading));
  }
  unconfirmed_.clear();
}

void GridFramer::give_line(Row& row, const std::string& notice) {
  give_unconfirmed();
  simple_sudoku_.flush();
  output_.add(Span::Kind::line, {output_.keep(std::move(row.text)), row.line});
  output_.attach(take_heading(row.line, {}, notice));
  is_in_list_ = true;
}

void GridFramer::give_cell_list(std::span<const Row> rows) {
  give_unconfirmed();
  const SharedHeading heading = take_heading(rows.back().line);
  const auto read = [&](const Settings& settings) { return read_cell_list(rows, settings); };
  give_record(read_under(heading.get(), output_.settings(), read), rows[0].line, 0);
}

void GridFramer::give_record(Record record, std::uint64_t first_line, std::uint64_t last_line) {
  simple_sudoku_.flush();
  output_.add(std::move(record), first_line);
  output_.attach(take_heading(last_line));
  is_in_list_ = false;
}

// The first heading up to this line, with what the rows themselves add. It forgets the others.
SharedHeading GridFramer::take_heading(std::uint64_t last_line, std::string_view title,
                                       std::string_view notice) {
  std::shared_ptr<Heading> heading;
  if (!headings_.empty() && headings_.begin()->first <= last_line) {
    heading = std::move(headings_.begin()->second);
    headings_.erase(headings_.begin(), headings_.upper_bound(last_line));
  }
  if (title.empty() && notice.empty()) return heading;
  if (!heading) heading = std::make_shared<Heading>();
  if (heading->title.empty()) heading->title = title;
  if (!notice.empty()) heading->notice = notice;
  return heading;
}

}  // namespace nonagrid::io
