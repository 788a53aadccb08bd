#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "item.hpp"
#include "plan.hpp"
#include "settings.hpp"

namespace nonagrid::cli {

struct Row {
  const Item& item;
  std::string_view status;
  /// The puzzle that the command made, if it made one.
  const Puzzle* made = nullptr;
  /// For the plan's columns; those left off are empty.
  std::span<const Value> values = {};
  /// Why there is no result.
  std::string_view message = {};
};

/// What takes the place of a row's puzzle and solution, unless it is empty.
struct NewValues {
  std::string_view puzzle = {};
  std::string_view solution = {};
};

/// How a run's rows are written. Once `begin` has been called, many threads may use it.
class Layout {
 public:
  Layout(const Plan& plan, const Settings& settings, int descriptor);

  /// Fixes the columns by the first records' table, if any, and returns what precedes the rows.
  std::string begin(const Table* table);
  /// Throws `Failure` if later records would lose a column under that header.
  void require_room_for(const Table* table, std::string_view input_name) const;
  /// The first key of a JSON object for which CSV output has no column, or empty.
  std::string lost_key(const Item& item) const;

  Format format() const { return format_; }
  bool keeps_table() const { return keeps_table_; }
  bool is_terminal() const { return terminal_; }
  bool has_colour() const { return colour_; }

  void append_line(const Row& row, std::string& out) const;
  void append_csv(const Row& row, std::string& out) const;
  void append_json(const Row& row, std::string& out) const;
  /// The item's columns or keys, each after a comma, for the end of a JSON object.
  void append_input_members(const Item& item, std::string& out) const;
  /// A row of a table that is kept.
  void append_table_row(const Item& item, NewValues values, std::string& out) const;
  /// A line for each value that is not a grid, such as "solutions: 4".
  void append_captions(const Row& row, std::string& out) const;

 private:
  std::string csv_header() const;
  void append_input_columns(const Item& item, NewValues values, std::string& out) const;

  const Plan& plan_;
  bool format_is_named_;
  /// The options give boxes or rules that a table's own puzzle column lacks.
  bool changes_rules_;
  bool terminal_;
  bool colour_;
  Format format_;
  std::optional<Table> table_;
  bool keeps_table_ = false;
  /// The kept table is written as it was, rather than turned into CSV.
  bool is_verbatim_ = false;
};

}  // namespace nonagrid::cli
