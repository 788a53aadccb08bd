// Digits equally far from the middle add up to one total: the middle digit, if there is one.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct Zipper : Line {
  Zipper()
      : Line({.name = "zipper line",
              .iss = {"Zipper"},
              .fpuzzles = {"zipperline"},
              .legend = "On a ribbed pink line, digits equally far from the middle add up to one "
                        "total: the middle digit, if there is one."},
             {Layer::narrow_line, {.name = "zipper", .stroke = 0xe88bb4, .width = 9, .dash = 5}}) {}

  bool holds(DigitsOnCells digits, const Placed& line) const override {
    const std::size_t half = digits.size() / 2;
    Reach total(digits.size() % 2 == 1 ? digits.subspan(half, 1) : digits.subspan(half - 1, 2),
                line);
    for (std::size_t i = 0; i < half; i++) {
      if (!total.narrow_to({std::array{digits[i], digits.rbegin()[i]}, line})) return false;
    }
    return true;
  }
  // With no middle cell, each pair is compared with the innermost.
  void lower(const Placed& line, Primitives& out) const override {
    const std::size_t pairs = (line.cells.size() - 1) / 2;
    const std::span<const Cell> middle = line.cells.subspan(pairs, line.cells.size() - 2 * pairs);
    for (std::size_t i = 0; i < pairs; i++) {
      out.add_sum(std::array{line.cells[i], line.cells.rbegin()[i]}, 0, middle);
    }
  }

  std::string statement(const Placed& line) const override {
    return fmt::format("Along {}, digits equally far from the middle add up to {}.", line.names(),
                       line.cells.size() % 2 == 1 ? "the middle digit" : "one total");
  }
};

void register_zipper(Registry& registry) { registry.add<Zipper>(); }

}  // namespace nonagrid::kinds
