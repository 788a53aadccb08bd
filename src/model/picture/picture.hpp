// The drawing of a puzzle's constraints. They draw in any order, and it is played back in layers.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "model/picture/geometry.hpp"
#include "model/picture/palette.hpp"

namespace nonagrid {

// From the bottom up.
enum class Layer : std::uint8_t {
  // Shading, which highlights cover.
  house,
  area,
  copy,
  shade,
  // Lines and shapes, which the grid's own lines cross: the widest first, so that none is hidden.
  pill,
  disc,
  square,
  widest_line,
  wide_line,
  bulb,
  medium_line,
  narrow_line,
  ringed_line,
  thin_line,
  hairline,
  arrow,
  chevron,
  // Signs, on top of the grid's lines.
  area_edge,
  outline,
  corner,
  dot,
  letter,
  inequality,
  badge,
  outside,
};

class Picture : private Canvas {
 public:
  Picture(const Layout& layout, std::string_view symbols)
      : layout_(layout),
        symbols_(symbols),
        grid_{0, 0, kCell * layout.columns(), kCell * layout.rows()} {}

  // For drawing on one layer, until the next call.
  Canvas& on(Layer layer) {
    layer_ = layer;
    return *this;
  }
  void fill(Layer layer, const Style& style, std::span<const Cell> cells);
  void outline(Layer layer, const Style& style, std::span<const Cell> cells, double inset);
  // A ring around the end of a line, which it moves out to the ring's edge.
  void ring(Layer layer, Point& end, Point next);
  // A number in a cell's top left corner, for which pencil marks then make room.
  void corner_number(Cell cell, int number);
  // A number beside the grid, at the first free place in line with `cells`. Returns that place,
  // and the step from there towards the cells.
  std::pair<Point, Point> outside_number(std::span<const Cell> cells, int number);

  Point centre(Cell cell) const { return box_of(layout_, cell).centre(); }
  Point middle(std::span<const Cell> cells) const {
    return (centre(cells.front()) + centre(cells.back())) * 0.5;
  }
  Path centres(std::span<const Cell> cells) const;
  std::string_view symbols() const { return symbols_; }

  // Kinds that would hide each other claim their places under one name: their own, or these.
  static constexpr std::string_view kDisc = "disc", kCorner = "top left corner";
  std::set<int>& claimed(std::string_view name) { return claims_[name]; }
  // Takes the cells unless one is taken. False if so, or if they name a cell twice.
  bool claim(std::string_view name, std::span<const Cell> cells);

  // Draws the layers from `first` up to `last`.
  void play(Canvas& canvas, Layer first, Layer last) const;
  bool has_outlines() const { return figures_.contains(Layer::outline); }
  Box grid() const { return grid_; }
  // The grid with its frame and outside clues.
  Box extent() const { return grid_.grown(margin_); }

 private:
  void path(const Style& style, std::span<const Point> points, bool closed) override;
  void circle(const Style& style, Point centre, double radius) override;
  void text(const Style& style, Lettering lettering, Point anchor, std::string_view text) override;

  Layout layout_;
  std::string_view symbols_;
  Box grid_;
  double margin_ = style::kFrame.width / 2;
  Layer layer_ = {};
  std::multimap<Layer, std::function<void(Canvas&)>> figures_;
  std::map<std::string_view, std::set<int>> claims_;
  std::map<std::pair<double, double>, int> outside_places_;
};

}  // namespace nonagrid
