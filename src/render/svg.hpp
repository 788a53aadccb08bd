#pragma once

#include <string>

#include "render/pages.hpp"

namespace nonagrid::render {

// Looks are written as attributes, which any CSS rule overrides. There are no ids and no style
// sheet, so many pictures can share a web page.
class SvgCanvas final : public Pages {
 public:
  // Pages of this size, in points, one below the other.
  explicit SvgCanvas(Point page_size = {}) : page_size_(page_size) {}

  void new_page() override;
  void enter(Point origin, double scale) override;
  void leave() override;
  void path(const Style& style, std::span<const Point> points, bool closed) override;
  void circle(const Style& style, Point centre, double radius) override;
  void text(const Style& style, Lettering lettering, Point anchor, std::string_view text) override;

  // The document, showing `view` at `scale` CSS pixels a unit.
  std::string finish(Box view, double scale);
  // The document, showing every page at its true size.
  std::string finish_pages();

 private:
  void use(const Style& style, std::optional<Lettering> lettering = {});
  void end_group();

  Point page_size_;
  int pages_ = 0;
  std::string body_;
  const Style* style_ = nullptr;  // of the open group
  std::optional<Lettering> lettering_;
};

}  // namespace nonagrid::render
