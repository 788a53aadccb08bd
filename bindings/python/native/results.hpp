// Results as the named tuples of _results.py.
#pragma once

#include "nonagrid/check.hpp"
#include "nonagrid/logic.hpp"
#include "nonagrid/solve.hpp"
#include "py_grid.hpp"

namespace nonagrid::python {

void import_result_types();

nb::object to_python(const Count& count);
nb::object to_python(const Check& check, Shape shape);
nb::object to_python(const Rating& rating);
nb::object to_python(const Explanation& explanation);
nb::object to_python(const Hint& hint, HintDepth depth);
nb::object to_python(Status status, PyGrid minimized);

// Gives the result the puzzle's `unapplied_rules`, if it has any.
nb::object with_unapplied_rules(const PyGrid& given, nb::object result);

}  // namespace nonagrid::python
