// Digits rise from the bulb, which is the first cell.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct Thermometer : Line {
  static constexpr Style kStem{
      .name = "thermometer", .stroke = style::kSilver, .width = 27, .round = true};

  Thermometer()
      : Line({.name = "thermometer",
              .order = 20,
              .iss = {"Thermo"},
              .fpuzzles = {"thermometer"},
              .is_drawn_first = true,
              .legend = "Digits on a thermometer rise from the bulb.",
              .statement = "{cells} rise in that order."}) {}

  bool holds(DigitsOnCells digits, const Placed&) const override {
    return all_steps(filled_of(digits), std::less{});
  }
  void lower(const Placed& line, Primitives& out) const override {
    out.add_different(line.cells);
    out.add(Rising{line.constraint.cells});
  }

  Depiction draw(const Placed& line, Picture& picture) const override {
    picture.claim(Picture::kDisc, line.cells.first(1));
    if (!is_drawable(line)) return Depiction::stated;
    picture.on(Layer::wide_line).line(kStem, picture.centres(line.cells));
    picture.on(Layer::bulb)
        .circle(style::kShape, picture.centre(line.cells[0]), style::kRingRadius);
    return Depiction::drawn;
  }
};

void register_thermometer(Registry& registry) { registry.add<Thermometer>(); }

}  // namespace nonagrid::kinds
