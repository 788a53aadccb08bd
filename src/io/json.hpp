// The puzzles in a literal: arrays of cells, strings, objects with a puzzle in them, and lists of
// any of these.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/block.hpp"

namespace nonagrid::io {

// Shows `visit` each part of a whole document that is one record.
void for_each_record(std::string_view document, const Settings& settings,
                     const std::function<void(std::string_view)>& visit);

// If the first record is an object that is not ipuz or f-puzzles, its keys become a table's
// columns.
void begin_json_table(std::string_view record, Output& output);

Record read_literal(std::string_view record, const Layout& layout);

// A grid as a list of rows, or of all its cells. Throws `Error` with the cause.
Record read_array(std::string_view list, const Settings& settings);

}  // namespace nonagrid::io
