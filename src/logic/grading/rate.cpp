#include "logic/grading/grading.hpp"
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// If there is no move within the ceiling, returns one that does nothing and has the least
// difficulty that a move could still have.
Move easiest_rated_move(MoveSearch search, int ceiling) {
  for (const Rung& rung : ladder()) {
    if (!is_rated(rung.first)) continue;
    if (rung.least_difficulty() > ceiling) return Move(rung.first, rung.surcharge);
    rung.look(search);
    if (search.best) return *search.best;
  }
  return Move(Technique::trial_and_error);
}

}  // namespace

Rating rate_puzzle(const Puzzle& puzzle, const RateOptions& options) {
  const Topology& topology = topology_of(puzzle);
  PencilBoard board(topology, puzzle.clues, puzzle.candidates);
  const int ceiling = options.ceiling ? options.ceiling->tenths : kUnbounded;
  const auto memory = std::make_unique<ChainMemory>(options.budget);
  Rating rating;
  for (bool has_placed = false; !board.solved() && !rating.above_ceiling;) {
    const Move move = easiest_rated_move(
        {.board = board, .memory = *memory, .rating = rating.er.tenths}, ceiling);
    if (memory->meter.timed_out()) return {Status::timeout};
    if (move.difficulty > rating.er.tenths) {
      rating.er = {move.difficulty};
      rating.hardest = move.technique;
    }
    if (rating.ed == Difficulty{}) rating.ed = rating.er;
    if (!has_placed) rating.ep = rating.er;
    has_placed = has_placed || move.placement != kNone;
    rating.above_ceiling = rating.er.tenths > ceiling;
    if (!move.does_nothing() || !rating.above_ceiling) rating.techniques.insert(move.technique);
    if (move.does_nothing()) break;
    move.apply(board);

    // Most steps are hidden singles. Once they cannot change the rating, they need no search.
    // One in a line would lift an easy puzzle to medium, so an easy puzzle takes only those in
    // boxes.
    if (!has_placed || !rating.techniques.contains(Technique::hidden_single)) continue;
    place_hidden_singles(board, rating.level() == Level::easy ? HouseType::box : HouseType::other);
    if (board.solved()) rating.techniques.insert(Technique::full_house);
  }
  return rating;
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
