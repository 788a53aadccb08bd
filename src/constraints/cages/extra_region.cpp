// Distinct digits.
#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct ExtraRegion : Kind {
  static constexpr Style kTint{.name = "region", .fill = 0xe2f0e4};
  static constexpr Style kEdge{.name = "region-edge", .stroke = 0x4d9a5c, .width = 2};

  ExtraRegion()
      : Kind({.name = "extra region",
              .order = 11,
              .iss = {"AllDifferent"},
              .fpuzzles = {"extraregion"},
              .legend = "Digits in a green region differ.",
              .statement = "{cells} differ.",
              .form = {.has_distinct_cells = true}}) {}

  bool holds(DigitsOnCells digits, const Placed&) const override { return are_distinct(digits); }
  void lower(const Placed& region, Primitives& out) const override {
    out.add_different(region.cells);
  }

  Depiction draw(const Placed& region, Picture& picture) const override {
    if (!is_connected(region.layout, region.cells) || !picture.claim("area", region.cells)) {
      return Depiction::stated;
    }
    picture.fill(Layer::area, kTint, region.cells);
    picture.outline(Layer::area_edge, kEdge, region.cells, 6);
    return Depiction::drawn;
  }
};

void register_extra_region(Registry& registry) { registry.add<ExtraRegion>(); }

}  // namespace nonagrid::kinds
