#pragma once

#include "api/reply.hpp"

namespace nonagrid::api {

/// One object a line: `puzzle`, `status`, the fields, any `message` and `unapplied_rules`, and then
/// the input's columns or keys.
class JsonReply : public Reply {
 public:
  explicit JsonReply(const Plan& plan) : Reply(plan, Format::json) {}

  void extend(std::string_view field, const Value& item) override;

 private:
  void write(const Result& result) override;
  void write_failure(Status status, const Result& result) override;
  void add_member(std::string_view name, const Value& value);
  void add_input_members();

  /// The field whose list `extend` has begun, which therefore comes before the status.
  std::string_view open_list_;
};

}  // namespace nonagrid::api
