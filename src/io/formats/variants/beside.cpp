// Rules that stand beside a grid: a jigsaw's layout, constraints, or prose.
#include <fmt/core.h>

#include <map>

#include "io/formats/variants/variants.hpp"
#include "io/rules_text.hpp"
#include "io/syntax/line_search.hpp"
#include "model/kind.hpp"
#include "model/regions.hpp"

namespace nonagrid::io {
namespace {

// For a list of the regions, each a list of its cells: numbers, or rows and columns, from 0 or 1.
std::vector<int> regions_listed(std::string_view text) {
  const std::vector<std::string_view> groups = values_of(text, kMaxSide + 1);
  const int side = static_cast<int>(groups.size());
  std::vector<std::pair<Cell, int>> cells;
  for (int region = 0; region < side && side >= 4; region++) {
    const std::vector<std::string_view> members = values_of(groups[region], side + 1);
    if (std::ssize(members) != side) return {};
    for (const std::string_view member : members) {
      Cell cell = 0;
      for (const std::string_view word : split(member, "[(,)]\"' \t\r\n")) {
        const int number = to_number(plain_word(word)).value_or(-1);
        if (number < 0 || std::max(cell, number) > side * side) return {};
        cell = cell * side + number;
      }
      cells.emplace_back(cell, region);
    }
  }
  std::ranges::sort(cells);
  std::vector<int> regions;
  for (const auto& [cell, region] : cells) {
    if (cell != cells[0].first + std::ssize(regions)) return {};
    regions.push_back(region);
  }
  // Programs list the rows and the columns in the same way.
  bool are_rows = true;
  bool are_columns = true;
  for (Cell cell = 0; cell < std::ssize(regions); cell++) {
    are_rows &= regions[cell] == regions[cell - cell % side];
    are_columns &= regions[cell] == regions[cell % side];
  }
  return are_rows || are_columns ? std::vector<int>{} : regions;
}

// A number for each cell's region, if `text` is a layout. Unlike a solution, a layout has runs of
// one symbol; and unlike a puzzle, it has no symbol far more often than the others.
std::vector<int> regions_in(std::string_view text) {
  if (text.size() > 8 * kMostCells || text.find_first_of("._~") != kNowhere) return {};
  if (std::vector<int> listed = regions_listed(text); !listed.empty()) return listed;
  std::vector<std::string_view> words = words_in(text);
  if (side_for(words.size()) < 4) {
    words.clear();
    for (const char& c : text) {
      if (is_alphanumeric(c)) words.emplace_back(&c, 1);
    }
  }
  const int side = side_for(words.size());
  if (side < 4 || words.front() == words.back()) return {};
  std::map<std::string_view, std::pair<int, int>> symbols;  // its number, and how often it occurs
  std::vector<int> regions;
  int runs = 0;
  for (const std::string_view word : words) {
    auto& [region, count] = symbols.try_emplace(word, std::ssize(symbols), 0).first->second;
    if (++count > side + 1) return {};
    runs += regions.empty() || region != regions.back();
    regions.push_back(region);
  }
  const bool is_layout = 4 * runs < 3 * side * side && std::ssize(symbols) <= side + 1;
  return is_layout ? regions : std::vector<int>{};
}

bool are_constraints(std::string_view text) { return text.starts_with('.') && is_variant(text); }

void add_constraints(std::string_view text, Record& record) {
  Puzzle& puzzle = record.position->puzzle;
  const int side = puzzle.clues.side();
  const std::string shape = contains(text, ".Shape~") ? "" : fmt::format(".Shape~{0}x{0}", side);
  const Puzzle rules = read_variant(shape + std::string(text)).position->puzzle;
  if (rules.clues.side() != side) {
    throw Error(
        fmt::format("the rules are for a {0}x{0}, not a {1}x{1}", rules.clues.side(), side));
  }
  for (Cell cell = 0; cell < rules.clues.size(); cell++) {
    if (rules.clues[cell] == 0) continue;
    if (puzzle.clues[cell] != 0 && puzzle.clues[cell] != rules.clues[cell]) {
      throw Error(fmt::format("the grid and its rules differ in {}", rules.shape().name_of(cell)));
    }
    puzzle.clues[cell] = rules.clues[cell];
  }
  if (!rules.candidates.empty()) puzzle.candidates = rules.candidates;
  Settings more;
  more.rules = rules.rules;
  if (rules.shape() != Shape::for_side(side)) more.box = rules.shape();
  record = with_options(std::move(record), more);
  record.box_is_assumed = false;
}

}  // namespace

void set_regions(Puzzle& puzzle, const std::vector<int>& labels) {
  Rules& rules = puzzle.rules;
  rules.latin = false;
  rules.regions = number_regions(labels);
  const int side = puzzle.clues.side();
  const int width = static_cast<int>(std::count(labels.begin(), labels.begin() + side, labels[0]));
  const Shape boxes{side / width, width};
  if (boxes.side() != side || rules.regions != box_regions(boxes)) return;
  // The box shape must not change under houses that are laid out by it.
  const auto follows_boxes = [](const Constraint& rule) { return rule.kind->traits.follows_boxes; };
  if (boxes != puzzle.shape() && std::ranges::any_of(rules.constraints, follows_boxes)) return;
  reshape(boxes, puzzle.clues);
  rules.regions.clear();
}

bool has_rules_field(std::string_view line, const Settings& settings) {
  if (has_rules_tag(line)) return true;
  const std::size_t tags = find_tags(line);
  if (tags != kNowhere && tags > 0 && line[tags - 1] == '\t') return true;
  return find_constraints_after_cells(line, settings) != kNowhere;
}

bool is_layout(std::string_view text) { return !regions_in(text).empty(); }

bool is_applicable_rule(std::string_view text) {
  return is_layout(text) || (are_constraints(text) && !has_clues(text));
}

Record read_with_rules(const Reader& read, std::span<const std::string> rules,
                       const Settings& settings) {
  // A prime side is read only if it needs no boxes.
  const auto replaces_boxes = [](const std::string& text) {
    return is_layout(text) || contains(text, ".NoBoxes");
  };
  Settings own = settings;
  const bool has_own_boxes = std::ranges::any_of(rules, replaces_boxes);
  own.rules.latin |= has_own_boxes;
  Record record = read(own);
  if (!record.position) return record;
  if (has_own_boxes) record.position->puzzle.rules.latin = settings.rules.latin;
  for (const std::string& text : rules) {
    Puzzle& puzzle = record.position->puzzle;
    if (const std::vector<int> regions = regions_in(text); !regions.empty()) {
      if (std::ssize(regions) != puzzle.clues.size()) {
        throw Error("the jigsaw's layout is not of its grid's size");
      }
      set_regions(puzzle, regions);
      record.box_is_assumed = false;
      record = with_options(std::move(record), {});
    } else if (are_constraints(text)) {
      add_constraints(text, record);
    } else if (states_further_rules(text)) {
      add_unapplied(text, puzzle.unapplied_rules);
    }
  }
  return record;
}

}  // namespace nonagrid::io
