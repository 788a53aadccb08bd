// ipuz, the open JSON format for puzzles (ipuz.org).
#pragma once

#include <string>
#include <string_view>

#include "io/settings.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::io {

bool is_ipuz(std::string_view object);
// Throws `Error` with the cause.
Record read_ipuz(std::string_view object, const Settings& settings);

// For a plain puzzle with the usual boxes.
std::string write_ipuz(const Position& position, const WriteOptions& options);

}  // namespace nonagrid::io
