#include "render/variant_picture.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include "model/neighbours.hpp"
#include "nonagrid/write.hpp"
#include "render/depiction.hpp"
#include "render/geometry.hpp"
#include "render/styles.hpp"

namespace nonagrid::render {
namespace {

using Kind = Constraint::Kind;

constexpr double kRingRadius = 38;

class VariantPainter {
 public:
  VariantPainter(Canvas& canvas, const Puzzle& puzzle)
      : canvas_(canvas), puzzle_(puzzle), shape_(puzzle.shape()), depictions_(depictions(puzzle)) {}

  void draw_shading() {
    for (const House& house : houses(shape_, puzzle_.rules)) {
      if (house.kind == House::Kind::window) fill(style::kWindow, house.cells);
    }
    for (const Constraint* region : all({Kind::extra_region})) fill(style::kRegion, region->cells);
    for (const Constraint* clone : all({Kind::clone})) fill(style::kClone, clone->cells);
    for (const Constraint* extreme : all({Kind::minimum, Kind::maximum})) {
      fill(style::kWindow, extreme->cells);
    }
  }

  // From the widest to the narrowest, so that none hides another.
  void draw_lines() {
    for (const Constraint* arrow : all({Kind::pill_arrow})) draw_pill(*arrow);
    for (const Constraint* odd : all({Kind::odd})) canvas_.circle(style::kShape, start(*odd), 36);
    for (const Constraint* even : all({Kind::even})) {
      canvas_.rectangle(style::kShape, box_of(shape_, even->cells[0]).grown(-15));
    }
    draw_each(Kind::renban, style::kRenban);
    draw_each(Kind::thermometer, style::kThermometer);
    for (const Constraint* line : all({Kind::thermometer})) {
      canvas_.circle(style::kShape, start(*line), kRingRadius);
    }
    draw_each(Kind::whisper, style::kWhisper);
    draw_each(Kind::region_sum, style::kRegionSum);
    for (const Constraint* line : all({Kind::between})) draw_between(*line);
    draw_each(Kind::palindrome, style::kPalindrome);
    const double side = kCell * shape_.side();
    if (puzzle_.rules.falling_diagonal) canvas_.line(style::kDiagonal, {{0, 0}, {side, side}});
    if (puzzle_.rules.rising_diagonal) canvas_.line(style::kDiagonal, {{0, side}, {side, 0}});
    for (const Constraint* arrow : all({Kind::arrow, Kind::pill_arrow})) draw_arrow(*arrow);
    draw_extremes(Kind::minimum);
    draw_extremes(Kind::maximum);
  }

  void draw_signs(std::string_view symbols) {
    draw_cages();
    for (const Constraint* pair : all({Kind::white_dot, Kind::black_dot})) draw_dot(*pair);
    for (const Constraint* pair : all({Kind::x, Kind::v})) {
      canvas_.circle(style::kPaper, middle(*pair), 15);
      canvas_.label(style::kSign, 30, middle(*pair), pair->kind == Kind::x ? "X" : "V");
    }
    for (const Constraint* pair : all({Kind::greater})) {
      const Point heading = direction(start(*pair), middle(*pair));
      canvas_.circle(style::kPaper, middle(*pair), 14);
      canvas_.line(style::kInequality, arrowhead(middle(*pair) + heading * 7, heading, 15));
    }
    for (const Constraint* square : all({Kind::quadruple})) draw_quadruple(*square, symbols);
    for (const OutsideClue& clue : outside_clues(puzzle_)) draw_outside(clue);
  }

 private:
  std::vector<const Constraint*> all(std::initializer_list<Kind> kinds) const {
    std::vector<const Constraint*> found;
    for (std::size_t i = 0; i < depictions_.size(); i++) {
      const Constraint& constraint = puzzle_.rules.constraints[i];
      if (depictions_[i] != Depiction::stated && std::ranges::count(kinds, constraint.kind) != 0) {
        found.push_back(&constraint);
      }
    }
    return found;
  }

  Point start(const Constraint& constraint) const { return centre_of(shape_, constraint.cells[0]); }

  Point middle(const Constraint& constraint) const {
    return (start(constraint) + centre_of(shape_, constraint.cells.back())) * 0.5;
  }

  Path centres(std::span<const Cell> cells) const {
    Path path;
    for (const Cell cell : cells) path.push_back(centre_of(shape_, cell));
    return path;
  }

  void fill(const Style& style, std::span<const Cell> cells) {
    for (const Cell cell : cells) canvas_.rectangle(style, box_of(shape_, cell));
  }

  void draw_each(Kind kind, const Style& style) {
    for (const Constraint* line : all({kind})) canvas_.line(style, centres(line->cells));
  }

  // Draws a ring around `end`, and moves it out to the ring's edge.
  void draw_ring(Point& end, Point next) {
    canvas_.circle(style::kRing, end, kRingRadius);
    end = end + direction(end, next) * kRingRadius;
  }

  void draw_between(const Constraint& line) {
    Path path = centres(line.cells);
    draw_ring(path.front(), path[1]);
    draw_ring(path.back(), path[path.size() - 2]);
    canvas_.line(style::kBetween, path);
  }

  void draw_pill(const Constraint& arrow) {
    const Path path = centres(std::span(arrow.cells).first(arrow.values[0]));
    canvas_.line(style::kPillEdge, path);
    canvas_.line(style::kPill, path);
  }

  void draw_arrow(const Constraint& arrow) {
    const std::span<const Cell> cells = arrow.cells;
    Path path;
    if (arrow.kind == Kind::arrow) {
      path = centres(cells);
      draw_ring(path[0], path[1]);
    } else {
      const std::span<const Cell> shaft = cells.subspan(arrow.values[0]);
      path = centres(shaft);
      const Point root = nearest(centres(cells.first(arrow.values[0])), path[0]);
      path.insert(path.begin(), root + direction(root, path[0]) * kRingRadius);
    }
    const Point heading = direction(path[path.size() - 2], path.back());
    path.back() = path.back() + heading * 12;
    canvas_.line(style::kPointer, path);
    canvas_.line(style::kPointer, arrowhead(path.back(), heading, 16));
  }

  static Point nearest(const Path& points, Point to) {
    return std::ranges::min(points, {}, [&](Point point) {
      return std::abs(point.x - to.x) + std::abs(point.y - to.y);
    });
  }

  // A chevron points to the lesser side of each edge that the rule applies to.
  void draw_extremes(Kind kind) {
    std::set<Cell> cells;
    for (const Constraint* extreme : all({kind})) cells.insert(extreme->cells[0]);
    for (const Cell cell : cells) {
      const Point centre = centre_of(shape_, cell);
      for (const Cell neighbour : neighbours(cell, shape_)) {
        if (cells.contains(neighbour)) continue;
        const Point out = direction(centre, centre_of(shape_, neighbour));
        canvas_.line(style::kPointer, kind == Kind::maximum
                                          ? arrowhead(centre + out * 44, out, 9)
                                          : arrowhead(centre + out * 35, out * -1, 9));
      }
    }
  }

  void outline(const Style& style, const Constraint& area, double inset) {
    for (const Path& loop : outlines(shape_, area.cells, inset)) canvas_.polygon(style, loop);
  }

  void draw_cages() {
    constexpr double kSumSize = 25;
    for (const Constraint* area : all({Kind::extra_region})) outline(style::kRegionEdge, *area, 6);
    const std::vector<const Constraint*> cages = all({Kind::cage, Kind::sum});
    for (const Constraint* cage : cages) {
      outline(cage->kind == Kind::cage ? style::kCage : style::kSum, *cage, 10);
    }
    for (const Constraint* cage : cages) {
      if (cage->values.empty()) continue;
      const std::string sum = std::to_string(cage->values[0]);
      const Box head = box_of(shape_, std::ranges::min(cage->cells));
      const double width = 0.556 * kSumSize * static_cast<double>(sum.size());
      canvas_.rectangle(style::kPaper, {head.left + 5, head.top + 5, width + 4, kSumSize - 2});
      canvas_.text(style::kSign, {kSumSize, Align::left}, {head.left + 7, head.top + kSumSize},
                   sum);
    }
  }

  void draw_dot(const Constraint& pair) {
    const bool white = pair.kind == Kind::white_dot;
    canvas_.circle(white ? style::kWhiteDot : style::kBlackDot, middle(pair),
                   pair.values.empty() ? 10 : 14);
    if (pair.values.empty()) return;
    canvas_.label(white ? style::kSign : style::kInverseSign, 20, middle(pair),
                  std::to_string(pair.values[0]));
  }

  void draw_quadruple(const Constraint& square, std::string_view symbols) {
    std::string rows[2];
    for (std::size_t i = 0; i < square.values.size(); i++) {
      std::string& row = rows[i < 2 ? 0 : 1];
      row.append(row.empty() ? "" : " ") += symbol_of(square.values[i], symbols);
    }
    const double size = std::max(rows[0].size(), rows[1].size()) > 3 ? 15 : 21;
    const Point shift{0, rows[1].empty() ? 0 : 0.46 * size};
    canvas_.circle(style::kWhiteDot, middle(square), 27);
    canvas_.label(style::kSign, size, middle(square) - shift, rows[0]);
    if (!rows[1].empty()) canvas_.label(style::kSign, size, middle(square) + shift, rows[1]);
  }

  void draw_outside(const OutsideClue& clue) {
    canvas_.label(style::kSign, 40, clue.centre, std::to_string(clue.constraint->values[0]));
    if (clue.constraint->kind != Kind::little_killer) return;
    const Point tip = clue.centre + clue.step * 0.42;
    canvas_.line(style::kPointer, {clue.centre + clue.step * 0.22, tip});
    canvas_.line(style::kPointer, arrowhead(tip, direction(clue.centre, tip), 10));
  }

  Canvas& canvas_;
  const Puzzle& puzzle_;
  Shape shape_;
  std::vector<Depiction> depictions_;
};

}  // namespace

void draw_shading(Canvas& canvas, const Puzzle& puzzle) {
  VariantPainter(canvas, puzzle).draw_shading();
}

void draw_variant_lines(Canvas& canvas, const Puzzle& puzzle) {
  VariantPainter(canvas, puzzle).draw_lines();
}

void draw_variant_signs(Canvas& canvas, const Puzzle& puzzle, std::string_view symbols) {
  VariantPainter(canvas, puzzle).draw_signs(symbols);
}

}  // namespace nonagrid::render
