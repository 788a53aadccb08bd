// Options that a call for one puzzle and a call for many both take.
#pragma once

#include "nonagrid/generate.hpp"
#include "nonagrid/logic.hpp"
#include "sheet.hpp"

namespace nonagrid::python {

HintDepth depth_of(nb::handle depth);
MinimizeOptions minimize_options(nb::handle seed, nb::handle symmetry, nb::handle timeout);
// From the keywords that `Recipe` lists in _results.py.
GenerateOptions generate_options(nb::handle seed, const nb::dict& recipe);

}  // namespace nonagrid::python
