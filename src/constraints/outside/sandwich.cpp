// In a row or column, the digits between the least and the greatest add up to the value.
#include "constraints/outside/outside.hpp"

namespace nonagrid::kinds {

struct Sandwich : OutsideClue {
  Sandwich()
      : OutsideClue(
            {.name = "sandwich",
             .order = 14,
             .iss = {"Sandwich"},
             .fpuzzles = {"sandwichsum"},
             .is_drawn_first = true,
             .legend =
                 "A number beside a row or column is the sum of the digits between its lowest and "
                 "highest."}) {}

  std::string_view defect(const Placed& clue) const override {
    const auto is_its_house = [&](const House& house) {
      return house.cells.front() == std::ranges::min(clue.cells) &&
             std::ranges::is_permutation(house.cells, clue.cells);
    };
    const bool is_house = std::ssize(clue.cells) == clue.layout.digit_count() &&
                          std::ranges::any_of(clue.layout.houses(), is_its_house);
    return is_house && crosses_grid(clue, false) ? "" : "is not a row or column";
  }

  bool holds(DigitsOnCells digits, const Placed& clue) const override {
    const auto low = std::ranges::find(digits, 1);
    const auto high = std::ranges::find(digits, clue.layout.digit_count());
    if (low == digits.end() || high == digits.end()) return true;
    if (low == high) return clue.values[0] == 0;
    return Reach({std::min(low, high) + 1, std::max(low, high)}, clue).includes(clue.values[0]);
  }
  void lower(const Placed& clue, Primitives& out) const override {
    if (clue.cells.size() == 1) return out.add_sum({}, clue.values[0]);
    out.add(SandwichSum{clue.constraint.cells, clue.values[0]});
  }

  // The line is "R3" or "C12". After the letter, one base-36 symbol is taken too.
  void read_iss(const IssItem& item, Rules& rules) const override {
    item.require_arguments(2, 2);
    const std::string_view name = item.arguments[1];
    const int number = to_number(name.substr(1), name.size() == 2 ? 36 : 10).value_or(0);
    std::vector<Cell> cells;
    if (number > 0 && name.find_first_of("Rr") == 0) cells = item.layout.ray(number - 1, 0, 0, 1);
    if (number > 0 && name.find_first_of("Cc") == 0) cells = item.layout.ray(0, number - 1, 1, 0);
    if (cells.empty()) throw Error(in_quotes(name) + " is not a row or column of the grid");
    rules.add({*this, std::move(cells), {item.number(0)}});
  }
  void write_iss(const Placed& clue, IssWriter& out) const override {
    const int row = clue.layout.row_of(clue.cells[0]);
    const bool is_row = row == clue.layout.row_of(clue.cells.back());
    const int number = 1 + (is_row ? row : clue.layout.column_of(clue.cells[0]));
    out.start("Sandwich")
        .numbers(clue.values)
        .word(fmt::format("{}{}", is_row ? 'R' : 'C', number));
  }
  // The clue's place is just outside the grid, such as "R0C4".
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    if (item.value.empty()) return;
    const std::vector<std::string_view> numbers = split(item.cell, "RC");
    std::vector<Cell> cells;
    if (numbers.size() == 2) {
      const int row = std::max(read_number(numbers[0]), -1) - 1;
      const int column = std::max(read_number(numbers[1]), -1) - 1;
      const int down = (row == -1) - (row == item.layout.rows());
      const int right = (column == -1) - (column == item.layout.columns());
      if ((down == 0) != (right == 0))
        cells = item.layout.ray(row + down, column + right, down, right);
    }
    if (cells.empty()) throw Error(in_quotes(item.cell) + " is not beside a row or column");
    rules.add({*this, std::move(cells), item.values()});
  }

  Depiction draw(const Placed& clue, Picture& picture) const override {
    picture.outside_number(clue.cells, clue.values[0]);
    return Depiction::drawn;
  }

  Constraint sample(const Grid& filling, Random& random) const override {
    std::vector<Cell> cells = random_line(filling.layout(), false, random);
    return {*this, std::move(cells), {random.below(filling.side() * filling.side() / 2 + 1)}};
  }
};

void register_sandwich(Registry& registry) { registry.add<Sandwich>(); }

}  // namespace nonagrid::kinds
