// From a puzzle's rules to propagators.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "engine/general/model.hpp"
#include "engine/general/parts.hpp"
#include "model/neighbours.hpp"

namespace nonagrid::general {
namespace {

class Lowering {
 public:
  explicit Lowering(const Puzzle& puzzle)
      : puzzle_(puzzle),
        rules_(puzzle.rules),
        shape_(puzzle.shape()),
        side_(shape_.side()),
        model_{puzzle.clues,
               std::vector(shape_.cell_count(), digits_up_to(side_)),
               houses(shape_, rules_),
               {},
               Peers(shape_.cell_count())} {}

  Model run() {
    for (Cell cell = 0; cell < std::ssize(puzzle_.candidates); cell++) {
      model_.candidates[cell] &= puzzle_.candidates[cell].bits();
    }
    lower_houses();
    if (rules_.anti_king) differ_by_move(1, 1);
    if (rules_.anti_knight) differ_by_move(1, 2), differ_by_move(2, 1);
    for (const Constraint& constraint : rules_.constraints) lower(constraint);
    if (!rules_.is_plain()) lower_neighbour_rules();
    apply_clues();
    if (!model_.is_refuted()) lower_equations();
    model_.is_only_distinctness =
        model_.propagators.size() == house_propagators_ && model_.equations.empty();
    return std::move(model_);
  }

 private:
  using Kind = Constraint::Kind;
  using Cells = std::span<const Cell>;

  // What is drawn in a cell, and on its edges to the right and below.
  enum Mark : std::uint8_t { kMinimum = 1, kMaximum = 2, kDot = 4, kLetter = 16 };
  static int on_edge(Mark mark, Cell a, Cell b) { return std::abs(a - b) == 1 ? mark : 2 * mark; }

  void add(PropagatorPtr propagator) { model_.propagators.push_back(std::move(propagator)); }
  void refute() { model_.candidates[0] = 0; }

  void lower_houses() {
    bool has_boxes = false;
    for (const House& house : model_.houses) {
      model_.peers.add(house.cells);
      add(make_house(house.cells, puzzle_.clues));
      has_boxes |= house.kind == House::Kind::box;
    }
    for (int i = 0; has_boxes && i < shape_.box_columns; i++) add(make_band(shape_, true, i));
    for (int i = 0; has_boxes && i < shape_.box_rows; i++) add(make_band(shape_, false, i));
    house_propagators_ = model_.propagators.size();
  }

  void differ_by_move(int down, int across) {
    for (int row = 0; row + down < side_; row++) {
      for (int left = 0, right = across; right < side_; left++, right++) {
        model_.peers.add(std::array{shape_.cell_at(row, left), shape_.cell_at(row + down, right)});
        model_.peers.add(std::array{shape_.cell_at(row, right), shape_.cell_at(row + down, left)});
      }
    }
  }

  void lower(const Constraint& constraint) {
    const auto& [kind, cells, values] = constraint;
    const Cells all = cells;
    const int value = values.empty() ? 0 : values[0];
    switch (kind) {
      case Kind::cage:
        if (!values.empty()) add_sum(all, {}, value);
        return add_distinct(cells);
      case Kind::extra_region: return add_distinct(cells);
      case Kind::sum:
      case Kind::little_killer: return add_sum(all, {}, value);
      case Kind::sandwich:
        model_.has_sums = true;
        if (side_ > 1) return add(make_sandwich(cells, value));
        return value == 0 ? void() : refute();
      case Kind::thermometer: add_distinct(cells); return add(make_rising(cells));
      case Kind::arrow: return add_sum(all.subspan(1), all.first(1), 0);
      case Kind::pill_arrow: return add_sum(all.subspan(value), all.first(value), 0, 10);
      case Kind::renban: return add_renban(cells);
      case Kind::whisper:
        for (std::size_t i = 1; i < cells.size(); i++) add_apart(cells[i - 1], cells[i], value);
        return;
      case Kind::palindrome:
        for (std::size_t i = 0; i < cells.size() / 2; i++) add_equal(cells[i], cells.rbegin()[i]);
        return;
      case Kind::between: return add_between(cells);
      case Kind::region_sum: return add_region_sum(cells);
      case Kind::white_dot: return add_dot(cells, 1, values.empty() ? 1 : value);
      case Kind::black_dot: return add_dot(cells, values.empty() ? 2 : value, 0);
      case Kind::x:
      case Kind::v:
        mark(std::min(cells[0], cells[1]), on_edge(kLetter, cells[0], cells[1]));
        return add_sum(all, {}, kind == Kind::x ? 10 : 5);
      case Kind::greater: return add(make_rising({cells[1], cells[0]}));
      case Kind::odd: model_.candidates[cells[0]] &= kOddDigits; return;
      case Kind::even: model_.candidates[cells[0]] &= ~kOddDigits; return;
      case Kind::minimum: return mark(cells[0], kMinimum);
      case Kind::maximum: return mark(cells[0], kMaximum);
      case Kind::quadruple: return add(make_contains(cells, values));
      case Kind::clone:
        for (std::size_t half = cells.size() / 2, i = 0; i < half; i++) {
          add_equal(cells[i], cells[half + i]);
        }
        return;
    }
  }

  void mark(Cell cell, int marks) {
    marks_.resize(shape_.cell_count());
    marks_[cell] |= marks;
  }

  void add_distinct(const std::vector<Cell>& cells) {
    if (std::ssize(cells) > side_) return refute();
    if (std::ssize(cells) == side_) {
      add(make_house(cells, puzzle_.clues));
      house_propagators_++;
    }
    model_.peers.add(cells);
    model_.groups.push_back(cells);
  }

  void add_renban(const std::vector<Cell>& cells) {
    add_distinct(cells);
    const int length = static_cast<int>(cells.size());
    std::vector<Mask> runs;
    for (int last = length; last <= side_; last++) {
      runs.push_back(digits_between(last - length + 1, last));
    }
    if (runs.empty()) return;
    model_.renbans.push_back({cells, runs});
    add(make_combination(cells, std::move(runs)));
  }

  // One digit is `factor` times the other, plus `offset`.
  void add_dot(const std::vector<Cell>& cells, int factor, int offset) {
    mark(std::min(cells[0], cells[1]), on_edge(kDot, cells[0], cells[1]));
    std::vector<Mask> pairs;
    for (int digit = 1; factor * digit + offset <= side_; digit++) {
      if (factor * digit + offset != digit) {
        pairs.push_back(mask_of(digit) | mask_of(factor * digit + offset));
      }
    }
    add(make_combination(cells, std::move(pairs)));
  }

  void add_between(const std::vector<Cell>& line) {
    if (line.size() == 2) return;
    for (std::size_t i = 1; i < line.size(); i++) {
      model_.peers.add(std::array{line.front(), line[i]});
      model_.peers.add(std::array{line.back(), line[i - 1]});
    }
    add(make_between(line));
  }

  // Pairs with the same `key` share one table.
  template <class Allows>
  void add_pair(Cell a, Cell b, int key, Allows allows) {
    std::shared_ptr<const Relation>& relation = relations_[key];
    if (!relation) relation = std::make_shared<Relation>(side_, allows);
    add(make_pair(a, b, relation));
  }

  void add_equal(Cell a, Cell b) {
    if (a == b) return;
    if (model_.peers.differ(a, b)) return refute();
    add_pair(a, b, 0, std::equal_to{});
  }

  void add_apart(Cell a, Cell b, int gap) {
    if (gap == 0) return;
    model_.peers.add(std::array{a, b});
    add_pair(a, b, gap, [&](int x, int y) { return std::abs(x - y) >= gap; });
  }

  void lower_neighbour_rules() {
    const bool has_bans = rules_.non_consecutive || rules_.strict_white_dots ||
                          rules_.strict_black_dots || rules_.strict_xv;
    if (marks_.empty() && !has_bans) return;
    marks_.resize(shape_.cell_count());
    for (Cell a = 0; a < shape_.cell_count(); a++) {
      for (const Cell b : neighbours(a, shape_)) {
        if ((marks_[a] & ~marks_[b] & kMinimum) != 0) add(make_rising({a, b}));
        if ((marks_[a] & ~marks_[b] & kMaximum) != 0) add(make_rising({b, a}));
        if (a < b) add_bans(a, b);
      }
    }
  }

  void add_bans(Cell a, Cell b) {
    const bool no_dot = (marks_[a] & on_edge(kDot, a, b)) == 0;
    const bool consecutive = rules_.non_consecutive || (rules_.strict_white_dots && no_dot);
    const bool doubles = rules_.strict_black_dots && no_dot;
    const bool sums = rules_.strict_xv && (marks_[a] & on_edge(kLetter, a, b)) == 0;
    const int key = -(consecutive + 2 * doubles + 4 * sums);
    if (key == 0) return;
    add_pair(a, b, key, [&](int x, int y) {
      return x != y && !(consecutive && std::abs(x - y) == 1) &&
             !(doubles && (x == 2 * y || y == 2 * x)) && !(sums && (x + y == 5 || x + y == 10));
    });
  }

  // The `plus` cells add up to `total` more than the `minus` cells, read as a number in `base`.
  void add_sum(Cells plus, Cells minus, int total, int base = 1) {
    std::vector<Term> terms;
    terms.reserve(plus.size() + minus.size());
    for (const Cell cell : plus) terms.push_back({cell, 1});
    for (int i = static_cast<int>(minus.size()), factor = -1; i-- > 0; factor *= base) {
      terms.push_back({minus[i], factor});
    }
    // A line may come back to a cell.
    std::sort(terms.begin(), terms.end());
    for (std::size_t i = 1; i < terms.size(); i++) {
      if (terms[i].cell == terms[i - 1].cell) {
        terms[i].factor += std::exchange(terms[i - 1].factor, 0);
      }
    }
    std::erase_if(terms, [](Term term) { return term.factor == 0; });
    model_.equations.push_back({std::move(terms), total});
  }

  void add_region_sum(const std::vector<Cell>& line) {
    const auto region_of = [&](Cell cell) {
      return rules_.regions.empty() ? shape_.box_of(cell) : rules_.regions[cell];
    };
    std::vector<Cells> passes;
    for (auto start = line.begin(); start != line.end();) {
      const auto end = std::find_if(
          start, line.end(), [&](Cell cell) { return region_of(cell) != region_of(*start); });
      passes.emplace_back(start, end);
      start = end;
    }
    // The shortest pass limits the sum from above, and the longest from below.
    std::stable_sort(passes.begin(), passes.end(),
                     [](Cells a, Cells b) { return a.size() < b.size(); });
    for (std::size_t i = 1; i < passes.size(); i++) {
      add_sum(passes[i], passes[0], 0);
      if (i > 1) add_sum(passes[i], passes[i - 1], 0);
    }
  }

  void apply_clues() {
    const Grid& clues = puzzle_.clues;
    std::vector<Mask>& candidates = model_.candidates;
    const int words = model_.peers.words();
    // For each digit, the cells that see a clue of it.
    std::vector<Mask> seen(side_ * words);
    for (Cell cell = 0; cell < shape_.cell_count(); cell++) {
      if (clues[cell] == 0) continue;
      candidates[cell] &= mask_of(clues[cell]);
      for (int word = 0; word < words; word++) {
        seen[(clues[cell] - 1) * words + word] |= model_.peers.of(cell)[word];
      }
    }
    for (int i = 0; i < side_ * words; i++) {
      const Mask others = ~mask_of(i / words + 1);
      Mask* const block = &candidates[i % words * 64];
      for (Mask rest = seen[i]; rest != 0; rest &= rest - 1) {
        block[std::countr_zero(rest)] &= others;
      }
    }
  }

  void lower_equations() {
    std::vector<Equation>& all = model_.equations;
    if (all.empty() && model_.renbans.empty()) return;
    model_.has_sums = !all.empty();

    model_.given_count = all.size();
    const std::vector<Equation> implied = imply_equations(model_, all);
    const std::vector<Equation> merged = merge_equations(model_, all);
    // The swarm cannot take mergers, which are long and decide the puzzles that have them.
    model_.is_killer_like = merged.empty() && is_killer_like();
    all.insert(all.end(), implied.begin(), implied.end());
    all.insert(all.end(), merged.begin(), merged.end());
    for (const Equation& equation : all) lower(equation);
  }

  // Before the equations have propagators, any that there are beyond the houses' and the
  // renbans' are for other rules.
  bool is_killer_like() const {
    const auto is_short = [](const Equation& equation) {
      return equation.terms.size() <= 9 && has_unit_factors(equation);
    };
    return shape_ == kClassicShape && !rules_.latin && rules_.regions.empty() &&
           !rules_.anti_king && !rules_.anti_knight &&
           model_.propagators.size() == house_propagators_ + model_.renbans.size() &&
           std::all_of(model_.equations.begin(), model_.equations.end(), is_short);
  }

  void lower(const Equation& equation) {
    const std::vector<Term>& terms = equation.terms;
    if (terms.empty()) return equation.total == 0 ? void() : refute();
    std::vector<Mask> sets;
    if (listed_sets_ < kMostListedSets && is_cage(equation, model_.peers) &&
        list_combinations(1, side_, std::ssize(terms), equation.total, sets)) {
      if (sets.empty()) return refute();
      listed_sets_ += sets.size();
      return add(make_combination(cells_of(equation), std::move(sets)));
    }
    add(make_sum(equation, model_.peers));
  }

  static constexpr Mask kOddDigits = 0x5555555555555555;
  static constexpr std::size_t kMostListedSets = 1'000'000;

  const Puzzle& puzzle_;
  const Rules& rules_;
  Shape shape_;
  int side_;
  Model model_;
  std::vector<std::uint8_t> marks_;
  std::size_t house_propagators_ = 0;
  std::size_t listed_sets_ = 0;
  std::map<int, std::shared_ptr<const Relation>> relations_;
};

}  // namespace

Model lower(const Puzzle& puzzle) { return Lowering(puzzle).run(); }

}  // namespace nonagrid::general
