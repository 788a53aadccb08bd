#include "engine/general/search/search.hpp"

#include <cassert>

namespace nonagrid::general {
namespace {

// How many dead ends in a row the search meets before it asks an adviser. One that is already set
// up is asked sooner.
constexpr std::uint64_t kPatienceBeforeSlicing = 10;
constexpr std::uint64_t kPatienceOnceSlicing = 1;
constexpr std::uint64_t kPatienceAmongManySolutions = 300;  // slicing pays only in barren subtrees
constexpr std::uint64_t kPatienceWithSums = 5000;           // clauses state sums badly
constexpr std::uint64_t kPatienceBeforeLearning = 4000;
constexpr std::uint64_t kPatienceBeforeLearningIfLarge = 150;  // guessing gets lost beyond 16x16
constexpr std::uint64_t kPatienceOnceLearning = 20;

// An adviser's effort, for each dead end that the search has met in vain. The method that most
// likely suits the puzzle gets most of the time, but never all of it.
constexpr std::uint64_t kEffortIfSuited = 128;
constexpr std::uint64_t kEffortAfterSlicing = 8;
constexpr std::uint64_t kDeadEndsPerEffortWithSums = 4;
// A puzzle with sums that slicing has not settled gets clause learning after this many dead ends.
constexpr std::uint64_t kLongStall = 1000;

}  // namespace

DepthFirstSearch::DepthFirstSearch(const Network& network, Deadline& deadline,
                                   std::uint64_t patience)
    : network_(network),
      deadline_(deadline),
      board_(network),
      chooser_(network),
      open_count_(network.clues.size()),
      preferred_(network.clues.size()),
      set_patience_(patience) {
  renew_patience();
  if (!board_.propagate(deadline_)) state_ = State::done;
  root_.assign(board_.candidates().begin(), board_.candidates().end());
}

bool DepthFirstSearch::next() {
  if (state_ == State::at_solution) {
    solutions_++;
    barren_ = path_.size();
    renew_patience();
    state_ = backtrack() ? State::searching : State::done;
  }
  while (state_ == State::searching) {
    if (board_.propagate(deadline_)) {
      if (!guess()) state_ = State::at_solution;
    } else if (board_.is_out_of_time() || !leave_dead_end()) {
      state_ = State::done;
    }
  }
  return state_ == State::at_solution;
}

void DepthFirstSearch::restart_with(Cell cell, Mask digit, const std::vector<Mask>& preferred) {
  preferred_ = preferred;
  return_to(0);
  path_.push_back({cell, digit, board_.mark(), open_count_});
  assumed_ = barren_ = 1;
  renew_patience();
  state_ = board_.keep(cell, digit) ? State::searching : State::done;
}

bool DepthFirstSearch::guess() {
  const std::optional<Cell> cell = chooser_.choose(board_, open_count_);
  if (!cell) return false;
  const Mask liked = board_[*cell] & preferred_[*cell];
  const Mask digit = lowest_bit(liked != 0 ? liked : board_[*cell]);
  path_.push_back({*cell, digit, board_.mark(), open_count_});
  return board_.keep(*cell, digit);
}

bool DepthFirstSearch::leave_dead_end() {
  assert(!path_.empty());  // a dead end before any guess is met in the constructor
  conflicts_++;
  chooser_.blame(board_, path_.back().cell, path_.back().mark);
  if (!backtrack()) return false;
  // The first guesses were made blind, and they cost the most.
  constexpr int kFirstRestart = 50;
  if (conflicts_ == kFirstRestart && !network_.has_sums) return_to(barren_);
  if (++stalled_ < patience_) return true;
  const Answer answer = consult();
  if (answer == Answer::no) {
    renew_patience();
    path_.resize(barren_);
    return backtrack();
  }
  if (answer == Answer::yes) return_to(barren_);
  patience_ = 2 * stalled_;
  return true;
}

bool DepthFirstSearch::backtrack() {
  std::size_t depth = path_.size();
  while (depth > assumed_ && path_[depth - 1].is_ruled_out) depth--;
  if (depth == assumed_) return false;
  path_.resize(depth);
  barren_ = std::min(barren_, depth);
  Guess& last = path_.back();
  board_.undo(last.mark);
  open_count_ = last.open_count;
  last.is_ruled_out = true;
  return board_.keep(last.cell, ~last.digit);
}

void DepthFirstSearch::return_to(std::size_t depth) {
  if (depth == path_.size()) return;
  board_.undo(path_[depth].mark);
  open_count_ = path_[depth].open_count;
  path_.resize(depth);
}

void DepthFirstSearch::renew_patience() {
  stalled_ = 0;
  patience_ = set_patience_ != 0 ? set_patience_ : usual_patience();
}

std::uint64_t DepthFirstSearch::usual_patience() const {
  if (network_.is_sliceable) {
    if (solutions_ > 1) return kPatienceAmongManySolutions;
    return sliced_ ? kPatienceOnceSlicing : kPatienceBeforeSlicing;
  }
  if (network_.has_sums) return kPatienceWithSums;
  if (sat_) return kPatienceOnceLearning;
  return network_.clues.side() <= 16 ? kPatienceBeforeLearning : kPatienceBeforeLearningIfLarge;
}

Answer DepthFirstSearch::consult() {
  Question question{{}, stalled_ * kEffortIfSuited};
  for (std::size_t i = 0; i < barren_; i++) {
    const Guess& made = path_[i];
    question.narrowings.push_back({made.cell, made.is_ruled_out ? ~made.digit : made.digit});
  }
  if (network_.is_sliceable) {
    if (!sliced_) sliced_ = make_sliced_search(network_, root_, chooser_.weights());
    const Answer answer = sliced_->ask(question, deadline_, preferred_);
    if (answer != Answer::unknown) return answer;
    if (network_.has_sums) {
      if (stalled_ < kLongStall) return answer;
      question.effort = stalled_ * kEffortAfterSlicing;
    }
  } else if (network_.has_sums) {
    question.effort = stalled_ / kDeadEndsPerEffortWithSums;
  }
  if (!sat_) sat_ = make_sat_adviser(network_, root_);
  return sat_->ask(question, deadline_, preferred_);
}

}  // namespace nonagrid::general
