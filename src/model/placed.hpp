#pragma once

#include <algorithm>
#include <span>
#include <tuple>

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

// A puzzle as its constraints see it: the layout, and where the others are.
class Scene {
 public:
  explicit Scene(const Puzzle& given) : puzzle(given), layout(given.layout()) {}

  // Whether a constraint of this kind is on that one cell, or has those two as its ends.
  bool has(KindName kind, Cell cell) const { return has(kind, cell, cell); }
  bool has(KindName kind, Cell a, Cell b) const {
    if (ends_.empty()) {
      for (const Constraint& rule : puzzle.rules.constraints) {
        if (rule.cells.empty()) continue;
        ends_.push_back(ends_of(rule.kind, rule.cells.front(), rule.cells.back()));
      }
      std::ranges::sort(ends_);
    }
    return std::ranges::binary_search(ends_, ends_of(kind, a, b));
  }

  const Puzzle& puzzle;
  const Layout layout;

 private:
  using Ends = std::tuple<Cell, Cell, std::uintptr_t>;
  static Ends ends_of(KindName kind, Cell a, Cell b) {
    return {std::min(a, b), std::max(a, b), reinterpret_cast<std::uintptr_t>(&*kind)};
  }

  mutable std::vector<Ends> ends_;  // listed when first asked for, since few kinds do
};

// One constraint in its puzzle.
struct Placed {
  Placed(const Constraint& given, const Scene& its_scene) : constraint(given), scene(its_scene) {}

  const Constraint& constraint;
  const Scene& scene;
  const Layout& layout = scene.layout;
  const std::span<const Cell> cells = constraint.cells;
  const std::span<const int> values = constraint.values;

  int value_or(int usual) const { return values.empty() ? usual : values[0]; }
  bool has_value(int value) const { return std::ranges::count(values, value) != 0; }

  // Such as "r1c1 r1c2".
  std::string names(std::span<const Cell> some, std::string_view separator = " ") const {
    std::string text;
    for (const Cell cell : some) text.append(text.empty() ? "" : separator) += layout.name_of(cell);
    return text;
  }
  std::string names() const { return names(cells); }
};

}  // namespace nonagrid
