// Operations on text or a puzzle in memory, on the calling thread.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/operation.hpp"
#include "nonagrid/parallel.hpp"

namespace nonagrid::api {
namespace {

using Json = nlohmann::ordered_json;

std::string dumped(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string typed(const Json& value) {
  return value.is_string() ? value.get<std::string>() : dumped(value);
}

// One run of an operation. The value of a `puzzles` option is text.
class Call : Host {
 public:
  explicit Call(const Options& options) : options_(options) { format = Format::json; }

  // Answers `record` or, without one, those of `text`.
  std::string reply_to(const Record* record, std::string_view text) try {
    const std::unique_ptr<Task> task = start_task(options_, *this);
    const Plan& plan = task->plan;
    const std::unique_ptr<Reply> json = make_json_reply(plan);
    Reply silent(plan, Format::none);
    Reply& reply = plan.format == Format::none ? silent : *json;
    if (const std::optional<std::uint64_t> count = plan.item_count) {
      for (std::uint64_t first = 0; first < *count && goes_on(); first += plan.most_items) {
        const std::size_t size = std::min<std::uint64_t>(plan.most_items, *count - first);
        answer_items(*task, {}, first, size, nullptr, reply);
      }
    } else {
      record ? answer_items(*task, {}, 0, 1, record, reply) : answer_text(*task, text, reply);
    }
    if (!results_.empty()) results_.pop_back();
    std::ranges::replace(results_, '\n', ',');
    if (is_cancelled()) {
      return fmt::format(R"({{"results":[{}],"messages":["cancelled"],"cancelled":true}})",
                         results_);
    }
    if (!plan.answers.empty() && plan.answers.size() != answered_) {
      throw Error(fmt::format("answers: there must be one for each puzzle, not {} for {}",
                              plan.answers.size(), answered_));
    }
    const std::string document = task->document();
    for (const std::string& line : task->summary()) say(line);
    return fmt::format(R"({{"results":[{}],"messages":{}{}}})", results_, dumped(messages_),
                       document.empty() ? "" : ",\"document\":" + dumped(document));
  } catch (const Failure& failure) {
    throw Error(failure.what());
  }

 private:
  bool is_cancelled() const { return options_.cancel && *options_.cancel; }
  bool goes_on() const { return !stopped_ && !is_cancelled(); }
  void say(std::string_view message) override { messages_.emplace_back(message); }

  void run(const Task& task, const std::vector<std::string>& inputs) override {
    Reply reply(task.plan, Format::none);
    for (const std::string& text : inputs) answer_text(task, text, reply);
  }

  void answer_text(const Task& task, std::string_view text, Reply& reply) {
    Splitter splitter(task.plan.reading(read_options(options_)));
    Batch batch;
    // In parts, since splitting alone can take long.
    for (bool has_more = true; has_more && goes_on();) {
      const std::string_view part = text.substr(0, std::size_t{64} << 10);
      text.remove_prefix(part.size());
      has_more = !text.empty();
      splitter.feed(part, /*more_is_ready=*/true);
      if (!has_more) splitter.finish();
      if (!splitter.last_notice().empty()) say(splitter.last_notice());
      for (std::optional<Chunk> chunk; goes_on() && (chunk = splitter.next());) {
        batch.parse(*chunk);
        answer_items(task, batch, batch.first_index(), batch.size(), nullptr, reply);
      }
    }
  }

  void answer_items(const Task& task, const Batch& batch, std::uint64_t first, std::size_t size,
                    const Record* lone_record, Reply& reply) {
    const auto threads = [this] { return thread_count(threads_of(options_)); };
    std::span<const std::string> answers = task.plan.answers;
    answers = answers.subspan(std::min<std::uint64_t>(first, answers.size()));
    const Items items{options_, batch,   first,      size, budget_of(options_),
                      threads,  answers, lone_record};
    lone_record ? task.Task::answer_all(items, reply) : task.answer_all(items, reply);
    const Tally tally = reply.collect([&](std::string_view text) { results_ += text; });
    for (const auto& [kind, offset, text] : total_.admit(tally)) {
      say(first + size == 1 ? text : fmt::format("puzzle {}: {}", first + offset + 1, text));
    }
    answered_ = first + size;
    stopped_ = tally.stop.has_value();
    if (stopped_) say(*tally.stop);
  }

  const Options& options_;
  std::string results_;
  std::vector<std::string> messages_;
  Tally total_;
  std::uint64_t answered_ = 0;
  bool stopped_ = false;
};

Json object_in(std::string_view text) {
  const auto limit_depth = [](int depth, Json::parse_event_t, Json&) {
    return depth <= kMaxNesting ? true : throw Error("the options are nested too deeply");
  };
  Json object = Json::parse(text.empty() ? "{}" : text, limit_depth, false);
  if (!object.is_object()) throw Error("the options must be a JSON object");
  return object;
}

void set_members(const Json& object, Options& options) {
  const std::vector<Option>& table = options.operation().options;
  for (const auto& [name, given] : object.items()) {
    if (given.is_null()) continue;
    // Any other list is one value, such as the cells of a pattern.
    const auto option = std::ranges::find(table, name, &Option::name);
    if (given.is_array() && option != table.end() && option->repeats()) {
      std::vector<std::string> texts(given.size());
      std::ranges::transform(given, texts.begin(), typed);
      options.set_each(*option, texts);
    } else {
      options.set(name, typed(given));
    }
  }
}

// The inverse of `inspect`. Its `clues` may have been edited, so they override those of `puzzle`.
Record record_in(const Json& inspected, const ReadOptions& options) try {
  Record record = read_one(inspected.at("puzzle").get<std::string>(), options);
  if (!record.position) return record;
  record.title = inspected.value("title", record.title);
  record.symbols = symbols_named(inspected.value("symbols", record.symbols));
  Grid& clues = record.position->puzzle.clues;
  const auto digit = [&](int value, int least) {
    if (value < least || value > clues.side()) throw Error("puzzle: a digit is out of range");
    return static_cast<Digit>(value);
  };
  if (!record.symbols.empty() && std::ssize(record.symbols) != clues.side()) {
    throw Error("puzzle: there must be one symbol for each digit");
  }
  const Json entries = inspected.value("entries", Json()), marks = inspected.value("marks", Json());
  const Json edited = inspected.value("clues", Json());
  if (!entries.empty()) record.position->entries.emplace(clues.shape());
  if (!marks.empty()) record.position->marks.assign(clues.size(), {});
  for (Cell cell = 0; cell < clues.size(); cell++) {
    if (!edited.empty()) clues[cell] = digit(edited.at(cell), 0);
    if (clues[cell] != 0) continue;
    if (!entries.empty()) (*record.position->entries)[cell] = digit(entries.at(cell), 0);
    if (marks.empty()) continue;
    for (const int mark : marks.at(cell)) record.position->marks[cell].insert(digit(mark, 1));
  }
  return record;
} catch (const Json::exception& error) {
  throw Error(fmt::format("puzzle: {}", error.what()));
}

Json description_of(const Option& option) {
  constexpr std::string_view kTypes[] = {"flag",   "whole", "limit",  "number",
                                         "choice", "text",  "puzzle", "puzzles"};
  Json described = {{"name", option.name},
                    {"type", kTypes[static_cast<int>(option.type)]},
                    {"help", option.help}};
  if (!option.fallback.empty()) described["default"] = option.fallback;
  if (!option.choices.empty()) described["choices"] = split(option.choices, " ");
  if (option.names) described["names"] = option.names();
  if (option.least > 0) described["least"] = option.least;
  if (option.most < UINT64_MAX) described["most"] = option.most;
  return described;
}

Json description_of(const Mode& mode) {
  Json fields = Json::array();
  for (const auto& [name, type, shown, help, only_with] : mode.fields) {
    if (!(shown & kInJson)) continue;
    fields.push_back({{"name", name}, {"type", type}, {"help", help}});
    if (!only_with.empty()) fields.back()["only_with"] = only_with;
  }
  return {{"chosen_by", split(mode.chosen_by, " ")}, {"fields", fields}};
}

}  // namespace

void Options::set_json(std::string_view object) { set_members(object_in(object), *this); }

std::string call(const Options& options, std::string_view puzzles) {
  return Call(options).reply_to(nullptr, puzzles);
}

std::string call(const Options& options, const Record& record) {
  return Call(options).reply_to(&record, {});
}

Record inspected_record(std::string_view result, const ReadOptions& options) {
  return record_in(object_in(result), options);
}

std::string call(std::string_view operation, std::string_view request,
                 const std::atomic<bool>* cancel) {
  Options options(operation_named(operation));
  options.cancel = cancel;
  Json members = object_in(request);
  Json puzzle = "";
  if (options.operation().takes_puzzles) {
    if (!members.contains("puzzle")) throw Error(fmt::format("{} needs a \"puzzle\"", operation));
    puzzle = members["puzzle"];
    members.erase("puzzle");
  }
  set_members(members, options);
  if (puzzle.is_object()) return call(options, record_in(puzzle, read_options(options)));
  return call(options, typed(puzzle));
}

std::string describe() {
  Json all = Json::array();
  for (const Operation& operation : operations()) {
    Json options = Json::array(), modes = Json::array();
    for (const Option& option : operation.options) options.push_back(description_of(option));
    for (const Mode& mode : operation.modes) modes.push_back(description_of(mode));
    all.push_back({{"name", operation.name},
                   {"summary", operation.summary},
                   {"description", operation.description},
                   {"takes_puzzles", operation.takes_puzzles},
                   {"options", options},
                   {"modes", modes}});
  }
  return dumped(all);
}

}  // namespace nonagrid::api
