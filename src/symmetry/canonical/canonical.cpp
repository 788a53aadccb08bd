// The minimal lexicographic form, built a row at a time. The search keeps every arrangement that
// gives the least rows so far, tries each line that could come next in each, and keeps the ties.
//
// Few are kept, because the order of loose columns and stacks is not chosen until a row tells them
// apart, and then sorting that row chooses it. The search branches only where fresh digits tie,
// since their order decides their labels.
#include <algorithm>
#include <bit>
#include <cassert>

#include "nonagrid/equivalence.hpp"
#include "nonagrid/error.hpp"
#include "symmetry/canonical/repeats.hpp"

namespace nonagrid {
namespace symmetry {
namespace {

// The first two leave the last place alone.
constexpr std::array<std::array<std::uint8_t, 3>, 6> kOrders = {
    {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

constexpr PackedTriad triad_of(unsigned a, unsigned b, unsigned c) { return a << 8 | b << 4 | c; }

// `kSortedTriads[n][triad]` is the triad with its first n labels sorted, above four bits for
// the index in `kOrders` that sorts them.
constexpr auto kSortedTriads = [] {
  std::array<std::array<std::uint16_t, 4096>, 4> table{};
  constexpr unsigned kLabels[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, kFresh};
  for (const unsigned a : kLabels) {
    for (const unsigned b : kLabels) {
      for (const unsigned c : kLabels) {
        const unsigned labels[] = {a, b, c}, triad = triad_of(a, b, c);
        unsigned least = table[0][triad] = table[1][triad] = triad << 4;
        for (unsigned i = 1; i < kOrders.size(); i++) {
          const auto [x, y, z] = kOrders[i];
          least = std::min(least, triad_of(labels[x], labels[y], labels[z]) << 4 | i);
          table[i == 1 ? 2 : 3][triad] = least;
        }
      }
    }
  }
  return table;
}();

// A line placed next in an arrangement, with the sorting that makes it least.
struct Extension {
  std::uint32_t parent;
  std::uint8_t line;
  // For each stack of the output: 16 * index in `kOrders` + the stack that it was.
  std::array<std::uint8_t, 3> stacks;
};

class Canonicalizer {
 public:
  Canonicalizer() {
    kept_.reserve(kUsualTies);
    parents_.reserve(kUsualTies);
  }

  Cells form_of(const Cells& grid) {
    grid_ = &grid;
    kept_.clear();
    const Opening opening = add_first_arrangements(grid, kept_);
    loose_ = opening == Opening::columns ? Loose{} : Loose{3, {3, 3, 3}};
    labels_given_ = 0;
    Cells form;
    for (int row = 0; row < 9; row++) {
      assert(!kept_.empty());
      const bool ends_band = row % 3 == 2;
      if (row >= 2 && kept_.size() > kUsualTies) merge_equal_arrangements();
      const PackedRow least = opening == Opening::repeats
                                  ? repeats_.add_row(grid, loose_, labels_given_, ends_band, kept_)
                                  : find_least_row();
      write_labels(least, &form[9 * row]);
      if (opening != Opening::repeats && row < 8) extend_ties(least, &form[9 * row], ends_band);
      loose_.add_row(least);
    }
    return form;
  }

 private:
  // A puzzle seldom has more, and with so few it does not pay to look for equal ones.
  static constexpr std::size_t kUsualTies = 40;

  // Two equal lines, such as empty ones, reach the same arrangement in either order.
  void merge_equal_arrangements() {
    std::sort(kept_.begin(), kept_.end());
    kept_.erase(std::unique(kept_.begin(), kept_.end()), kept_.end());
  }

  // The least row that a line can give, with fresh digits as `kFresh`. Notes how in `extension`.
  PackedRow sorted_row(const Arrangement& arrangement, Extension& extension) const {
    const Digit* line = arrangement.cells_of(extension.line, *grid_);
    const auto label = [&](int i) { return arrangement.labels[line[arrangement.columns[i]]]; };
    std::array<std::uint32_t, 3> stacks;  // a sorted triad, above its byte for `extension`
    for (int stack = 0; stack < 3; stack++) {
      const PackedTriad triad =
          triad_of(label(3 * stack), label(3 * stack + 1), label(3 * stack + 2));
      stacks[stack] = kSortedTriads[loose_.columns[stack]][triad] << 4 | stack;
    }
    if (loose_.stacks >= 2) put_in_order(stacks[0], stacks[1]);
    if (loose_.stacks == 3) {
      put_in_order(stacks[1], stacks[2]);
      put_in_order(stacks[0], stacks[1]);
    }
    for (int stack = 0; stack < 3; stack++) extension.stacks[stack] = stacks[stack] & 0xff;
    return PackedRow{stacks[0] >> 8} << 24 | stacks[1] >> 8 << 12 | stacks[2] >> 8;
  }

  static void put_in_order(std::uint32_t& a, std::uint32_t& b) {
    const std::uint32_t least = std::min(a, b);
    b ^= a ^ least;
    a = least;
  }

  // Leaves the extensions that give that row in `ties_`.
  PackedRow find_least_row() {
    if (ties_.size() < 9 * kept_.size()) ties_.resize(9 * std::max(kept_.size(), std::size_t{8}));
    PackedRow least = ~PackedRow{0};
    std::size_t count = 0;
    for (std::uint32_t parent = 0; parent < kept_.size(); parent++) {
      const Arrangement& arrangement = kept_[parent];
      for (unsigned lines = arrangement.next; lines != 0; lines &= lines - 1) {
        Extension extension = {
            parent, static_cast<std::uint8_t>(std::countr_zero(lines)), {0, 1, 2}};
        const PackedRow row = sorted_row(arrangement, extension);
        // A lesser row empties the list and an equal one joins it, with no branch to mispredict.
        count &= -std::size_t{row >= least};
        least = std::min(least, row);
        ties_[count] = extension;
        count += row == least;
      }
    }
    tie_count_ = count;
    return least;
  }

  // Gives the fresh digits their labels.
  void write_labels(PackedRow row, Digit* digits) {
    int given = labels_given_;
    for (int i = 0; i < 9; i++) {
      const int label = static_cast<int>(row >> (32 - 4 * i) & 15);
      const int digit = std::min(label, given + 1);
      given = std::max(given, digit);
      digits[i] = digit;
    }
    labels_given_ = given;
  }

  // Makes the ties the kept arrangements. `digits` is `row` with its labels given.
  void extend_ties(PackedRow row, const Digit* digits, bool ends_band) {
    parents_.swap(kept_);
    kept_.clear();
    const bool branches = has_tied_fresh_digits(row);
    for (const Extension& tie : std::span(ties_).first(tie_count_)) {
      const std::size_t first = kept_.size();
      add_extended(tie, ends_band);
      if (branches) add_tied_orders(first, row);
      for (Arrangement& arrangement : std::span(kept_).subspan(first)) {
        const Digit* line = arrangement.cells_of(tie.line, *grid_);
        for (int i = 0; i < 9; i++) arrangement.labels[line[arrangement.columns[i]]] = digits[i];
      }
    }
  }

  void add_extended(const Extension& extension, bool ends_band) {
    const Arrangement& parent = parents_[extension.parent];
    Arrangement& child = kept_.emplace_back(parent);
    for (int stack = 0; stack < 3; stack++) {
      const std::uint8_t* columns = &parent.columns[3 * (extension.stacks[stack] & 3)];
      const auto order = kOrders[extension.stacks[stack] >> 4];
      for (int i = 0; i < 3; i++) child.columns[3 * stack + i] = columns[order[i]];
    }
    child.use_line(extension.line, ends_band);
  }

  // Whether columns `a < b` of a stack, or stacks `a < b`, could change places.
  bool columns_tie(PackedRow row, int stack, int a, int b) const {
    return b < loose_.columns[stack] && (triad_at(row, stack) >> (8 - 4 * a) & 15) == kFresh;
  }
  bool stacks_tie(PackedRow row, int a, int b) const {
    return b < loose_.stacks && triad_at(row, a) == triad_at(row, b) && triad_at(row, a) != 0;
  }

  bool has_tied_fresh_digits(PackedRow row) const {
    bool tied = false;
    for (int a = 0; a < 2; a++) {
      tied |= stacks_tie(row, a, a + 1);
      for (int stack = 0; stack < 3; stack++) tied |= columns_tie(row, stack, a, a + 1);
    }
    return tied;
  }

  // Adds every other order of the tied columns and stacks of `kept_[first]`.
  void add_tied_orders(std::size_t first, PackedRow row) {
    const auto permute = [&](int start, int width, auto tie) {
      for (int b = 1; b < 3; b++) {
        const std::size_t end = kept_.size();
        for (int a = b - 1; a >= 0 && tie(a, b); a--) {
          for (std::size_t i = first; i < end; i++) {
            std::uint8_t* columns = &kept_.emplace_back(kept_[i]).columns[start];
            std::swap_ranges(columns + a * width, columns + (a + 1) * width, columns + b * width);
          }
        }
      }
    };
    for (int stack = 0; stack < 3; stack++) {
      permute(3 * stack, 1, [&](int a, int b) { return columns_tie(row, stack, a, b); });
    }
    permute(0, 3, [&](int a, int b) { return stacks_tie(row, a, b); });
  }

  const Cells* grid_ = nullptr;
  std::vector<Arrangement> kept_, parents_;
  std::vector<Extension> ties_;
  std::size_t tie_count_ = 0;
  RepeatSearch repeats_;
  // These follow from the rows so far, so all the arrangements share them.
  Loose loose_{};
  int labels_given_ = 0;
};

}  // namespace
}  // namespace symmetry

Cells canonical(const Cells& cells) { return symmetry::Canonicalizer().form_of(cells); }

Grid canonical(const Puzzle& puzzle) {
  if (!puzzle.is_classic() || !puzzle.candidates.empty()) {
    throw Error("only a classic 9x9 without pencil marks has a canonical form");
  }
  if (!puzzle.unapplied_rules.empty()) {
    throw Error("a puzzle with unapplied rules has no canonical form: its clues are not all of it");
  }
  return Grid(canonical(puzzle.clues.cells()));
}

void canonical_many(std::span<const Cells> grids, std::span<Cells> forms) {
  if (grids.size() != forms.size()) throw Error("there must be one form for each grid");
  symmetry::Canonicalizer canonicalizer;
  for (std::size_t i = 0; i < grids.size(); i++) forms[i] = canonicalizer.form_of(grids[i]);
}

}  // namespace nonagrid
