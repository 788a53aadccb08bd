#pragma once

#include <string>

#include "model/picture/canvas.hpp"

namespace nonagrid::render {

// What a book is laid out on. It is all that the SVG and the PDF writer have to provide.
class Pages : public Canvas {
 public:
  virtual void new_page() = 0;
  // Until `leave`, a point p lands at origin + p * scale.
  virtual void enter(Point origin, double scale) = 0;
  virtual void leave() = 0;

  // The text with a question mark for each character that the fonts lack, at which `text` throws.
  virtual std::string within_fonts(std::string_view text) const { return std::string(text); }
};

}  // namespace nonagrid::render
