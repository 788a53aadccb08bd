#include "logic/grading/grading.hpp"
#include "logic/solver.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

void offer_trial_and_error(MoveSearch& search, const Grid& solution) {
  int size = 2;
  while (search.board.cells_of_size(size, size).empty()) size++;
  const int cell = search.board.cells_of_size(size, size).first();
  Move move(Technique::trial_and_error);
  move.placement = candidate_at(cell, solution[cell] - 1);
  search.offer(move, [&](StepWriter& writer) {
    const SmallSet wrong = search.board.digits_in(cell) & ~bit(digit_of(move.placement));
    writer.mark(move.placement, Role::on);
    writer.mark(CellSet::of(cell), wrong, Role::off);
    writer.say(
        "No pattern or chain is within reach. With {} in {}, every way to go on ends in a "
        "contradiction, so",
        {digit_names(wrong, kOr), writer.cell(cell)});
  });
}

Explanation explain_puzzle(const Puzzle& puzzle, const Grid& solution, const Budget& budget) {
  Teacher teacher(puzzle, budget);
  std::vector<Step> steps;
  steps.reserve(puzzle.clues.size());
  for (PencilBoard board = teacher.start(); !board.solved();) {
    auto found = teacher.next_step(board, solution);
    if (!found) return {Status::timeout, std::move(steps)};
    found->move.apply(board);
    steps.push_back(std::move(found->step));
  }
  return {Status::unique, std::move(steps)};
}

bool needs_technique(const Puzzle& puzzle, Technique technique, const RateOptions& options) {
  if (is_rated(technique)) return rate_puzzle(puzzle, options).techniques.contains(technique);
  Teacher teacher(puzzle, options.budget);
  const int ceiling = options.ceiling ? options.ceiling->tenths : kUnbounded;
  for (PencilBoard board = teacher.start(); !board.solved();) {
    const auto move = teacher.climb(board, MoveSearch::Goal::move, ceiling).best;
    if (!move || move->technique == technique) return move.has_value();
    move->apply(board);
  }
  return false;
}

std::vector<Step> all_steps(const Position& position, Technique technique) {
  Teacher teacher(position.puzzle, {});
  std::vector<Step> steps;
  for (DescribedMove& found : teacher.all_steps(teacher.board_of(position), technique)) {
    steps.push_back(std::move(found.step));
  }
  return steps;
}

}  // namespace

const LogicalSolver kSolver = {rate_puzzle, explain_puzzle, find_hint, needs_technique, all_steps};

PencilBoard Teacher::board_of(const Position& position) const {
  std::vector<DigitSet> allowed = position.puzzle.candidates;
  if (!position.marks.empty()) allowed.resize(position.marks.size(), DigitSet::all(kMaxDigits));
  for (std::size_t cell = 0; cell < position.marks.size(); cell++) {
    if (!position.marks[cell].empty()) allowed[cell] &= position.marks[cell];
  }
  return {topology_, position.digits(), allowed};
}

MoveSearch Teacher::climb(const PencilBoard& board, MoveSearch::Goal goal, int ceiling) {
  MoveSearch search{board, *memory_, goal, &start_};
  // The top rung's chains, nested twice, take minutes to find and cannot be followed.
  for (const Rung& rung : ladder().first(ladder().size() - 1)) {
    if (search.best || rung.least_difficulty() > ceiling) break;
    const bool is_nested = rung.first == Technique::nested_forcing_chains;
    if (is_nested && nested_quota_ <= 0) break;
    rung.look(search);
    const std::int64_t work = memory_->meter.take_count();
    if (is_nested) nested_quota_ -= work;
  }
  if (memory_->meter.timed_out()) search.best.reset();
  return search;
}

std::optional<DescribedMove> Teacher::next_step(const PencilBoard& board, const Grid& solution) {
  MoveSearch search = climb(board, MoveSearch::Goal::step, kUnbounded);
  if (!search.best && memory_->meter.timed_out()) return std::nullopt;
  if (!search.best) offer_trial_and_error(search, solution);
  assert(std::ranges::none_of(search.described.front().step.eliminations,
                              [&](Candidate gone) { return solution[gone.cell] == gone.digit; }));
  return std::move(search.described.front());
}

std::vector<DescribedMove> Teacher::all_steps(const PencilBoard& board, Technique technique) {
  MoveSearch search{board, *memory_, MoveSearch::Goal::all_steps, &start_};
  for (const Rung& rung : ladder()) {
    if (technique < rung.first || technique > rung.last) continue;
    rung.look(search);
    break;
  }
  std::erase_if(search.described,
                [&](const DescribedMove& found) { return found.move.technique != technique; });
  return std::move(search.described);
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
