#include "general/search.hpp"

#include <numeric>
#include <cmath>

#include "general/tune.hpp"

namespace nonagrid::general {

long probes;
Search::Search(const Model& model, Deadline& deadline)
    : model_(model),
      deadline_(deadline),
      board_(model),
      cells_(model.clues.size()),
      open_count_(model.clues.size()),
      weights_(model.clues.size(), 1),
      preferred_(model.clues.size()) {
  be_patient();
  std::iota(cells_.begin(), cells_.end(), 0);
  if (model.has_sums) {
    for (const PropagatorPtr& propagator : model.propagators) {
      for (const Cell cell : propagator->cells())
        weights_[cell] += TUNE(INIT, 4) / std::pow(propagator->cells().size(), TUNE(IPOW, 1));
    }
  }
  if (!board_.propagate(deadline_)) state_ = State::done;
  root_.assign(board_.candidates().begin(), board_.candidates().end());
}

bool Search::next() {
  if (state_ == State::done) return false;
  if (state_ == State::at_solution) {
    barren_ = path_.size();
    be_patient();
    state_ = backtrack() ? State::searching : State::done;
  }
  while (state_ == State::searching) {
    if (board_.propagate(deadline_)) {
      if (!branch()) state_ = State::at_solution;
    } else if (board_.is_out_of_time()) {
      state_ = State::done;
    } else {
      conflicts_++;
      blame();
      if (conflicts_ == TUNE(RS, 0) || conflicts_ == TUNE(RS2, 0)) { if (path_.size() > barren_) { return_to(barren_); continue; } }
      if (!backtrack() || (++stalled_ >= patience_ && !consult())) state_ = State::done;
    }
  }
  return state_ == State::at_solution;
}

void Search::restart_with(Cell cell, Mask digit, const std::vector<Mask>& preferred) {
  preferred_ = preferred;
  return_to(0);
  path_.push_back({cell, digit, board_.mark(), open_count_});
  assumed_ = barren_ = 1;
  be_patient();
  state_ = board_.keep(cell, digit) ? State::searching : State::done;
}

// Picks the open cell with the most blame for each candidate.
bool Search::branch() {
  Cell best = -1;
  float best_score = 0;
  int count = open_count_;
  for (int i = 0; i < count;) {
    const Cell cell = cells_[i];
    const Mask digits = board_[cell];
    if (!has_several(digits)) {
      std::swap(cells_[i], cells_[--count]);
      continue;
    }
    static const auto inv = [] { std::array<float, 65> t; for (int n = 2; n < 65; n++) t[n] = std::pow(n - TUNE(OFF, 1), -TUNE(POW, 1)); return t; }();
    const float score = weights_[cell] * inv[count_bits(digits)];
    if (score > best_score || best < 0) {
      best = cell;
      best_score = score;
    }
    i++;
  }
  open_count_ = count;
  if (best < 0) return false;
  const Mask liked = board_[best] & preferred_[best];
  Mask digit = lowest_bit(liked != 0 ? liked : board_[best]);
  if (liked == 0 && model_.has_sums && TUNE(SPLIT, 0)) {
    const Mask digits = board_[best];
    if (TUNE(SPLIT, 0) == 1) digit = digits & digits_up_to((least_digit(digits) + greatest_digit(digits)) / 2);
    else { Mask rest = digits; for (int i = count_bits(digits) / 2; i > 0; i--) rest &= rest - 1; digit = digits ^ rest; }
  }
  path_.push_back({best, digit, board_.mark(), open_count_});
  board_.keep(best, digit);
  return true;
}

bool Search::backtrack() {
  std::size_t depth = path_.size();
  while (depth > assumed_ && path_[depth - 1].is_ruled_out) depth--;
  if (depth == assumed_) return false;
  path_.resize(depth);
  barren_ = std::min(barren_, depth);
  Branch& last = path_.back();
  board_.undo(last.mark);
  open_count_ = last.open_count;
  last.is_ruled_out = true;
  board_.keep(last.cell, ~last.digit);
  return true;
}

void Search::return_to(std::size_t depth) {
  if (depth == path_.size()) return;
  board_.undo(path_[depth].mark);
  open_count_ = path_[depth].open_count;
  path_.resize(depth);
}

void Search::blame() {
  if (!path_.empty()) weights_[path_.back().cell] += bump_ * TUNE(WDEC, 1);
  if (TUNE(WFIX, 0) && !path_.empty()) {
    const auto changes = board_.changes_since(path_.back().mark);
    const float share = bump_ * TUNE(WFIX, 0) / std::pow(changes.size() + 1, TUNE(NORM, 1));
    for (const auto& c : changes) if (TUNE(ALLCH, 0) || !has_several(board_[c.cell])) weights_[c.cell] += share;
  }
  if (TUNE(WCUL, 1) == 0) {} else if (const Propagator* const culprit = board_.culprit()) {
    const float share = bump_ * TUNE(WCUL, 1) / static_cast<float>(culprit->cells().size());
    for (const Cell cell : culprit->cells()) weights_[cell] += share;
  } else {
    weights_[board_.last_filled()] += bump_ * TUNE(WCUL, 1);
  }
  bump_ *= 1 + TUNE(GROW, 0.001);
  if (bump_ > 1e9F) {
    for (float& weight : weights_) weight = weight / bump_ + 1e-6F;
    bump_ = 1;
  }
}

void Search::be_patient() {
  stalled_ = 0;
  patience_ = model_.has_sums ? TUNE(PSUM, 2e8) : solver_ ? TUNE(PAT2, 20) : TUNE(PAT, 200);
}

bool Search::consult() {
  if (!solver_) {
    formula_.emplace(model_, root_);
    solver_ = TUNE(CAD, 0) ? make_cadical(*formula_) : make_learner(*formula_);
  }
  std::vector<Literal> assumptions;
  for (std::size_t i = 0; i < barren_; i++) {
    const Branch& step = path_[i];
    if (!step.is_ruled_out && !has_several(step.digit)) {
      assumptions.push_back(formula_->holds(step.cell, least_digit(step.digit)));
      continue;
    }
    for (const int digit : digits_in(root_[step.cell] & (step.is_ruled_out ? step.digit : ~step.digit))) {
      assumptions.push_back(negation(formula_->holds(step.cell, digit)));
    }
  }
  const int allowance =
      model_.has_sums && !TUNE(ALLSAT, 0) ? static_cast<int>(std::min<std::uint64_t>(stalled_ / 50, 1 << 30)) : 1 << 30;
  const Answer answer = solver_->solve(assumptions, allowance, deadline_);
  if (answer == Answer::no) {
    be_patient();
    path_.resize(barren_);
    return backtrack();
  }
  if (answer == Answer::yes) {
    for (Cell cell = 0; cell < std::ssize(root_); cell++) {
      for (const int digit : digits_in(has_several(root_[cell]) ? root_[cell] : 0)) {
        if (solver_->is_true(formula_->holds(cell, digit))) preferred_[cell] = mask_of(digit);
      }
    }
    return_to(barren_);
  }
  patience_ = stalled_ * 2;
  return true;
}

}  // namespace nonagrid::general
