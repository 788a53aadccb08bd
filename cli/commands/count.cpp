#include <fmt/core.h>

#include "job.hpp"
#include "nonagrid/solve.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

class CountSolutions : public Job {
 public:
  explicit CountSolutions(std::uint64_t limit) : limit_(limit) {}

  static std::vector<Column> columns() {
    return {{"solutions", kInLine | kInGrid}, {"count", kInData}, {"at_limit", kInData}};
  }

 private:
  void answer_all(const Items& items, Reply& reply) const override {
    thread_local std::vector<Count> counts;
    counts.resize(items.size);
    count_many(items.batch.cells(), counts, {limit_, {reply.budget().time}, reply.threads()});
    for (std::size_t i = 0; i < items.size; i++) {
      reply.to(i, [&](const Item& item) {
        item.is_plain() ? give(counts[i], reply) : answer(item, reply);
      });
    }
  }

  void answer(const Item& item, Reply& reply) const override {
    give(count(item.puzzle(), {limit_, reply.budget(), reply.threads()}), reply);
  }

  static void give(const Count& result, Reply& reply) {
    if (result.status == Status::malformed) return reply.fail(result.status);
    if (result.status == Status::timeout) {
      return reply.refuse(result.status, fmt::format("the time ran out after {}",
                                                     counted(result.solutions, "solution")));
    }
    if (result.solutions == 0 && reply.format() == Format::grid) return reply.fail(result.status);
    std::string text = std::to_string(result.solutions);
    if (result.at_limit) text += '+';
    reply.set_status(result.status);
    reply.row({text, result.solutions, result.at_limit});
    reply.explain(result.status);
  }

  std::uint64_t limit_;
};

class ListSolutions : public Job {
 public:
  explicit ListSolutions(std::uint64_t limit) : limit_(limit) {}

  static std::vector<Column> columns() { return {{"solution"}}; }

 private:
  void answer(const Item& item, Reply& reply) const override {
    // The first solution waits until it is known whether there is a second: its row has a status.
    std::optional<Grid> first;
    std::uint64_t seen = 0;
    const auto visit = [&](const Grid& solution) {
      if (++seen == 1) {
        first = solution;
        return;
      }
      if (seen == 2) {
        reply.set_status(Status::multiple);
        reply.row({&*first});
      }
      reply.row({item.is_plain() ? Value(&solution.cells()) : Value(&solution)});
    };
    const Count result = list_solutions(item.puzzle(), visit, {limit_, reply.budget()});
    if (seen == 1) {
      reply.set_status(result.status == Status::timeout ? Status::solved : result.status);
      reply.row({&*first});
    }
    if (!has_solution(result.status)) return reply.fail(result.status);
    reply.explain(result.status);
    if (result.at_limit) {
      reply.say(
          fmt::format("stopped at the limit of {}; there may be more (--limit none lists all)",
                      counted(limit_, "solution")));
    }
  }

  std::uint64_t limit_;
};

class ShowCandidates : public Job {
 public:
  static std::vector<Column> columns() {
    return {{"pencil_marks", kInLine | kInCsv}, {"candidates", kInJson}};
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const TrueCandidates result = true_candidates(item.puzzle(), reply.budget());
    if (!has_solution(result.status)) return reply.fail(result.status);
    reply.set_status(result.status);
    if (reply.format() == Format::grid) {
      reply.draw({item.puzzle(), {}, result.candidates});
    } else {
      reply.row({groups_of(result.candidates, item), Literal{json_of(result.candidates)}});
    }
    reply.explain(result.status);
  }

  static std::string groups_of(const std::vector<DigitSet>& candidates, const Item& item) {
    const bool needs_commas = item.symbols().empty() && item.puzzle().shape().side() > 9;
    std::string text;
    for (const DigitSet digits : candidates) {
      if (!text.empty()) text += ' ';
      for (const Digit digit : digits) {
        if (needs_commas && digit != digits.lowest()) text += ',';
        text += symbol_of(digit, item.symbols());
      }
    }
    return text;
  }

  static std::string json_of(const std::vector<DigitSet>& candidates) {
    std::string text;
    for (const DigitSet digits : candidates) {
      text += text.empty() ? "[[" : ",[";
      for (const Digit digit : digits) text += std::to_string(digit) + ',';
      text.back() = ']';
    }
    return text + ']';
  }
};

class CountCommand : public Command {
 public:
  std::vector<Option> options() override {
    const auto set_limit = [this](std::string_view text) {
      limit_ = text == "none" ? kNoLimit : whole_number(text, 1);
    };
    return {
        {"--limit", "N", "Stop at N solutions (default 1000000); 'none' for no limit", set_limit},
        {"--list", "", "Write the solutions themselves", store(list_)},
        {"--candidates", "", "Write the digits that each cell takes in some solution",
         store(candidates_)}};
  }

  Exit run(const Settings& settings) override {
    if (candidates_ && (list_ || limit_)) {
      throw Failure(
          "--candidates covers all solutions, so it goes with neither --list nor --limit");
    }
    const std::uint64_t limit = limit_.value_or(CountOptions().limit);
    if (candidates_) return run_counting(ShowCandidates(), settings);
    if (list_) return run_counting(ListSolutions(limit), settings);
    return run_counting(CountSolutions(limit), settings);
  }

 private:
  template <class SomeJob>
  static Exit run_counting(const SomeJob& job, const Settings& settings) {
    return run_job(job, {.columns = SomeJob::columns(), .needs_unique = false}, settings);
  }

  std::optional<std::uint64_t> limit_;
  bool list_ = false;
  bool candidates_ = false;
};

}  // namespace

Entry count_entry() {
  return {"count",
          "Count or list solutions",
          "Writes how many solutions each puzzle has: 0 for none, and N+ if the search stopped at "
          "the limit. A long count of one puzzle uses all the threads.",
          {{"nonagrid count --limit 2 puzzles.txt", "Tells unique puzzles (1) from the others."},
           {"nonagrid count --list --limit 10 draft.txt", "Writes up to ten solutions."},
           {"nonagrid count --candidates draft.txt",
            "Shows where an ambiguous draft needs another clue."}},
          make_command<CountCommand>};
}

}  // namespace nonagrid::cli
