// What the kinds that follow a line of cells have in common.
#pragma once

#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct Line : Kind {
  // How a kind that is just a line is drawn.
  struct Pen {
    Layer layer;
    Style style;
  };

  explicit Line(Traits given, Pen its_pen = {}) : Kind(std::move(given)), pen(its_pen) {}

  const Pen pen;

  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    for (const std::vector<Cell>& line : item.lines()) rules.add({*this, line, item.values()});
  }

  static bool is_drawable(const Placed& line) {
    return line.cells.size() > 1 && is_unbroken(line.layout, line.cells);
  }

  // Where two lines of one kind share a cell, the drawing does not say which goes where.
  Depiction draw(const Placed& line, Picture& picture) const override {
    const bool is_alone = picture.claim(traits.name, line.cells);
    if (is_drawable(line)) picture.on(pen.layer).line(pen.style, picture.centres(line.cells));
    return drawn_if(is_drawable(line), is_alone);
  }
};

}  // namespace nonagrid::kinds
