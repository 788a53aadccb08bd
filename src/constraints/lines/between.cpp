// The inner digits lie strictly between the two ends.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct BetweenLine : Line {
  static constexpr Style kLine{.name = "between", .stroke = 0x9aa5b6, .width = 7};

  BetweenLine()
      : Line({.name = "between line",
              .order = 26,
              .iss = {"Between"},
              .fpuzzles = {"betweenline"},
              .legend = "Digits on a line that joins two circles lie strictly between theirs.",
              .statement = "Along {cells}, digits lie strictly between the ends.",
              .form = {.cells = {2, Form::kMostCells}}}) {}

  bool holds(DigitsOnCells digits, const Placed&) const override {
    const auto [low, high] = std::minmax(digits.front(), digits.back());
    const std::vector<int> inner = filled_of(digits.subspan(1, digits.size() - 2));
    if (inner.empty() || high == 0) return true;
    const auto [least, most] = std::ranges::minmax(inner);
    return low == 0 ? high < least || high > most : low < least && most < high;
  }
  void lower(const Placed& line, Primitives& out) const override {
    if (line.cells.size() == 2) return;
    for (std::size_t i = 1; i < line.cells.size(); i++) {
      out.add(Different{line.cells.front(), line.cells[i]});
      out.add(Different{line.cells.back(), line.cells[i - 1]});
    }
    out.add(Between{line.constraint.cells});
  }

  Depiction draw(const Placed& line, Picture& picture) const override {
    if (!is_drawable(line)) return Depiction::stated;
    Path path = picture.centres(line.cells);
    picture.ring(Layer::ringed_line, path.front(), path[1]);
    picture.ring(Layer::ringed_line, path.back(), path[path.size() - 2]);
    picture.on(Layer::ringed_line).line(kLine, path);
    return Depiction::drawn;
  }
};

void register_between(Registry& registry) { registry.add<BetweenLine>(); }

}  // namespace nonagrid::kinds
