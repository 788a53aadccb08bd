#include "api/reply.hpp"

#include <algorithm>
#include <utility>

#include "api/presentation.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid::api {
namespace {

// Enough that writing costs little, and little enough to stay in the cache.
constexpr std::size_t kMostHeldBytes = std::size_t{256} << 10;

}  // namespace

void Task::answer_all(const Items& items, Reply& reply) const {
  reply.to_each(items, [&](const Item& item) { answer(item, reply); });
}

void Tally::add(std::string_view status, std::uint64_t count) {
  for (auto& [name, total] : statuses) {
    if (name.data() != status.data() && name != status) continue;
    total += count;
    return;
  }
  statuses.emplace_back(status, count);
}

std::vector<Message> Tally::admit(const Tally& later) {
  std::vector<Message> admitted;
  auto shown = message_counts;
  for (const Message& message : later.messages) {
    if (shown[message.kind]++ < Message::kMostShown) admitted.push_back(message);
  }
  for (const auto kind : {Message::fault, Message::notice}) {
    message_counts[kind] += later.message_counts[kind];
  }
  for (const auto& [status, count] : later.statuses) add(status, count);
  exit = std::max(exit, later.exit);
  has_answer |= later.has_answer;
  return admitted;
}

Reply::Reply(const Plan& plan, Format format) : plan_(plan) {
  for (const Field& field : plan.fields) {
    if (field.shown & in(format)) fields_.push_back(field.name);
  }
}

bool Reply::begin(const Items& items, std::size_t offset) {
  if (text_.size() > kMostHeldBytes && flush) flush();
  const Item& item = item_.emplace(items, offset, plan_.symbols);
  item_begin_ = text_.size();
  status_ = "read";
  has_failed_ = false;
  begin_item();
  if (item.flat() || !item.has_record()) return true;

  const Record& record = item.record();
  for (const std::string& notice : record.notices) say(notice);
  const auto tells_of_rules = [](std::string_view text) { return io::contains(text, " applied"); };
  if (!item.unapplied_rules().empty() && std::ranges::none_of(record.notices, tells_of_rules)) {
    say("these rules are not applied: " + in_quotes(item.unapplied_rules()));
  }
  if (record.position) return true;
  has_failed_ = true;
  if (record.status == Status::malformed) {
    fail(record.status, record.error);
  } else {
    record_status(record.status);
    write_failure(record.status, {status_});
    // No result will show that this one is missing.
    if (plan_.format == Format::none) say(record.error);
  }
  return false;
}

void Reply::record_status(Status status) {
  Exit exit = plan_.needs_unique ? Exit::bad_answer : Exit::good;
  if (status == Status::unique || status == Status::solved) exit = Exit::good;
  if (status == Status::timeout) exit = Exit::bad_answer;
  if (status == Status::malformed) exit = Exit::error;
  has_failed_ |= status == Status::timeout;
  set_status(to_string(status), exit);
}

void Reply::set_status(Status status) {
  record_status(status);
  if (status == Status::conflict) {
    const bool is_shown = tally_.message_counts[Message::fault] < Message::kMostShown;
    say(is_shown ? broken_rule(check(item_->puzzle()), *item_) : "", Message::fault);
  }
  const bool is_flawed =
      status == Status::conflict || status == Status::unsolvable || status == Status::multiple;
  if (is_flawed && !item_->flat()) suggest_boxes(item_->puzzle().clues, *item_, *this);
}

void Reply::set_status(std::string_view name, Exit exit) {
  status_ = name;
  tally_.exit = std::max(tally_.exit, exit);
}

void Reply::add(const Result& result) {
  flush_if_large();
  write(result);
}

void Reply::fail(Status status, std::string_view message) {
  has_failed_ = true;
  std::string defect;
  if (status == Status::malformed && message.empty()) {
    message = defect = find_defect(item_->puzzle());
  }
  message.empty() ? set_status(status) : record_status(status);
  write_failure(status, {.status = status_, .message = message});
  if (!message.empty()) say(message, Message::fault);
}

void Reply::say(std::string_view message, Message::Kind kind) {
  if (tally_.message_counts[kind]++ >= Message::kMostShown) return;
  tally_.messages.push_back({kind, item_->offset, std::string(message)});
}

bool Reply::wants(std::string_view field) const {
  return std::ranges::find(fields_, field) != fields_.end();
}

// An item's first results are always held, since `in_order` may yet drop them.
void Reply::flush_if_large() {
  if (text_.size() - item_begin_ > kMostHeldBytes && flush) flush();
}

void Reply::in_order(std::function<bool()> step) {
  ordered_.push_back({item_begin_, text_.size(), std::move(step)});
  item_begin_ = text_.size();
}

void Reply::stop(std::string message) {
  has_failed_ = true;
  set_status("stopped", Exit::bad_answer);
  tally_.stop = std::move(message);
}

Tally Reply::collect(const std::function<void(std::string_view)>& write) {
  std::size_t kept = 0;
  std::size_t passed = 0;
  const auto keep_until = [&](std::size_t end) {
    if (kept != passed) std::copy(text_.data() + passed, text_.data() + end, text_.data() + kept);
    kept += end - passed;
  };
  for (const OrderedStep& ordered : ordered_) {
    if (ordered.step()) continue;
    keep_until(ordered.begin);
    passed = ordered.end;
  }
  keep_until(text_.size());
  write({text_.data(), kept});
  ordered_.clear();
  text_.clear();
  item_begin_ = 0;
  return std::exchange(tally_, {});
}

}  // namespace nonagrid::api
