// The long diagonals are houses: value -1 falls from the top left, and 1 rises to the top right.
#include "constraints/global/grid_wide.hpp"

namespace nonagrid::kinds {

struct Diagonal : MoreHouses {
  static constexpr int kFalling = -1, kRising = 1;
  static constexpr Style kLine{.name = "diagonal", .stroke = 0x8fb4e3, .width = 4};

  Diagonal()
      : MoreHouses({.name = "diagonal",
                    .order = 1,
                    .iss = {"Diagonal"},
                    .fpuzzles = {"diagonal+", "diagonal-"},
                    .switches = {{"x", {kFalling, kRising}},
                                 {"falling-diagonal", {kFalling}},
                                 {"rising-diagonal", {kRising}}},
                    .form = {.value_count = {1, 2}, .value = {kFalling, kRising}}},
                   "diagonal") {}

  std::string_view defect(const Placed& rule) const override {
    return rule.has_value(0) ? "neither rises nor falls" : MoreHouses::defect(rule);
  }

  std::vector<std::vector<Cell>> houses(const Constraint& rule, Shape shape) const override {
    std::vector<std::vector<Cell>> lines(2);
    for (const int way : rule.values) {
      lines[way == kRising ? 1 : 0] =
          Layout(shape).ray(0, way == kRising ? shape.side() - 1 : 0, 1, way == kRising ? -1 : 1);
    }
    return lines;
  }

  void read_iss(const IssItem& item, Rules& rules) const override {
    item.require_arguments(1, 1);
    rules.add({*this, {}, {item.number(0)}});
  }
  void write_iss(const Placed& rule, IssWriter& out) const override {
    for (const int way : {kRising, kFalling}) {
      if (rule.has_value(way)) out.start("Diagonal").number(way);
    }
  }
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    rules.add({*this, {}, {item.key.ends_with('+') ? kRising : kFalling}});
  }

  Depiction draw(const Placed& rule, Picture& picture) const override {
    const double side = picture.grid().width;
    Canvas& canvas = picture.on(Layer::hairline);
    if (rule.has_value(kFalling)) canvas.line(kLine, {{0, 0}, {side, side}});
    if (rule.has_value(kRising)) canvas.line(kLine, {{0, side}, {side, 0}});
    return Depiction::drawn;
  }
  std::string legend(const Placed& rule) const override {
    return rule.values.size() == 2 ? "Both marked diagonals hold every digit once."
                                   : "The marked diagonal holds every digit once.";
  }
  std::string label(const Placed& rule) const override {
    if (rule.values.size() == 2) return "falling diagonal, rising diagonal";
    return rule.has_value(kRising) ? "rising diagonal" : "falling diagonal";
  }
};

void register_diagonal(Registry& registry) { registry.add<Diagonal>(); }

}  // namespace nonagrid::kinds
