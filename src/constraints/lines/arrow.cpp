// The first cell, or the number in a pill of two or three, is the sum of the others.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct Arrow : Line {
  using Line::Line;

  static std::size_t head_size(const Placed& arrow) { return arrow.value_or(1); }
  static std::span<const Cell> head(const Placed& arrow) {
    return arrow.cells.first(head_size(arrow));
  }
  static std::span<const Cell> shaft(const Placed& arrow) {
    return arrow.cells.subspan(head_size(arrow));
  }

  bool holds(DigitsOnCells digits, const Placed& arrow) const override {
    return Reach(digits.first(head_size(arrow)), arrow, 10)
        .narrow_to({digits.subspan(head_size(arrow)), arrow});
  }
  void lower(const Placed& arrow, Primitives& out) const override {
    out.add_sum(shaft(arrow), 0, head(arrow), 10);
  }

  // Each line starts in the circle or pill.
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    const int size = static_cast<int>(item.cells.size());
    for (const std::vector<Cell>& line : item.lines()) {
      if (size < 1 || size > 3)
        throw Error(fmt::format("a pill has {} cells, expected 1 to 3", size));
      std::vector<Cell> cells = item.cells;
      std::ranges::sort(cells);
      cells.insert(cells.end(), line.begin() + 1, line.end());
      rules.add(size == 1 ? Constraint{*this, cells} : Constraint{"pill arrow", cells, {size}});
    }
  }

  static Depiction draw_shaft(Path path, Picture& picture) {
    const Point heading = direction(path[path.size() - 2], path.back());
    path.back() = path.back() + heading * 12;
    picture.on(Layer::arrow).line(style::kPointer, path);
    picture.on(Layer::arrow).line(style::kPointer, arrowhead(path.back(), heading, 16));
    return Depiction::drawn;
  }
  Depiction draw(const Placed& arrow, Picture& picture) const override {
    if (!is_drawable(arrow)) return Depiction::stated;
    Path path = picture.centres(arrow.cells);
    picture.ring(Layer::arrow, path[0], path[1]);
    return draw_shaft(path, picture);
  }
  std::string statement(const Placed& arrow) const override {
    return fmt::format("{} {} the sum of {}.", arrow.names(head(arrow)),
                       head_size(arrow) == 1 ? "is" : "form a number,", arrow.names(shaft(arrow)));
  }
};

// Its value is the size of the pill.
struct PillArrow : Arrow {
  static constexpr Style kEdge{
      .name = "pill-edge", .stroke = style::kGrey, .width = 79.5, .round = true};
  static constexpr Style kInside{
      .name = "pill", .stroke = style::kWhite, .width = 72.5, .round = true};

  PillArrow()
      : Arrow({.name = "pill arrow",
               .order = 22,
               .iss = {"PillArrow"},
               .legend = "Digits on an arrow add up to the number in its pill.",
               .form = {.cells = {3, Form::kMostCells}, .value_count = {1, 1}, .value = {2, 3}}}) {}

  std::string_view defect(const Placed& arrow) const override {
    if (arrow.layout.digit_count() > 9) return "needs a grid whose digits end at 9 or below";
    if (arrow.cells.size() <= head_size(arrow)) return "has no cells beyond its pill";
    return std::ranges::is_sorted(head(arrow)) ? "" : "has a pill that is not in reading order";
  }

  void read_iss(const IssItem& item, Rules& rules) const override {
    Constraint arrow = item.value_and_cells(*this);
    const int size =
        arrow.values.empty() ? 0 : std::clamp<int>(arrow.values[0], 0, arrow.cells.size());
    std::ranges::sort(std::span(arrow.cells).first(size));
    rules.add(std::move(arrow));
  }

  // The shaft leaves from the nearest cell of the pill.
  Depiction draw(const Placed& arrow, Picture& picture) const override {
    const Layout& layout = arrow.layout;
    const auto touches_shaft = [&](Cell cell) {
      return is_unbroken(layout, std::array{cell, shaft(arrow)[0]});
    };
    if (!is_unbroken(layout, head(arrow)) || !is_unbroken(layout, shaft(arrow)) ||
        std::ranges::none_of(head(arrow), touches_shaft)) {
      return Depiction::stated;
    }
    const Path pill = picture.centres(head(arrow));
    picture.on(Layer::pill).line(kEdge, pill);
    picture.on(Layer::pill).line(kInside, pill);
    Path path = picture.centres(shaft(arrow));
    const Point root = std::ranges::min(pill, {}, [&](Point point) {
      return std::abs(point.x - path[0].x) + std::abs(point.y - path[0].y);
    });
    path.insert(path.begin(), root + direction(root, path[0]) * style::kRingRadius);
    return draw_shaft(path, picture);
  }
};

void register_arrow(Registry& registry) {
  registry.add<Arrow>(Kind::Traits{.name = "arrow",
                                   .order = 21,
                                   .iss = {"Arrow"},
                                   .fpuzzles = {"arrow"},
                                   .legend = "Digits on an arrow add up to the one in its circle.",
                                   .form = {.cells = {2, Form::kMostCells}}});
  registry.add<PillArrow>();
}

}  // namespace nonagrid::kinds
