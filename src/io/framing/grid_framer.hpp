// Gathers rows into grids, so that a damaged grid is a bad record and borrows no row from the next.
//
// Rows on consecutive lines make a run. A run with enough rows is one or more grids. A shorter one
// is held, since a blank line may stand inside a grid. Where nothing shows which rows belong
// together, the grids count as good only if no row is left over at the end.
#pragma once

#include <map>
#include <vector>

#include "io/formats/apps/simple_sudoku.hpp"
#include "io/framing/lines.hpp"
#include "io/grid/repair.hpp"

namespace nonagrid::io {

class GridFramer {
 public:
  explicit GridFramer(Output& output) : output_(output), simple_sudoku_(output) {}

  // Takes `heading`, if the row is the first under it.
  void add(Row row, std::shared_ptr<Heading>& heading);
  // Takes the grids that follow, if they are all written alike: nearly all of a large file.
  void take_alike(Lines& lines);
  void take_blank(Line line);
  bool take_move(std::string_view text);
  // At a comment.
  void end_section();
  // At a line of prose. True if that may be a garbled row of an unfinished grid.
  bool interrupt(std::uint64_t line);
  // Gives out the grids that are complete, if no row is left over.
  void pause();
  // No more rows belong with these.
  void flush();

  bool is_empty() const { return run_.empty() && held_.empty(); }
  // The last record of the input was a one-line puzzle, so a short line is a damaged one.
  bool is_in_list() const { return is_in_list_; }
  void note_record(bool is_one_line) { is_in_list_ = is_one_line; }

 private:
  struct Found {
    std::vector<Row> rows = {};
    SharedHeading heading = {};
  };

  int fixed_side() const { return output_.settings().side(); }
  bool is_complete() const;
  void end_run();
  void shorten_run();
  bool give_as_lines();
  bool is_of_another_grid() const;
  void join_to_held();
  void give_held();
  void give(std::vector<Row>& rows, const Arrangement& arrangement);
  Found take_grid(std::vector<Row>& rows, const Arrangement::Part& part);
  void give_unconfirmed(const std::string& fault = {});
  void give_line(Row& row, const std::string& notice = {});
  void give_cell_list(std::span<const Row> rows);
  void give_record(Record record, std::uint64_t first_line, std::uint64_t last_line);
  SharedHeading take_heading(std::uint64_t last_line, std::string_view title = {},
                             std::string_view notice = {});

  Output& output_;
  SimpleSudokuJoiner simple_sudoku_;
  std::vector<Row> run_;
  std::size_t run_cells_ = 0;
  // It is being given out in parts.
  bool is_long_run_ = false;
  std::uint64_t next_search_for_alike_ = 0;
  // Earlier runs that are not yet a grid.
  std::vector<Row> held_;
  // Grids joined from runs that all had `band_` rows, so that a lost band would not show yet.
  std::vector<Found> unconfirmed_;
  std::size_t band_ = 0;
  // Lines of prose since the first held row, and the first of them.
  int interruptions_ = 0;
  std::uint64_t interrupted_at_ = 0;
  std::uint64_t last_blank_ = 0;
  std::uint64_t last_border_ = 0;
  // By the line of the row that each stands above.
  std::map<std::uint64_t, std::shared_ptr<Heading>> headings_;
  bool is_in_list_ = false;
  // Lines of this many cells have turned out to be whole puzzles.
  int whole_width_ = 0;
};

}  // namespace nonagrid::io
