// A 2x2 square, in reading order, holds all the values, each as often as it is listed.
#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct Quadruple : Kind {
  Quadruple()
      : Kind({.name = "quadruple",
              .order = 50,
              .iss = {"Quad"},
              .fpuzzles = {"quadruple"},
              .is_drawn_first = true,
              .legend = "Digits in a circle at a corner appear in the four cells around it.",
              .statement = "{cells} include the values {values}."}) {}

  static std::vector<Cell> square_at(Cell corner, const Layout& layout) {
    return {corner, corner + 1, corner + layout.columns(), corner + layout.columns() + 1};
  }

  Form form(const Layout& layout) const override {
    return {.cells = {4, 4}, .value_count = {0, 4}, .value = {1, layout.digit_count()}};
  }
  std::string_view defect(const Placed& square) const override {
    const bool is_square = square.layout.column_of(square.cells[1]) > 0 &&
                           square.constraint.cells == square_at(square.cells[0], square.layout);
    return is_square ? "" : "is not a 2x2 square in reading order";
  }

  bool holds(DigitsOnCells digits, const Placed& square) const override {
    std::vector<int> missing = square.constraint.values;
    for (const int digit : digits) {
      const auto found = std::ranges::find(missing, digit);
      if (found != missing.end()) missing.erase(found);
    }
    return std::ssize(missing) <= std::ranges::count(digits, 0);
  }
  void lower(const Placed& square, Primitives& out) const override {
    out.add(Contains{square.constraint.cells, square.constraint.values});
  }

  void read_iss(const IssItem& item, Rules& rules) const override {
    item.require_arguments(1, 5);
    const Layout& layout = item.layout;
    const Cell corner = item.cell(0);
    if (!layout.has_cell_at(layout.row_of(corner) + 1, layout.column_of(corner) + 1)) {
      throw Error("its square leaves the grid");
    }
    std::vector<int> digits;
    for (std::size_t i = 1; i < item.arguments.size(); i++) digits.push_back(item.number(i));
    rules.add({*this, square_at(corner, layout), digits});
  }
  void write_iss(const Placed& square, IssWriter& out) const override {
    out.start("Quad").cell(square.cells[0]).numbers(square.values);
  }
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    std::vector<Cell> cells = item.cells;
    std::ranges::sort(cells);
    rules.add({*this, cells, item.digits});
  }

  Depiction draw(const Placed& square, Picture& picture) const override {
    // Its circle covers the top left corner of its last cell.
    if (!picture.claim(Picture::kCorner, square.cells.last(1))) return Depiction::stated;
    std::string rows[2];
    for (std::size_t i = 0; i < square.values.size(); i++) {
      rows[i / 2].append(i % 2 == 0 ? "" : " ") += symbol_of(square.values[i], picture.symbols());
    }
    const double size = std::max(rows[0].size(), rows[1].size()) > 3 ? 15 : 21;
    const Point middle = picture.middle(square.cells);
    const Point shift{0, rows[1].empty() ? 0 : 0.46 * size};
    Canvas& canvas = picture.on(Layer::badge);
    canvas.circle(style::kWhiteDot, middle, 27);
    canvas.label(style::kSign, size, middle - shift, rows[0]);
    if (!rows[1].empty()) canvas.label(style::kSign, size, middle + shift, rows[1]);
    return Depiction::drawn;
  }

  Constraint sample(const Grid& filling, Random& random) const override {
    Constraint square = Kind::sample(filling, random);
    square.cells = square_at(square.cells[0], filling.layout());
    return square;
  }
};

void register_quadruple(Registry& registry) { registry.add<Quadruple>(); }

}  // namespace nonagrid::kinds
