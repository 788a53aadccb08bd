// Interactive Sudoku Solver strings. The meaning of each constraint is that of sigh's solver.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "io/variants/iss_names.hpp"
#include "io/variants/readers.hpp"
#include "io/variants/text.hpp"
#include "model/neighbours.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::variants {
namespace {

using Words = std::span<const std::string_view>;

// The grid's size comes first, wherever it is written.
Shape find_shape(const std::vector<std::string_view>& items) {
  std::optional<int> side;
  for (const std::string_view item : items) {
    if (!item.starts_with("Shape~")) continue;
    const std::vector<std::string_view> words = split(item, "~x");
    const int rows = words.size() < 3 ? 0 : read_number(words[1]);
    const bool usual_digits =
        words.size() == 3 ||
        (words.size() == 4 && (words[3] == words[1] || words[3] == fmt::format("1-{}", rows)));
    if (!usual_digits || words[1] != words[2] || rows < 1 || rows > kMaxSide) {
      throw Error(fmt::format("{} is not supported: a grid is NxN with the digits 1 to N, up to {}",
                              quoted(item), kMaxSide));
    }
    if (side && side != rows) throw Error("the puzzle has two different Shape constraints");
    side = rows;
  }
  return Shape::for_side(side.value_or(9));
}

class IssReader {
 public:
  explicit IssReader(Shape shape) : shape_(shape), puzzle_{Grid(shape)} {}

  void read(std::string_view item) {
    const std::vector<std::string_view> words = split(item, "~");
    if (item.starts_with('~')) return read_givens(words);
    const std::string_view name = words[0];
    const Words arguments = Words(words).subspan(1);
    if (name == "Shape") return;
    if (name == "Given") return read_givens(arguments);
    try {
      if (read_flag(name, item) || read_listed(name, arguments) || read_other(name, arguments)) {
        return;
      }
    } catch (const Error& error) {
      throw Error(fmt::format("in {}: {}", quoted(item), error.what()));
    }
    throw Error(fmt::format("unsupported constraint {}", quoted(name)));
  }

  Puzzle finish() {
    finish_candidates();
    finish_jigsaw();
    return std::move(puzzle_);
  }

 private:
  using Kind = Constraint::Kind;

  std::vector<Cell> read_cells(Words names) const {
    std::vector<Cell> cells;
    for (const std::string_view name : names) cells.push_back(read_cell(name, shape_));
    return cells;
  }

  void add(Kind kind, std::vector<Cell> cells, std::vector<int> values = {}) {
    puzzle_.rules.constraints.push_back({kind, std::move(cells), std::move(values)});
  }

  void read_givens(Words givens) {
    for (const std::string_view given : givens) {
      const std::vector<std::string_view> words = split(given, "_");
      if (words.size() < 2) {
        throw Error(fmt::format("expected a clue such as R1C2_4, found {}", quoted(given)));
      }
      const Cell cell = read_cell(words[0], shape_);
      DigitSet digits;
      for (const std::string_view word : Words(words).subspan(1)) {
        digits.insert(checked_digit(read_number(word), cell, shape_));
      }
      if (words.size() > 2) {
        marks_.emplace_back(cell, digits);
      } else if (puzzle_.clues[cell] == 0 || puzzle_.clues[cell] == digits.lowest()) {
        puzzle_.clues[cell] = digits.lowest();
      } else {
        throw Error(fmt::format("{} has two different clues", shape_.name_of(cell)));
      }
    }
  }

  bool read_flag(std::string_view name, std::string_view item) {
    if (item == "StrictKropki") {
      return puzzle_.rules.strict_white_dots = puzzle_.rules.strict_black_dots = true;
    }
    for (const auto& [text, flag] : kIssFlags) {
      if (item == text) return puzzle_.rules.*flag = true;
    }
    for (const auto& [text, flag] : kIssFlags) {
      if (name == text.substr(0, text.find('~'))) throw Error("its arguments are wrong");
    }
    return item == fmt::format("RegionSize~{}", shape_.side());
  }

  // Those written as an optional number and then cells.
  bool read_listed(std::string_view name, Words arguments) {
    const auto* const listed = std::find_if(std::begin(kIssLists), std::end(kIssLists),
                                            [&](const IssList& each) { return each.name == name; });
    if (listed == std::end(kIssLists)) return false;
    const Kind kind = listed->kind;
    std::vector<int> values;
    if (!arguments.empty() && arguments[0].find("_=") != std::string_view::npos) {
      throw Error("coefficients are not supported");
    }
    if (!arguments.empty() && to_number(arguments[0])) values.push_back(read_number(arguments[0]));
    std::vector<Cell> cells = read_cells(arguments.subspan(values.size()));
    if (kind == Kind::cage && values == std::vector{0}) values.clear();
    if (kind == Kind::whisper && values.empty()) values.push_back(5);
    if (kind == Kind::pill_arrow && !values.empty()) {
      std::sort(cells.begin(), cells.begin() + std::clamp<int>(values[0], 0, cells.size()));
    }
    if (kind == Kind::cage && std::set(cells.begin(), cells.end()).size() < cells.size()) {
      // A cell that is named twice counts twice.
      const std::set<Cell> distinct(cells.begin(), cells.end());
      add(kind, {distinct.begin(), distinct.end()});
      if (!values.empty()) add(Kind::sum, std::move(cells), std::move(values));
    } else if (listed->joins_neighbours) {
      add_between_neighbours(kind, cells, values);
    } else {
      add(kind, std::move(cells), std::move(values));
    }
    return true;
  }

  // One constraint from each cell to each later one that is its neighbour.
  void add_between_neighbours(Kind kind, const std::vector<Cell>& cells,
                              const std::vector<int>& values) {
    const std::size_t before = puzzle_.rules.constraints.size();
    std::map<Cell, std::size_t> places;
    for (std::size_t i = 0; i < cells.size(); i++) places.emplace(cells[i], i);
    for (const auto& [cell, place] : places) {
      for (const Cell other : neighbours(cell, shape_)) {
        const auto found = places.find(other);
        if (found != places.end() && found->second > place) add(kind, {cell, other}, values);
      }
    }
    if (puzzle_.rules.constraints.size() == before) throw Error("no two cells are neighbours");
  }

  bool read_other(std::string_view name, Words arguments) {
    const auto need = [&](std::size_t least, std::size_t most) {
      if (arguments.size() < least) throw Error("it has too few arguments");
      if (arguments.size() > most) throw Error("it has too many arguments");
    };
    if (name == "Jigsaw") {
      need(1, 2);
      read_jigsaw(arguments.back());
    } else if (name == "LittleKiller") {
      need(2, 2);
      std::vector<Cell> cells = iss_diagonal(read_cell(arguments[1], shape_), shape_);
      if (cells.empty()) throw Error("no diagonal starts at that cell");
      add(Kind::little_killer, std::move(cells), {read_number(arguments[0])});
    } else if (name == "Sandwich") {
      need(2, 2);
      add(Kind::sandwich, read_line(arguments[1]), {read_number(arguments[0])});
    } else if (name == "Quad") {
      need(1, 5);
      read_quadruple(arguments);
    } else if (name == "SameValues") {
      need(3, arguments.size());
      const std::vector<Cell> cells = read_cells(arguments.subspan(1));
      if (read_number(arguments[0]) != std::ssize(cells)) {
        throw Error("sets of more than one cell are not supported");
      }
      for (std::size_t i = 1; i < cells.size(); i++) add(Kind::clone, {cells[0], cells[i]});
    } else {
      return false;
    }
    return true;
  }

  // "R3" or "C7".
  std::vector<Cell> read_line(std::string_view name) const {
    const bool is_row = name[0] == 'R' || name[0] == 'r';
    const int number = to_number(name.substr(1), name.size() == 2 ? 36 : 10).value_or(0);
    if ((!is_row && name[0] != 'C' && name[0] != 'c') || number < 1 || number > shape_.side()) {
      throw Error(fmt::format("{} is not a row or column of the grid", quoted(name)));
    }
    return whole_line(is_row, number - 1, shape_);
  }

  void read_quadruple(Words arguments) {
    const Cell corner = read_cell(arguments[0], shape_);
    if (std::max(shape_.row_of(corner), shape_.column_of(corner)) == shape_.side() - 1) {
      throw Error("its square leaves the grid");
    }
    std::vector<int> digits;
    for (const std::string_view word : arguments.subspan(1)) digits.push_back(read_number(word));
    const Cell below = corner + shape_.side();
    add(Kind::quadruple, {corner, corner + 1, below, below + 1}, std::move(digits));
  }

  void read_jigsaw(std::string_view layout) {
    if (std::ssize(layout) != shape_.cell_count()) {
      throw Error(
          fmt::format("the layout has {} cells, expected {}", layout.size(), shape_.cell_count()));
    }
    layouts_.emplace_back(layout.begin(), layout.end());
  }

  // Odd and even cells have no constraint of their own: they are written as candidates.
  void finish_candidates() {
    const int side = shape_.side();
    const auto is_odd = [&](DigitSet digits) { return digits == parity_digits(Kind::odd, side); };
    const bool all_parity = std::all_of(marks_.begin(), marks_.end(), [&](const auto& mark) {
      return is_odd(mark.second) || mark.second == parity_digits(Kind::even, side);
    });
    if (!all_parity) puzzle_.candidates.assign(shape_.cell_count(), DigitSet::all(side));
    for (const auto& [cell, digits] : marks_) {
      if (all_parity) {
        add(is_odd(digits) ? Kind::odd : Kind::even, {cell});
      } else {
        puzzle_.candidates[cell] &= digits;
      }
    }
  }

  // Jigsaw pieces come on top of the boxes, unless there are none. One symbol of a layout may mark
  // all the cells that are in no piece.
  void finish_jigsaw() {
    bool has_regions = !puzzle_.rules.latin && shape_.box_rows > 1;
    for (const std::vector<int>& layout : layouts_) {
      std::map<int, std::vector<Cell>> pieces;
      for (Cell cell = 0; cell < shape_.cell_count(); cell++) pieces[layout[cell]].push_back(cell);
      const std::size_t others = std::erase_if(
          pieces, [&](const auto& piece) { return std::ssize(piece.second) != shape_.side(); });
      if (others > 1) {
        throw Error(fmt::format("the Jigsaw's pieces must have {} cells each", shape_.side()));
      }
      if (others == 0 && !has_regions) {
        set_regions(puzzle_, layout);
        has_regions = true;
      } else {
        for (const auto& [symbol, cells] : pieces) add(Kind::extra_region, cells);
      }
    }
  }

  Shape shape_;
  Puzzle puzzle_;
  std::vector<std::pair<Cell, DigitSet>> marks_;
  std::vector<std::vector<int>> layouts_;
};

}  // namespace

Puzzle read_iss(std::string_view text) {
  const std::vector<std::string_view> items = split(text, ".");
  IssReader reader(find_shape(items));
  for (const std::string_view item : items) reader.read(item);
  return reader.finish();
}

}  // namespace nonagrid::variants
