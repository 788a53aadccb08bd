// Aligned pair and triple exclusion: try every way to fill two or three cells, and strike out those
// that would empty a witness: a small cell that sees them all. A candidate that is in no way left
// goes. With only one witness that could be emptied, it would be a naked set or a wing.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

// The digits that cell `to` cannot take when `from` takes `digit`.
Mask clash(int from, int to, int digit) { return kPeers[from].contains(to) ? bit(digit) : 0; }

class AlignedSearch {
 public:
  AlignedSearch(Search& search, int size)
      : search_(search), board_(search.board), size_(size), small_(board_.cells_of_size(2, size)) {
    const auto with = board_.cells_by_digit();
    lacking_[0] = small_;
    for (int digit = 0; digit < 9; digit++) {
      for (int fewer = 0; fewer < bit(digit); fewer++)
        lacking_[fewer | bit(digit)] = lacking_[fewer] - with[digit];
    }
  }

  void run() {
    const CellSet open = board_.cells_of_size(2, 9);
    for (const int b : open) {
      const CellSet near_b = small_ & kPeers[b];
      if (!near_b.several()) continue;
      for (const int a : open& CellSet::before(b)) {
        const CellSet seen = near_b & kPeers[a];
        if (size_ == 2 ? try_pair(a, b, seen) : seen.several() && try_third_cells(a, b, seen))
          return;
      }
    }
  }

 private:
  // The small cells that these digits could empty.
  CellSet within(Mask digits) const { return lacking_[kAllNine & ~digits]; }

  // The digits that would empty a witness, once those of `taken` are placed.
  Mask fatal_after(Mask taken, CellSet witnesses) const {
    Mask fatal = 0;
    for (const int witness : witnesses) {
      const Mask left = board_.digits_in(witness) & ~taken;
      fatal |= left == 0 ? kAllNine : size_of(left) == 1 ? left : 0;
    }
    return fatal;
  }

  bool try_pair(int a, int b, CellSet seen) {
    const CellSet witnesses = seen & within(board_.digits_in(a) | board_.digits_in(b));
    if (!witnesses.several()) return false;
    std::array<Mask, 2> possible{};
    for (const int x : Each(board_.digits_in(a))) {
      const Mask ys = board_.digits_in(b) & ~clash(a, b, x) & ~fatal_after(bit(x), witnesses);
      if (ys != 0) possible[0] |= bit(x);
      possible[1] |= ys;
    }
    return offer(std::array{a, b}, possible, witnesses);
  }

  // The scale asks that the third cell be small too, and see one of the others.
  bool try_third_cells(int a, int b, CellSet seen) {
    CellSet sees_one;
    CellSet sees_two;
    for (const int witness : seen) {
      sees_two |= sees_one & kPeers[witness];
      sees_one |= kPeers[witness];
    }
    // Some triples have been tried already, with `b` as the third.
    CellSet thirds = (small_ & sees_two) - CellSet::of(a) - CellSet::of(b);
    if (small_.contains(b)) thirds -= CellSet::before(b) & kPeers[b];
    const auto attempt = [&](int c) { return try_triple(a, b, c, seen & kPeers[c]); };
    return any_peer(a, thirds, attempt) || any_peer(b, thirds - kPeers[a], attempt);
  }

  bool try_triple(int a, int b, int c, CellSet seen) {
    const std::array all = {board_.digits_in(a), board_.digits_in(b), board_.digits_in(c)};
    const CellSet witnesses = seen & within(all[0] | all[1] | all[2]);
    if (!witnesses.several()) return false;
    std::array<Mask, 3> possible{};
    for (const int x : Each(all[0])) {
      const Mask after_x = all[2] & ~clash(a, c, x);
      for (const int y : Each(all[1] & ~clash(a, b, x))) {
        const Mask zs = after_x & ~clash(b, c, y) & ~fatal_after(bit(x) | bit(y), witnesses);
        possible[0] |= zs != 0 ? bit(x) : 0;
        possible[1] |= zs != 0 ? bit(y) : 0;
        possible[2] |= zs;
      }
    }
    return possible != all && offer(std::array{a, b, c}, possible, witnesses);
  }

  bool offer(std::span<const int> cells, std::span<const Mask> possible, CellSet witnesses) {
    Move move(size_ == 2 ? Technique::aligned_pair_exclusion : Technique::aligned_triple_exclusion);
    CellSet aligned;
    for (int i = 0; i < size_; i++) {
      move.remove_from(board_, cells[i], ~possible[i]);
      aligned.insert(cells[i]);
    }
    return search_.offer(move, [&](Sketch& sketch) {
      std::vector<std::string> struck_out;
      for (int i = 0; i < size_; i++) {
        const Mask digits = board_.digits_in(cells[i]) & ~possible[i];
        if (digits != 0)
          struck_out.push_back(digit_names(digits, "or") + " in " + cell_name(cells[i]));
      }
      std::vector<std::string> named;
      for (const int cell : witnesses) {
        named.push_back(cell_name(cell) + " (" + digit_names(board_.digits_in(cell), "or") + ")");
      }
      sketch.mark(aligned, kAllNine);
      sketch.mark(witnesses, kAllNine, Sketch::Role::extra);
      sketch.say(
          "List the ways to fill {} together, and strike out each that would leave no digit for "
          "{}. "
          "No way with {} remains, so",
          {cell_names(aligned), listed(named, "or"), listed(struck_out, "or")});
    });
  }

  Search& search_;
  const Board& board_;
  int size_;
  CellSet small_;
  // For each set of digits, the small cells that have none of them.
  std::array<CellSet, kAllNine + 1> lacking_;
};

}  // namespace

void find_aligned_exclusion(Search& search, int size) { AlignedSearch(search, size).run(); }

}  // namespace nonagrid::logic
