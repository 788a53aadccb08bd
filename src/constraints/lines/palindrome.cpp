// The digits read the same from both ends.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct Palindrome : Line {
  Palindrome()
      : Line({.name = "palindrome",
              .order = 25,
              .iss = {"Palindrome"},
              .fpuzzles = {"palindrome"},
              .legend = "A thin orange line reads the same from both ends.",
              .statement = "{cells} read the same from both ends."},
             {Layer::thin_line,
              {.name = "palindrome", .stroke = 0xf3b269, .width = 7, .round = true}}) {}

  bool holds(DigitsOnCells digits, const Placed&) const override {
    return std::equal(digits.begin(), digits.end(), digits.rbegin(), can_match);
  }
  void lower(const Placed& line, Primitives& out) const override {
    for (std::size_t i = 0; i < line.cells.size() / 2; i++) {
      out.add_equal(line.cells[i], line.cells.rbegin()[i]);
    }
  }
};

void register_palindrome(Registry& registry) { registry.add<Palindrome>(); }

}  // namespace nonagrid::kinds
