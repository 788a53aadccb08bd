#include "engine/general/board.hpp"

#include <algorithm>

namespace nonagrid::general {

Board::Board(const Network& network)
    : peers_(network.peers),
      all_digits_(digits_up_to(network.clues.side())),
      candidates_(network.candidates),
      stride_(static_cast<int>(network.propagators.size() / (8 * sizeof(Agenda)) + 1)),
      watchers_(candidates_.size()),
      // Each change takes at least one candidate.
      trail_(new Change[candidates_.size() * network.clues.side()]),
      trail_end_(trail_.get()),
      filled_(candidates_.size() + 1),
      filled_end_(filled_.data()),
      scratch_(candidates_.size()) {
  list_open_peers(network.clues);
  propagators_.reserve(network.propagators.size());
  using Cost = Propagator::Cost;
  for (const Cost cost : {Cost::low, Cost::medium, Cost::high}) {
    for (const PropagatorPtr& propagator : network.propagators) {
      if (propagator->cost() != cost) continue;
      const std::size_t slot = propagators_.size() / stride_;
      const Mask bit = Mask{1} << (slot % 64);
      for (const Cell cell : propagator->cells()) watchers_[cell][slot / 64] |= bit;
      agenda_[slot / 64] |= bit;
      propagators_.push_back(propagator.get());
    }
  }
}

void Board::list_open_peers(const Grid& clues) {
  std::array<Mask, Peers::kMostWords> open{};
  for (Cell cell = 0; cell < clues.size(); cell++) {
    open[cell / 64] |= Mask{clues[cell] == 0} << (cell % 64);
  }
  peer_starts_.resize(clues.size() + 1);
  peer_list_.reserve(clues.size() * 3 * clues.side());
  for (Cell cell = 0; cell < clues.size(); cell++) {
    for (int word = 0; clues[cell] == 0 && word < peers_.words(); word++) {
      for (Mask rest = peers_.of(cell)[word] & open[word]; rest != 0; rest &= rest - 1) {
        peer_list_.push_back(64 * word + std::countr_zero(rest));
      }
    }
    peer_starts_[cell + 1] = static_cast<int>(peer_list_.size());
    if (clues[cell] == 0 && !has_several(candidates_[cell])) *filled_end_++ = cell;
  }
}

bool Board::require(std::span<const Cell> cells, Mask digits) {
  const int words = peers_.words();
  for (; digits != 0; digits &= digits - 1) {
    const Mask digit = lowest_bit(digits);
    Cell* const places = scratch_.data();
    int count = 0;
    for (const Cell cell : cells) {
      places[count] = cell;
      count += (candidates_[cell] & digit) != 0 ? 1 : 0;
    }
    if (count == 0) return false;

    if (count == 1) {
      keep(places[0], digit);
      continue;
    }
    for (int word = 0; word < words; word++) {
      Mask common = peers_.of(places[0])[word];
      for (int i = 1; i < count; i++) common &= peers_.of(places[i])[word];
      for (; common != 0; common &= common - 1) {
        if (!keep(64 * word + std::countr_zero(common), ~digit)) return false;
      }
    }
  }
  return true;
}

bool Board::clear_peers_of_filled() {
  while (filled_end_ != filled_.data()) {
    const Cell cell = last_filled_ = *--filled_end_;
    const Mask digit = candidates_[cell];
    // Which peers have the digit cannot be predicted, so they are gathered without a branch.
    Cell* end = scratch_.data();
    for (int i = peer_starts_[cell], last = peer_starts_[cell + 1]; i < last; i++) {
      const Cell peer = peer_list_[i];
      *end = peer;
      end += (candidates_[peer] & digit) != 0 ? 1 : 0;
    }
    for (const Cell* peer = scratch_.data(); peer != end; peer++) {
      if (candidates_[*peer] == digit) return false;
      change(*peer, candidates_[*peer] ^ digit);
    }
  }
  return true;
}

int Board::take_from_agenda() {
  for (int word = 0; word < std::ssize(agenda_); word++) {
    if (const Mask due = agenda_[word]) {
      agenda_[word] = due & (due - 1);
      return 64 * word + std::countr_zero(due);
    }
  }
  return -1;
}

bool Board::propagate(Deadline& deadline) {
  while (true) {
    culprit_ = nullptr;
    if (!clear_peers_of_filled()) return false;
    const int slot = take_from_agenda();
    if (slot < 0) return true;
    const int end = std::min<int>((slot + 1) * stride_, std::ssize(propagators_));
    for (int i = slot * stride_; i < end; i++) {
      culprit_ = propagators_[i];
      is_out_of_time_ = deadline.poll();
      if (is_out_of_time_ || !propagators_[i]->propagate(*this)) return false;
    }
  }
}

void Board::undo(int mark) {
  for (const Change* const end = &trail_[mark]; trail_end_ != end;) {
    --trail_end_;
    candidates_[trail_end_->cell] = trail_end_->before;
  }
  filled_end_ = filled_.data();
  agenda_ = {};
}

}  // namespace nonagrid::general
