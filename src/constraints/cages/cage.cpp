// Distinct digits, which add up to the value if there is one.
#include "constraints/cages/outlined.hpp"

namespace nonagrid::kinds {

struct Cage : Outlined {
  static constexpr Style kDashes{.name = "cage", .stroke = style::kInk, .width = 1.8, .dash = 6};

  Cage()
      : Outlined(
            {.name = "cage",
             .order = 10,
             .iss = {"Cage"},
             .fpuzzles = {"killercage"},
             .is_mapped = true,
             .legend = "Digits in a dashed cage differ, and add up to any total in its corner.",
             .form = {.value_count = {0, 1},
                      .value = {1, Form::kGreatestTotal},
                      .has_distinct_cells = true}}) {}

  bool holds(DigitsOnCells digits, const Placed& cage) const override {
    return are_distinct(digits) &&
           (cage.values.empty() || Reach(digits, cage).includes(cage.values[0]));
  }
  void lower(const Placed& cage, Primitives& out) const override {
    if (!cage.values.empty()) out.add_sum(cage.cells, cage.values[0]);
    out.add_different(cage.cells);
  }

  // In both formats a total of 0 stands for none.
  void read_iss(const IssItem& item, Rules& rules) const override {
    Constraint cage = item.value_and_cells(*this);
    std::erase(cage.values, 0);
    const std::set<Cell> distinct(cage.cells.begin(), cage.cells.end());
    if (distinct.size() == cage.cells.size()) return rules.add(std::move(cage));
    // A cell that is named twice counts twice.
    rules.add({*this, {distinct.begin(), distinct.end()}});
    if (!cage.values.empty()) rules.add({"sum", cage.cells, cage.values});
  }
  void write_iss(const Placed& cage, IssWriter& out) const override {
    out.start("Cage").number(cage.value_or(0)).cells(cage.cells);
  }
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    std::vector<int> total = item.values();
    std::erase(total, 0);
    rules.add({*this, item.cells, total});
  }

  Depiction draw(const Placed& cage, Picture& picture) const override {
    return outline(cage, picture, kDashes);
  }
  std::string statement(const Placed& cage) const override {
    if (cage.values.empty()) return cage.names() + " differ.";
    return fmt::format("{} differ and add up to {}.", cage.names(), cage.values[0]);
  }
};

void register_cage(Registry& registry) { registry.add<Cage>(); }

}  // namespace nonagrid::kinds
