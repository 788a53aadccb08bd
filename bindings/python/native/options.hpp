// Python's keywords as the options of an operation, by the types in its description.
#pragma once

#include "nonagrid/api.hpp"
#include "values.hpp"

namespace nonagrid::python {

// `keywords` is a dict. None leaves an option out, or lifts a limit. An underscore after a name is
// ignored, so that `from_` can be written.
api::Options options_for(std::string_view operation, nb::handle keywords);

}  // namespace nonagrid::python
