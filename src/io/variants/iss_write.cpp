// Writing Interactive Sudoku Solver strings. A rule that it has no name for is spelled out with
// those that it has, so the string reads back with the same solutions.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "io/variants/iss_names.hpp"
#include "io/variants/readers.hpp"
#include "model/neighbours.hpp"

namespace nonagrid::variants {
namespace {

constexpr std::string_view kIssSymbols =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

class IssWriter {
 public:
  explicit IssWriter(const Puzzle& puzzle) : puzzle_(puzzle), shape_(puzzle.shape()) {}

  std::string write() {
    text_ = fmt::format(".Shape~{0}x{0}", shape_.side());
    write_layout();
    for (const Constraint& constraint : puzzle_.rules.constraints) write(constraint);
    write_givens();
    return text_ + '.';  // which tells the reader that no more lines follow
  }

 private:
  using Kind = Constraint::Kind;

  // Its own grids end at 16, with one symbol for a row or column.
  std::string coordinate(int index) const {
    return shape_.side() <= 16 ? std::string(1, kIssSymbols[index + 1]) : std::to_string(index + 1);
  }

  std::string name_of(Cell cell) const {
    return fmt::format("R{}C{}", coordinate(shape_.row_of(cell)),
                       coordinate(shape_.column_of(cell)));
  }

  void write_item(std::string_view name, const std::vector<int>& values,
                  const std::vector<Cell>& cells) {
    text_ += fmt::format(".{}", name);
    for (const int value : values) text_ += fmt::format("~{}", value);
    for (const Cell cell : cells) text_ += fmt::format("~{}", name_of(cell));
  }

  void write_layout() {
    Rules rules = puzzle_.rules;
    std::vector<House> spelled_out;
    if (shape_ != Shape::for_side(shape_.side())) {
      // There is no way to name another box shape, nor the houses that follow from it.
      spelled_out = houses(shape_, rules);
      std::erase_if(spelled_out,
                    [](const House& house) { return house.kind < House::Kind::window; });
      rules.windoku = rules.disjoint_groups = false;
      if (rules.regions.empty() && !rules.latin) rules.regions = box_regions(shape_);
    }
    rules.latin |= !rules.regions.empty();
    if (rules.strict_white_dots && rules.strict_black_dots) {
      text_ += ".StrictKropki";
      rules.strict_white_dots = rules.strict_black_dots = false;
    }
    for (const auto& [text, flag] : kIssFlags) {
      if (rules.*flag) write_item(text, {}, {});
    }
    if (!rules.regions.empty()) text_ += ".Jigsaw~";
    for (const int region : rules.regions) text_ += kIssSymbols[region];
    for (const House& house : spelled_out) write_item("AllDifferent", {}, house.cells);
  }

  void write(const Constraint& constraint) {
    const auto& [kind, cells, values] = constraint;
    switch (kind) {
      case Kind::cage: return write_item("Cage", {values.empty() ? 0 : values[0]}, cells);
      case Kind::little_killer: return write_little_killer(constraint);
      case Kind::sandwich: {
        const int row = shape_.row_of(cells[0]);
        write_item("Sandwich", values, {});
        const bool is_row = row == shape_.row_of(cells.back());
        text_ += fmt::format("~{}{}", is_row ? 'R' : 'C',
                             coordinate(is_row ? row : shape_.column_of(cells[0])));
        return;
      }
      case Kind::odd:
      case Kind::even: return add_candidates(cells[0], parity_digits(kind, shape_.side()));
      case Kind::minimum:
      case Kind::maximum: return write_extreme(kind, cells[0]);
      case Kind::quadruple:
        write_item("Quad", {}, {cells[0]});
        for (const int digit : values) text_ += fmt::format("~{}", digit);
        return;
      case Kind::clone:
        for (std::size_t half = cells.size() / 2, i = 0; i < half; i++) {
          write_item("SameValues", {2}, {cells[i], cells[half + i]});
        }
        return;
      default:
        for (const IssList& listed : kIssLists) {
          if (listed.kind == kind) write_item(listed.name, values, cells);
        }
    }
  }

  // Each diagonal has its name at just one of its ends, and a corner alone has none.
  void write_little_killer(const Constraint& constraint) {
    const std::vector<Cell>& cells = constraint.cells;
    const auto names_it = [&](Cell end) {
      const std::vector<Cell> named = iss_diagonal(end, shape_);
      return cells.size() > 1 &&
             std::is_permutation(named.begin(), named.end(), cells.begin(), cells.end());
    };
    const auto [upper, lower] = std::minmax(cells.front(), cells.back());
    if (!names_it(upper) && !names_it(lower)) return write_item("Sum", constraint.values, cells);
    write_item("LittleKiller", constraint.values, {names_it(upper) ? upper : lower});
  }

  void write_extreme(Kind kind, Cell cell) {
    std::vector<Cell> cells = unmarked_neighbours(cell, kind);
    if (cells.empty()) return;
    cells.insert(kind == Kind::maximum ? cells.begin() : cells.end(), cell);
    write_item("GreaterThan", {}, cells);
  }

  std::vector<Cell> unmarked_neighbours(Cell cell, Kind kind) {
    if (extremes_.empty()) {
      for (const Constraint& each : puzzle_.rules.constraints) {
        extremes_.emplace(each.kind, each.cells[0]);
      }
    }
    std::vector<Cell> cells = neighbours(cell, shape_);
    std::erase_if(cells, [&](Cell other) { return extremes_.contains({kind, other}); });
    return cells;
  }

  // One digit alone would be a clue, so it is written twice; two such make an empty set.
  void add_candidates(Cell cell, DigitSet digits) {
    if (digits.empty()) {
      add_candidates(cell, {1});
      return add_candidates(cell, {2});
    }
    givens_ += fmt::format("~{}", name_of(cell));
    for (const int digit : digits) givens_ += fmt::format("_{}", digit);
    if (digits.size() == 1) givens_ += fmt::format("_{}", digits.lowest());
  }

  void write_givens() {
    const DigitSet all = DigitSet::all(shape_.side());
    for (Cell cell = 0; cell < shape_.cell_count(); cell++) {
      if (const int clue = puzzle_.clues[cell]) {
        givens_ += fmt::format("~{}_{}", name_of(cell), clue);
      }
      const DigitSet digits = puzzle_.candidates.empty() ? all : puzzle_.candidates[cell] & all;
      if (digits != all) add_candidates(cell, digits);
    }
    if (!givens_.empty()) text_.append(".").append(givens_);
  }

  const Puzzle& puzzle_;
  Shape shape_;
  std::string text_;
  std::string givens_;
  std::set<std::pair<Kind, Cell>> extremes_;
};

}  // namespace

std::string write_iss(const Puzzle& puzzle) { return IssWriter(puzzle).write(); }

}  // namespace nonagrid::variants
