#include "results.hpp"

#include <functional>

namespace nonagrid::python {
namespace {

// Set once, at import.
struct {
  nb::handle candidate, check, count, explanation, hint, link, minimized, rating, step;
} types;

// A named tuple's own constructor is written in Python, and costs more than most solving.
template <class... Fields>
nb::object named_tuple(nb::handle type, Fields&&... fields) {
  const nb::tuple arguments = nb::make_tuple(nb::make_tuple(std::forward<Fields>(fields)...));
  PyObject* made =
      PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject*>(type.ptr()), arguments.ptr(), nullptr);
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

nb::tuple place_of(Cell cell, Shape shape = {}) {
  return nb::make_tuple(shape.row_of(cell), shape.column_of(cell));
}

nb::object candidate_tuple(Candidate candidate) {
  return named_tuple(types.candidate, kClassicShape.row_of(candidate.cell),
                     kClassicShape.column_of(candidate.cell), candidate.digit);
}

nb::object link_tuple(const Link& link) {
  return named_tuple(types.link, candidate_tuple(link.from), candidate_tuple(link.to), link.strong);
}

nb::tuple names_of(const std::vector<House>& houses) {
  return tuple_of(houses, [](const House& house) { return to_string(house); });
}

nb::object step_tuple(const Step& step) {
  return named_tuple(types.step, id_of(step.technique), step.difficulty.value(), step.text,
                     tuple_of(step.placements, candidate_tuple),
                     tuple_of(step.eliminations, candidate_tuple), names_of(step.houses),
                     tuple_of(step.cells, [](Cell cell) { return place_of(cell); }),
                     tuple_of(step.digits, std::identity()), tuple_of(step.links, link_tuple));
}

}  // namespace

void import_result_types() {
  const nb::module_ results = nb::module_::import_("nonagrid._results");
  const auto type = [&](const char* name) { return nb::getattr(results, name).release(); };
  types = {type("Candidate"), type("Check"),     type("Count"),  type("Explanation"), type("Hint"),
           type("Link"),      type("Minimized"), type("Rating"), type("Step")};
}

nb::object to_python(const Count& count) {
  return named_tuple(types.count, to_string(count.status), count.solutions, count.at_limit);
}

nb::object to_python(const Check& check, Shape shape) {
  return named_tuple(types.check, to_string(check.progress),
                     tuple_of(check.clashes, [&](Cell cell) { return place_of(cell, shape); }),
                     check.message);
}

nb::object to_python(const Rating& rating) {
  if (rating.status != Status::unique) return types.rating(to_string(rating.status));
  return named_tuple(types.rating, to_string(rating.status), rating.er.value(), rating.ep.value(),
                     rating.ed.value(), to_string(rating.level()), rating.technique());
}

nb::object to_python(const Explanation& explanation) {
  return named_tuple(types.explanation, to_string(explanation.status),
                     tuple_of(explanation.steps, step_tuple));
}

nb::object to_python(const Hint& hint, HintDepth depth) {
  const auto place = [](const Mistake& mistake) { return place_of(mistake.candidate.cell); };
  return named_tuple(types.hint, to_string(hint.status), hint.text, tuple_of(hint.mistakes, place),
                     names_of(hint.houses),
                     depth == HintDepth::step ? tuple_of(hint.steps, step_tuple) : nb::tuple());
}

nb::object to_python(Status status, PyGrid minimized) {
  return named_tuple(types.minimized, to_string(status), std::move(minimized));
}

nb::object with_unapplied_rules(const PyGrid& given, nb::object result) {
  const std::string& rules = given.puzzle().unapplied_rules;
  if (!rules.empty()) result.attr("unapplied_rules") = rules;
  return result;
}

}  // namespace nonagrid::python
