#include "io/sdk.hpp"

#include <fmt/core.h>

#include "io/candidates.hpp"
#include "io/field.hpp"
#include "io/line.hpp"
#include "io/line_search.hpp"
#include "io/row.hpp"
#include "io/text.hpp"
#include "nonagrid/stream.hpp"

namespace nonagrid::io {
namespace {

bool is_section_name(std::string_view line) {
  return line.size() > 3 && line.front() == '[' && line.back() == ']' &&
         std::ranges::all_of(line.substr(1, line.size() - 2), is_letter);
}

std::vector<DigitSet> read_sdk_marks(std::string_view text) {
  std::vector<DigitSet> marks;
  for (const std::string_view line : split(text, "\n")) {
    const std::vector<std::string_view> cells = cut(line, ',');
    if (cells.size() != 9 || !consists_of(line, "123456789, ")) {
      throw Error(
          fmt::format("row {} of [PencilMarks] is not nine lists of digits", marks.size() / 9 + 1));
    }
    for (const std::string_view cell : cells) marks.push_back(digits_in(cell));
  }
  if (marks.size() != 81) {
    throw Error(fmt::format("[PencilMarks] has {} rows, expected 9", marks.size() / 9));
  }
  return marks;
}

}  // namespace

bool SdkReader::starts_at(std::string_view line) {
  if (!is_section_name(line)) return false;
  const std::string name = lowercase(line);
  return name == "[puzzle]" || name == "[state]" || name == "[pencilmarks]" || name == "[colours]";
}

bool SdkReader::take(std::string_view line) {
  bytes_ += line.size();
  if (bytes_ > kMaxRecordBytes) return false;
  if (is_section_name(line)) {
    const std::string name = lowercase(line);
    if (name == "[puzzle]" && !sections_.empty()) return false;
    current_ = name;
    sections_[name] = {};
    return true;
  }
  if (line.empty()) return true;
  Section& section = sections_[current_];
  if (line.starts_with('#')) return section.rows == 0;
  const bool is_one_line = line.size() >= 81 && !find_cells(line, {}).empty();
  if (section.rows >= side_ || status_line(line) || (is_one_line && section.rows > 0)) return false;

  const Row row = read_row(line, "");
  if (current_ == "[puzzle]" && section.rows == 0 && row.width() > 10) side_ = row.width();
  section.text.append(line) += '\n';
  const bool is_border =
      row.kind == Row::Kind::border || (row.is_filler() && row.width() != std::ssize(line));
  section.rows += is_one_line ? side_ : !is_border || contains(line, ',');
  return true;
}

Record SdkReader::read(const Settings& settings) const {
  Record record = read_field(sections_.at("[puzzle]").text, settings);
  if (!record.position) return record;
  Position& position = *record.position;
  if (const auto state = sections_.find("[state]"); state != sections_.end()) {
    Settings like_puzzle = settings;
    like_puzzle.box = position.puzzle.shape();
    like_puzzle.symbols = record.symbols;
    const Record played = read_field(state->second.text, like_puzzle);
    if (!played.position) throw Error(fmt::format("in [State], {}", played.error));
    set_entries(played.position->puzzle.clues, position);
  }
  const auto marks = sections_.find("[pencilmarks]");
  if (marks != sections_.end() && position.puzzle.clues.side() == 9) {
    set_marks(read_sdk_marks(marks->second.text), position);
  }
  return record;
}

}  // namespace nonagrid::io
