#include "logic/proven.hpp"
#include "logic/teacher.hpp"
#include "logic/uniqueness.hpp"

namespace nonagrid {

Explanation explain(const Puzzle& puzzle, const Budget& budget) {
  const Deadline deadline(budget);
  const Solution solution = logic::prove_unique(puzzle, budget);
  Explanation explanation{solution.status};
  if (solution.status != Status::unique) return explanation;

  logic::Board board(puzzle.clues.cells(), puzzle.candidates);
  logic::Teacher teacher(board, deadline.remaining());
  while (!board.solved()) {
    auto found = teacher.next_step(board, solution.grid->cells());
    if (!found) {
      explanation.status = Status::timeout;
      break;
    }
    found->move.apply(board);
    explanation.steps.push_back(std::move(found->step));
  }
  return explanation;
}

bool logic::needs_technique(const Cells& clues, Technique technique, const RateOptions& options) {
  if (is_rated(technique)) return rate_proven(clues, options).techniques.contains(technique);
  Board board(clues);
  Teacher teacher(board, options.budget);
  const Difficulty ceiling = options.ceiling.value_or(base_difficulty(Technique::trial_and_error));
  while (!board.solved()) {
    const std::optional<Move> move = teacher.next_move(board, ceiling);
    if (!move || move->technique == technique) return move.has_value();
    move->apply(board);
  }
  return false;
}

}  // namespace nonagrid
