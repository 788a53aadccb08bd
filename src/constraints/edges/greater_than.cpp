// The first cell is greater than its neighbour, the second.
#include "constraints/edges/edge.hpp"

namespace nonagrid::kinds {

struct GreaterThan : Edge {
  static constexpr Style kSign{
      .name = "inequality", .stroke = style::kInk, .width = 4, .round = true};

  GreaterThan()
      : Edge({.name = "greater-than sign",
              .order = 34,
              .iss = {"GreaterThan"},
              .legend = "A sign between two cells points to the lesser digit."}) {}

  bool holds(DigitsOnCells digits, const Placed&) const override {
    return all_steps(digits, std::greater{});
  }
  void lower(const Placed& sign, Primitives& out) const override {
    out.add(Rising{{sign.cells[1], sign.cells[0]}});
  }

  void draw_sign(const Placed& sign, Point middle, Picture& picture) const override {
    const Point heading = direction(picture.centre(sign.cells[0]), middle);
    picture.on(Layer::inequality).circle(style::kPaper, middle, 14);
    picture.on(Layer::inequality).line(kSign, arrowhead(middle + heading * 7, heading, 15));
  }
  std::string statement(const Placed& sign) const override {
    return sign.names(sign.cells, " is greater than ") + '.';
  }
  std::string label(const Placed& sign) const override { return sign.names(sign.cells, " > "); }
};

void register_greater_than(Registry& registry) { registry.add<GreaterThan>(); }

}  // namespace nonagrid::kinds
