#pragma once

#include "values.hpp"

namespace nonagrid::python {

// Defines a function that takes any objects, None too, by position. The functions in Python that
// call it have the keywords, the types and the documentation.
template <class Result, class... Parameters>
void define(nb::module_& module, const char* name, Result (*function)(Parameters...)) {
  module.def(name, function, ((void)sizeof(Parameters), nb::arg().none())...);
}

void bind_single_calls(nb::module_& module);
void bind_bulk_calls(nb::module_& module);
void bind_rows(nb::module_& module);
void bind_scoring(nb::module_& module);

}  // namespace nonagrid::python
