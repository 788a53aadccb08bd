#include "options.hpp"

namespace nonagrid::python {
namespace {

template <class T>
T known(const std::optional<T>& value, const std::string& name, nb::handle given) {
  if (!value) throw Error("unknown " + name + " " + nb::repr(given).c_str());
  return *value;
}

// 24, "22-25" and (22, 25) as the command would take them; None is an open end.
std::string range_text(nb::handle range) {
  if (!nb::isinstance<nb::tuple>(range) || nb::len(range) != 2) return nb::str(range).c_str();
  const auto end = [](nb::handle value) { return value.is_none() ? "" : range_text(value); };
  return end(range[0]) + "-" + end(range[1]);
}

void set_option(GenerateOptions& options, const std::string& name, nb::handle value) {
  const auto text = [&] { return text_of(value, name.c_str()); };
  if (name == "symmetry") {
    options.symmetry = parse_symmetry(text());
  } else if (name == "clues") {
    options.clues = parse_clue_range(range_text(value));
  } else if (name == "level") {
    options.level = known(parse_level(text()), name, value);
  } else if (name == "rating") {
    options.rating = parse_rating_range(range_text(value));
  } else if (name == "technique") {
    options.technique = known(parse_technique(text()), name, value);
  } else if (name == "pattern") {
    options.pattern = parse_pattern(as_text(value) ? text() : sheet_of(value).line());
  } else if (name == "full") {
    options.full = static_cast<bool>(nb::bool_(value));
  } else if (name == "box") {
    options.shape = box_of(value);
  } else if (name == "rules") {
    options.add_rules(text());
  } else if (name == "effort") {
    options.effort = positive_number(value, "effort");
  } else if (name == "timeout") {
    options.budget = budget_of(value);
  } else {
    raise_type_error("unexpected keyword argument '" + name + "'");
  }
}

}  // namespace

HintDepth depth_of(nb::handle depth) {
  const std::string name = text_of(depth, "depth");
  if (name == "where") return HintDepth::where;
  if (name == "technique") return HintDepth::technique;
  if (name == "step") return HintDepth::step;
  throw Error("depth must be 'where', 'technique' or 'step', not '" + name + "'");
}

MinimizeOptions minimize_options(nb::handle seed, nb::handle symmetry, nb::handle timeout) {
  return {whole_number(seed, "seed"), parse_symmetry(text_of(symmetry, "symmetry")),
          budget_of(timeout)};
}

GenerateOptions generate_options(nb::handle seed, const nb::dict& recipe) {
  GenerateOptions options{.seed = whole_number(seed, "seed")};
  for (const auto [name, value] : recipe) {
    if (!value.is_none()) set_option(options, nb::cast<std::string>(name), value);
  }
  validate(options);
  return options;
}

}  // namespace nonagrid::python
