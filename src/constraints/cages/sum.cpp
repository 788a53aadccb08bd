// Any cells that add up to the value. Digits may repeat.
#include "constraints/cages/outlined.hpp"

namespace nonagrid::kinds {

struct Sum : Outlined {
  static constexpr Style kEdge{.name = "sum", .stroke = 0x2f6fd0, .width = 2};

  Sum()
      : Outlined({.name = "sum",
                  .order = 12,
                  .iss = {"Sum"},
                  .legend =
                      "Digits in a blue outline add up to the total in its corner, and may repeat.",
                  .statement = "{cells} add up to {values}.",
                  .form = {.value_count = {1, 1}, .value = {0, Form::kGreatestTotal}}}) {}

  bool holds(DigitsOnCells digits, const Placed& sum) const override {
    return Reach(digits, sum).includes(sum.values[0]);
  }
  void lower(const Placed& sum, Primitives& out) const override {
    out.add_sum(sum.cells, sum.values[0]);
  }

  void read_iss(const IssItem& item, Rules& rules) const override {
    if (!item.arguments.empty() && item.arguments[0].find("_=") != std::string_view::npos) {
      throw Error("coefficients are not supported");
    }
    Kind::read_iss(item, rules);
  }

  Depiction draw(const Placed& sum, Picture& picture) const override {
    return outline(sum, picture, kEdge);
  }
};

void register_sum(Registry& registry) { registry.add<Sum>(); }

}  // namespace nonagrid::kinds
