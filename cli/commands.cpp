#include "command.hpp"

namespace nonagrid::cli {

Entry describe_entry();
Entry solve_entry();
Entry count_entry();
Entry check_entry();
Entry trace_entry();
Entry rate_entry();
Entry explain_entry();
Entry hint_entry();
Entry generate_entry();
Entry minimize_entry();
Entry canonical_entry();
Entry shuffle_entry();
Entry dedupe_entry();
Entry convert_entry();
Entry print_entry();

std::vector<Entry> all_commands() {
  // clang-format off
  return {
      describe_entry(),
      solve_entry(),
      count_entry(),
      check_entry(),
      trace_entry(),
      rate_entry(),
      explain_entry(),
      hint_entry(),
      generate_entry(),
      minimize_entry(),
      canonical_entry(),
      shuffle_entry(),
      dedupe_entry(),
      convert_entry(),
      print_entry(),
  };
  // clang-format on
}

}  // namespace nonagrid::cli
