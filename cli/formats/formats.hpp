// The command's output formats. Each is a subclass of `api::Reply`.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "arguments.hpp"

namespace nonagrid::cli {

/// How a run's results are written. Once `begin` has been called, many threads may use it.
struct Style {
  Style(const Plan& its_plan, const Settings& settings, int descriptor);

  /// Fixes the columns by the first record, and returns what precedes the results.
  std::string begin(const Batch& first);
  /// Throws `Failure` if later records would lose a column under that header.
  void require_room_for(const Table* later, std::string_view input_name) const;

  const Plan& plan;
  bool is_terminal;
  bool has_colour;
  bool format_is_named;
  Format format;
  /// Between the fields of a table: a tab if only the extension .tsv says what to write.
  char delimiter;

  /// That of the first record.
  std::optional<Table> table;
  /// Under `Format::input`, rows are written as they were, rather than turned into CSV.
  bool is_verbatim = false;
  /// The options give boxes or rules that a table's own puzzle column lacks.
  bool changes_rules;
  /// The input has a column of rules, or its first puzzle has some that were not applied.
  bool has_unapplied_rules_column = false;
};

std::unique_ptr<api::Reply> make_reply(const Style& style);
std::unique_ptr<api::Reply> make_grid_reply(const Style& style);
/// For `Format::csv` and `Format::input`.
std::unique_ptr<api::Reply> make_table_reply(const Style& style);
std::string csv_header(const Style& style);

}  // namespace nonagrid::cli
