#include "nonagrid/book.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/logic.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid {

Grade grade(const Puzzle& puzzle, const BookOptions& options, const Budget& budget) {
  Grade result;
  if (puzzle.is_classic() || options.answers) {
    Solution solution = solve(puzzle, {.budget = budget});
    result.status = solution.status;
    result.solution = std::move(solution.grid);
  } else if (!find_defect(puzzle).empty()) {
    result.status = Status::malformed;
  } else if (check(puzzle).progress == Progress::conflict) {
    result.status = Status::conflict;
  }
  if (result.status == Status::unique && puzzle.is_classic()) {
    // Every higher rating has the top level, and those are the slow ones to find.
    constexpr Difficulty kCeiling{49};
    static_assert(level_of({kCeiling.tenths + 1}) == Level::diabolical);
    const Rating rating = rate(puzzle, {.ceiling = kCeiling, .budget = budget});
    result.status = rating.status;
    if (rating.status == Status::unique) result.level = rating.level();
  }
  return result;
}

}  // namespace nonagrid
