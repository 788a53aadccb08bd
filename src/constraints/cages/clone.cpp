// The first half of the cells equals the second, cell for cell.
#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct Clone : Kind {
  static constexpr Style kTint{.name = "clone", .fill = 0xfaeccb};

  Clone()
      : Kind({.name = "clone",
              .order = 51,
              .iss = {"SameValues"},
              .fpuzzles = {"clone"},
              .form = {.cells = {2, Form::kMostCells}}}) {}

  static std::span<const Cell> original(const Placed& clone) {
    return clone.cells.first(clone.cells.size() / 2);
  }
  static std::span<const Cell> copy(const Placed& clone) {
    return clone.cells.last(clone.cells.size() / 2);
  }

  std::string_view defect(const Placed& clone) const override {
    return clone.cells.size() % 2 == 0 ? "" : "has halves of different sizes";
  }

  bool holds(DigitsOnCells digits, const Placed&) const override {
    const std::size_t half = digits.size() / 2;
    return std::ranges::equal(digits.first(half), digits.last(half), can_match);
  }
  void lower(const Placed& clone, Primitives& out) const override {
    for (std::size_t i = 0; i < copy(clone).size(); i++) {
      out.add_equal(original(clone)[i], copy(clone)[i]);
    }
  }

  // The number says how many sets the cells form, each of which has the same digits.
  void read_iss(const IssItem& item, Rules& rules) const override {
    item.require_arguments(3);
    const std::vector<Cell> cells = item.cells(1);
    if (item.number(0) != std::ssize(cells)) {
      throw Error("sets of more than one cell are not supported");
    }
    for (std::size_t i = 1; i < cells.size(); i++) rules.add({*this, {cells[0], cells[i]}});
  }
  void write_iss(const Placed& clone, IssWriter& out) const override {
    for (std::size_t i = 0; i < copy(clone).size(); i++) {
      out.start("SameValues").number(2).cell(original(clone)[i]).cell(copy(clone)[i]);
    }
  }
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    if (item.clone_cells.size() != item.cells.size()) throw Error("a clone differs in size");
    std::vector<Cell> cells = item.cells;
    cells.insert(cells.end(), item.clone_cells.begin(), item.clone_cells.end());
    rules.add({*this, cells});
  }

  // Tinted cells do not say which matches which.
  Depiction draw(const Placed& clone, Picture& picture) const override {
    picture.fill(Layer::copy, kTint, clone.cells);
    return Depiction::drawn_and_stated;
  }
  std::string legend(const Placed& clone) const override {
    return fmt::format("{} must match, cell for cell, {}.", clone.names(original(clone)),
                       clone.names(copy(clone)));
  }
  std::string label(const Placed& clone) const override {
    return clone.names(original(clone), "-") + " = " + clone.names(copy(clone), "-");
  }
};

void register_clone(Registry& registry) { registry.add<Clone>(); }

}  // namespace nonagrid::kinds
