#include "logic/teacher.hpp"

#include "logic/ladder.hpp"

namespace nonagrid::logic {
namespace {

// The assumptions that one explanation may follow in search of nested chains. It bounds the time
// taken by pencil-mark puzzles, which can be far harder than any with clues.
constexpr std::int64_t kNestedQuota = 6'000'000;

// Chains nested twice take minutes to find and cannot be followed.
constexpr Difficulty kHardestRung = {dynamic_difficulty(Reach::dynamic_chains)};

void offer_trial_and_error(Search& search, const Cells& solution) {
  int size = 2;
  while (search.board.cells_of_size(size, size).empty()) size++;
  const int cell = search.board.cells_of_size(size, size).first();
  Move move(Technique::trial_and_error);
  move.placement = candidate_at(cell, solution[cell] - 1);
  search.offer(move, [&](Sketch& sketch) {
    const Mask wrong = search.board.digits_in(cell) & ~bit(digit_of(move.placement));
    sketch.mark(move.placement, Sketch::Role::on);
    sketch.mark(CellSet::of(cell), wrong, Sketch::Role::off);
    sketch.say(
        "No pattern or chain is within reach. With {} in {}, every way to go on ends in a "
        "contradiction, so",
        {digit_names(wrong, "or"), cell_name(cell)});
  });
}

}  // namespace

Teacher::Teacher(const Board& start, const Budget& budget)
    : start_(start), effort_(budget), tools_(effort_), nested_quota_(kNestedQuota) {}

void Teacher::climb(Search& search, Difficulty ceiling) {
  for (const Rung& rung : ladder()) {
    if (search.best() || rung.least_difficulty() > std::min(ceiling, kHardestRung).tenths) return;
    const bool is_nested = rung.first == Technique::nested_forcing_chains;
    if (is_nested && nested_quota_ <= 0) return;
    rung.find(search);
    const std::int64_t work = effort_.take_count();
    if (is_nested) nested_quota_ -= work;
  }
}

std::optional<Search::Found> Teacher::next_step(const Board& board, const Cells& solution) {
  Search search(board, {Search::Goal::step, &start_}, tools_);
  climb(search, kHardestRung);
  if (effort_.timed_out()) return std::nullopt;
  if (!search.best()) offer_trial_and_error(search, solution);
  return std::move(search.found().front());
}

std::optional<Move> Teacher::next_move(const Board& board, Difficulty ceiling) {
  Search search(board, {Search::Goal::move, &start_}, tools_);
  climb(search, ceiling);
  if (effort_.timed_out()) return std::nullopt;
  return search.best();
}

std::vector<Search::Found> Teacher::all_steps(const Board& board, Technique technique) {
  Search search(board, {Search::Goal::all_steps, &start_}, tools_);
  for (const Rung& rung : ladder()) {
    if (!rung.finds(technique)) continue;
    rung.find(search);
    break;
  }
  std::erase_if(search.found(),
                [&](const Search::Found& found) { return found.move.technique != technique; });
  return std::move(search.found());
}

}  // namespace nonagrid::logic
