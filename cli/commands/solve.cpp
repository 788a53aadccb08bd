#include "nonagrid/solve.hpp"

#include <fmt/core.h>

#include "job.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

class SolveCommand : public Command, Job {
 public:
  std::vector<Option> options() override {
    return {{"--any", "", "Take any solution, without proving it unique", store(options_.any)}};
  }

  Exit run(const Settings& settings) override {
    options_.budget = settings.budget;
    return run_job(*this, {.columns = {{"solution"}, {"remark", kInLine}}}, settings);
  }

 private:
  void answer_all(const Items& items, Reply& reply) const override {
    const Batch& batch = items.batch;
    if (reply.format() == Format::grid) return Job::answer_all(items, reply);
    thread_local std::vector<Cells> solutions;
    thread_local std::vector<Status> statuses;
    solutions.resize(items.size);
    statuses.resize(items.size);
    solve_many(batch.cells(), solutions, statuses, options_);

    const Status usual = options_.any ? Status::solved : Status::unique;
    for (std::size_t i = 0; i < items.size; i++) {
      if (reply.format() == Format::line) {
        // A record that is not plain never has that status.
        const auto first = statuses.begin() + i;
        const std::size_t size =
            std::find_if(first, statuses.end(), [&](Status s) { return s != usual; }) - first;
        reply.solution_lines(std::span(solutions).subspan(i, size), usual);
        i += size;
        if (i == items.size) break;
      }
      reply.to(i, [&](const Item& item) {
        item.is_plain() ? give(statuses[i], &solutions[i], reply) : answer(item, reply);
      });
    }
  }

  void answer(const Item& item, Reply& reply) const override {
    const Solution solution = solve(item.puzzle(), {options_.any, reply.budget()});
    if (solution.status == Status::multiple && reply.format() == Format::grid) {
      draw_ambiguous(item, *solution.grid, reply);
    } else {
      give(solution.status, solution.grid ? Value(&*solution.grid) : Value(), reply);
    }
  }

  static void give(Status status, const Value& solution, Reply& reply) {
    if (!has_solution(status)) return reply.fail(status);
    reply.set_status(status);
    reply.row({solution, status == Status::multiple ? Value(to_string(status)) : Value()});
    reply.explain(status);
  }

  static void draw_ambiguous(const Item& item, const Grid& solution, Reply& reply) {
    Grid other = solution;
    const auto keep_other = [&](const Grid& grid) {
      if (grid != solution) other = grid;
    };
    list_solutions(item.puzzle(), keep_other, {.limit = 2, .budget = reply.budget()});
    const std::vector<Cell> cells = differences(solution, other);
    const auto highlights = highlighted(cells, DrawOptions::Tone::contrast);
    reply.set_status(Status::multiple);
    reply.draw(filled_in(item.puzzle(), solution), highlights);
    if (!cells.empty()) {
      reply.caption(fmt::format("Another solution differs in the {} marked *:",
                                counted(cells.size(), "cell")));
      reply.draw_aside(filled_in(item.puzzle(), other), highlights);
    }
    reply.explain(Status::multiple);
  }

  SolveOptions options_;
};

}  // namespace

Entry solve_entry() {
  return {"solve",
          "Solve puzzles, and prove each solution unique",
          "Writes each puzzle's solution. An ambiguous puzzle gets one of its solutions (for a "
          "classic 9x9, the first in reading order) and the status 'multiple'.",
          {{"nonagrid solve examples/escargot.txt", "Shows the solution."},
           {"nonagrid solve puzzles.csv -o solved.csv",
            "Keeps the table's columns, and adds the solution and the status."},
           {"nonagrid solve --rules x,anti-knight --timeout 5 puzzle.txt",
            "Solves a variant, giving up after five seconds."}},
          make_command<SolveCommand>};
}

}  // namespace nonagrid::cli
