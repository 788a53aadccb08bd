// Gathers rows into grids, so that a damaged grid is one bad record and borrows no row from the
// next.
//
// Rows on consecutive lines make a run. A 9x9, or a grid whose side the options fix, is given out
// with its last row; any other has to wait for the end of its run, since eight rows of eight may be
// the start of nine. A run that is too short is held, because a blank line may stand inside a grid.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "io/row.hpp"

namespace nonagrid::io {

// What the lines above a puzzle say about it.
struct Heading {
  std::string title = {};
  // A comment with tags, such as "# box=2x6".
  std::string tags = {};
  // From a comment "# puzzle: ...": the grid has the box, rules and candidates of this line.
  std::string puzzle = {};
};

struct FoundGrid {
  Record record = {};
  bool has_ss_style = false;
  bool has_pencil_marks = false;
  // One row that held a whole puzzle, or was too odd to be part of a grid.
  bool is_one_line = false;
};

class GridCollector {
 public:
  GridCollector(const Settings& settings, std::function<void(FoundGrid)> found)
      : settings_(settings), found_(std::move(found)) {}

  // Takes `heading`, if the row is the first under it.
  void add(Row row, Heading& heading);
  // A blank line or a comment.
  void end_run();
  // A line of prose, which may be a garbled row.
  void interrupt(std::uint64_t line);
  // No more rows belong with these.
  void flush();
  void discard() {
    run_.clear();
    held_.clear();
  }

  bool is_empty() const { return run_.empty() && held_.empty(); }
  // Tells it of each record of the input. After a one-line puzzle, short lines are each a damaged
  // one.
  void note_record(bool is_one_line) {
    expects_lines_ = is_one_line;
    is_at_start_ = false;
  }

 private:
  void take_title_from(std::vector<Row>& rows, const Row& next, Heading& heading);
  bool give_if_complete();
  bool give_as_lines();
  void join_to_held();
  void give_held();
  void give(std::vector<Row> lines, std::string error = {});
  void give_line(const Row& row, std::string notice = {});
  Heading take_heading(std::uint64_t last_line);

  const Settings& settings_;
  std::function<void(FoundGrid)> found_;
  std::vector<Row> run_;
  // Earlier runs that are not yet a grid, and the length of the last of them.
  std::vector<Row> held_;
  std::size_t last_run_length_ = 0;
  // Lines of prose since the first held row, and the first of them.
  int interruptions_ = 0;
  std::uint64_t interrupted_at_ = 0;
  // By the line of the row that each stands above.
  std::map<std::uint64_t, Heading> headings_;
  bool is_at_start_ = true;
  bool expects_lines_ = false;
  // Lines of this many cells have turned out to be whole puzzles.
  int whole_width_ = 0;
};

}  // namespace nonagrid::io
