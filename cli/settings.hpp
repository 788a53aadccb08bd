// What the options that commands share have asked for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nonagrid/budget.hpp"
#include "nonagrid/read.hpp"
#include "option.hpp"

namespace nonagrid::cli {

enum class Format : std::uint8_t { line, grid, csv, json };

struct Settings {
  /// The command's name.
  std::string_view command;
  /// Paths, puzzles and "-". With none, standard input is read.
  std::vector<std::string> inputs;
  /// The values of the command's own FILE options.
  std::vector<std::string> other_inputs;
  ReadOptions read;

  /// Empty for standard output.
  std::string output;
  /// Named by --format or else by the extension of -o.
  std::optional<Format> format;
  /// 0 means all available.
  int threads = 0;
  Budget budget;
};

/// Which of the shared options a command takes, besides -o, -j, --box, --symbols and --rules.
struct Takes {
  /// Inputs, --from and --column.
  bool input = true;
  bool format = true;
  bool timeout = true;
};

std::vector<Option> shared_options(Settings& settings, Takes takes);

/// From a name such as "csv" or an extension such as "jsonl".
std::optional<Format> format_named(std::string_view name);

/// In lower case and without the dot, or empty.
std::string extension_of(std::string_view path);

}  // namespace nonagrid::cli
