// What the file of an operation needs. It defines `Operation NAME_operation()`, which is listed in
// operations.cpp.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "api/presentation.hpp"
#include "api/reply.hpp"
#include "api/values.hpp"

namespace nonagrid::api {

constexpr Option flag(std::string_view name, std::string_view help) {
  return {name, Option::Type::flag, "", help};
}

constexpr Option whole(std::string_view name, std::string_view value_name, std::string_view help,
                       std::string_view fallback = {}, std::uint64_t least = 0,
                       std::uint64_t most = UINT64_MAX) {
  return {name, Option::Type::whole, value_name, help, fallback, least, most};
}

constexpr Option choice(std::string_view name, std::string_view value_name, std::string_view help,
                        std::string_view choices, std::string_view fallback = {}) {
  return {name, Option::Type::choice, value_name, help, fallback, 0, UINT64_MAX, choices};
}

constexpr Option text(std::string_view name, std::string_view value_name, std::string_view help,
                      std::string_view fallback = {}) {
  return {name, Option::Type::text, value_name, help, fallback};
}

/// Text that `parse` must accept.
template <auto parse>
constexpr Option parsed(std::string_view name, std::string_view value_name, std::string_view help,
                        std::string_view joiner = {}) {
  Option option = text(name, value_name, help);
  option.joiner = joiner;
  option.check = [](std::string_view value) { std::ignore = parse(value); };
  return option;
}

constexpr Option with_names(decltype(Option::names) names, Option option) {
  option.names = names;
  return option;
}

constexpr Option with_letter(char letter, Option option) {
  option.letter = letter;
  return option;
}

inline constexpr std::string_view kSymmetries =
    "none rotate180 rotate90 mirror flip diagonal dihedral";
inline constexpr Option kSeedOption =
    whole("seed", "S", "Makes the run repeatable (default: a new one, which is reported)");
inline constexpr Option kScenesOption = flag("scenes", "In JSON, add what `draw` needs to show it");

/// It follows a solution on its line, so that the next command checks it by the right rules.
inline constexpr Field kRulesField = {"rules", "text", kInLine, "Any unusual boxes and rules"};
inline std::string rules_after(const Item& item, const Reply& reply) {
  return item.flat() || !reply.wants("rules") ? "" : rules_field(item.puzzle(), item.symbols());
}

/// The value as `Options` keeps it. Throws `Error` if the option cannot take it.
std::string checked_value(const Option& option, std::string_view text);

/// From a name such as "csv" or an extension such as "jsonl".
std::optional<Format> format_named(std::string_view name);

/// What an interface lends to an operation.
class Host {
 public:
  virtual ~Host() = default;
  /// A message about the whole run.
  virtual void say(std::string_view message) = 0;
  /// Runs a task that writes nothing over the values of a `puzzles` option.
  virtual void run(const Task& task, const std::vector<std::string>& inputs) = 0;

  /// The format that was asked for, if any, and the extension of the file that is written.
  std::optional<Format> format;
  std::string extension;
  /// Null except in the command, so that no other interface needs the PDF library.
  decltype(&book_pdf) write_pdf = nullptr;
};

/// The seed given; or else one from the system, which is reported so that the run can be repeated.
std::uint64_t seed_or_draw(const Options& options, Host& host);

using AnswerOne = void(const Item&, Reply&);
using AnswerAll = void(const Items&, Reply&);

/// A `Mode::start` for a mode that needs no set-up and keeps nothing from one puzzle to the next.
/// The functions do the work of `Task::answer` and `Task::answer_all`.
decltype(Mode::start) answered_by(AnswerOne* one, const Plan& plan = {}, AnswerAll* all = nullptr);

/// A `Mode::start` for any other.
template <class SomeTask>
std::unique_ptr<Task> start(const Options& options, Host& host) {
  return std::make_unique<SomeTask>(options, host);
}

/// Starts the mode that the options choose. Throws `Error` if they do not go together.
std::unique_ptr<Task> start_task(const Options& options, Host& host);

}  // namespace nonagrid::api
