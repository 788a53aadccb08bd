// Neighbours that add up to 10 across an X, and to 5 across a V.
#include "constraints/edges/edge.hpp"

namespace nonagrid::kinds {

struct Numeral : Edge {
  Numeral(Traits given, int its_total) : Edge(std::move(given)), total(its_total) {}

  const int total;

  bool holds(DigitsOnCells digits, const Placed&) const override {
    return all_steps(digits, [&](int a, int b) { return a + b == total; });
  }
  void lower(const Placed& sign, Primitives& out) const override { out.add_sum(sign.cells, total); }

  // One key has both letters. A mark that was never given its letter says nothing.
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    if (item.value.empty()) return;
    if (item.value.size() > 1 || item.value.find_first_of("XVxv") != 0) {
      throw Error("a mark is neither X nor V");
    }
    rules.add({std::string_view(item.value), item.cells});
  }

  void draw_sign(const Placed&, Point middle, Picture& picture) const override {
    picture.on(Layer::letter).circle(style::kPaper, middle, 15);
    picture.on(Layer::letter).label(style::kSign, 30, middle, traits.name);
  }
};

void register_xv(Registry& registry) {
  registry.add<Numeral>(Kind::Traits{.name = "X",
                                     .order = 32,
                                     .iss = {"X"},
                                     .fpuzzles = {"xv"},
                                     .legend = "Digits across an X add up to 10.",
                                     .statement = "{cells} add up to 10."},
                        10);
  registry.add<Numeral>(Kind::Traits{.name = "V",
                                     .order = 33,
                                     .iss = {"V"},
                                     .legend = "Digits across a V add up to 5.",
                                     .statement = "{cells} add up to 5."},
                        5);
}

}  // namespace nonagrid::kinds
