#include "render/grid_picture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/defect.hpp"
#include "nonagrid/error.hpp"
#include "render/styles.hpp"

namespace nonagrid::render {
namespace {

using Spot = DrawOptions::Spot;

// Each digit's pencil mark has its own place in a cell, as on a keypad.
class MarkPlaces {
 public:
  // With `caged`, they keep clear of outlines and their totals.
  MarkPlaces(const Layout& layout, bool caged, bool two_figures) : layout_(layout) {
    while (columns_ * columns_ < layout.digit_count()) columns_++;
    const int rows = (layout.digit_count() + columns_ - 1) / columns_;
    room_ = caged ? Box{15, 27, 70, 61} : Box{6, 6, 88, 88};
    pitch_ = {room_.width / columns_, room_.height / rows};
    size_ = std::min({pitch_.x * (two_figures ? 0.72 : 0.86), pitch_.y * 0.98, 30.0});
  }

  double size() const { return size_; }
  double radius() const { return 0.58 * size_; }

  Point centre(Spot spot) const {
    const Box cell = box_of(layout_, spot.cell);
    if (spot.digit == 0) return cell.centre();
    const int row = (spot.digit - 1) / columns_;
    const int column = (spot.digit - 1) % columns_;
    return {cell.left + room_.left + (column + 0.5) * pitch_.x,
            cell.top + room_.top + (row + 0.5) * pitch_.y};
  }

 private:
  const Layout& layout_;
  int columns_ = 1;
  Box room_{};
  Point pitch_;
  double size_ = 0;
};

class GridPainter {
 public:
  GridPainter(Canvas& canvas, const Position& position, const RulesPicture& rules,
              const DrawOptions& options)
      : canvas_(canvas),
        position_(position),
        options_(options),
        picture_(rules.picture()),
        layout_(rules.layout()),
        two_figures_(options.symbols.empty() && layout_.digit_count() > 9),
        marks_(layout_, picture_.has_outlines(), two_figures_) {}

  void draw() {
    picture_.play(canvas_, Layer::house, Layer::shade);
    for (const auto& [spot, tone] : options_.highlights) {
      if (spot.digit != 0) continue;
      canvas_.rectangle(style::kCellTones[static_cast<int>(tone)], box_of(layout_, spot.cell));
    }
    picture_.play(canvas_, Layer::pill, Layer::chevron);
    draw_lines();
    picture_.play(canvas_, Layer::area_edge, Layer::outside);
    draw_digits();
    draw_marks();
    for (const DrawOptions::Link& link : options_.links) draw_link(link);
  }

 private:
  void draw_lines() {
    const Box grid = picture_.grid();
    for (int i = 1; i < std::max(layout_.rows(), layout_.columns()); i++) {
      const double at = kCell * i;
      if (at < grid.width) canvas_.line(style::kCellLine, {{at, 0}, {at, grid.height}});
      if (at < grid.height) canvas_.line(style::kCellLine, {{0, at}, {grid.width, at}});
    }
    std::vector<Cell> live;
    for (Cell cell = 0; !layout_.is_one_grid() && cell < layout_.cell_count(); cell++) {
      layout_.is_live(cell) ? live.push_back(cell)
                            : canvas_.rectangle(style::kPaper, box_of(layout_, cell).grown(1));
    }
    for (const House& house : layout_.houses()) {
      if (house.is_bordered()) outline(style::kBorder, house.cells);
    }
    layout_.is_one_grid() ? canvas_.rectangle(style::kFrame, grid) : outline(style::kFrame, live);
  }

  void outline(const Style& style, std::span<const Cell> cells) {
    for (const Path& loop : outlines(layout_, cells, 0)) canvas_.polygon(style, loop);
  }

  void draw_digits() {
    const Grid digits = position_.digits();
    for (const bool clues : {true, false}) {
      for (Cell cell = 0; cell < digits.size(); cell++) {
        if (digits[cell] == 0 || (position_.puzzle.clues[cell] != 0) != clues) continue;
        canvas_.label(clues ? style::kClue : style::kEntry, two_figures_ ? 52 : 60,
                      picture_.centre(cell), symbol_of(digits[cell], options_.symbols));
      }
    }
  }

  void draw_marks() {
    std::vector<DigitSet> toned(layout_.cell_count());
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
    const DigitSet all = DigitSet::all(layout_.digit_count());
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
  const Picture& picture_;
  const Layout& layout_;
  bool two_figures_;
  MarkPlaces marks_;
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

void draw_grid(Canvas& canvas, const Position& position, const RulesPicture& rules,
               const DrawOptions& options) {
  GridPainter(canvas, position, rules, options).draw();
}

}  // namespace nonagrid::render
