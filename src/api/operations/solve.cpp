#include "nonagrid/solve.hpp"

#include <algorithm>

#include "api/operation.hpp"
#include "engine/solve/alternatives.hpp"

namespace nonagrid::api {
namespace {

void give_solution(Status status, const Value& solution, std::string_view rules, Reply& reply) {
  if (!has_solution(status)) return reply.fail(status);
  reply.set_status(status);
  if (status != Status::multiple && rules.empty()) return reply.give({{"solution", solution}});
  reply.give({{"solution", solution},
              {"remark", status == Status::multiple ? Value(to_string(status)) : Value()},
              {"rules", rules.empty() ? Value() : Value(rules)}});
}

void solve_one(const Item& item, Reply& reply) {
  const auto [status, grid] = solve(item.puzzle(), {item.options().has("any"), item.items.budget});
  if (status != Status::multiple || !reply.display()) {
    return give_solution(status, grid ? Value(&*grid) : Value(), rules_after(item, reply), reply);
  }
  reply.set_status(status);
  const Grid other = another_solution(item.puzzle(), *grid, item.items.budget).value_or(*grid);
  const std::vector<Cell> cells = differences(*grid, other);
  const Highlights highlights = highlighted(cells, DrawOptions::Tone::contrast);
  Display& display = *reply.display();
  display.draw(filled_in(item.puzzle(), *grid), highlights);
  if (cells.empty()) return;
  display.caption(
      fmt::format("Another solution differs in the {} marked *:", counted(cells.size(), "cell")));
  display.draw_aside(filled_in(item.puzzle(), other), highlights);
}

void solve_all(const Items& items, Reply& reply) {
  if (reply.display()) {
    return reply.to_each(items, [&](const Item& item) { solve_one(item, reply); });
  }
  thread_local std::vector<Cells> solutions;
  thread_local std::vector<Status> statuses;
  solutions.resize(items.size);
  statuses.resize(items.size);
  const bool any = items.options.has("any");
  solve_many(items.batch.cells(), solutions, statuses, {any, items.budget});

  // Runs of items with the usual status are written at once. No item that is not flat is among
  // them, since its place in `cells` holds a conflict.
  const Status usual = any ? Status::solved : Status::unique;
  for (std::size_t i = 0; i < items.size;) {
    const auto first = statuses.begin() + i;
    const std::size_t run =
        std::find_if(first, statuses.end(), [&](Status s) { return s != usual; }) - first;
    const std::size_t end = std::min(items.size, i + run + 1);
    if (reply.give_grids(std::span(solutions).subspan(i, run), to_string(usual))) i += run;
    for (; i < end; i++) {
      reply.to(items, i, [&](const Item& item) {
        item.flat() ? give_solution(statuses[i], &solutions[i], {}, reply) : solve_one(item, reply);
      });
    }
  }
}

// Holds a player's digits against the solution.
class ReviewProgress : public Task {
 public:
  ReviewProgress(const Options& options, Host&) {
    if (options.has("any")) throw Error("--review needs the only solution, so takes no --any");
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Puzzle& puzzle = item.puzzle();
    const auto [status, solution] = solve(puzzle, {.budget = item.items.budget});
    if (!solution) return reply.fail(status);
    reply.set_status(status);
    const Grid digits = item.position().digits();
    Grid entries = *solution;
    std::vector<Cell> mistakes;
    for (Cell cell = 0; cell < digits.size(); cell++) {
      if (digits[cell] != 0 && digits[cell] != entries[cell]) mistakes.push_back(cell);
      if (puzzle.clues[cell] != 0) entries[cell] = 0;
    }
    // A digit that differs from one of several solutions need not be wrong.
    const auto if_unique = [is_unique = status == Status::unique](const Value& value) {
      return is_unique ? value : Value();
    };
    reply.give({{"wrong_cells", if_unique(static_cast<int>(mistakes.size()))},
                {"empty_cells", digits.size() - digits.filled_count()},
                {"mistakes", if_unique(cell_list(mistakes, puzzle.shape()))},
                {"entries", list_of(entries)}});
  }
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
          {flag("any", "Take any solution, without proving it unique"),
           flag("review", "Count the player's wrong digits and empty cells instead")},
          {{"",
            answered_by(solve_one, {}, solve_all),
            {{"solution", "grid", kInAll, "A solution"},
             {"remark", "text", kInLine, "'multiple', if there are others"},
             kRulesField}},
           {"review",
            start<ReviewProgress>,
            {{"wrong_cells", "whole", kInAll, "How many digits differ from the solution"},
             {"empty_cells", "whole", kInAll, "How many cells have no digit"},
             {"mistakes", "cell[]", kInJson, "The cells that differ"},
             {"entries", "whole[]", kInJson, "The solution, with 0 at the clues"}}}}};
}

}  // namespace nonagrid::api
