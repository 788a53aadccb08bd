// The cells of a grid as lines of text, with a border wherever two areas meet.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "nonagrid/grid.hpp"

namespace nonagrid::render {

// Text that knows how many columns it takes on the screen.
struct Inked {
  std::string text;
  int width = 0;

  void add(std::string_view plain, std::string_view colour = {}) {
    if (!colour.empty()) text.append("\x1b[").append(colour).append("m");
    text += plain;
    if (!colour.empty()) text += "\x1b[0m";
    width += static_cast<int>(plain.size());
  }
  void pad_to(int columns) { add(std::string(std::max(columns - width, 0), ' ')); }
};

// `areas` has a number for each cell, such as that of its box. A column is as wide as its widest
// cell, and `margin` spaces follow each place where an upright border may stand.
std::string framed(const Layout& layout, std::span<const int> areas, std::span<const Inked> cells,
                   int margin);

}  // namespace nonagrid::render
