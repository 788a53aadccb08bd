#include "render/text_legend.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>
#include <vector>

#include "render/rules_picture.hpp"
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

// Outlines cages, each with its sum in its first cell. A cell in none has a dot.
class CageMap {
 public:
  explicit CageMap(const Layout& layout) : layout_(layout), cage_of_(layout.cell_count()) {}

  // False if the map could not show the constraint truly.
  bool add(const Constraint& cage) {
    const auto is_taken = [&](Cell cell) { return cage_of_[cell] != 0; };
    if (!cage.kind->traits.is_mapped || cage.values.empty() ||
        std::ranges::any_of(cage.cells, is_taken) || !is_connected(layout_, cage.cells)) {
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
      if (cage_of_[cell] == 0 && layout_.is_live(static_cast<Cell>(cell))) cells[cell].add(" .");
      cells[cell].pad_to(3);
    }
    std::string text = "# cages:\n";
    for (const char c : framed(layout_, cage_of_, cells, 0)) {
      if (text.back() == '\n') text += "# ";
      text += c;
    }
    return text;
  }

 private:
  const Layout& layout_;
  std::vector<int> cage_of_;  // From 1.
  std::map<Cell, int> sums_;
};

}  // namespace

std::string text_legend(const Puzzle& puzzle) {
  std::string warning =
      puzzle.unapplied_rules.empty() ? "" : fmt::format("# {}\n", unapplied_warning(puzzle));
  if (puzzle.rules.is_plain()) return warning;
  const Scene scene(puzzle);
  CageMap cages(scene.layout);
  std::vector<std::string> grid_wide;
  if (puzzle.rules.latin) grid_wide.emplace_back("latin square");
  if (!puzzle.rules.regions.empty()) grid_wide.emplace_back("jigsaw");
  std::map<const Kind*, std::vector<std::string>> drawn;
  for (const Constraint& rule : puzzle.rules.constraints) {
    if (cages.add(rule)) continue;
    (rule.kind->is_grid_wide() ? grid_wide : drawn[&*rule.kind])
        .push_back(rule.kind->label({rule, scene}));
  }
  std::string text = legend_entry("rules", grid_wide) + cages.draw();
  for (const Kind* kind : registered_kinds()) text += legend_entry(kind->traits.name, drawn[kind]);
  return text + warning;
}

}  // namespace nonagrid::render
