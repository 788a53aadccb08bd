#include <algorithm>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <random>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "api/operation.hpp"

namespace nonagrid::api {
namespace {

std::uint64_t whole_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::result_out_of_range || number > most) {
    throw Error(fmt::format("'{}' is more than {}", text, most));
  }
  if (error != std::errc{} || end != text.data() + text.size() || number < least) {
    throw Error(fmt::format("'{}' is not a whole number of at least {}", text, least));
  }
  return number;
}

double positive_number(std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  // The caller's locale may have a decimal comma, and libc++ has no `from_chars` for doubles.
  static const auto plain = newlocale(LC_ALL_MASK, "C", nullptr);
  const double number = strtod_l(terminated.c_str(), &end, plain);
  if (*end != '\0' || !std::isfinite(number) || number <= 0) {
    throw Error(fmt::format("'{}' is not a number above 0", text));
  }
  return number;
}

std::string one_of(std::string_view choices, std::string_view text) {
  std::string lower = io::lowercase(text);
  if (std::ranges::count(split(choices, " "), lower) > 0) return lower;
  throw Error(fmt::format("'{}' is not one of {}", text, joined(split(choices, " "))));
}

}  // namespace

std::string checked_value(const Option& option, std::string_view text) {
  using Type = Option::Type;
  if (option.type == Type::flag) return one_of("true false", text);
  if (option.type == Type::choice) return one_of(option.choices, text);
  if (option.type == Type::limit && text == "none") return std::to_string(option.most);
  if (option.type == Type::whole || option.type == Type::limit) {
    whole_number(text, option.least, option.most);
  }
  if (option.type == Type::number) positive_number(text);
  if (option.check) option.check(text);
  return std::string(text);
}

void Options::set(std::string_view name, std::string_view text) {
  std::string dashed(name);
  std::ranges::replace(dashed, '_', '-');
  const auto option = std::ranges::find(operation_->options, dashed, &Option::name);
  if (option == operation_->options.end()) {
    throw Error(fmt::format("{} has no option '{}'{}", operation_->name, name,
                            suggestion(dashed, names_in(operation_->options))));
  }
  try {
    given_.emplace_back(option->name, checked_value(*option, text));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", name, error.what()));
  }
  if (option->type == Option::Type::flag && given_.back().second == "false") {
    std::erase_if(given_, [&](const auto& given) { return given.first == option->name; });
  }
}

void Options::set_each(const Option& option, std::span<const std::string> texts) {
  // It would pass for an option that was left out, which may mean another mode.
  if (texts.empty() && option.type == Option::Type::puzzles) {
    throw Error(fmt::format("{}: the list is empty", option.name));
  }
  for (const std::string& text : texts) set(option.name, text);
}

bool Options::has(std::string_view name) const {
  return std::ranges::any_of(given_, [&](const auto& given) { return given.first == name; });
}

std::string_view Options::text(std::string_view name) const {
  const auto last = std::find_if(given_.rbegin(), given_.rend(),
                                 [&](const auto& given) { return given.first == name; });
  if (last != given_.rend()) return last->second;
  const auto option = std::ranges::find(operation_->options, name, &Option::name);
  return option == operation_->options.end() ? "" : option->fallback;
}

std::uint64_t Options::whole(std::string_view name) const {
  return whole_number(text(name), 0, UINT64_MAX);
}

double Options::number(std::string_view name) const { return positive_number(text(name)); }

std::vector<std::string> Options::all(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [option, value] : given_) {
    if (option == name) values.push_back(value);
  }
  return values;
}

std::optional<Format> format_named(std::string_view name) {
  if (name == "line") return Format::line;
  if (name == "grid") return Format::grid;
  if (name == "csv") return Format::csv;
  if (name == "json" || name == "jsonl" || name == "ndjson") return Format::json;
  return std::nullopt;
}

int threads_of(const Options& options) {
  return options.has("threads") ? static_cast<int>(options.whole("threads")) : 0;
}

Budget budget_of(const Options& options) {
  Budget budget{.cancel = options.cancel};
  if (options.has("timeout")) budget.time.emplace(options.number("timeout"));
  return budget;
}

ReadOptions read_options(const Options& options) {
  ReadOptions read{.symbols = std::string(options.text("symbols"))};
  if (options.has("box")) read.box = box_named(options.text("box"));
  if (!options.operation().takes_puzzles) return read;
  if (options.has("from")) read.format = input_format_named(options.text("from"));
  read.plus_one = options.has("plus-one");
  read.column = options.text("column");
  for (const std::string& names : options.all("rules")) add_named_rules(read.rules, names);
  return read;
}

std::uint64_t seed_or_draw(const Options& options, Host& host) {
  if (options.has("seed")) return options.whole("seed");
  // Few enough bits to survive a spreadsheet or JavaScript.
  constexpr std::uint64_t kMost = (std::uint64_t{1} << 48) - 1;
  std::random_device system;
  const std::uint64_t seed = std::uniform_int_distribution<std::uint64_t>(0, kMost)(system);
  host.say(fmt::format("using --seed {}", seed));
  return seed;
}

}  // namespace nonagrid::api
