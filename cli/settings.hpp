// What a run reads and writes.
#pragma once

#include <optional>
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
  /// Paths, puzzles and "-".
  std::vector<std::string> inputs;
  /// The files that options name, which -o may not replace either.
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

}  // namespace nonagrid::cli
