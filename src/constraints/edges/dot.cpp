// Kropki dots. A value takes the place of the usual difference of 1, or ratio of 2.
#include "constraints/edges/edge.hpp"

namespace nonagrid::kinds {

struct Dot : Edge {
  using Edge::Edge;

  Form form(const Layout&) const override {
    return {.cells = {2, 2}, .value_count = {0, 1}, .value = {1, kMaxSide}};
  }

  // The greater digit is `factor` times the lesser, plus `offset`.
  static void add_pairs(const Placed& dot, int factor, int offset, Primitives& out) {
    std::vector<DigitSet> pairs;
    for (int digit = 1; factor * digit + offset <= dot.layout.digit_count(); digit++) {
      if (factor * digit + offset != digit) pairs.push_back({digit, factor * digit + offset});
    }
    out.add(Combination{dot.constraint.cells, std::move(pairs)});
  }

  static void draw_dot(const Placed& dot, Point middle, Picture& picture, const Style& disc,
                       const Style& number) {
    picture.on(Layer::dot).circle(disc, middle, dot.values.empty() ? 10 : 14);
    if (dot.values.empty()) return;
    picture.on(Layer::dot).label(number, 20, middle, std::to_string(dot.values[0]));
  }
};

struct WhiteDot : Dot {
  WhiteDot()
      : Dot({.name = "white dot", .order = 30, .iss = {"WhiteDot"}, .fpuzzles = {"difference"}}) {}

  bool holds(DigitsOnCells digits, const Placed& dot) const override {
    return all_steps(digits, [&](int a, int b) { return std::abs(a - b) == dot.value_or(1); });
  }
  void lower(const Placed& dot, Primitives& out) const override {
    add_pairs(dot, 1, dot.value_or(1), out);
  }

  void draw_sign(const Placed& dot, Point middle, Picture& picture) const override {
    draw_dot(dot, middle, picture, style::kWhiteDot, style::kSign);
  }
  std::string legend(const Placed& dot) const override {
    return dot.values.empty() ? "Digits across a white dot are consecutive."
                              : "Digits across a numbered white dot differ by that number.";
  }
  std::string statement(const Placed& dot) const override {
    return fmt::format("{} differ by {}.", dot.names(), dot.value_or(1));
  }
};

struct BlackDot : Dot {
  static constexpr Style kDisc{
      .name = "black-dot", .fill = style::kInk, .stroke = style::kInk, .width = 2.5};
  static constexpr Style kNumber{
      .name = "inverse-sign", .fill = style::kWhite, .font = Font::sans_bold};

  BlackDot()
      : Dot({.name = "black dot", .order = 31, .iss = {"BlackDot"}, .fpuzzles = {"ratio"}}) {}

  bool holds(DigitsOnCells digits, const Placed& dot) const override {
    return all_steps(digits, [&](int a, int b) {
      return a != b && std::max(a, b) == std::min(a, b) * dot.value_or(2);
    });
  }
  void lower(const Placed& dot, Primitives& out) const override {
    add_pairs(dot, dot.value_or(2), 0, out);
  }

  void draw_sign(const Placed& dot, Point middle, Picture& picture) const override {
    draw_dot(dot, middle, picture, kDisc, kNumber);
  }
  std::string legend(const Placed& dot) const override {
    return dot.values.empty()
               ? "Across a black dot, one digit is twice the other."
               : "Across a numbered black dot, one digit is that many times the other.";
  }
  std::string statement(const Placed& dot) const override {
    return fmt::format("{} are in the ratio 1:{}.", dot.names(), dot.value_or(2));
  }
};

void register_dot(Registry& registry) {
  registry.add<WhiteDot>();
  registry.add<BlackDot>();
}

}  // namespace nonagrid::kinds
