#include "model/picture/picture.hpp"

#include <algorithm>

namespace nonagrid {

void Picture::fill(Layer layer, const Style& style, std::span<const Cell> cells) {
  for (const Cell cell : cells) on(layer).rectangle(style, box_of(layout_, cell));
}

void Picture::outline(Layer layer, const Style& style, std::span<const Cell> cells, double inset) {
  for (const Path& loop : outlines(layout_, cells, inset)) on(layer).polygon(style, loop);
}

void Picture::ring(Layer layer, Point& end, Point next) {
  on(layer).circle(style::kRing, end, style::kRingRadius);
  end = end + direction(end, next) * style::kRingRadius;
}

void Picture::corner_number(Cell cell, int number) {
  constexpr double kSize = 25;
  constexpr double kFigureWidth = 0.556 * kSize;  // in Helvetica
  const std::string figures = std::to_string(number);
  const Box box = box_of(layout_, cell);
  const double width = kFigureWidth * static_cast<double>(figures.size());
  on(Layer::corner).rectangle(style::kPaper, {box.left + 5, box.top + 5, width + 4, kSize - 2});
  text(style::kSign, {kSize, Align::left}, {box.left + 7, box.top + kSize}, figures);
}

std::pair<Point, Point> Picture::outside_number(std::span<const Cell> cells, int number) {
  constexpr double kSize = 40;
  constexpr double kReach = 36;  // from the number's middle to the picture's edge
  const Point first = centre(cells[0]);
  const Point across_a_corner{kCell, first.x == first.y ? -kCell : kCell};
  Point step = cells.size() > 1 ? centre(cells[1]) - first : across_a_corner;
  Point place = first - step;
  if (outside_places_.contains({place.x, place.y})) {  // the clue means the same at the other end
    place = centre(cells.back()) + step;
    step = Point{} - step;
  }
  // Each place counts those who asked for it, so that many clues on one line need no long walk.
  while (const int earlier = outside_places_[{place.x, place.y}]++) place = place - step * earlier;
  const double beyond =
      std::max({-place.x, -place.y, place.x - grid_.width, place.y - grid_.height});
  margin_ = std::max(margin_, beyond + kReach);
  on(Layer::outside).label(style::kSign, kSize, place, std::to_string(number));
  return {place, step};
}

Path Picture::centres(std::span<const Cell> cells) const {
  Path path;
  for (const Cell cell : cells) path.push_back(centre(cell));
  return path;
}

bool Picture::claim(std::string_view name, std::span<const Cell> cells) {
  std::set<int>& taken = claimed(name);
  if (std::ranges::any_of(cells, [&](Cell cell) { return taken.contains(cell); })) return false;
  const std::size_t before = taken.size();
  taken.insert(cells.begin(), cells.end());
  return taken.size() == before + cells.size();
}

void Picture::play(Canvas& canvas, Layer first, Layer last) const {
  std::for_each(figures_.lower_bound(first), figures_.upper_bound(last),
                [&](const auto& figure) { figure.second(canvas); });
}

void Picture::path(const Style& style, std::span<const Point> points, bool closed) {
  figures_.emplace(layer_, [&style, closed, kept = Path(points.begin(), points.end())](Canvas& to) {
    to.path(style, kept, closed);
  });
}

void Picture::circle(const Style& style, Point centre, double radius) {
  figures_.emplace(layer_, [=, &style](Canvas& to) { to.circle(style, centre, radius); });
}

void Picture::text(const Style& style, Lettering lettering, Point anchor, std::string_view text) {
  figures_.emplace(layer_, [=, &style, kept = std::string(text)](Canvas& to) {
    to.text(style, lettering, anchor, kept);
  });
}

}  // namespace nonagrid
