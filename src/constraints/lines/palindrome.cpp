// The digits read the same from both ends.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct Palindrome : Line {
  static constexpr Style kLine{.name = "palindrome", .stroke = 0xf3b269, .width = 7, .round = true};

  Palindrome()
      : Line({.name = "palindrome",
              .order = 25,
              .iss = {"Palindrome"},
              .fpuzzles = {"palindrome"}}) {}

  bool holds(Written digits, const Placed&) const override {
    return std::equal(digits.begin(), digits.end(), digits.rbegin(), can_match);
  }
  void lower(const Placed& line, Primitives& out) const override {
    for (std::size_t i = 0; i < line.cells.size() / 2; i++) {
      out.add_equal(line.cells[i], line.cells.rbegin()[i]);
    }
  }

  Depiction draw(const Placed& line, Picture& picture) const override {
    return stroke(line, picture, Layer::thin_line, kLine);
  }
  std::string legend(const Placed&) const override {
    return "A thin orange line reads the same from both ends.";
  }
  std::string statement(const Placed& line) const override {
    return line.names() + " read the same from both ends.";
  }
};

void register_palindrome(Registry& registry) { registry.add<Palindrome>(); }

}  // namespace nonagrid::kinds
