#include <algorithm>

#include "api/operation.hpp"

// In the order of the help.
// clang-format off
#define NONAGRID_OPERATIONS(X) \
  X(solve) X(count) X(check) X(trace) X(rate) X(explain) X(hint) X(generate) \
  X(minimize) X(canonical) X(shuffle) X(dedupe) X(convert) X(inspect) X(draw) X(print)
// clang-format on

namespace nonagrid::api {

#define NONAGRID_DECLARE(name) Operation name##_operation();
NONAGRID_OPERATIONS(NONAGRID_DECLARE)

namespace {

Rules rules_named(std::string_view names) {
  Rules rules;
  add_named_rules(rules, names);
  return rules;
}

// An operation's own option replaces the one of its name here.
constexpr Option kSharedOptions[] = {
    with_letter('j', whole("threads", "N", "Threads to use (default: all)", "", 1, kMaxThreads)),
    {"timeout", Option::Type::number, "SECONDS", "Give up on a puzzle after this long"},
    parsed<box_named>("box", "RxC", "Boxes of R rows and C columns, such as 2x3", "x"),
    text("symbols", "TEXT", "The character for each digit, such as 0-9A-F"),
    with_names(rule_names,
               parsed<rules_named>("rules", "LIST", "Extra rules, such as x,windoku,anti-knight"))};

constexpr Option kInputOptions[] = {
    parsed<input_format_named>(
        "from", "FORMAT",
        "Read the input as lines, grids, csv, json or opensudoku (default: by its content)"),
    text("column", "NAME", "The column or JSON key that holds the puzzle"),
    flag("plus-one", "A NumPy array holds each digit + 1, with 1 for an empty cell")};

void add_options(std::span<const Option> options, Operation& operation) {
  for (const Option& option : options) {
    if (std::ranges::count(operation.options, option.name, &Option::name) > 0) continue;
    operation.options.push_back(option);
  }
}

std::vector<Operation> all_operations() {
#define NONAGRID_DESCRIBE(name) name##_operation(),
  std::vector<Operation> all = {NONAGRID_OPERATIONS(NONAGRID_DESCRIBE)};
  for (Operation& operation : all) {
    add_options(kSharedOptions, operation);
    if (operation.takes_puzzles) add_options(kInputOptions, operation);
  }
  return all;
}

const Mode& chosen_mode(const Options& options) {
  const Mode* chosen = options.operation().modes.data();
  std::string_view chooser;
  for (const Mode& mode : options.operation().modes) {
    for (const std::string_view name : split(mode.chosen_by, " ")) {
      if (!options.has(name) || chosen == &mode) continue;
      if (!chooser.empty()) throw Error(fmt::format("--{} does not go with --{}", name, chooser));
      chosen = &mode;
      chooser = name;
    }
  }
  return *chosen;
}

struct StatelessTask final : Task {
  StatelessTask(const Plan& its_plan, AnswerOne* its_one, AnswerAll* its_all)
      : Task(its_plan), one(its_one), all(its_all) {}

  void answer(const Item& item, Reply& reply) const override { one(item, reply); }
  void answer_all(const Items& items, Reply& reply) const override {
    all ? all(items, reply) : Task::answer_all(items, reply);
  }

  AnswerOne* one;
  AnswerAll* all;
};

}  // namespace

decltype(Mode::start) answered_by(AnswerOne* one, const Plan& plan, AnswerAll* all) {
  return [=](const Options&, Host&) { return std::make_unique<StatelessTask>(plan, one, all); };
}

std::span<const Operation> operations() {
  static const std::vector<Operation> all = all_operations();
  return all;
}

const Operation& operation_named(std::string_view name) {
  const auto found = std::ranges::find(operations(), name, &Operation::name);
  if (found != operations().end()) return *found;
  throw Error(
      fmt::format("'{}' is not an operation{}", name, suggestion(name, names_in(operations()))));
}

std::unique_ptr<Task> start_task(const Options& options, Host& host) {
  const Mode& mode = chosen_mode(options);
  std::unique_ptr<Task> task = mode.start(options, host);
  for (const Field& field : mode.fields) {
    if (field.name == task->plan.omits) continue;
    if (field.only_with.empty() || options.has(field.only_with)) task->plan.fields.push_back(field);
  }
  return task;
}

}  // namespace nonagrid::api
