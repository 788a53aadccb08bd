// Aligned pair and triple exclusion: try every way to fill two or three cells, and strike out those
// that would empty a cell that sees them all. A candidate that is in no way left goes.
#include "logic/patterns/patterns.hpp"

namespace nonagrid::logic {
namespace {

// The digits that cell `to` cannot take when `from` takes `digit`.
Mask clash(int from, int to, int digit) { return kPeers[from].contains(to) ? bit(digit) : 0; }

// The candidates of the witnesses: the small cells that see all the aligned ones.
class Witnesses {
 public:
  // Leaves out those that digits from `reach` cannot empty.
  Witnesses(const Board& board, CellSet cells, Mask reach) {
    for (const int cell : cells) {
      digits_[count_] = board.digits_in(cell);
      count_ += (board.digits_in(cell) & ~reach) == 0;
    }
  }

  bool empty() const { return count_ == 0; }

  // The digits that would empty a witness, once those of `taken` are placed.
  Mask fatal_after(Mask taken) const {
    Mask fatal = 0;
    for (int i = 0; i < count_; i++) {
      const Mask left = digits_[i] & ~taken;
      if (left == 0) return kAllNine;
      fatal |= size_of(left) == 1 ? left : 0;
    }
    return fatal;
  }

 private:
  static constexpr int kMostCommonPeers = 13;

  std::array<Mask, kMostCommonPeers> digits_;
  int count_ = 0;
};

template <std::size_t kSize>
bool offer_exclusion(Search& search, const std::array<int, kSize>& cells,
                     const std::array<Mask, kSize>& possible, CellSet witnesses) {
  const Board& board = search.board;
  CellSet aligned;
  Mask lost = 0;
  for (std::size_t i = 0; i < kSize; i++) lost |= board.digits_in(cells[i]) & ~possible[i];
  if (lost == 0) return false;

  Move move(kSize == 2 ? Technique::aligned_pair_exclusion : Technique::aligned_triple_exclusion);
  for (std::size_t i = 0; i < kSize; i++) {
    move.remove_from(board, cells[i], ~possible[i]);
    aligned.insert(cells[i]);
  }
  return search.offer(move, [&](Sketch& sketch) {
    std::vector<std::string> struck_out;
    for (std::size_t i = 0; i < kSize; i++) {
      const Mask digits = board.digits_in(cells[i]) & ~possible[i];
      if (digits != 0)
        struck_out.push_back(digit_names(digits, "or") + " in " + cell_name(cells[i]));
    }
    std::vector<std::string> named;
    sketch.mark(aligned, kAllNine);
    for (const int cell : witnesses) {
      if ((board.digits_in(cell) & ~board.digits_in(aligned)) != 0) continue;
      sketch.mark(CellSet::of(cell), kAllNine, Sketch::Role::extra);
      named.push_back(cell_name(cell) + " (" + digit_names(board.digits_in(cell), "or") + ")");
    }
    sketch.say(
        "List the ways to fill {} together, and strike out each that would leave no digit for {}. "
        "No way with {} remains, so",
        {cell_names(aligned), listed(named, "or"), listed(struck_out, "or")});
  });
}

bool try_aligned_pair(Search& search, int a, int b, CellSet seen) {
  const Board& board = search.board;
  const Witnesses witnesses(board, seen, board.digits_in(a) | board.digits_in(b));
  if (witnesses.empty()) return false;
  std::array<Mask, 2> possible{};
  for (const int x : Each(board.digits_in(a))) {
    const Mask ys = board.digits_in(b) & ~clash(a, b, x) & ~witnesses.fatal_after(bit(x));
    if (ys != 0) possible[0] |= bit(x);
    possible[1] |= ys;
  }
  return offer_exclusion<2>(search, {a, b}, possible, seen);
}

bool try_aligned_triple(Search& search, int a, int b, int c, CellSet seen) {
  const Board& board = search.board;
  const Witnesses witnesses(board, seen,
                            board.digits_in(a) | board.digits_in(b) | board.digits_in(c));
  if (witnesses.empty()) return false;
  std::array<Mask, 3> possible{};
  for (const int x : Each(board.digits_in(a))) {
    const Mask after_x = board.digits_in(c) & ~clash(a, c, x);
    for (const int y : Each(board.digits_in(b) & ~clash(a, b, x))) {
      const Mask zs = after_x & ~clash(b, c, y) & ~witnesses.fatal_after(bit(x) | bit(y));
      if (zs == 0) continue;
      possible[0] |= bit(x);
      possible[1] |= bit(y);
      possible[2] |= zs;
    }
  }
  return offer_exclusion<3>(search, {a, b, c}, possible, seen);
}

// Calls `visit` with two open cells and the cells of `small` that both see, if there are several,
// until it returns true.
template <class Visit>
void visit_aligned_cells(const Board& board, CellSet small, const Visit& visit) {
  const CellSet open = board.cells_of_size(2, 9);
  for (const int b : open) {
    const CellSet near_b = small & kPeers[b];
    if (!near_b.several()) continue;
    for (const int a : open& CellSet::before(b)) {
      const CellSet seen = near_b & kPeers[a];
      if (seen.several() && visit(a, b, seen)) return;
    }
  }
}

}  // namespace

void find_aligned_pair(Search& search) {
  visit_aligned_cells(search.board, search.board.bivalue_cells(), [&](int a, int b, CellSet seen) {
    return try_aligned_pair(search, a, b, seen);
  });
}

// The scale asks that the third cell be small too, and see one of the others.
void find_aligned_triple(Search& search) {
  const CellSet small = search.board.cells_of_size(2, 3);
  visit_aligned_cells(search.board, small, [&](int a, int b, CellSet seen) {
    CellSet sees_one;
    CellSet sees_two;
    for (const int witness : seen) {
      sees_two |= sees_one & kPeers[witness];
      sees_one |= kPeers[witness];
    }
    const CellSet thirds = (small & sees_two) - CellSet::of(a) - CellSet::of(b);
    const auto attempt = [&](int c) {
      return try_aligned_triple(search, a, b, c, seen & kPeers[c]);
    };
    return any_peer(a, thirds, attempt) || any_peer(b, thirds - kPeers[a], attempt);
  });
}

}  // namespace nonagrid::logic
