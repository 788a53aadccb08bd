// More boxes, one cell from the edge and from each other: four in a 9x9.
#include "constraints/global/grid_wide.hpp"

namespace nonagrid::kinds {

struct Windoku : MoreHouses {
  Windoku()
      : MoreHouses({.name = "windoku",
                    .order = 2,
                    .iss = {"Windoku"},
                    .switches = {{"windoku"}},
                    .follows_boxes = true,
                    .legend = "Each shaded window holds every digit once."},
                   "window") {}

  std::vector<std::vector<Cell>> houses(const Constraint&, Shape shape) const override {
    const auto [rows, columns] = shape;
    std::vector<std::vector<Cell>> windows;
    for (int top = 1; top + rows < shape.side(); top += rows + 1) {
      for (int left = 1; left + columns < shape.side(); left += columns + 1) {
        std::vector<Cell>& window = windows.emplace_back();
        for (int i = 0; i < shape.side(); i++) {
          window.push_back(shape.cell_at(top + i / columns, left + i % columns));
        }
      }
    }
    return windows;
  }

  Depiction draw(const Placed& rule, Picture& picture) const override {
    for (const std::vector<Cell>& window : houses(rule.constraint, rule.layout.shape())) {
      picture.fill(Layer::house, style::kShading, window);
    }
    return Depiction::drawn;
  }
};

void register_windoku(Registry& registry) { registry.add<Windoku>(); }

}  // namespace nonagrid::kinds
