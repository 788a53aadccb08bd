// A cell with an odd digit, or an even one.
#include "constraints/cells/marked_cell.hpp"

namespace nonagrid::kinds {

struct Parity : MarkedCell {
  explicit Parity(bool odd)
      : MarkedCell({.name = odd ? "odd cell" : "even cell",
                    .order = odd ? 40 : 41,
                    .fpuzzles = {odd ? "odd" : "even"},
                    .legend = odd ? "A grey circle holds an odd digit."
                                  : "A grey square holds an even digit.",
                    .statement = odd ? "{cells} is odd." : "{cells} is even."}),
        is_odd(odd) {}

  const bool is_odd;

  bool holds(DigitsOnCells digits, const Placed&) const override {
    return (digits[0] % 2 == 1) == is_odd;
  }
  DigitSet allowed_digits(const Layout& layout) const override {
    constexpr std::uint64_t kOddDigits = 0x5555555555555555;
    return DigitSet::all(layout.digit_count()) &
           DigitSet::from_bits(is_odd ? kOddDigits : ~kOddDigits);
  }
  void lower(const Placed& mark, Primitives& out) const override {
    out.add(Restriction{mark.cells[0], allowed_digits(mark.layout)});
  }

  void write_iss(const Placed& mark, IssWriter& out) const override {
    out.add_candidates(mark.cells[0], allowed_digits(mark.layout));
  }

  Depiction draw(const Placed& mark, Picture& picture) const override {
    const Box cell = box_of(mark.layout, mark.cells[0]);
    if (is_odd && !picture.claim(Picture::kDisc, mark.cells)) return Depiction::stated;
    is_odd ? picture.on(Layer::disc).circle(style::kShape, cell.centre(), 36)
           : picture.on(Layer::square).rectangle(style::kShape, cell.grown(-15));
    return Depiction::drawn;
  }
};

void register_parity(Registry& registry) {
  for (const bool odd : {true, false}) registry.add<Parity>(odd);
}

}  // namespace nonagrid::kinds
