#include "engine/general/search.hpp"

namespace nonagrid::general {

Search::Search(const Model& model, Deadline& deadline, std::uint64_t patience)
    : model_(model),
      deadline_(deadline),
      board_(model),
      chooser_(model),
      open_count_(model.clues.size()),
      preferred_(model.clues.size()),
      set_patience_(patience) {
  renew_patience();
  if (!board_.propagate(deadline_)) state_ = State::done;
  root_.assign(board_.candidates().begin(), board_.candidates().end());
}

bool Search::next() {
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

void Search::restart_with(Cell cell, Mask digit, const std::vector<Mask>& preferred) {
  preferred_ = preferred;
  return_to(0);
  path_.push_back({cell, digit, board_.mark(), open_count_});
  assumed_ = barren_ = 1;
  renew_patience();
  state_ = board_.keep(cell, digit) ? State::searching : State::done;
}

bool Search::guess() {
  const std::optional<Cell> cell = chooser_.choose(board_, open_count_);
  if (!cell) return false;
  const Mask liked = board_[*cell] & preferred_[*cell];
  const Mask digit = lowest_bit(liked != 0 ? liked : board_[*cell]);
  path_.push_back({*cell, digit, board_.mark(), open_count_});
  return board_.keep(*cell, digit);
}

bool Search::leave_dead_end() {
  conflicts_++;
  chooser_.blame(board_, path_.back().cell, path_.back().mark);
  if (!backtrack()) return false;
  // The first guesses were made blind, and they cost the most.
  constexpr int kFirstRestart = 50;
  if (conflicts_ == kFirstRestart && !model_.has_sums) return_to(barren_);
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

bool Search::backtrack() {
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

void Search::return_to(std::size_t depth) {
  if (depth == path_.size()) return;
  board_.undo(path_[depth].mark);
  open_count_ = path_[depth].open_count;
  path_.resize(depth);
}

void Search::renew_patience() {
  stalled_ = 0;
  patience_ = set_patience_ != 0 ? set_patience_ : usual_patience();
}

// An oracle takes time to set up, but from then on it knows much that the search does not.
std::uint64_t Search::usual_patience() const {
  if (model_.is_killer_like) return solutions_ > 1 ? 300 : swarm_ ? 1 : 10;
  if (model_.has_sums) return 5000;
  if (sat_) return 20;
  return model_.clues.side() <= 16 ? 4000 : 150;
}

// The method that most likely suits the model gets most of the time, but never all of it.
Answer Search::consult() {
  constexpr std::uint64_t kLionsShare = 128;
  constexpr std::uint64_t kLongStall = 1000;
  Question question{{}, stalled_ * kLionsShare};
  for (std::size_t i = 0; i < barren_; i++) {
    const Guess& made = path_[i];
    question.restrictions.push_back({made.cell, made.is_ruled_out ? ~made.digit : made.digit});
  }
  if (model_.is_killer_like) {
    if (!swarm_) swarm_ = make_swarm(model_, root_, chooser_.weights());
    const Answer answer = swarm_->ask(question, deadline_, preferred_);
    if (answer != Answer::unknown) return answer;
    if (model_.has_sums) {
      if (stalled_ < kLongStall) return answer;
      question.effort /= 16;
    }
  } else if (model_.has_sums) {
    question.effort = stalled_ / 4;
  }
  if (!sat_) sat_ = make_sat_oracle(model_, root_);
  return sat_->ask(question, deadline_, preferred_);
}

}  // namespace nonagrid::general
