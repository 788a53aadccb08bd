#include "module.hpp"

#include <functional>

#include "interrupt.hpp"
#include "nonagrid/api.hpp"
#include "nonagrid/version.hpp"
#include "results.hpp"

namespace nonagrid::python {
namespace {

// The name of each value up to `last`, for arrays of codes to index.
template <class Enum>
nb::list names_through(Enum last) {
  nb::list names;
  for (int code = 0; code <= static_cast<int>(last); code++) {
    names.append(to_string(static_cast<Enum>(code)));
  }
  return names;
}

void translate_error(const std::exception_ptr& thrown, void* /*context*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    PyErr_Format(PyExc_ValueError, "%s", error.what());  // which mends broken UTF-8
  }
}

void bind(nb::module_& module) {
  nb::set_leak_warnings(false);  // the result types are kept to the end
  nb::register_exception_translator(translate_error);
  InterruptWatch::prepare();
  import_result_types();
  bind_grid(module);
  bind_single_calls(module);
  bind_bulk_calls(module);
  bind_rows(module);
  bind_scoring(module);

  module.attr("VERSION") = version();
  module.attr("STATUSES") = names_through(Status::timeout);
  module.attr("PROGRESSES") = names_through(Progress::conflict);
  module.attr("VERDICTS") = names_through(Verdict::unverified);
  module.attr("OUTCOMES") = names_through(Outcome::timeout);
  module.attr("LEVELS") = names_through(Level::diabolical);
  module.attr("TECHNIQUES") = tuple_of(all_techniques(), id_of);
  module.attr("RULES") = tuple_of(rule_names(), std::identity());
  module.def("describe", api::describe);
  module.def("instruction_set", instruction_set, "The vector instructions in use, such as 'avx2'.");
}

}  // namespace
}  // namespace nonagrid::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
  nonagrid::python::bind(module);
}
