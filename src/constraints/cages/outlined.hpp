// What the kinds that are drawn as an outline, with a total in its corner, have in common.
#pragma once

#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct Outlined : Kind {
  using Kind::Kind;

  static Depiction outline(const Placed& area, Picture& picture, const Style& style) {
    constexpr double kInset = 10;
    if (!is_connected(area.layout, area.cells) || !picture.claim("outline", area.cells)) {
      return Depiction::stated;
    }
    const Cell head = std::ranges::min(area.cells);
    picture.outline(Layer::outline, style, area.cells, kInset);
    if (!area.values.empty()) picture.corner_number(head, area.values[0]);
    return drawn_if(true, !picture.claimed(Picture::kCorner).contains(head));
  }

  Constraint sample(const Grid& filling, Random& random) const override {
    Constraint area = Kind::sample(filling, random);
    for (int& total : area.values) total = total_of(area.cells, filling);
    return area;
  }
};

}  // namespace nonagrid::kinds
