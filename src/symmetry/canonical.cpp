// The minimal lexicographic form, built a row at a time. The search keeps every arrangement that
// gives the least rows so far, tries each line that could come next in each, and keeps the ties.
//
// Few are kept, because columns that have been empty so far are left *loose*: their order is not
// chosen until a row tells them apart, and then sorting that row chooses it. The same goes for
// whole stacks. The search branches only where fresh digits tie, since their order decides their
// labels.
#include <algorithm>
#include <bit>

#include "nonagrid/equivalence.hpp"
#include "nonagrid/error.hpp"
#include "symmetry/arrangement.hpp"

namespace nonagrid {
namespace symmetry {
namespace {

// Labels at four bits each, the first one highest, so that numbers compare as rows do.
using Triad = std::uint32_t;
using Row = std::uint64_t;

constexpr Triad triad_of(unsigned a, unsigned b, unsigned c) { return a << 8 | b << 4 | c; }

// By the number of loose columns, which lead the triad, and its labels: the least triad that they
// can be sorted into, and above bit 12 the index in `kOrders` that does it.
constexpr auto kSortedTriads = [] {
  std::array<std::array<std::uint16_t, 4096>, 4> table{};
  constexpr unsigned kLabels[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, kFresh};
  for (const unsigned a : kLabels) {
    for (const unsigned b : kLabels) {
      for (const unsigned c : kLabels) {
        const Triad triad = triad_of(a, b, c);
        const Triad sorted[] = {triad,
                                triad_of(a, c, b),
                                triad_of(b, a, c),
                                triad_of(b, c, a),
                                triad_of(c, a, b),
                                triad_of(c, b, a)};
        const auto least = std::min_element(sorted, sorted + 6) - sorted;
        table[0][triad] = table[1][triad] = triad;
        table[2][triad] = b < a ? 2 << 12 | sorted[2] : triad;
        table[3][triad] = least << 12 | sorted[least];
      }
    }
  }
  return table;
}();

// A line placed next in an arrangement, with the sorting that makes it least.
struct Extension {
  std::uint32_t parent;
  std::uint8_t line;
  // For each stack of the output: 4 * index in `kOrders` + the stack that it was.
  std::array<std::uint8_t, 3> stacks;
};

class Canonicalizer {
 public:
  Canonicalizer() {
    kept_.reserve(kUsualTies);
    parents_.reserve(kUsualTies);
  }

  Cells form_of(const Cells& grid) {
    grid_ = grid.data();
    kept_.clear();
    const Opening opening = open(grid, kept_);
    loose_stacks_ = opening == Opening::first_line ? 3 : 0;
    loose_columns_.fill(loose_stacks_);
    labels_given_ = 0;
    Cells form;
    for (int row = 0; row < 9; row++) {
      if (kept_.size() > kUsualTies) merge_equal_arrangements();
      const Row least = opening == Opening::repeats ? find_least_row<true>() : find_least_row();
      spell(least, &form[9 * row]);
      if (row < 8) advance(least, &form[9 * row], row % 3 == 2);
    }
    return form;
  }

 private:
  static constexpr std::size_t kUsualTies = 40;

  // Equal lines, such as empty ones, reach the same arrangement in many orders.
  void merge_equal_arrangements() {
    std::sort(kept_.begin(), kept_.end());
    kept_.erase(std::unique(kept_.begin(), kept_.end()), kept_.end());
  }

  const Digit* line_of(const Arrangement& arrangement, int line) const {
    return grid_ + line * arrangement.line_stride;
  }

  Row sorted_row(const Arrangement& arrangement, Extension& extension) const {
    const Digit* line = line_of(arrangement, extension.line);
    const auto label = [&](int i) { return arrangement.labels[line[arrangement.columns[i]]]; };
    std::array<std::uint32_t, 3> stacks;
    for (int stack = 0; stack < 3; stack++) {
      const Triad triad = triad_of(label(3 * stack), label(3 * stack + 1), label(3 * stack + 2));
      const std::uint32_t sorted = kSortedTriads[loose_columns_[stack]][triad];
      stacks[stack] = (sorted & 0xfff) << 8 | (sorted >> 12) << 2 | stack;
    }
    if (loose_stacks_ >= 2) put_in_order(stacks[0], stacks[1]);
    if (loose_stacks_ == 3) {
      put_in_order(stacks[1], stacks[2]);
      put_in_order(stacks[0], stacks[1]);
    }
    for (int stack = 0; stack < 3; stack++) extension.stacks[stack] = stacks[stack] & 0xff;
    return Row{stacks[0] >> 8} << 24 | stacks[1] >> 8 << 12 | stacks[2] >> 8;
  }

  static void put_in_order(std::uint32_t& a, std::uint32_t& b) {
    const std::uint32_t least = std::min(a, b);
    b ^= a ^ least;
    a = least;
  }

  // Where a line may hold a fresh digit twice, it has to be labelled before it can be compared.
  Row labelled_row(const Arrangement& arrangement, int line) const {
    auto labels = arrangement.labels;
    int given = labels_given_;
    Row row = 0;
    for (const int column : arrangement.columns) {
      std::uint8_t& label = labels[line_of(arrangement, line)[column]];
      if (label == kFresh) label = ++given;
      row = row << 4 | label;
    }
    return row;
  }

  // Leaves the extensions that give that row in `ties_`.
  template <bool Repeats = false>
  Row find_least_row() {
    if (ties_.size() < 9 * kept_.size()) ties_.resize(9 * std::max(kept_.size(), std::size_t{8}));
    Row least = ~Row{0};
    std::size_t count = 0;
    for (std::uint32_t parent = 0; parent < kept_.size(); parent++) {
      const Arrangement& arrangement = kept_[parent];
      for (unsigned lines = arrangement.next; lines != 0; lines &= lines - 1) {
        Extension extension = {
            parent, static_cast<std::uint8_t>(std::countr_zero(lines)), {0, 1, 2}};
        const Row row = Repeats ? labelled_row(arrangement, extension.line)
                                : sorted_row(arrangement, extension);
        // No branch here could be predicted.
        count &= -std::size_t{row >= least};
        least = std::min(least, row);
        ties_[count] = extension;
        count += row == least;
      }
    }
    tie_count_ = count;
    return least;
  }

  void spell(Row row, Digit* digits) {
    int given = labels_given_;
    for (int i = 0; i < 9; i++) {
      const int label = static_cast<int>(row >> (32 - 4 * i) & 15);
      const int digit = std::min(label, given + 1);
      given = std::max(given, digit);
      digits[i] = digit;
    }
    labels_given_ = given;
  }

  void advance(Row row, const Digit* digits, bool ends_band) {
    parents_.swap(kept_);
    kept_.clear();
    const bool branches = has_tied_fresh_digits(row);
    for (const Extension& tie : std::span(ties_).first(tie_count_)) {
      const std::size_t first = kept_.size();
      add_extended(tie, ends_band);
      if (branches) branch(first, row);
      for (Arrangement& arrangement : std::span(kept_).subspan(first)) {
        const Digit* line = line_of(arrangement, tie.line);
        for (int i = 0; i < 9; i++) arrangement.labels[line[arrangement.columns[i]]] = digits[i];
      }
    }
    for (int stack = 0; stack < 3; stack++) {
      const int empty = (std::countl_zero(triad_at(row, stack) << 20 | 1 << 19)) / 4;
      loose_columns_[stack] = std::min(loose_columns_[stack], empty);
    }
    loose_stacks_ = std::min(loose_stacks_, std::countl_zero(row << 28 | 1 << 27) / 12);
  }

  void add_extended(const Extension& extension, bool ends_band) {
    const Arrangement& parent = parents_[extension.parent];
    Arrangement& child = kept_.emplace_back(parent);
    for (int stack = 0; stack < 3; stack++) {
      const std::uint8_t* columns = &parent.columns[3 * (extension.stacks[stack] & 3)];
      const Order order = kOrders[extension.stacks[stack] >> 2];
      for (int i = 0; i < 3; i++) child.columns[3 * stack + i] = columns[order[i]];
    }
    child.unused &= ~(1 << extension.line);
    child.next = child.unused & (ends_band ? 0x1ff : 7 << extension.line / 3 * 3);
  }

  static Triad triad_at(Row row, int stack) { return row >> (24 - 12 * stack) & 0xfff; }

  // Whether columns `a < b` of a stack, or stacks `a < b`, could change places.
  bool columns_tie(Row row, int stack, int a, int b) const {
    return b < loose_columns_[stack] && (triad_at(row, stack) >> (8 - 4 * a) & 15) == kFresh;
  }
  bool stacks_tie(Row row, int a, int b) const {
    return b < loose_stacks_ && triad_at(row, a) == triad_at(row, b) && triad_at(row, a) != 0;
  }

  bool has_tied_fresh_digits(Row row) const {
    bool tied = false;
    for (int a = 0; a < 2; a++) {
      tied |= stacks_tie(row, a, a + 1);
      for (int stack = 0; stack < 3; stack++) tied |= columns_tie(row, stack, a, a + 1);
    }
    return tied;
  }

  // Adds every other order of the tied columns and stacks of `kept_[first]`.
  void branch(std::size_t first, Row row) {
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

  const Digit* grid_ = nullptr;
  std::vector<Arrangement> kept_, parents_;
  std::vector<Extension> ties_;
  std::size_t tie_count_ = 0;
  // These follow from the rows so far, so all the arrangements share them. Loose columns lead
  // their stack, and loose stacks the grid.
  std::array<int, 3> loose_columns_{};
  int loose_stacks_ = 0;
  int labels_given_ = 0;
};

}  // namespace
}  // namespace symmetry

Cells canonical(const Cells& cells) { return symmetry::Canonicalizer().form_of(cells); }

Grid canonical(const Puzzle& puzzle) {
  if (!puzzle.is_classic() || !puzzle.candidates.empty()) {
    throw Error("only a classic 9x9 without pencil marks has a canonical form");
  }
  return Grid(canonical(puzzle.clues.cells()));
}

void canonical_many(std::span<const Cells> grids, std::span<Cells> forms) {
  if (grids.size() != forms.size()) throw Error("there must be one form for each grid");
  symmetry::Canonicalizer canonicalizer;
  for (std::size_t i = 0; i < grids.size(); i++) forms[i] = canonicalizer.form_of(grids[i]);
}

}  // namespace nonagrid
