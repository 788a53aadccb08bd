// One object a line: `puzzle`, `status`, the fields, any `message` and `unapplied_rules`, and then
// the input's columns or keys.
#include <fmt/core.h>

#include <unordered_set>

#include "api/presentation.hpp"
#include "io/escape.hpp"

namespace nonagrid::api {

namespace {

class JsonReply : public Reply {
 public:
  explicit JsonReply(const Plan& plan) : Reply(plan, Format::json) {}

 private:
  void add_member(std::string_view name, const Value& value) {
    text_.append(",\"").append(name).append("\":");
    append_json(value, item_->symbols(), text_);
  }

  void extend(std::string_view field, const Value& item) override {
    flush_if_large();
    if (open_list_.empty()) {
      text_ += "{\"puzzle\":";
      append_json(puzzle_of({}, *item_), item_->symbols(), text_);
      text_.append(",\"").append(open_list_ = field).append("\":[");
    } else {
      text_ += ',';
    }
    if (item.index() != 0) append_json(item, item_->symbols(), text_);
  }

  void write(const Result& result) override {
    if (open_list_.empty()) {
      text_ += "{\"puzzle\":";
      append_json(puzzle_of(result, *item_), item_->symbols(), text_);
    } else {
      text_ += ']';
    }
    text_.append(",\"status\":\"").append(result.status) += '"';
    for (const std::string_view field : fields_) {
      if (field != open_list_) add_member(field, result[field]);
    }
    open_list_ = {};
    if (!result.message.empty()) add_member("message", result.message);
    if (const auto rules = item_->unapplied_rules(); !rules.empty()) {
      add_member("unapplied_rules", rules);
    }
    if (item_->items.batch.table()) add_input_members();
    text_ += "}\n";
  }

  void write_failure(Status status, const Result& result) override {
    if (status != Status::conflict || !item_->has_puzzle()) return write(result);
    write({.status = result.status, .message = broken_rule(check(item_->puzzle()), *item_)});
  }

  // Scripts depend on our keys, so here the input's give way: `solution` becomes `input_solution`.
  void add_input_members() {
    const Batch& batch = item_->items.batch;
    const Table& table = *batch.table();
    std::unordered_set<std::string> taken = {"puzzle", "status", "message"};
    for (const std::string_view field : fields_) taken.emplace(field);
    int place = 0;
    for (const auto& [name, value] : batch.json_fields(item_->offset)) {
      place++;
      const auto is_column = [&, &name = name](int column) {
        return column >= 0 && table.columns[column] == name;
      };
      const bool is_outdated =
          plan_.moves_cells && (is_column(table.puzzle_column) || is_column(table.solution_column));
      if (name == "puzzle" && is_column(table.puzzle_column) && item_->has_puzzle() &&
          !is_outdated) {
        continue;
      }
      if (name == "unapplied_rules" && !item_->unapplied_rules().empty()) continue;
      std::string key = is_outdated || taken.contains(name) ? "input_" + name : name;
      while (!taken.insert(key).second) key += fmt::format("_{}", place);
      text_ += ',';
      append_json_string(key, text_);
      text_.append(":").append(value);
    }
  }

  // The field whose list `extend` has begun, which therefore comes before the status.
  std::string_view open_list_;
};

}  // namespace

std::unique_ptr<Reply> make_json_reply(const Plan& plan) {
  return std::make_unique<JsonReply>(plan);
}

}  // namespace nonagrid::api
