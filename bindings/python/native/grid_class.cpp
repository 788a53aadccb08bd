// The class `Grid`.
#include <nanobind/stl/pair.h>

#include "nonagrid/draw.hpp"
#include "nonagrid/draw_text.hpp"
#include "nonagrid/write.hpp"
#include "py_grid.hpp"

namespace nonagrid::python {
namespace {

nb::list rows_of(const Grid& grid) {
  nb::list rows;
  for (const Digit* row = grid.begin(); row != grid.end(); row += grid.side()) {
    rows.append(nb::list(nb::handle(nb::bytes(row, grid.side()))));
  }
  return rows;
}

Digit digit_at(const PyGrid& self, std::pair<int, int> place) {
  const Grid& clues = self.puzzle().clues;
  const auto within = [&](int index) {
    if (index < -clues.side() || index >= clues.side()) throw nb::index_error("no such cell");
    return index < 0 ? index + clues.side() : index;
  };
  return clues[clues.shape().cell_at(within(place.first), within(place.second))];
}

// Reading gives regions and constraints their usual numbers and order.
bool are_equal(const PyGrid& a, const PyGrid& b) {
  if (a.position == b.position) return true;
  return a.puzzle().clues == b.puzzle().clues && a.position.entries == b.position.entries &&
         a.position.marks == b.position.marks &&
         read_puzzle(to_line(a.puzzle())) == read_puzzle(to_line(b.puzzle()));
}

nb::tuple state_of(const PyGrid& self) {
  const auto& [puzzle, entries, marks] = self.position;
  return nb::make_tuple(to_line(puzzle), self.symbols,
                        entries ? nb::object(rows_of(*entries)) : nb::none(),
                        tuple_of(marks, [](DigitSet digits) { return digits.bits(); }));
}

void restore(PyGrid* self, const nb::tuple& state) {
  Position position{read_puzzle(nb::cast<std::string_view>(state[0]))};
  if (!state[2].is_none()) {
    position.entries = py_grid_of(state[2], {.box = position.puzzle.shape()}).puzzle().clues;
  }
  for (const nb::handle bits : nb::tuple(state[3])) {
    position.marks.push_back(DigitSet::from_bits(nb::cast<std::uint64_t>(bits)));
  }
  new (self) PyGrid{position, nb::cast<std::string>(state[1])};
}

nb::object as_array(const PyGrid& self, nb::handle type, nb::handle /*copy*/) {
  return nb::module_::import_("numpy").attr("array")(rows_of(self.puzzle().clues),
                                                     type.is_none() ? nb::str("uint8") : type);
}

constexpr const char* kGridDoc =
    R"(A puzzle or a solution, of any size or variant. It never changes.

`source` is text in any format that the command reads, or cells: flat or in rows, in lists or an
array, with 0 for an empty cell. `rules` adds rules, as in "x,anti-knight"; `box` is such as "2x3";
`symbols` is the character for each digit, as in "0-9A-F".

`str(grid)` is one line, `grid[row, column]` a digit, and `numpy.asarray(grid)` all of them.)";

}  // namespace

void bind_grid(nb::module_& module) {
  const auto optional = [](const char* name) { return nb::arg(name).none() = nb::none(); };
  nb::class_<PyGrid>(module, "Grid", kGridDoc)
      .def(
          "__init__",
          [](PyGrid* self, nb::handle source, nb::handle rules, nb::handle box,
             nb::handle symbols) {
            new (self) PyGrid(py_grid_of(source, read_options_for(rules, box, symbols)));
          },
          nb::arg("source").none(), nb::kw_only(), optional("rules"), optional("box"),
          optional("symbols"))
      .def_prop_ro(
          "side", [](const PyGrid& self) { return self.puzzle().clues.side(); },
          "The number of rows.")
      .def_prop_ro(
          "box",
          [](const PyGrid& self) {
            return std::pair(self.puzzle().shape().box_rows, self.puzzle().shape().box_columns);
          },
          "The rows and columns of a box.")
      .def_prop_ro(
          "clue_count", [](const PyGrid& self) { return self.puzzle().clues.filled_count(); },
          "The number of cells that hold a digit.")
      .def_prop_ro(
          "rules",
          [](const PyGrid& self) {
            return tuple_of(describe_rules(self.puzzle()), std::identity());
          },
          "A sentence for each rule beyond those of plain Sudoku.")
      .def_prop_ro(
          "unapplied_rules", [](const PyGrid& self) { return self.puzzle().unapplied_rules; },
          "Rules that came with it as prose or drawings, which no result takes into account.")
      .def(
          "tolist", [](const PyGrid& self) { return rows_of(self.puzzle().clues); },
          "The digits as a list of rows, with 0 for an empty cell.")
      .def(
          "pretty",
          [](const PyGrid& self) { return draw_text(self.position, {.symbols = self.symbols}); },
          "The grid as text, with box borders.")
      .def("svg", &PyGrid::svg, "The grid as a picture, with its variant rules.")
      .def("_repr_svg_", &PyGrid::svg)
      .def("__str__", &PyGrid::line)
      .def("__repr__",
           [](const PyGrid& self) {
             return nb::str("Grid({!r})").format(to_line(self.puzzle(), self.symbols));
           })
      .def("__getitem__", digit_at)
      .def("__array__", as_array, optional("dtype"), optional("copy"))
      .def("__eq__", are_equal, nb::is_operator())
      .def("__hash__",
           [](const PyGrid& self) { return nb::hash(nb::cast(to_line(self.puzzle().clues))); })
      .def("__getstate__", state_of)
      .def("__setstate__", restore);
}

}  // namespace nonagrid::python
