// What the command line says.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/operation.hpp"

namespace nonagrid::cli {

using api::counted;
using api::Exit;
using api::Failure;
using api::Format;
using api::Plan;

struct Settings {
  const api::Options& options;
  /// Paths, puzzles and "-".
  std::vector<std::string> inputs = {};
  /// The files that options name, which -o may not replace either.
  std::vector<std::string> other_inputs = {};
  ReadOptions read = {};

  /// Empty for standard output.
  std::string output = {};
  /// Named by --format or else by the extension of -o.
  std::optional<Format> format = {};
  /// 0 means all available.
  int threads = 0;
};

/// The operation with the options that only the command has, such as -o.
api::Operation as_command(api::Operation operation);

/// Such as "--limit", or "-o" and "--output" with the separator between them.
std::string names_of(const api::Option& option, std::string_view separator);
bool names_a_file(const api::Option& option);

/// Sets the options from a command's arguments, and gives the rest. If they ask for help, it gives
/// nothing. Throws for wrong usage.
std::optional<Settings> parse_arguments(std::span<const std::string> words, api::Options& options);

}  // namespace nonagrid::cli
