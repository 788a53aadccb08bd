// A whole diagonal adds up to the value. Digits may repeat.
#include "constraints/outside/outside.hpp"

namespace nonagrid::kinds {

struct LittleKiller : OutsideClue {
  LittleKiller()
      : OutsideClue(
            {.name = "little killer",
             .order = 13,
             .iss = {"LittleKiller"},
             .fpuzzles = {"littlekillersum"},
             .legend = "A number with an arrow is the sum of the diagonal it points along."}) {}

  std::string_view defect(const Placed& clue) const override {
    return crosses_grid(clue, true) ? "" : "is not a whole diagonal";
  }

  bool holds(DigitsOnCells digits, const Placed& clue) const override {
    return Reach(digits, clue).includes(clue.values[0]);
  }
  void lower(const Placed& clue, Primitives& out) const override {
    out.add_sum(clue.cells, clue.values[0]);
  }

  // The diagonal that a cell names, or none: from each edge they run clockwise into the grid.
  static std::vector<Cell> diagonal_named(Cell first, const Layout& layout) {
    const int row = layout.row_of(first);
    const int column = layout.column_of(first);
    if (column == 0) return layout.ray(row, column, 1, 1);
    if (row == 0) return layout.ray(row, column, 1, -1);
    if (column == layout.columns() - 1) return layout.ray(row, column, -1, -1);
    if (row == layout.rows() - 1) return layout.ray(row, column, -1, 1);
    return {};
  }
  void read_iss(const IssItem& item, Rules& rules) const override {
    item.require_arguments(2, 2);
    std::vector<Cell> cells = diagonal_named(item.cell(1), item.layout);
    if (cells.empty()) throw Error("no diagonal starts at that cell");
    rules.add({*this, std::move(cells), {item.number(0)}});
  }
  // Each diagonal has its name at just one of its ends, and a corner alone has none.
  void write_iss(const Placed& clue, IssWriter& out) const override {
    const auto [upper, lower] = std::minmax(clue.cells.front(), clue.cells.back());
    for (const Cell end : {upper, lower}) {
      if (upper != lower &&
          std::ranges::is_permutation(diagonal_named(end, clue.layout), clue.cells)) {
        out.start("LittleKiller").numbers(clue.values).cell(end);
        return;
      }
    }
    out.start("Sum").numbers(clue.values).cells(clue.cells);
  }
  // An arrow with no number beside it says nothing.
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    if (!item.value.empty()) Kind::read_fpuzzles(item, rules);
  }

  Depiction draw(const Placed& clue, Picture& picture) const override {
    const auto [place, step] = picture.outside_number(clue.cells, clue.values[0]);
    const Point tip = place + step * 0.42;
    picture.on(Layer::outside).line(style::kPointer, {place + step * 0.22, tip});
    picture.on(Layer::outside).line(style::kPointer, arrowhead(tip, direction(place, tip), 10));
    return Depiction::drawn;
  }

  Constraint sample(const Grid& filling, Random& random) const override {
    const std::vector<Cell> cells = random_line(filling.layout(), true, random);
    return {*this, cells, {total_of(cells, filling)}};
  }
};

void register_little_killer(Registry& registry) { registry.add<LittleKiller>(); }

}  // namespace nonagrid::kinds
