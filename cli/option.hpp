// Options as data. The parser, the help, the man page and the completions are all made from it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace nonagrid::cli {

/// Wrong usage, or a failed read or write. It ends the run with its message and exit code 2.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  /// Such as "--limit" or "-o,--output".
  std::string_view names;
  /// Such as "N"; empty for a flag. A "FILE" other than -o's is an input, which -o may not replace.
  std::string_view value_name;
  std::string help;
  /// Takes the value. What it throws is shown after the option's name.
  std::function<void(std::string_view)> set;
  /// If there are any, other values are refused.
  std::vector<std::string_view> choices = {};

  std::string_view last_name() const { return names.substr(names.rfind(',') + 1); }
};

/// These set an option's variable: `Option{"--seed", "S", "...", store(seed_)}`.
std::function<void(std::string_view)> store(bool& flag);
std::function<void(std::string_view)> store(std::string& text);
std::function<void(std::string_view)> store(std::uint64_t& number, std::uint64_t least = 0);
std::function<void(std::string_view)> store(std::optional<std::uint64_t>& number,
                                            std::uint64_t least = 0);

/// These throw `Failure` for anything but what they are named for.
std::uint64_t whole_number(std::string_view text, std::uint64_t least = 0,
                           std::uint64_t most = UINT64_MAX);
double positive_number(std::string_view text);

/// Such as "; did you mean 'solve'?", or empty if none of `known` is close to `typed`.
std::string suggestion(std::string_view typed, const std::vector<std::string_view>& known);

}  // namespace nonagrid::cli
