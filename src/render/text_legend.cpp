#include "render/text_legend.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>
#include <vector>

#include "render/geometry.hpp"
#include "render/text_frame.hpp"

namespace nonagrid::render {
namespace {

// Such as "# odd: r1c1, r2c2", going on to further lines between items.
std::string legend_entry(std::string_view name, const std::vector<std::string>& items) {
  constexpr std::size_t kWidth = 78;
  if (items.empty()) return {};
  std::string text;
  std::string line = fmt::format("# {}: {}", name, items[0]);
  for (const std::string& item : std::span(items).subspan(1)) {
    line += ',';
    if (line.size() + item.size() >= kWidth) text += std::exchange(line, "#  ") + '\n';
    line += ' ' + item;
  }
  return text + line + '\n';
}

std::vector<std::string> grid_rule_names(const Rules& rules) {
  const std::pair<bool, std::string_view> kNames[] = {
      {rules.latin, "latin square"},
      {!rules.regions.empty(), "jigsaw"},
      {rules.falling_diagonal, "falling diagonal"},
      {rules.rising_diagonal, "rising diagonal"},
      {rules.windoku, "windoku"},
      {rules.disjoint_groups, "disjoint groups"},
      {rules.anti_knight, "anti-knight"},
      {rules.anti_king, "anti-king"},
      {rules.non_consecutive, "non-consecutive"},
      {rules.strict_white_dots, "all white dots given"},
      {rules.strict_black_dots, "all black dots given"},
      {rules.strict_xv, "all Xs and Vs given"}};
  std::vector<std::string> names;
  for (const auto& [applies, name] : kNames) {
    if (applies) names.emplace_back(name);
  }
  return names;
}

// Such as "r1c1-r1c2-r2c2 (15)".
std::string cells_and_values(Shape shape, const Constraint& constraint) {
  using enum Constraint::Kind;
  const std::vector<Cell>& cells = constraint.cells;
  std::string text = shape.name_of(cells[0]);
  for (std::size_t i = 1; i < cells.size(); i++) {
    if (constraint.kind == sandwich || constraint.kind == little_killer) {
      text += " to " + shape.name_of(cells.back());
      break;
    }
    const bool starts_copy = constraint.kind == clone && 2 * i == cells.size();
    text += starts_copy ? " = " : constraint.kind == greater ? " > " : "-";
    text += shape.name_of(cells[i]);
  }
  std::string values;
  for (const int value : constraint.values) values += fmt::format(" {}", value);
  return values.empty() ? text : fmt::format("{} ({})", text, values.substr(1));
}

// Outlines cages, each with its sum in its first cell. A cell in none has a dot.
class CageMap {
 public:
  explicit CageMap(Shape shape) : shape_(shape), cage_of_(shape.side() * shape.side()) {}

  // False if the map could not show the constraint truly.
  bool add(const Constraint& cage) {
    const auto is_taken = [&](Cell cell) { return cage_of_[cell] != 0; };
    if (cage.kind != Constraint::Kind::cage || cage.values.empty() ||
        std::ranges::any_of(cage.cells, is_taken) || !is_connected(shape_, cage.cells)) {
      return false;
    }
    sums_[*std::ranges::min_element(cage.cells)] = cage.values[0];
    for (const Cell cell : cage.cells) cage_of_[cell] = static_cast<int>(sums_.size());
    return true;
  }

  std::string draw() const {
    if (sums_.empty()) return {};
    std::vector<Inked> cells(cage_of_.size());
    for (const auto& [cell, sum] : sums_) cells[cell].add(std::to_string(sum));
    for (std::size_t cell = 0; cell < cells.size(); cell++) {
      if (cage_of_[cell] == 0) cells[cell].add(" .");
      cells[cell].pad_to(3);
    }
    std::string text = "# cages:\n";
    for (const char c : framed(shape_, cage_of_, cells, 0)) {
      if (text.back() == '\n') text += "# ";
      text += c;
    }
    return text;
  }

 private:
  Shape shape_;
  std::vector<int> cage_of_;  // From 1.
  std::map<Cell, int> sums_;
};

}  // namespace

std::string text_legend(const Puzzle& puzzle) {
  if (puzzle.rules.is_plain()) return {};
  CageMap cages(puzzle.shape());
  std::map<Constraint::Kind, std::vector<std::string>> others;
  for (const Constraint& constraint : puzzle.rules.constraints) {
    if (cages.add(constraint)) continue;
    others[constraint.kind].push_back(cells_and_values(puzzle.shape(), constraint));
  }
  std::string text = legend_entry("rules", grid_rule_names(puzzle.rules)) + cages.draw();
  for (const auto& [kind, items] : others) text += legend_entry(to_string(kind), items);
  return text;
}

}  // namespace nonagrid::render
