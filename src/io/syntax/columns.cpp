#include "io/syntax/columns.hpp"

#include <fmt/core.h>

#include <map>

#include "io/detection/line_kind.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/line_search.hpp"
#include "io/text.hpp"
#include "model/kind.hpp"

namespace nonagrid::io {
namespace {

// In each list the likeliest name comes first.
constexpr std::string_view kPuzzleNames =
    " nonagridpuzzle puzzle puzzles quizzes quiz question questions givens initialboard "
    "initialgrid problem board grid "
    "sudoku mission unsolved input puzzlestring prompt ";
constexpr std::string_view kSolutionNames =
    " solution solutions answer answers solved target label output solutionstring ";
constexpr std::string_view kPredictionNames =
    " prediction predictions predicted pred response completion ";
// Parts of the names under which a model's answers are kept, as in "y_pred".
constexpr std::string_view kPredictionParts =
    "pred respon complet reply guess attempt generat submi";
constexpr std::string_view kRulesNames =
    " unappliedrules rule rules ruleset rulestext constraints visualelements "
    "regions groups variant killer kropki ";
constexpr std::string_view kPromptNames =
    " prompt prompts instruction instructions system systemprompt question ";

// Kinds of constraint whose names are likelier to mean something else.
constexpr std::string_view kEverydayWords =
    " x v sum ratio difference minimum maximum between even ";

// "Puzzle String " is "puzzlestring".
std::string normal_name(std::string_view name) {
  std::string normal = lowercase(name);
  std::erase_if(normal, [](char c) { return !is_alphanumeric(c) && (c & 0x80) == 0; });
  return normal;
}

bool is_among(std::string_view name, std::string_view list) {
  return name.size() < 32 && is_listed(normal_name(name), list);
}

bool is_requested(std::string_view name, const std::string& request) {
  return !request.empty() && !to_number(request) &&
         (name == request || normal_name(name) == normal_name(request));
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
    if (!name.empty()) known.append(known.empty() ? "" : ", ").append(in_quotes(name));
  }
  throw Error(
      known.empty()
          ? fmt::format(
                "there is no column {}: the table has no header, so give a number from 1 to {}",
                in_quotes(request), names.size())
          : fmt::format("there is no column {}; the columns are {}", in_quotes(request), known));
}

// A layout may stand anywhere in its puzzle's row, and constraints after the puzzle.
bool is_rule_of_another(std::span<const std::string> values, int column, const Settings& settings) {
  const auto is_grid = [&](const std::string& value) {
    return looks_like_puzzle(value, settings) && !holds_variant(value) && !is_layout(value);
  };
  return is_applicable_rule(values[column]) &&
         std::ranges::any_of(is_layout(values[column]) ? values : values.first(column), is_grid);
}

// In a file of answers, the column to score. Scoring the true solutions by mistake would report
// that every answer is right, so where another column may be meant, the user must choose.
int find_answers(std::span<const std::string> names, std::span<const std::string> values,
                 const Columns& columns, const Settings& settings) {
  std::vector<int> named;
  std::vector<int> others;
  const bool is_filled = columns.puzzle >= 0 && columns.puzzle < std::ssize(values) &&
                         looks_filled(values[columns.puzzle]);
  for (int column = 0; column < std::ssize(names); column++) {
    const std::string name = normal_name(names[column]);
    const std::string_view value = column < std::ssize(values) ? trim(values[column]) : "";
    const bool is_figure =
        !value.empty() && value.size() < 16 && consists_of(value, "0123456789.-");
    const bool is_prediction = std::ranges::any_of(split(kPredictionParts, " "),
                                                   [&](auto part) { return contains(name, part); });
    const bool may_hold_grid = value.empty() || tells_of_failure(value) ||
                               looks_like_puzzle(value, settings) ||
                               std::ranges::count_if(value, is_digit) >= 81;
    const bool has_other_use =
        (column == columns.puzzle && (!is_filled || columns.solution < 0)) ||
        column == columns.solution || name == "status" || is_among(name, kPuzzleNames) ||
        std::ranges::count(columns.rules, column) > 0 || (value.empty() && name.empty());
    if (is_among(name, kPredictionNames) || (is_prediction && may_hold_grid)) {
      named.push_back(column);
    } else if (!has_other_use && !is_figure &&
               (may_hold_grid || is_prediction || is_among(name, kSolutionNames))) {
      others.push_back(column);
    }
  }
  if (named.size() == 1) return named[0];
  if (named.empty() && others.empty())
    return columns.solution >= 0 ? columns.solution : columns.puzzle;
  const int reference = columns.solution >= 0 ? columns.solution : is_filled ? columns.puzzle : -1;
  if (named.empty() && reference < 0 && others.size() == 1) return others[0];
  std::erase_if(others, [&](int column) {
    return columns.solution < 0 && is_filled && column < std::ssize(values) &&
           trim(values[column]).empty();
  });
  if (named.empty() && others.empty()) return reference;

  named.insert(named.end(), others.begin(), others.end());
  if (reference >= 0 && std::ranges::count(named, reference) == 0) named.push_back(reference);
  std::ranges::sort(named);
  std::string list;
  for (const int column : named) {
    list.append(list.empty() ? "" : ", ")
        .append(names[column].empty() ? std::to_string(column + 1) : in_quotes(names[column]));
  }
  throw Error(fmt::format(
      "the answers may be in any of the columns {}; choose with --answer-column", list));
}

}  // namespace

bool names_a_puzzle(std::string_view name, const Settings& settings) {
  return is_among(name, kPuzzleNames) || is_requested(name, settings.column);
}

bool names_a_grid(std::string_view name, const Settings& settings) {
  return names_a_puzzle(name, settings) || is_among(name, kSolutionNames) ||
         is_among(name, kPredictionNames) || is_requested(name, settings.answer_column);
}

bool names_rules(std::string_view name) {
  return is_among(name, kRulesNames) ||
         (!name.empty() && name.size() < 32 && !names_a_grid(name, {}) &&
          kind_named(normal_name(name)) != nullptr);
}

bool names_a_prompt(std::string_view name) { return is_among(name, kPromptNames); }

const Kind* kind_named(std::string_view word) {
  static const auto known = [] {
    std::map<std::string, const Kind*, std::less<>> kinds;
    for (const Kind* kind : registered_kinds()) {
      std::vector<std::string_view> names = {kind->traits.name};
      names.insert(names.end(), kind->traits.iss.begin(), kind->traits.iss.end());
      names.insert(names.end(), kind->traits.fpuzzles.begin(), kind->traits.fpuzzles.end());
      for (const std::string_view name : names) {
        if (is_among(name, kEverydayWords)) continue;
        kinds.insert({{normal_name(name), kind}, {normal_name(name) + 's', kind}});
      }
    }
    kinds.insert({{"knight", kinds.at("antiknight")}, {"king", kinds.at("antiking")}});
    return kinds;
  }();
  const auto found = known.find(word);
  return found == known.end() ? nullptr : found->second;
}

std::string rule_in_column(std::string_view name, std::string_view value) {
  if (is_among(name, " groups ") && value.size() < 16) return {};  // a label, not a layout
  if (is_listed(value, " 1 true True TRUE yes Yes ")) return std::string(name);
  return is_listed(value, " 0 no No ") ? "" : std::string(value);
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
  for (int column = 0; column < std::ssize(names); column++) {
    const bool holds_rule = column < std::ssize(values) && !settings.answers &&
                            !names_a_grid(names[column], settings) &&
                            is_rule_of_another(values, column, settings);
    if (column != columns.answer && (holds_rule || names_rules(names[column])))
      columns.rules.push_back(column);
  }
  const auto is_free = [&](int column) {
    return column != columns.puzzle && column != columns.answer &&
           std::ranges::count(columns.rules, column) == 0;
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
  // In a row with a field too many, the values are not under their names.
  if (values.size() > names.size())
    otherwise(columns.puzzle, find_named(names, kPuzzleNames, is_free));
  otherwise(columns.puzzle, find(holds_puzzle));
  otherwise(columns.puzzle, find_named(names, kPuzzleNames, is_free));
  // An empty field, or one such as "N/A", before a full grid is a puzzle that is missing.
  otherwise(columns.puzzle, find([&](int column) {
              return is_free(column) && names[column].empty() && holds_grid(column + 1) &&
                     (values[column].empty() || tells_of_failure(values[column]));
            }));
  columns.may_be_solutions = columns.puzzle != 0;
  otherwise(columns.puzzle, find(holds_grid));

  const auto is_not_puzzle = [&](int column) { return column != columns.puzzle; };
  columns.solution = find_named(names, kSolutionNames, is_not_puzzle);
  otherwise(columns.solution, find([&](int column) {
              return holds_grid(column) && !is_among(names[column], kPredictionNames) &&
                     (names[column].empty() || looks_filled(values[column]));
            }));
  if (settings.answers && columns.answer < 0)
    columns.answer = find_answers(names, values, columns, settings);
  otherwise(columns.answer, columns.solution);
  otherwise(columns.answer, find_named(names, kPredictionNames, is_not_puzzle));
  otherwise(columns.puzzle, columns.answer);
  std::erase(columns.rules, columns.puzzle);
  for (int column = 0; column < std::ssize(names); column++) {
    if (is_free(column) && names_a_prompt(names[column])) columns.prompts.push_back(column);
  }
  columns.status = find_named(names, "status", is_free);
  columns.title = find_named(names, "title name", is_free);
  return columns;
}

}  // namespace nonagrid::io
