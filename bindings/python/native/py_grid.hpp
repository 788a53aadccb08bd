// A puzzle as Python holds it, and how whatever a user passes becomes one.
#pragma once

#include <optional>

#include "nonagrid/read.hpp"
#include "values.hpp"

namespace nonagrid::python {

// Python's `Grid`. It never changes, so threads may read it without the GIL.
struct PyGrid {
  Position position;
  std::string symbols = {};

  const Puzzle& puzzle() const { return position.puzzle; }
  // Whether its 81 digits are all there is to it.
  bool is_flat() const;
  // The same rules and symbols, with every cell given.
  PyGrid filled_with(const Grid& solution) const;
  std::string line() const;
  std::string svg() const;
};

// From the keywords of `Grid` and `Grids`, each of which may be None.
ReadOptions read_options_for(nb::handle rules, nb::handle box, nb::handle symbols);

// Warns of the record's notices. Throws its error if it has no puzzle.
PyGrid py_grid_of(Record record);
// From a `Grid`, a text, or cells: flat or in rows, in sequences or an array.
PyGrid py_grid_of(nb::handle source, const ReadOptions& reading);
PyGrid py_grid_of(nb::handle source);

void bind_grid(nb::module_& module);

}  // namespace nonagrid::python
