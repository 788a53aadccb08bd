#pragma once

#include <span>
#include <string>
#include <vector>

#include "option.hpp"

namespace nonagrid::cli {

struct Arguments {
  /// Those that are not options or their values, in order.
  std::vector<std::string> operands;
  /// Each option that was given, with its value.
  std::vector<std::pair<const Option*, std::string>> values;
};

/// Sorts out a command's arguments, but sets nothing. Throws `Failure` for an unknown option or a
/// missing value.
Arguments parse_arguments(std::span<const std::string> words, const std::vector<Option>& options);

}  // namespace nonagrid::cli
