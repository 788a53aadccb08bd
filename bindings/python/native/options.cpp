#include "options.hpp"

#include <algorithm>
#include <cctype>
#include <limits>

#include "nonagrid/write.hpp"
#include "py_grid.hpp"

namespace nonagrid::python {
namespace {

using Type = api::Option::Type;

std::string str_of(nb::handle value) { return nb::cast<std::string>(nb::str(value)); }

// Such as (22, 25) as "22-25". None is an open end.
std::string pair_text(nb::handle pair, const char* separator) {
  const auto end = [](nb::handle value) { return value.is_none() ? "" : str_of(value); };
  return end(pair[0]) + separator + end(pair[1]);
}

// Only a grid of pencil marks keeps all that a player has written.
std::string puzzle_text(const PyGrid& given) {
  if (given.position.marks.empty() && !given.position.entries) return given.line();
  return write(given.position, OutputFormat::pencil_marks, {given.symbols});
}

// The value as it would be typed after the option.
std::string typed_form(const api::Option& option, const char* name, nb::handle value) {
  switch (option.type) {
    case Type::flag: return nb::bool_(value) ? "true" : "false";
    case Type::whole:
    case Type::limit: return std::to_string(whole_number(value, name, option.least));
    case Type::number:
      return str_of(
          nb::float_(std::min(positive_number(value, name), std::numeric_limits<double>::max())));
    case Type::choice:
      return is_integer(value) && std::isdigit(option.choices.front()) ? str_of(value)
                                                                       : text_of(value, name);
    case Type::puzzle:
    case Type::puzzles:
      if (const std::optional<std::string_view> text = as_text(value)) return std::string(*text);
      return puzzle_text(py_grid_of(value));
    case Type::text: break;
  }
  const bool is_pair = is_sequence(value) && nb::len(value) == 2;
  if (option.value_name == "LOW-HIGH") return is_pair ? pair_text(value, "-") : str_of(value);
  if (option.value_name == "RxC" && is_pair) return pair_text(value, "x");
  if (nb::isinstance<nb::dict>(value))
    return str_of(nb::module_::import_("json").attr("dumps")(value));
  return text_of(value, name);
}

const api::Option& option_named(std::string_view keyword, const api::Operation& operation) {
  const std::string_view name = keyword.substr(0, keyword.size() - keyword.ends_with('_'));
  const auto alike = [](char ours, char given) { return ours == (given == '_' ? '-' : given); };
  for (const api::Option& option : operation.options) {
    if (std::ranges::equal(option.name, name, alike)) return option;
  }
  raise_type_error("unexpected keyword argument '" + std::string(keyword) + "'");
}

}  // namespace

api::Options options_for(std::string_view operation, nb::handle keywords) {
  api::Options options(api::operation_named(operation));
  for (const auto [key, value] : nb::cast<nb::dict>(keywords)) {
    const char* name = nb::cast<const char*>(key);
    const api::Option& option = option_named(name, options.operation());
    if (value.is_none()) {
      if (option.type == Type::limit) options.set(option.name, "none");
    } else if (option.type == Type::puzzles && nb::isinstance<nb::list>(value)) {
      for (const nb::handle item : value) options.set(option.name, typed_form(option, name, item));
    } else {
      options.set(option.name, typed_form(option, name, value));
    }
  }
  return options;
}

}  // namespace nonagrid::python
