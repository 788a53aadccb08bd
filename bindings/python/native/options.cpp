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
std::string pair_text(nb::handle pair, std::string_view joiner) {
  const auto end = [](nb::handle value) { return value.is_none() ? "" : str_of(value); };
  return end(pair[0]).append(joiner) + end(pair[1]);
}

// No one format holds both a puzzle's rules and a player's work, so each option gets what it uses.
std::string puzzle_text(const api::Option& option, const PyGrid& given) {
  const auto& [puzzle, entries, marks] = given.position;
  if (option.name == "against") return to_line(puzzle, given.symbols);
  if (option.name == "pattern") return to_line(puzzle.clues, given.symbols);
  if (option.name != "progress" || puzzle.shape() != kClassicShape) {
    return to_line(given.position.digits(), given.symbols);
  }
  return write({{puzzle.clues}, entries, marks.empty() ? puzzle.candidates : marks},
               OutputFormat::sdk, {given.symbols});
}

// The value as it would be typed after the option.
std::string typed_form(const api::Option& option, const char* name, nb::handle value) {
  switch (option.type) {
    case Type::flag: return nb::bool_(value) ? "true" : "false";
    case Type::whole:
    case Type::limit:
      return option.name == "threads" ? std::to_string(threads_in(value))
                                      : std::to_string(whole_number(value, name, option.least));
    case Type::number:
      return str_of(
          nb::float_(std::min(positive_number(value, name), std::numeric_limits<double>::max())));
    case Type::choice:
      return is_integer(value) && std::isdigit(option.choices.front()) ? str_of(value)
                                                                       : text_of(value, name);
    case Type::puzzle:
    case Type::puzzles:
      if (const std::optional<std::string_view> text = as_text(value)) return std::string(*text);
      return is_missing(value) ? "" : puzzle_text(option, py_grid_of(value));
    case Type::text: break;
  }
  if (!option.joiner.empty()) {
    return is_sequence(value) && nb::len(value) == 2 ? pair_text(value, option.joiner)
                                                     : str_of(value);
  }
  return nb::isinstance<nb::dict>(value) ? json_of(value) : text_of(value, name);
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

std::string json_of(nb::handle value) {
  return str_of(nb::module_::import_("json").attr("dumps")(value));
}

int threads_in(nb::handle value) {
  if (value.is_none()) return 0;
  return static_cast<int>(std::min(whole_number(value, "threads", 1), api::kMaxThreads));
}

api::Options options_for(std::string_view operation, nb::handle keywords) {
  api::Options options(api::operation_named(operation));
  for (const auto [key, value] : nb::cast<nb::dict>(keywords)) {
    const char* name = nb::cast<const char*>(key);
    const api::Option& option = option_named(name, options.operation());
    if (value.is_none()) {
      if (option.type == Type::limit) options.set(option.name, "none");
    } else if (option.repeats() && is_sequence(value) && !nb::isinstance<PyGrid>(value)) {
      std::vector<std::string> texts;
      for (const nb::handle item : value) texts.push_back(typed_form(option, name, item));
      options.set_each(option, texts);
    } else {
      options.set(option.name, typed_form(option, name, value));
    }
  }
  return options;
}

}  // namespace nonagrid::python
