// The property that no puzzle is lost, for the fuzzer and for a seeded test.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/error.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::fuzz {

// A file is `opening`, its records with `separator` between them, and `closing`. A record is
// `before`, the cells and `after`; each @ of `row` is a cell, and a ~ is the record's number.
struct FileStyle {
  std::string_view row;
  std::string_view before = {};
  std::string_view after = {};
  std::string_view separator = {};
  std::string_view opening = {};
  std::string_view closing = {};
  std::string_view between_bands = {};
};

inline constexpr FileStyle kFileStyles[] = {
    {"@", "", "\n"},
    {"@", "~ ", " 7.2/1.2\n"},
    {"@", "", "\n", "", "My puzzles\n"},
    {"@", "Puzzle ~\n", "\n", "\n"},
    {"@", "~,", ",easy\n"},
    {"@", "", "\n", "", "puzzle\n"},
    {"@", "~,", ",\"a, b\"\n", "", "id,puzzle,note\n"},
    {"@", "~\t", "\n", "", "id\tquizzes\n"},
    {"@", R"({"id":~,"puzzle":")", "\"}\n"},
    {"@", "\"", "\"", ",\n", "[\n", "\n]\n"},
    {"@", R"("p~": ")", "\"", ", ", "{", "}"},
    {"@", R"("level~": [{"board": ")", "\"}]", ",\n", "{\n", "\n}"},
    {"[@,@,@,@,@,@,@,@,@],\n", "[", "]", ",\n", "boards = [\n", "]\n"},
    {"@", "<game data='", "'/>\n", "", "<opensudoku>\n", "</opensudoku>\n"},
    {"@@@@@@@@@\n"},
    {"@@@@@@@@@\n", "", "", "\n"},
    {"@@@@@@@@@\n", "Grid ~\n"},
    {"@ @ @ @ @ @ @ @ @\n", "", "", "\n", "", "", "\n"},
    {"@,@,@,@,@,@,@,@,@\n", "", "", "\n"},
    {"| @ @ @ | @ @ @ | @ @ @ |\n", "+---+\n", "+---+\n", "", "", "", "+---+\n"},
    {"@@@|@@@|@@@\n", "", "", "\n", "", "", "-----------\n"},
    {"@@@@@@@@@\n", "[Puzzle]\n"},
};

// Lays out a few puzzles and damages or deletes the cells of one, all as `choices` say. The others
// must keep their rows, or the reader must say that it cannot tell. Gives the fault, or nothing.
inline std::string check_damage(std::string_view choices) {
  auto choose = [&choices, at = std::size_t{0}](std::size_t count) mutable -> std::size_t {
    return at < choices.size() ? static_cast<unsigned char>(choices[at++]) % count : 0;
  };
  constexpr std::string_view kPuzzle =
      "100007090030020008009600500005300900010080002600004000300000010040000007007000300";
  constexpr std::string_view kStandIns[] = {"N/A", "error: failed", "-", "null", "#REF!"};
  constexpr std::string_view kSlips[] = {"",  "55", "o", " ",  ",", "?",
                                         "/", ":",  "é", "\"", "[", "}"};
  const FileStyle& style = kFileStyles[choose(std::size(kFileStyles))];
  const std::size_t count = 3 + choose(3);
  const std::size_t damaged = choose(count);
  std::vector<std::string> puzzles;
  std::string text(style.opening);
  const auto numbered = [&](std::string_view part) {
    for (const char c : part) text += c == '~' ? static_cast<char>('0' + puzzles.size()) : c;
  };
  while (puzzles.size() < count) {
    std::string& puzzle = puzzles.emplace_back(kPuzzle);
    std::rotate(puzzle.begin(), puzzle.begin() + 10 * puzzles.size(), puzzle.end());
    std::string cells;
    for (std::size_t cell = 0; cell < puzzle.size();) {
      if (cell == 27 || cell == 54) cells += style.between_bands;
      for (const char c : style.row) cells += c == '@' ? puzzle[cell++] : c;
    }
    std::ranges::replace(puzzle, '0', '.');
    if (puzzles.size() - 1 == damaged) {
      const std::size_t at = cells.find_first_of("0123456789", choose(80));
      const std::size_t line = cells.rfind('\n', at) + 1;
      const std::string row = cells.substr(line, cells.find('\n', at) - line) + '\n';
      const bool has_rows = cells.ends_with('\n');
      switch (choose(5)) {
        case 0:
          cells = std::string(kStandIns[choose(std::size(kStandIns))]) + (has_rows ? "\n" : "");
          break;
        case 1:
          has_rows ? cells.erase(line, row.size()) : cells.erase(std::max<std::size_t>(at, 10));
          break;
        case 2: cells.insert(line, has_rows ? row : "12"); break;
        default: cells.replace(at, 1, kSlips[choose(std::size(kSlips))]);
      }
    }
    if (puzzles.size() > 1) text += style.separator;
    numbered(style.before);
    text += cells;
    numbered(style.after);
  }
  text += style.closing;

  const std::vector<Record> records = read_all(text);
  const auto is_bad = [](const Record& record) { return !record.position; };
  // Where the damage breaks a document or joins grids, only bad records may take their places.
  const bool may_not_tell =
      !style.closing.empty() ||
      (style.before.empty() && style.separator.empty() && style.row.size() > 1);
  if (may_not_tell && std::ranges::all_of(records, is_bad)) return {};
  if (records.size() != count) return "a record was lost or added in\n" + text;
  for (std::size_t i = 0; i < count; i++) {
    const bool is_right = records[i].position ? to_line(records[i].position->puzzle) == puzzles[i]
                                              : may_not_tell && style.closing.empty();
    if (i != damaged && !is_right) return "another record changed in\n" + text;
    // A line that was cut short may be a smaller puzzle.
    if (i == damaged && records[i].position && records[i].position->puzzle.clues.side() == 9 &&
        differences(records[i].position->puzzle.clues, read_puzzle(puzzles[i]).clues).size() > 1) {
      return "cells moved in\n" + text;
    }
  }
  return {};
}

}  // namespace nonagrid::fuzz
