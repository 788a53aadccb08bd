// The cells at each position within the boxes are a house.
#include "constraints/global/grid_wide.hpp"

namespace nonagrid::kinds {

struct DisjointGroups : MoreHouses {
  DisjointGroups()
      : MoreHouses({.name = "disjoint groups",
                    .order = 3,
                    .iss = {"DisjointSets"},
                    .fpuzzles = {"disjointgroups"},
                    .switches = {{"disjoint-groups"}, {"disjoint"}},
                    .follows_boxes = true,
                    .legend = "Cells in the same position in their boxes differ."},
                   "disjoint group") {}

  std::vector<std::vector<Cell>> houses(const Constraint&, Shape shape) const override {
    std::vector<std::vector<Cell>> groups(shape.side());
    for (Cell cell = 0; cell < shape.cell_count(); cell++) {
      const int row = shape.row_of(cell) % shape.box_rows;
      groups[row * shape.box_columns + cell % shape.box_columns].push_back(cell);
    }
    return groups;
  }
};

void register_disjoint_groups(Registry& registry) { registry.add<DisjointGroups>(); }

}  // namespace nonagrid::kinds
