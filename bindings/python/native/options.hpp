// Python's keywords as the options of an operation, by the types in its description.
#pragma once

#include "nonagrid/api.hpp"
#include "values.hpp"

namespace nonagrid::python {

std::string json_of(nb::handle value);
// More than the library starts is no error. None is 0, for all cores.
int threads_in(nb::handle value);

// `keywords` is a dict. None leaves an option out, or lifts a limit. An underscore after a name is
// ignored, so that `from_` can be written.
api::Options options_for(std::string_view operation, nb::handle keywords);

}  // namespace nonagrid::python
