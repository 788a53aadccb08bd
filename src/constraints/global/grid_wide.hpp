// What the rules that take no cells have in common.
#pragma once

#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct GridWide : Kind {
  using Kind::Kind;

  Form form(const Layout&) const final {
    return {.cells = {0, 0}, .value_count = traits.form.value_count, .value = traits.form.value};
  }

  // Shows `visit` each two cells that are one of these steps apart.
  struct Offset {
    int down;
    int right;
  };
  template <class Visit>
  static void for_each_pair(const Layout& layout, std::span<const Offset> steps, Visit visit) {
    for (int row = 0; row < layout.rows(); row++) {
      for (int column = 0; column < layout.columns(); column++) {
        for (const auto [down, right] : steps) {
          if (layout.has_cell_at(row, column) && layout.has_cell_at(row + down, column + right)) {
            visit(layout.cell_at(row, column), layout.cell_at(row + down, column + right));
          }
        }
      }
    }
  }
};

// A rule that adds houses to a square grid.
struct MoreHouses : GridWide {
  MoreHouses(Traits given, std::string_view its_noun)
      : GridWide(std::move(given)), noun(its_noun) {}

  const std::string_view noun;

  std::string_view defect(const Placed& rule) const override {
    return rule.layout.is_one_grid() ? "" : "needs one square grid";
  }

  void check(const Placed&, const Grid&, const Blame&) const final {}  // the houses are checked

  // The cells of each house; one that is empty is left out, but keeps its number.
  virtual std::vector<std::vector<Cell>> houses(const Constraint& rule, Shape shape) const = 0;

  void add_houses(const Constraint& rule, const Layout& usual,
                  std::vector<House>& all) const final {
    if (!usual.is_one_grid()) return;
    int number = 0;
    for (std::vector<Cell>& cells : houses(rule, usual.shape())) {
      std::string name = fmt::format("{} {}", noun, ++number);
      if (!cells.empty()) all.push_back({House::Kind::extra, std::move(cells), std::move(name)});
    }
  }
};

// A rule against certain digits in cells that share an edge.
struct NeighbourBan : GridWide {
  using GridWide::GridWide;

  static constexpr Offset kEdges[] = {{0, 1}, {1, 0}};

  // The kinds of sign that lift the ban on their edge.
  virtual std::vector<KindName> exemptions() const { return {}; }
  // For the checker: what is wrong with these digits, such as "hold consecutive digits".
  virtual std::string fault(const Placed& rule, int low, int high) const = 0;
  // For the engines.
  virtual bool allows(const Placed& rule, int a, int b) const = 0;

  template <class Visit>
  void for_each_edge(const Placed& rule, Visit visit) const {
    const std::vector<KindName> signs = exemptions();
    for_each_pair(rule.layout, kEdges, [&](Cell a, Cell b) {
      const auto is_here = [&](KindName sign) { return rule.scene.has(sign, a, b); };
      if (std::ranges::none_of(signs, is_here)) visit(a, b);
    });
  }

  void check(const Placed& rule, const Grid& grid, const Blame& blame) const final {
    for_each_edge(rule, [&](Cell a, Cell b) {
      const auto [low, high] = std::minmax({grid[a], grid[b]});
      if (low == 0) return;
      if (const std::string what = fault(rule, low, high); !what.empty()) {
        blame_pair(rule, a, b, what, blame);
      }
    });
  }
  void lower(const Placed& rule, Primitives& out) const final {
    const int allowed = out.relation([&](int a, int b) { return allows(rule, a, b); });
    for_each_edge(rule, [&](Cell a, Cell b) { out.add_related(a, b, allowed); });
  }
};

}  // namespace nonagrid::kinds
