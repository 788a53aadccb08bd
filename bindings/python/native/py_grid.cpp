#include "py_grid.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>

#include "nonagrid/check.hpp"
#include "nonagrid/draw.hpp"
#include "nonagrid/write.hpp"
#include "options.hpp"

namespace nonagrid::python {
namespace {

constexpr int kLeastSide = 4;

// An array's `tolist` is many times quicker than taking its cells one by one.
nb::list items_of(nb::handle sequence) {
  if (PyList_Check(sequence.ptr())) return nb::borrow<nb::list>(sequence);
  return nb::list(nb::hasattr(sequence, "tolist") ? sequence.attr("tolist")() : sequence);
}

// A number; a str such as "5"; or for an empty cell also None, ".", " " or "".
Digit digit_of(nb::handle value, Cell cell, Shape shape) {
  long digit = -1;
  if (int overflow = 0; PyLong_CheckExact(value.ptr())) {
    digit = PyLong_AsLongAndOverflow(value.ptr(), &overflow);
  } else if (is_integer(value)) {
    nb::try_cast(value, digit);
  } else if (const std::optional<std::string_view> text = as_text(value)) {
    const char *begin = std::to_address(text->begin()), *end = begin + text->size();
    if (std::from_chars(begin, end, digit).ptr != end) digit = -1;
    if (text->empty() || text == "." || text == " ") digit = 0;
  } else if (value.is_none()) {
    digit = 0;
  } else {
    raise_type_error(shape.name_of(cell) + " must be an int, not " + described(value));
  }
  if (digit < 0 || digit > shape.side()) {
    throw Error(shape.name_of(cell) + " must be from 0 to " + std::to_string(shape.side()) +
                ", not " + described(value));
  }
  return static_cast<Digit>(digit);
}

[[noreturn]] void refuse_shape(nb::handle source, const nb::list& items, const std::string& found,
                               const ReadOptions& reading) {
  std::string message = "expected 81 cells, 9 rows of 9, or another square grid, not ";
  if (const std::optional<Shape> box = reading.box) {
    message = "the box needs a grid with a side of " + std::to_string(box->side()) + ", not ";
  }
  message += nb::hasattr(source, "shape")
                 ? std::string("shape ") + nb::repr(source.attr("shape")).c_str()
                 : found;
  const nb::list first =
      nb::len(items) > 0 && is_sequence(items[0]) ? items_of(items[0]) : nb::list();
  const bool may_be_several = first.size() == 81 || (first.size() == 9 && is_sequence(first[0]));
  if (may_be_several) message += "; for several puzzles, use a function such as solve_many";
  throw Error(message);
}

Grid read_numbers(nb::handle source, const nb::list& items, const ReadOptions& reading) {
  const int count = static_cast<int>(items.size());
  const bool in_rows = count > 0 && is_sequence(items[0]);
  const int side = in_rows ? count : static_cast<int>(std::sqrt(count));
  const std::optional<Shape> box = reading.box;
  if (side < kLeastSide || side > kMaxSide || (!in_rows && side * side != count) ||
      (box && box->side() != side)) {
    refuse_shape(source, items, std::to_string(count) + (in_rows ? " rows" : " cells"), reading);
  }
  Grid grid(box.value_or(Shape::for_side(side)));
  for (int row = 0; row < (in_rows ? side : 1); row++) {
    if (in_rows && !is_sequence(items[row])) {
      raise_type_error("row " + std::to_string(row + 1) + " is " + described(items[row]));
    }
    const nb::list cells = in_rows ? items_of(items[row]) : items;
    const int size = static_cast<int>(cells.size());
    if (in_rows && (size != side || is_sequence(cells[0]))) {
      refuse_shape(source, items,
                   std::to_string(side) + " rows of which row " + std::to_string(row + 1) +
                       " has " + std::to_string(size) + (size == side ? " lists" : " cells"),
                   reading);
    }
    // A cell's own __index__ could change the list.
    for (int i = 0; i < size && i < PyList_GET_SIZE(cells.ptr()); i++) {
      grid[row * side + i] =
          digit_of(PyList_GET_ITEM(cells.ptr(), i), row * side + i, grid.shape());
    }
  }
  return grid;
}

PyGrid read_py_grid(nb::handle source, const ReadOptions& reading) {
  if (const std::optional<std::string_view> text = as_text(source)) {
    return py_grid_of(read_one(*text, reading));
  }
  if (nb::isinstance<PyGrid>(source)) {
    if (reading.box || !reading.symbols.empty()) {
      throw Error("a Grid already has its box and symbols");
    }
    return nb::cast<const PyGrid&>(source);
  }
  if (!is_sequence(source)) {
    raise_type_error("a puzzle must be a str, a list, an array or a Grid, not " +
                     described(source));
  }
  const nb::list items = items_of(source);
  const auto is_row = [](nb::handle item) {
    return nb::isinstance<nb::str>(item) && nb::len(item) > 2;
  };
  if (nb::len(items) > 0 && is_row(items[0])) {
    return read_py_grid(nb::str("\n").attr("join")(items), reading);
  }
  PyGrid made{{{read_numbers(source, items, reading)}}, reading.symbols};
  const int side = made.puzzle().clues.side();
  if (made.symbols.empty()) {
    made.symbols = default_symbols(side);
  } else if (std::ssize(made.symbols) != side) {
    throw Error("there must be one symbol for each of the " + std::to_string(side) + " digits");
  }
  return made;
}

}  // namespace

bool PyGrid::is_flat() const {
  return api::is_flat(puzzle(), symbols) && !position.entries && position.marks.empty();
}

PyGrid PyGrid::filled_with(const Grid& solution) const {
  return {{{solution, {}, puzzle().rules, puzzle().unapplied_rules}}, symbols};
}

std::string PyGrid::line() const {
  return puzzle().clues.is_filled() ? to_line(puzzle().clues, symbols) : to_line(puzzle(), symbols);
}

std::string PyGrid::svg() const { return draw_svg(position, {.symbols = symbols}); }

ReadOptions read_options_for(nb::handle rules, nb::handle box, nb::handle symbols) {
  if (rules.is_none() && box.is_none() && symbols.is_none()) return {};
  const nb::dict keywords;
  if (!rules.equal(nb::str(""))) keywords["rules"] = rules;
  keywords["box"] = box;
  keywords["symbols"] = symbols;
  ReadOptions options = api::read_options(options_for("inspect", keywords));
  options.symbols = symbols_named(options.symbols);
  return options;
}

PyGrid py_grid_of(Record record) {
  if (!record.position) throw Error(record.error);
  for (const std::string& notice : record.notices) {
    if (PyErr_WarnEx(PyExc_UserWarning, notice.c_str(), 2) != 0) throw nb::python_error();
  }
  return {std::move(*record.position), std::move(record.symbols)};
}

PyGrid py_grid_of(nb::handle source, const ReadOptions& reading) {
  PyGrid made = read_py_grid(source, reading);
  if (reading.rules.is_plain()) return made;
  made.position.puzzle.rules.add_all(reading.rules);
  if (const std::string defect = find_defect(made.puzzle()); !defect.empty()) throw Error(defect);
  return made;
}

PyGrid py_grid_of(nb::handle source) {
  // The usual 81 cells need no reader, which would take as long as checking them does.
  PyGrid made;
  const std::optional<std::string_view> text = as_text(source);
  if (!text || !read_cells(*text, made.position.puzzle.clues.cells()))
    made = py_grid_of(source, {});
  return made;
}

}  // namespace nonagrid::python
