// The candidates during a search, and the propagation that narrows them.
#pragma once

#include <array>
#include <cassert>
#include <span>
#include <vector>

#include "engine/general/network.hpp"
#include "support/deadline.hpp"

namespace nonagrid::general {

class Board {
 public:
  struct Change {
    Mask before;
    Cell cell;
  };

  // The network's candidates must not be empty.
  explicit Board(const Network& network);

  Mask operator[](Cell cell) const { return candidates_[cell]; }
  std::span<const Mask> candidates() const { return candidates_; }
  Mask all_digits() const { return all_digits_; }

  // Takes away the cell's other candidates. False, as everywhere here, means a dead end.
  bool keep(Cell cell, Mask digits) {
    const Mask before = candidates_[cell];
    if ((before & ~digits) == 0) return true;
    if ((before & digits) == 0) return false;
    change(cell, before & digits);
    return true;
  }

  bool keep_each(std::span<const Cell> cells, std::span<const Mask> digits) {
    for (std::size_t i = 0; i < cells.size(); i++) {
      if (!keep(cells[i], digits[i])) return false;
    }
    return true;
  }

  // Each of `digits` is somewhere in `cells`: so it is in no cell that sees all its places.
  bool require(std::span<const Cell> cells, Mask digits);

  // Runs the propagators until none has more to say. Also false once the deadline has passed.
  bool propagate(Deadline& deadline);
  bool is_out_of_time() const { return is_out_of_time_; }

  // The cells of the propagator that met the last dead end, or the cell that clashed with a peer.
  std::span<const Cell> culprits() const {
    return culprit_ != nullptr ? culprit_->cells() : std::span(&last_filled_, 1);
  }

  // Marks are taken after `propagate` has succeeded.
  int mark() const { return static_cast<int>(trail_end_ - trail_.get()); }
  void undo(int mark);
  std::span<const Change> changes_since(int mark) const { return {&trail_[mark], trail_end_}; }

 private:
  // A bit for each propagator or, if there are too many, for each run of `stride_` of them.
  using Agenda = std::array<Mask, 4>;

  void change(Cell cell, Mask digits) {
    assert(digits != 0 && (digits & ~candidates_[cell]) == 0 && digits != candidates_[cell]);
    *trail_end_++ = {candidates_[cell], cell};
    candidates_[cell] = digits;
    *filled_end_ = cell;
    filled_end_ += has_several(digits) ? 0 : 1;
    for (std::size_t word = 0; word < agenda_.size(); word++) {
      agenda_[word] |= watchers_[cell][word];
    }
  }

  void list_open_peers(const Grid& clues);
  bool clear_peers_of_filled();
  int take_from_agenda();

  const Peers& peers_;
  Mask all_digits_;
  std::vector<Mask> candidates_;

  // For each cell, its peers that are not clues.
  std::vector<std::uint16_t> peer_list_;
  std::vector<int> peer_starts_;

  std::vector<Propagator*> propagators_;
  int stride_;
  std::vector<Agenda> watchers_;
  Agenda agenda_{};

  std::unique_ptr<Change[]> trail_;
  Change* trail_end_;
  // Cells whose digit has yet to be taken from their peers.
  std::vector<Cell> filled_;
  Cell* filled_end_;
  std::vector<Cell> scratch_;

  const Propagator* culprit_ = nullptr;
  Cell last_filled_ = 0;

  bool is_out_of_time_ = false;
};

}  // namespace nonagrid::general
