// Breaking text into lines. SVG and PDF break it alike, since neither is asked for its widths.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/picture/canvas.hpp"

namespace nonagrid::render {

// Throws `Error` unless `text` is UTF-8 and every character is one that can be shown.
std::wstring characters_of(std::string_view text);

// The text on one line, without what is not UTF-8, and with a space for what cannot be shown.
std::string showable(std::string_view text);

// At least the width of `text` in a serif font of size 1.
double width_of(std::string_view text);

struct TextBlock {
  static constexpr double kLeading = 1.25;

  double size;
  std::vector<std::string> lines;

  double height() const { return kLeading * size * static_cast<double>(lines.size()); }
  // `top` is the top of the first line, at its left end, middle or right end.
  void draw(Canvas& canvas, const Style& style, Align align, Point top) const;
};

// Sets `text` at `size`, or as much smaller as it takes to fit `room`.
TextBlock fit_text(std::string_view text, double size, Point room);

}  // namespace nonagrid::render
