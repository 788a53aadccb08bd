// The mode of `solve` that holds a player's digits against the solution.
#include "api/operation.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::api {
namespace {

class ReviewProgress : public Task {
 public:
  explicit ReviewProgress(const Options& options) {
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
                {"entries", digit_list(entries)}});
  }
};

}  // namespace

Operation review_operation() {
  return {.name = "solve",
          .options = {flag("review", "Count the player's wrong digits and empty cells instead")},
          .modes = {{"review",
                     start<ReviewProgress>,
                     {{"wrong_cells", "whole", kInAll, "How many digits differ from the solution"},
                      {"empty_cells", "whole", kInAll, "How many cells have no digit"},
                      {"mistakes", "cell[]", kInJson, "The cells that differ"},
                      {"entries", "whole[]", kInJson, "The solution, with 0 at the clues"}}}}};
}

}  // namespace nonagrid::api
