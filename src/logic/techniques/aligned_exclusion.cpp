// Aligned pair and triple exclusion: try every way to fill two or three cells, and strike out those
// that would empty a witness: a small cell that sees them all. A candidate that is in none of the
// ways that remain goes. With only one witness that could be emptied, it would be a naked set or a
// wing.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

class AlignedSearch {
 public:
  AlignedSearch(MoveSearch& search, int size)
      : search_(search), size_(size), small_(board_.cells_of_size(2, size)) {
    const CellsByDigit with = board_.cells_by_digit();
    for (auto& table : lacking_) table[0] = small_;
    for (int digit = 0; digit < kMaxDigits; digit++) {
      auto& table = lacking_[digit / kChunk];
      const int top = bit(digit % kChunk);
      for (int fewer = 0; fewer < top; fewer++) table[fewer | top] = table[fewer] - with[digit];
    }
  }

  void run() {
    const CellSet open = board_.cells_of_size(2);
    for (const int b : open) {
      const CellSet near_b = small_ & topology_.peers(b);
      if (!near_b.several()) continue;
      for (const int a : open.before(b)) {
        const CellSet seen = near_b & topology_.peers(a);
        if (size_ == 2 ? try_pair(a, b, seen) : try_thirds(a, b, seen)) return;
      }
    }
  }

 private:
  // The digits that one table of `lacking_` covers: all of a 9x9's, or few enough to keep it small.
  static constexpr int kChunk = kIsClassic ? 9 : 5;

  // The small cells that these digits could empty.
  CellSet emptied_by(SmallSet digits) const {
    CellSet cells = small_;
    for (unsigned others = kAllDigits & ~digits; const auto& table : lacking_) {
      cells &= table[others % table.size()];
      others >>= kChunk;
    }
    return cells;
  }

  // The digits that cell `to` cannot take when `from` takes `digit`.
  SmallSet clash(int from, int to, int digit) const {
    return topology_.peers(from).contains(to) ? bit(digit) : 0;
  }

  // The digits that would empty a witness, once those of `taken` are placed.
  SmallSet fatal_after(SmallSet taken, CellSet witnesses) const {
    SmallSet fatal = 0;
    for (const int witness : witnesses) {
      const SmallSet left = board_.digits_in(witness) & ~taken;
      fatal |= left == 0 ? kAllDigits : size_of(left) == 1 ? left : 0;
    }
    return fatal;
  }

  bool try_pair(int a, int b, CellSet seen) {
    const std::array all = {board_.digits_in(a), board_.digits_in(b)};
    const CellSet witnesses = seen & emptied_by(all[0] | all[1]);
    if (!witnesses.several()) return false;
    std::array<SmallSet, 2> possible{};
    for (const int x : Each(all[0])) {
      const SmallSet ys = all[1] & ~clash(a, b, x) & ~fatal_after(bit(x), witnesses);
      if (ys != 0) possible[0] |= bit(x);
      possible[1] |= ys;
    }
    return possible != all && offer(std::array{a, b}, possible, witnesses);
  }

  // Sudoku Explainer asks that the third cell be small too, and see one of the others.
  bool try_thirds(int a, int b, CellSet seen) {
    if (!seen.several()) return false;
    CellSet sees_one, sees_two;
    for (const int witness : seen) {
      sees_two |= sees_one & topology_.peers(witness);
      sees_one |= topology_.peers(witness);
    }
    // Some triples have been tried already, with `b` as the third.
    CellSet thirds = (small_ & sees_two) - CellSet::of(a, b);
    if (small_.contains(b)) thirds -= topology_.peers(b).before(b);
    const auto attempt = [&](int c) { return try_triple(a, b, c, seen & topology_.peers(c)); };
    return topology_.any_peer(a, thirds, attempt) ||
           topology_.any_peer(b, thirds - topology_.peers(a), attempt);
  }

  bool try_triple(int a, int b, int c, CellSet seen) {
    const std::array all = {board_.digits_in(a), board_.digits_in(b), board_.digits_in(c)};
    const CellSet witnesses = seen & emptied_by(all[0] | all[1] | all[2]);
    if (!witnesses.several()) return false;
    std::array<SmallSet, 3> possible{};
    for (const int x : Each(all[0])) {
      const SmallSet after_x = all[2] & ~clash(a, c, x);
      for (const int y : Each(all[1] & ~clash(a, b, x))) {
        const SmallSet zs = after_x & ~clash(b, c, y) & ~fatal_after(bit(x) | bit(y), witnesses);
        possible[0] |= zs != 0 ? bit(x) : 0;
        possible[1] |= zs != 0 ? bit(y) : 0;
        possible[2] |= zs;
      }
    }
    return possible != all && offer(std::array{a, b, c}, possible, witnesses);
  }

  bool offer(std::span<const int> cells, std::span<const SmallSet> possible, CellSet witnesses) {
    Move move(size_ == 2 ? Technique::aligned_pair_exclusion : Technique::aligned_triple_exclusion);
    CellSet aligned;
    for (int i = 0; i < size_; i++) {
      move.remove(board_, CellSet::of(cells[i]), ~possible[i]);
      aligned.insert(cells[i]);
    }
    return search_.offer(move, [&](StepWriter& writer) {
      std::vector<std::string> struck_out, named;
      for (int i = 0; i < size_; i++) {
        const SmallSet digits = board_.digits_in(cells[i]) & ~possible[i];
        if (digits == 0) continue;
        struck_out.push_back(digit_names(digits, kOr) + " in " + writer.cell(cells[i]));
      }
      for (const int cell : witnesses) {
        named.push_back(writer.cell(cell) + " (" + digit_names(board_.digits_in(cell), kOr) + ")");
      }
      writer.mark(aligned, kAllDigits);
      writer.mark(witnesses, kAllDigits, Role::extra);
      writer.say(
          "List the ways to fill {} together, and strike out each that would leave no digit for "
          "{}. No way with {} remains, so",
          {writer.cells(aligned), listed(named, kOr), listed(struck_out, kOr)});
    });
  }

  MoveSearch& search_;
  const PencilBoard& board_ = search_.board;
  const Topology& topology_ = search_.topology;
  int size_;
  // The cells with few enough candidates to be emptied.
  CellSet small_;
  // For each set of digits, the small cells that have none of them.
  std::array<std::array<CellSet, 1 << kChunk>, (kMaxDigits + kChunk - 1) / kChunk> lacking_;
};

}  // namespace

void find_aligned_exclusion(MoveSearch& search, int size) { AlignedSearch(search, size).run(); }

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
