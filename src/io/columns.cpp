#include "io/columns.hpp"

#include <fmt/core.h>

#include "io/line_search.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

// In each list the likeliest name comes first.
constexpr std::string_view kPuzzleNames =
    "nonagridpuzzle puzzle puzzles quizzes quiz question questions givens problem board grid "
    "sudoku mission unsolved input puzzlestring";
constexpr std::string_view kSolutionNames =
    "solution solutions answer answers solved target label output solutionstring";
constexpr std::string_view kPredictionNames =
    "prediction predictions predicted pred response completion";
constexpr std::string_view kMissingValues = "na nan null none error value ref missing";

// "Puzzle String " is "puzzlestring".
std::string normal_name(std::string_view name) {
  std::string normal = lowercase(name);
  std::erase_if(normal, [](char c) { return !is_alphanumeric(c) && (c & 0x80) == 0; });
  return normal;
}

bool is_among(std::string_view name, std::string_view list) {
  return name.size() < 32 && std::ranges::count(split(list, " "), normal_name(name)) > 0;
}

template <class Accept>
int find_named(std::span<const std::string> names, std::string_view list, const Accept& accept) {
  for (const std::string_view wanted : split(list, " ")) {
    for (int column = 0; column < std::ssize(names); column++) {
      if (names[column].size() >= wanted.size() && normal_name(names[column]) == wanted &&
          accept(column)) {
        return column;
      }
    }
  }
  return -1;
}

int find_requested(std::span<const std::string> names, std::string_view request) {
  const auto exact = std::ranges::find(names, request);
  if (exact != names.end()) return static_cast<int>(exact - names.begin());
  const int similar = find_named(names, normal_name(request), [](int) { return true; });
  if (similar >= 0) return similar;
  const int number = to_number(request).value_or(0);
  if (number >= 1 && number <= std::ssize(names)) return number - 1;

  std::string known;
  for (const std::string& name : names.first(std::min<std::size_t>(names.size(), 20))) {
    if (!name.empty()) known.append(known.empty() ? "" : ", ").append(shown(name));
  }
  throw Error(
      known.empty()
          ? fmt::format(
                "there is no column {}: the table has no header, so give a number from 1 to {}",
                shown(request), names.size())
          : fmt::format("there is no column {}; the columns are {}", shown(request), known));
}

}  // namespace

bool names_a_grid(std::string_view name, const Settings& settings) {
  const auto is_requested = [name](const std::string& request) {
    return !request.empty() && !to_number(request) &&
           (name == request || normal_name(name) == normal_name(request));
  };
  return is_among(name, kPuzzleNames) || is_among(name, kSolutionNames) ||
         is_among(name, kPredictionNames) || is_requested(settings.column) ||
         is_requested(settings.answer_column);
}

Columns choose_columns(std::span<const std::string> names, std::span<const std::string> values,
                       const Settings& settings) {
  const auto find = [&](const auto& accept) {
    for (int column = 0; column < std::ssize(names); column++) {
      if (accept(column)) return column;
    }
    return -1;
  };
  Columns columns;
  if (!settings.answer_column.empty()) {
    columns.answer = find_requested(names, settings.answer_column);
  }
  const auto is_free = [&](int column) {
    return column != columns.puzzle && column != columns.answer;
  };
  const auto holds_grid = [&](int column) {
    return is_free(column) && column < std::ssize(values) &&
           looks_like_puzzle(values[column], settings);
  };
  const auto holds_puzzle = [&](int column) {
    return holds_grid(column) && !looks_filled(values[column]) &&
           !is_among(names[column], kSolutionNames) && !is_among(names[column], kPredictionNames);
  };
  const auto otherwise = [](int& column, int next_best) {
    column = column >= 0 ? column : next_best;
  };

  if (!settings.column.empty()) columns.puzzle = find_requested(names, settings.column);
  otherwise(columns.puzzle, find_named(names, kPuzzleNames, holds_grid));
  otherwise(columns.puzzle, find(holds_puzzle));
  otherwise(columns.puzzle, find_named(names, kPuzzleNames, is_free));
  // An empty field, or one such as "N/A", before a full grid is a puzzle that is missing.
  otherwise(columns.puzzle, find([&](int column) {
              return is_free(column) && names[column].empty() && holds_grid(column + 1) &&
                     (values[column].empty() || is_among(values[column], kMissingValues));
            }));
  otherwise(columns.puzzle, find(holds_grid));

  const auto is_not_puzzle = [&](int column) { return column != columns.puzzle; };
  columns.solution = find_named(names, kSolutionNames, is_not_puzzle);
  otherwise(columns.solution, find([&](int column) {
              return holds_grid(column) && !is_among(names[column], kPredictionNames) &&
                     (names[column].empty() || looks_filled(values[column]));
            }));
  if (settings.answers) {
    otherwise(columns.answer, find_named(names, kPredictionNames, [](int) { return true; }));
  }
  otherwise(columns.answer, columns.solution);
  otherwise(columns.answer,
            settings.answers ? columns.puzzle : find_named(names, kPredictionNames, is_not_puzzle));
  otherwise(columns.puzzle, columns.answer);
  columns.status = find_named(names, "status", is_free);
  columns.title = find_named(names, "title name", is_free);
  return columns;
}

}  // namespace nonagrid::io
