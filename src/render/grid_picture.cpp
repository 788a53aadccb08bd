#include "render/grid_picture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/marks.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/write.hpp"
#include "render/geometry.hpp"
#include "render/styles.hpp"
#include "render/variant_picture.hpp"

namespace nonagrid::render {
namespace {

using Spot = DrawOptions::Spot;

// Each digit's pencil mark has its own place in a cell, as on a keypad.
class MarkLayout {
 public:
  MarkLayout(const Puzzle& puzzle, bool two_figures) : shape_(puzzle.shape()) {
    while (columns_ * columns_ < shape_.side()) columns_++;
    const int rows = (shape_.side() + columns_ - 1) / columns_;
    const auto has_corner_sum = [](const Constraint& constraint) {
      return constraint.kind == Constraint::Kind::cage || constraint.kind == Constraint::Kind::sum;
    };
    const bool caged = std::ranges::any_of(puzzle.rules.constraints, has_corner_sum);
    room_ = caged ? Box{15, 27, 70, 61} : Box{6, 6, 88, 88};
    pitch_ = {room_.width / columns_, room_.height / rows};
    size_ = std::min({pitch_.x * (two_figures ? 0.72 : 0.86), pitch_.y * 0.98, 30.0});
  }

  double size() const { return size_; }
  double radius() const { return 0.58 * size_; }

  Point centre(Spot spot) const {
    const Box cell = box_of(shape_, spot.cell);
    if (spot.digit == 0) return cell.centre();
    const int row = (spot.digit - 1) / columns_;
    const int column = (spot.digit - 1) % columns_;
    return {cell.left + room_.left + (column + 0.5) * pitch_.x,
            cell.top + room_.top + (row + 0.5) * pitch_.y};
  }

 private:
  Shape shape_;
  int columns_ = 1;
  Box room_{};
  Point pitch_;
  double size_ = 0;
};

class GridPainter {
 public:
  GridPainter(Canvas& canvas, const Position& position, const DrawOptions& options)
      : canvas_(canvas),
        position_(position),
        options_(options),
        shape_(position.puzzle.shape()),
        two_figures_(options.symbols.empty() && shape_.side() > 9),
        marks_(position.puzzle, two_figures_) {}

  void draw() {
    draw_shading(canvas_, position_.puzzle);
    for (const auto& [spot, tone] : options_.highlights) {
      if (spot.digit != 0) continue;
      canvas_.rectangle(style::kCellTones[static_cast<int>(tone)], box_of(shape_, spot.cell));
    }
    draw_variant_lines(canvas_, position_.puzzle);
    draw_lines();
    draw_variant_signs(canvas_, position_.puzzle, options_.symbols);
    draw_digits();
    draw_marks();
    for (const DrawOptions::Link& link : options_.links) draw_link(link);
  }

 private:
  void draw_lines() {
    const double side = kCell * shape_.side();
    for (int i = 1; i < shape_.side(); i++) {
      canvas_.line(style::kCellLine, {{kCell * i, 0}, {kCell * i, side}});
      canvas_.line(style::kCellLine, {{0, kCell * i}, {side, kCell * i}});
    }
    for (const House& house : houses(shape_, position_.puzzle.rules)) {
      if (house.kind != House::Kind::box && house.kind != House::Kind::region) continue;
      for (const Path& loop : outlines(shape_, house.cells, 0)) {
        canvas_.polygon(style::kBorder, loop);
      }
    }
    canvas_.rectangle(style::kFrame, {0, 0, side, side});
  }

  void draw_digits() {
    const Grid digits = position_.digits();
    for (const bool clues : {true, false}) {
      for (Cell cell = 0; cell < digits.size(); cell++) {
        if (digits[cell] == 0 || (position_.puzzle.clues[cell] != 0) != clues) continue;
        canvas_.label(clues ? style::kClue : style::kEntry, two_figures_ ? 52 : 60,
                      centre_of(shape_, cell), symbol_of(digits[cell], options_.symbols));
      }
    }
  }

  void draw_marks() {
    std::vector<DigitSet> toned(shape_.cell_count());
    for (const auto& [spot, tone] : options_.highlights) {
      if (spot.digit == 0) continue;
      toned[spot.cell].insert(spot.digit);
      canvas_.circle(style::kMarkTones[static_cast<int>(tone)], marks_.centre(spot),
                     marks_.radius());
    }
    const Grid digits = position_.digits();
    for (Cell cell = 0; cell < digits.size(); cell++) {
      if (digits[cell] == 0) write_marks(style::kMark, cell, marks_of(cell) - toned[cell]);
    }
    for (Cell cell = 0; cell < digits.size(); cell++) {
      write_marks(style::kTonedMark, cell, toned[cell]);
    }
  }

  DigitSet marks_of(Cell cell) const {
    const DigitSet all = DigitSet::all(shape_.side());
    if (!position_.marks.empty() && !position_.marks[cell].empty()) {
      return position_.marks[cell] & all;
    }
    const std::vector<DigitSet>& candidates = position_.puzzle.candidates;
    // A cell that may take any digit looks the same as in any other puzzle.
    return candidates.empty() || (candidates[cell] & all) == all ? DigitSet{}
                                                                 : candidates[cell] & all;
  }

  void write_marks(const Style& style, Cell cell, DigitSet digits) {
    for (const Digit digit : digits) {
      canvas_.label(style, marks_.size(), marks_.centre({cell, digit}),
                    symbol_of(digit, options_.symbols));
    }
  }

  void draw_link(const DrawOptions::Link& link) {
    const Point from = marks_.centre(link.from);
    const Point to = marks_.centre(link.to);
    const Point heading = direction(from, to);
    const Point clearance = heading * (0.85 * marks_.radius());
    canvas_.line(link.strong ? style::kStrongLink : style::kWeakLink,
                 {from + clearance, to - clearance});
    canvas_.line(style::kStrongLink, arrowhead(to - clearance, heading, 8));
  }

  Canvas& canvas_;
  const Position& position_;
  const DrawOptions& options_;
  Shape shape_;
  bool two_figures_;
  MarkLayout marks_;
};

}  // namespace

void require_drawable(const Position& position, const DrawOptions& options) {
  require_well_formed(position);
  const Grid& digits = position.puzzle.clues;
  if (!options.symbols.empty() && std::ssize(options.symbols) != digits.side()) {
    throw Error(
        fmt::format("there are {} symbols, expected {}", options.symbols.size(), digits.side()));
  }
  const auto require_inside = [&](Spot spot) {
    if (spot.cell < 0 || spot.cell >= digits.size() || spot.digit > digits.side()) {
      throw Error("a highlight or link is outside the grid");
    }
  };
  for (const DrawOptions::Highlight& highlight : options.highlights) require_inside(highlight.spot);
  for (const DrawOptions::Link& link : options.links) {
    require_inside(link.from);
    require_inside(link.to);
  }
}

void draw_grid(Canvas& canvas, const Position& position, const DrawOptions& options) {
  GridPainter(canvas, position, options).draw();
}

}  // namespace nonagrid::render
