#include <algorithm>

#include "logic/chains/chains.hpp"
#include "logic/ladder.hpp"
#include "logic/proven.hpp"
#include "logic/techniques/patterns.hpp"
#include "logic/uniqueness.hpp"

namespace nonagrid {
namespace logic {
namespace {

class Rater {
 public:
  Rater(const Board& board, const RateOptions& options)
      : board_(board),
        ceiling_(options.ceiling.value_or(Difficulty{kAnyComplexity}).tenths),
        effort_(options.budget),
        tools_(effort_) {}

  Rating rate() {
    while (!board_.solved() && !rating_.above_ceiling) {
      const Move move = next_move();
      if (effort_.timed_out()) return {Status::timeout};
      record(move);
      if (move.does_nothing()) break;
      move.apply(board_);
      skip_hidden_singles();
    }
    return rating_;
  }

 private:
  // If there is none within the ceiling, one that does nothing, with the least it could count.
  Move next_move() {
    Search search(board_, {.rating = rating_.er.tenths}, tools_);
    for (const Rung& rung : ladder()) {
      if (!is_rated(rung.first)) continue;
      if (rung.least_difficulty() > ceiling_) return {rung.first, rung.least_difficulty()};
      rung.find(search);
      if (search.best()) return *search.best();
    }
    return Move(Technique::trial_and_error);
  }

  void record(const Move& move) {
    if (move.difficulty > rating_.er.tenths) {
      rating_.er = {move.difficulty};
      rating_.hardest = move.technique;
    }
    if (rating_.ed == Difficulty{}) rating_.ed = rating_.er;
    if (!has_placed_) rating_.ep = rating_.er;
    has_placed_ = has_placed_ || move.placement != kNone;
    rating_.above_ceiling = rating_.er.tenths > ceiling_;
    if (!move.does_nothing() || !rating_.above_ceiling) rating_.techniques.insert(move.technique);
  }

  // Most steps are hidden singles. Once they can change nothing in the rating, they need no search.
  void skip_hidden_singles() {
    if (!has_placed_ || !rating_.techniques.contains(Technique::hidden_single)) return;
    place_hidden_singles(board_, rating_.level() == Level::easy ? kFirstColumn : kHouseCount);
    if (board_.solved()) rating_.techniques.insert(Technique::full_house);
  }

  Board board_;
  int ceiling_;
  Effort effort_;
  ChainTools tools_;
  Rating rating_;
  bool has_placed_ = false;
};

}  // namespace

Rating rate_proven(const Cells& clues, const RateOptions& options) {
  return Rater(Board(clues), options).rate();
}

}  // namespace logic

std::string to_string(const Rating& rating) {
  return to_string(rating.er) + "/" + to_string(rating.ep) + "/" + to_string(rating.ed);
}

Rating rate(const Puzzle& puzzle, const RateOptions& options) {
  const Deadline deadline(options.budget);
  const Status status = logic::prove_unique(puzzle, options.budget).status;
  if (status != Status::unique) return {status};
  const logic::Board board(puzzle.clues.cells(), puzzle.candidates);
  return logic::Rater(board, {options.ceiling, deadline.remaining()}).rate();
}

void rate_many(std::span<const Cells> puzzles, std::span<Rating> ratings,
               const RateOptions& options) {
  if (puzzles.size() != ratings.size()) throw Error("rate_many needs a rating for each puzzle");
  // The proof is too small a part of the time to gain from `solve_many`.
  std::transform(puzzles.begin(), puzzles.end(), ratings.begin(),
                 [&](const Cells& clues) { return rate({Grid(clues)}, options); });
}

}  // namespace nonagrid
