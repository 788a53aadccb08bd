// What the kinds that are a sign between two neighbours have in common.
#pragma once

#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct Edge : Kind {
  using Kind::Kind;

  Form form(const Layout&) const override { return {.cells = {2, 2}}; }
  std::string_view defect(const Placed& sign) const override {
    const bool touch =
        std::ranges::count(sign.layout.neighbours(sign.cells[0]), sign.cells[1]) != 0;
    return touch ? "" : "is not between two neighbours";
  }

  // A list of cells is a sign from each to every later one that is its neighbour.
  void read_iss(const IssItem& item, Rules& rules) const override {
    const Constraint list = item.value_and_cells(*this);
    const std::size_t before = rules.constraints.size();
    std::map<Cell, std::size_t> places;
    for (std::size_t i = 0; i < list.cells.size(); i++) places.emplace(list.cells[i], i);
    for (const auto& [cell, place] : places) {
      for (const Cell other : item.layout.neighbours(cell)) {
        const auto found = places.find(other);
        if (found != places.end() && found->second > place) {
          rules.add({*this, {cell, other}, list.values});
        }
      }
    }
    if (rules.constraints.size() == before) throw Error("no two cells are neighbours");
  }

  virtual void draw_sign(const Placed& sign, Point middle, Picture& picture) const = 0;
  Depiction draw(const Placed& sign, Picture& picture) const final {
    const auto [first, second] = std::ranges::minmax(sign.cells);
    if (!picture.claim(second == first + 1 ? "right edge" : "lower edge", std::array{first})) {
      return Depiction::stated;
    }
    draw_sign(sign, picture.middle(sign.cells), picture);
    return Depiction::drawn;
  }
};

}  // namespace nonagrid::kinds
