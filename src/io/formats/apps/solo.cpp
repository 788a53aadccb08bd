// "PARAMETERS:CLUES", and then ",REGIONS" for a jigsaw and ",CAGES,SUMS" for a killer.
#include <fmt/core.h>

#include <map>
#include <numeric>

#include "io/formats/variants/variants.hpp"

namespace nonagrid::io {
namespace {

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(kDigits));
  text.remove_prefix(digits.size());
  return digits;
}

// Numbers, with '_' between two of them. A letter is a run of empty cells: a for 1, z for 26.
std::vector<Word> solo_cells(std::string_view text, int cell_count) {
  std::vector<Word> cells;
  while (!text.empty() && std::ssize(cells) <= cell_count) {
    if (is_digit(text[0])) {
      cells.emplace_back(take_digits(text));
      continue;
    }
    if (is_lower(text[0])) cells.insert(cells.end(), text[0] - 'a' + 1, ".");
    text.remove_prefix(1);
  }
  if (std::ssize(cells) != cell_count) {
    throw Error(fmt::format("the Solo ID does not describe {} cells", cell_count));
  }
  return cells;
}

// The edges between neighbours come row by row and then column by column. A letter counts open
// edges up to a wall, from '_' for none; z is 25 with no wall. Gives each cell its region's first.
std::vector<int> solo_regions(std::string_view text, int side) {
  std::vector<int> regions(side * side);
  std::iota(regions.begin(), regions.end(), 0);
  const int row_edges = side * (side - 1);
  int edge = 0;
  for (const char code : text) {
    const int open_edges = code == '_' ? 0 : std::min(code - 'a' + 1, 25);
    if (open_edges < 0 || edge + open_edges > 2 * row_edges) {
      throw Error("the regions of the Solo ID do not fit its grid");
    }
    for (const int end = edge + open_edges; edge < end; edge++) {
      const int line = edge % row_edges / (side - 1);
      const int place = edge % (side - 1);
      const Cell cell = edge < row_edges ? line * side + place : place * side + line;
      const auto [kept, joined] =
          std::minmax({regions[cell], regions[cell + (edge < row_edges ? 1 : side)]});
      std::ranges::replace(regions, joined, kept);
    }
    edge += code != 'z';
  }
  if (edge != 2 * row_edges + 1) throw Error("the regions of the Solo ID do not fit its grid");
  return regions;
}

std::string solo_cages(std::string_view walls, std::string_view sums, Shape shape) {
  const std::vector<int> regions = solo_regions(walls, shape.side());
  const std::vector<Word> words = solo_cells(sums, shape.cell_count());
  std::map<int, std::pair<Word, std::string>> cages;
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    auto& [sum, cells] = cages[regions[cell]];
    if (words[cell] != ".") sum = words[cell];
    cells += fmt::format("~R{}C{}", shape.row_of(cell) + 1, shape.column_of(cell) + 1);
  }
  std::string text;
  for (const auto& [first, cage] : cages) {
    text += fmt::format(".Cage~{}{}", cage.first.empty() ? "0" : cage.first, cage.second);
  }
  return text;
}

}  // namespace

bool is_solo_id(std::string_view word) {
  const std::size_t colon = word.substr(0, 16).find_first_of(":#");
  if (colon == kNowhere || colon < 2 || !is_digit(word[0]) || word.size() < colon + 4) return false;
  const std::size_t letter = word.find_first_not_of(kDigits);
  const bool has_size = word[letter] == 'j' || (word[letter] == 'x' && is_digit(word[letter + 1]));
  const auto is_code = [](char c) { return is_lower(c) || is_digit(c) || c == '_' || c == ','; };
  const std::string_view description = word.substr(colon + 1);
  return has_size && std::ranges::all_of(word.substr(0, colon), is_code) &&
         std::ranges::all_of(description, is_code) &&
         (word[colon] == '#' || !consists_of(description, kDigits));
}

std::string_view find_solo_id(std::string_view line) {
  line = trim(line);
  if (is_solo_id(line)) return line;
  if (!contains(line, ':') || (!is_link(line) && !line.starts_with("Game ID"))) return "";
  const std::string_view last = line.substr(line.find_last_of(" #") + 1);
  return is_solo_id(last) ? last : "";
}

Record read_solo_id(std::string_view word, const Settings& settings) {
  if (contains(word, '#')) {
    throw Error("this is a random seed of Solo, not a puzzle; copy the ID from Game > Specific");
  }
  std::string_view flags = word.substr(0, word.find(':'));
  const std::vector<std::string_view> parts = cut(word.substr(flags.size() + 1), ',');
  const int rows = to_number(take_digits(flags)).value_or(0);
  const bool has_columns = flags[0] == 'x';
  if (has_columns) flags.remove_prefix(1);
  const int columns = has_columns ? to_number(take_digits(flags)).value_or(0) : 1;
  const Shape boxes = Grid(Shape{rows, columns}).shape();
  // From 'd' on, the flags give the difficulty, in which 'x' and 'k' do not occur.
  const bool is_jigsaw = contains(flags, 'j') || rows == 1 || columns == 1;
  const bool is_killer = contains(flags, 'k');
  if (parts.size() != 1U + is_jigsaw + 2 * is_killer) {
    throw Error(fmt::format("the Solo ID has {} parts, expected {}", parts.size(),
                            1 + is_jigsaw + 2 * is_killer));
  }
  std::vector<std::string> rules;
  if (contains(flags, 'x')) rules.emplace_back(".Diagonal~1.Diagonal~-1");
  if (is_killer) rules.push_back(solo_cages(parts[parts.size() - 2], parts.back(), boxes));
  const auto read = [&](Settings own) {
    if (!own.box) own.box = is_jigsaw ? Shape::for_side(boxes.side()) : boxes;
    Record record = read_words(solo_cells(parts[0], boxes.cell_count()), Spacing::separators, own);
    if (is_jigsaw) set_regions(record.position->puzzle, solo_regions(parts[1], boxes.side()));
    return with_options(std::move(record), {});
  };
  return read_with_rules(read, rules, settings);
}

}  // namespace nonagrid::io
