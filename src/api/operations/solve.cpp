#include "nonagrid/solve.hpp"

#include <algorithm>

#include "api/operation.hpp"
#include "engine/solve/alternatives.hpp"

namespace nonagrid::api {
namespace {

class Solve : public Task {
 public:
  explicit Solve(const Options& options) : any_(options.has("any")) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    const auto [status, grid] = solve(item.puzzle(), {any_, item.items.budget});
    if (status != Status::multiple || !reply.page()) {
      return give(status, grid ? Value(&*grid) : Value(), rules_after(item, reply), reply);
    }
    reply.set_status(status);
    const Grid other = another_solution(item.puzzle(), *grid, item.items.budget).value_or(*grid);
    const std::vector<Cell> cells = differences(*grid, other);
    const Highlights highlights = highlighted(cells, DrawOptions::Tone::contrast);
    Page& page = *reply.page();
    page.draw(filled_in(item.puzzle(), *grid), highlights);
    if (cells.empty()) return;
    page.caption(
        fmt::format("Another solution differs in the {} marked *:", counted(cells.size(), "cell")));
    page.draw_aside(filled_in(item.puzzle(), other), highlights);
  }

  void answer_all(const Items& items, Reply& reply) const override {
    if (reply.page()) return Task::answer_all(items, reply);
    thread_local std::vector<Cells> solutions;
    thread_local std::vector<Status> statuses;
    solutions.resize(items.size);
    statuses.resize(items.size);
    solve_many(items.batch.cells(), solutions, statuses, {any_, items.budget});

    // Only a flat item can have this status here.
    const Status usual = any_ ? Status::solved : Status::unique;
    for (std::size_t i = 0; i < items.size;) {
      const auto first = statuses.begin() + i;
      const std::size_t run =
          std::find_if(first, statuses.end(), [&](Status s) { return s != usual; }) - first;
      const std::size_t end = std::min(items.size, i + run + 1);
      if (reply.give_grids(std::span(solutions).subspan(i, run), to_string(usual))) i += run;
      for (; i < end; i++) {
        reply.to(items, i, [&](const Item& item) {
          item.flat() ? give(statuses[i], &solutions[i], {}, reply) : answer(item, reply);
        });
      }
    }
  }

  static void give(Status status, const Value& solution, std::string_view rules, Reply& reply) {
    if (!has_solution(status)) return reply.fail(status);
    reply.set_status(status);
    if (status != Status::multiple && rules.empty()) return reply.give({{"solution", solution}});
    reply.give({{"solution", solution},
                {"remark", status == Status::multiple ? Value(to_string(status)) : Value()},
                {"rules", rules.empty() ? Value() : Value(rules)}});
  }

  bool any_;
};

}  // namespace

Operation solve_operation() {
  return {"solve",
          "Solve puzzles, and prove each solution unique",
          "Writes each puzzle's solution. An ambiguous puzzle gets one of its solutions (for a "
          "classic 9x9, the first in reading order) and the status 'multiple'.",
          {{"nonagrid solve examples/escargot.txt", "Shows the solution."},
           {"nonagrid solve puzzles.csv -o solved.csv",
            "Keeps the table's columns, and adds the solution and the status."},
           {"nonagrid solve --rules x,anti-knight --timeout 5 puzzle.txt",
            "Solves a variant, giving up after five seconds."}},
          {flag("any", "Take any solution, without proving it unique")},
          {{"",
            start<Solve>,
            {{"solution", "grid", kInAll, "A solution"},
             {"remark", "text", kInLine, "'multiple', if there are others"},
             kRulesField}}}};
}

}  // namespace nonagrid::api
