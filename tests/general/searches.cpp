#include "general/searches.hpp"

#include <gtest/gtest.h>

#include "engine/general/engine.hpp"
#include "engine/general/sat/sat.hpp"
#include "engine/general/search/search.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::test {

Solutions listed(const Puzzle& puzzle) {
  Solutions found;
  const auto keep = [&](const Grid& grid) { found.emplace(grid.begin(), grid.end()); };
  const general::SearchResult outcome = general::search(puzzle, kNoLimit, {}, keep);
  EXPECT_EQ(outcome.solutions, found.size());
  return found;
}

Solutions listed_with_patience(const Puzzle& puzzle, std::uint64_t patience) {
  const general::Network network = general::compile(puzzle);
  Solutions found;
  if (network.is_refuted()) return found;
  Deadline endless({});
  for (general::DepthFirstSearch search(network, endless, patience); search.next();) {
    std::vector<Digit> digits;
    for (const general::Mask mask : search.board().candidates()) {
      digits.push_back(general::least_digit(mask));
    }
    EXPECT_TRUE(found.insert(digits).second);
  }
  return found;
}

std::vector<DigitSet> digits_taken(const Solutions& solutions) {
  std::vector<DigitSet> digits(solutions.empty() ? 0 : solutions.begin()->size());
  for (const std::vector<Digit>& solution : solutions) {
    for (std::size_t cell = 0; cell < digits.size(); cell++) digits[cell].insert(solution[cell]);
  }
  return digits;
}

void expect_exact_formula(const Puzzle& puzzle, const Solutions& solutions, bool with_cadical) {
  const general::Network network = general::compile(puzzle);
  if (network.is_refuted()) return;
  Deadline endless({});
  general::Board board(network);
  if (!board.propagate(endless)) return;
  const general::Formula formula(network, board.candidates());
  const auto solver = with_cadical ? make_cadical(formula) : make_learner(formula);
  const std::vector<DigitSet> taken = digits_taken(solutions);
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    if (!general::has_several(board[cell])) continue;
    for (const int digit : general::digits_in(board[cell])) {
      const general::Answer answer =
          solver->solve(std::array{formula.holds(cell, digit)}, 1 << 20, endless);
      ASSERT_EQ(answer == general::Answer::yes, !taken.empty() && taken[cell].contains(digit));
    }
  }
}

}  // namespace nonagrid::test
