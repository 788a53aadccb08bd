// What grids are drawn on.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace nonagrid {

// x grows to the right, and y downwards.
struct Point {
  double x = 0;
  double y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
};

struct Box {
  double left;
  double top;
  double width;
  double height;

  constexpr double right() const { return left + width; }
  constexpr double bottom() const { return top + height; }
  constexpr Point centre() const { return {left + width / 2, top + height / 2}; }
  constexpr Box grown(double by) const {
    return {left - by, top - by, width + 2 * by, height + 2 * by};
  }
};

using Colour = std::uint32_t;  // 0xRRGGBB
using Path = std::vector<Point>;

enum class Font : std::uint8_t { sans, sans_bold, serif, serif_bold, serif_italic };
enum class Align : std::uint8_t { left, centre, right };

struct Style {
  std::string_view name;  // the CSS class, after "ng-"
  std::optional<Colour> fill = {};
  std::optional<Colour> stroke = {};
  double width = 0;
  bool round = false;  // line ends and corners
  int dash = 0;        // the length of a dash, and of a gap
  Font font = Font::sans;
};

struct Lettering {
  double size;
  Align align = Align::centre;

  bool operator==(const Lettering&) const = default;
};

// Styles are constants: a canvas tells them apart by their address.
class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void path(const Style& style, std::span<const Point> points, bool closed) = 0;
  virtual void circle(const Style& style, Point centre, double radius) = 0;
  // `text` is UTF-8, and `anchor` lies on its baseline.
  virtual void text(const Style& style, Lettering lettering, Point anchor,
                    std::string_view text) = 0;

  void line(const Style& style, const Path& points) { path(style, points, false); }
  void polygon(const Style& style, const Path& points) { path(style, points, true); }
  void rectangle(const Style& style, Box box) {
    polygon(style, {{box.left, box.top},
                    {box.right(), box.top},
                    {box.right(), box.bottom()},
                    {box.left, box.bottom()}});
  }
  // Digits or capitals, with their middle at `centre`.
  void label(const Style& style, double size, Point centre, std::string_view label) {
    text(style, {size}, centre + Point{0, 0.355 * size}, label);
  }
};

}  // namespace nonagrid
