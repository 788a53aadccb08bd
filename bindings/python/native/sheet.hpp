// A puzzle as Python holds it, and how whatever a user passes becomes one.
#pragma once

#include <optional>

#include "nonagrid/read.hpp"
#include "values.hpp"

namespace nonagrid::python {

// Python's `Grid`. It never changes, so threads may read it without the GIL.
struct Sheet {
  Position position;
  std::string symbols = {};

  const Puzzle& puzzle() const { return position.puzzle; }
  // Whether its 81 digits are all there is to it.
  bool is_plain() const;
  // The same rules and symbols, with every cell given.
  Sheet filled_with(const Grid& solution) const;
  std::string line() const;
  std::string svg() const;
};

// The keywords of `Grid` and `Grids`.
struct Reading {
  Reading() = default;
  Reading(nb::handle rule_names, nb::handle box, nb::handle symbols);

  bool is_default() const { return rules.empty() && !options.box && options.symbols.empty(); }

  std::string rules;
  ReadOptions options;
};

// From a text such as "2x3" or a pair such as (2, 3).
Shape box_of(nb::handle box);

// Warns of the record's notices. Throws its error if it has no puzzle.
Sheet sheet_of(Record record);
// From a `Grid`, a text, or cells: flat or in rows, in sequences or an array.
Sheet sheet_of(nb::handle source, const Reading& reading = {});

void bind_grid(nb::module_& module);

}  // namespace nonagrid::python
