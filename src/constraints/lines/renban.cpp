// Distinct, consecutive digits, in any order.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct Renban : Line {
  Renban()
      : Line({.name = "renban line",
              .order = 23,
              .iss = {"Renban"},
              .fpuzzles = {"renban"},
              .legend = "A wide purple line holds a run of consecutive digits, in any order.",
              .statement = "{cells} hold a run of consecutive digits, in any order.",
              .form = {.has_distinct_cells = true}},
             {Layer::widest_line,
              {.name = "renban", .stroke = 0xe3c6f2, .width = 32, .round = true}}) {}

  bool holds(DigitsOnCells digits, const Placed&) const override {
    const auto [low, high] = std::ranges::minmax(filled_of(digits));
    return are_distinct(digits) && high - low < std::ssize(digits);
  }
  void lower(const Placed& line, Primitives& out) const override {
    const int length = static_cast<int>(line.cells.size());
    std::vector<DigitSet> runs;
    for (int shift = 0; shift + length <= line.layout.digit_count(); shift++) {
      runs.push_back(DigitSet::from_bits(DigitSet::all(length).bits() << shift));
    }
    out.add_different(line.cells);
    out.add(Combination{line.constraint.cells, std::move(runs)});
  }

  // A closed loop names its first cell again.
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    for (std::vector<Cell> line : item.lines()) {
      if (line.front() == line.back()) line.pop_back();
      rules.add({*this, line, item.values()});
    }
  }
};

void register_renban(Registry& registry) { registry.add<Renban>(); }

}  // namespace nonagrid::kinds
