// A cell that is less, or greater, than each neighbour that is not marked in the same way.
#include "constraints/cells/marked_cell.hpp"

namespace nonagrid::kinds {

struct Extreme : MarkedCell {
  explicit Extreme(bool maximum)
      : MarkedCell({.name = maximum ? "maximum" : "minimum",
                    .order = maximum ? 43 : 42,
                    .fpuzzles = {maximum ? "maximum" : "minimum"}}),
        is_maximum(maximum) {}

  const bool is_maximum;

  std::vector<Cell> rivals(const Placed& mark) const {
    std::vector<Cell> cells = mark.layout.neighbours(mark.cells[0]);
    std::erase_if(cells, [&](Cell other) { return mark.scene.has(*this, other); });
    return cells;
  }

  void check(const Placed& mark, const Grid& grid, const Blame& blame) const override {
    const Cell cell = mark.cells[0];
    for (const Cell rival : rivals(mark)) {
      if (grid[cell] == 0 || grid[rival] == 0) continue;
      if (is_maximum ? grid[cell] <= grid[rival] : grid[cell] >= grid[rival]) {
        blame_pair(mark, cell, rival, fmt::format("break a {}", traits.name), blame);
      }
    }
  }
  void lower(const Placed& mark, Primitives& out) const override {
    for (const Cell rival : rivals(mark)) {
      out.add(is_maximum ? Rising{{rival, mark.cells[0]}} : Rising{{mark.cells[0], rival}});
    }
  }

  void write_iss(const Placed& mark, IssWriter& out) const override {
    std::vector<Cell> cells = rivals(mark);
    if (cells.empty()) return;
    cells.insert(is_maximum ? cells.begin() : cells.end(), mark.cells[0]);
    out.start("GreaterThan").cells(cells);
  }

  // A chevron points to the lesser side of each edge that the rule applies to.
  Depiction draw(const Placed& mark, Picture& picture) const override {
    picture.fill(Layer::shade, style::kShading, mark.cells);
    const Point centre = picture.centre(mark.cells[0]);
    for (const Cell rival : rivals(mark)) {
      const Point out = direction(centre, picture.centre(rival));
      picture.on(Layer::chevron)
          .line(style::kPointer, is_maximum ? arrowhead(centre + out * 44, out, 9)
                                            : arrowhead(centre + out * 35, out * -1, 9));
    }
    return Depiction::drawn;
  }
  std::string legend(const Placed&) const override {
    return fmt::format("A cell with {} than the neighbours on those sides.",
                       is_maximum ? "outward marks is greater" : "inward marks is less");
  }
};

void register_extreme(Registry& registry) {
  for (const bool maximum : {false, true}) registry.add<Extreme>(maximum);
}

}  // namespace nonagrid::kinds
