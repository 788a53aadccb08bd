#include "api/operation.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::api {
namespace {

CountOptions count_options(const Items& items) {
  return {items.options.whole("limit"), items.budget, items.threads()};
}

void give_count(const Count& result, Reply& reply) {
  const auto [status, solutions, at_limit] = result;
  if (status == Status::timeout) {
    return reply.fail(status, "the time ran out after " + counted(solutions, "solution"));
  }
  if (status == Status::malformed || (solutions == 0 && reply.display())) return reply.fail(status);
  std::string text = std::to_string(solutions);
  if (at_limit) text += '+';
  reply.set_status(status);
  reply.give({{"solutions", text}, {"count", solutions}, {"at_limit", at_limit}});
}

void count_one(const Item& item, Reply& reply) {
  give_count(count(item.puzzle(), count_options(item.items)), reply);
}

void count_all(const Items& items, Reply& reply) {
  thread_local std::vector<Count> counts;
  counts.resize(items.size);
  count_many(items.batch.cells(), counts, count_options(items));
  reply.to_each(items, [&](const Item& item) {
    item.flat() ? give_count(counts[item.offset], reply) : count_one(item, reply);
  });
}

void list_one(const Item& item, Reply& reply) {
  const std::uint64_t limit = item.options().whole("limit");
  const std::string rules = rules_after(item, reply);
  const auto give = [&](const Grid& grid) {
    if (item.flat()) return reply.give({{"solution", &grid.cells()}});
    reply.give({{"solution", &grid}, {"rules", rules.empty() ? Value() : Value(rules)}});
  };
  // The first solution waits until it is known whether there is a second: it needs a status.
  Grid first;
  std::uint64_t seen = 0;
  const auto visit = [&](const Grid& solution) {
    if (++seen == 1) return void(first = solution);
    if (seen == 2) {
      reply.set_status(Status::multiple);
      give(first);
    }
    give(solution);
  };
  const Count result = list_solutions(item.puzzle(), visit, {limit, item.items.budget});
  if (seen == 1) {
    reply.set_status(result.status == Status::timeout ? Status::solved : result.status);
    give(first);
  }
  if (!has_solution(result.status)) return reply.fail(result.status);
  if (!result.at_limit) return;
  reply.say(fmt::format("stopped at the limit of {}; there may be more (--limit none lists all)",
                        counted(limit, "solution")));
}

class ShowCandidates : public Task {
 public:
  ShowCandidates(const Options& options, Host&) : Task({.needs_unique = false}) {
    if (options.has("limit")) throw Error("--candidates covers all solutions, so takes no --limit");
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const auto [status, candidates] = true_candidates(item.puzzle(), item.items.budget);
    if (!has_solution(status)) return reply.fail(status);
    reply.set_status(status);
    if (Display* display = reply.display()) return display->draw({item.puzzle(), {}, candidates});
    const bool needs_commas = item.symbols().empty() && item.puzzle().shape().side() > 9;
    std::string groups;
    for (const DigitSet digits : candidates) {
      if (!groups.empty()) groups += ' ';
      for (const Digit digit : digits) {
        if (needs_commas && digit != digits.lowest()) groups += ',';
        groups += symbol_of(digit, item.symbols());
      }
    }
    reply.give({{"pencil_marks", groups}, {"candidates", marks_list(candidates)}});
  }
};

}  // namespace

Operation count_operation() {
  return {
      "count",
      "Count or list solutions",
      "Writes how many solutions each puzzle has: 0 for none, and N+ if the search stopped at "
      "the limit. A long count of one puzzle uses all the threads.",
      {{"nonagrid count --limit 2 puzzles.txt", "Tells unique puzzles (1) from the others."},
       {"nonagrid count --list --limit 10 draft.txt", "Writes up to ten solutions."},
       {"nonagrid count --candidates draft.txt", "Shows where a draft needs another clue."}},
      {{"limit", Option::Type::limit, "N", "Stop at N solutions, or at 'none'", "1000000", 1},
       flag("list", "Write the solutions themselves"),
       flag("candidates", "Write the digits that each cell takes in some solution")},
      {{"",
        answered_by(count_one, {.needs_unique = false}, count_all),
        {{"solutions", "text", kInLine | kInGrid, "The count, with a + at the limit"},
         {"count", "whole", kInData, "How many solutions were found"},
         {"at_limit", "flag", kInData, "The search stopped at the limit, so there may be more"}}},
       {"list",
        answered_by(list_one, {.needs_unique = false}),
        {{"solution", "grid", kInAll, "One of the solutions"}, kRulesField}},
       {"candidates",
        start<ShowCandidates>,
        {{"pencil_marks", "text", kInLine | kInCsv, "A group of digits for each cell"},
         {"candidates", "whole[][]", kInJson, "The digits of each cell"}}}}};
}

}  // namespace nonagrid::api
