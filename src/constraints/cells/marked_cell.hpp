// What the kinds that mark one cell have in common.
#pragma once

#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct MarkedCell : Kind {
  using Kind::Kind;

  Form form(const Layout&) const override { return {.cells = {1, 1}}; }

  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    rules.add({*this, {read_cell(item.cell, item.layout)}});
  }
};

}  // namespace nonagrid::kinds
