// From primitives to propagators.
#include "engine/general/network.hpp"

#include <map>

#include "engine/general/equations/parts.hpp"
#include "engine/general/sliced/sweep.hpp"

namespace nonagrid::general {
namespace {

bool can_be_sliced(const Primitive& primitive) {
  if (const auto* equation = std::get_if<Equation>(&primitive.form)) {
    return equation->terms.size() <= SweepPlan::kMostAddends && has_unit_factors(*equation);
  }
  return primitive.is<Restriction, AllDifferent, Combination>();
}

class Compiler {
 public:
  Compiler(const Puzzle& puzzle, const Primitives& primitives, std::span<const House> houses)
      : puzzle_(puzzle),
        primitives_(primitives),
        layout_(primitives.layout()),
        side_(layout_.digit_count()),
        network_{puzzle.clues, layout_, std::vector(layout_.cell_count(), digits_up_to(side_)),
                 houses, Peers(layout_.cell_count())} {}

  Network run(std::span<const Primitive> all) {
    for (Cell cell = 0; cell < std::ssize(puzzle_.candidates); cell++) {
      network_.candidates[cell] &= puzzle_.candidates[cell].bits();
    }
    for (Cell cell = 0; !layout_.is_one_grid() && cell < layout_.cell_count(); cell++) {
      if (!layout_.is_live(cell)) network_.candidates[cell] = mask_of(1);
    }
    add_houses();
    for (const Primitive& primitive : all) {
      std::visit([&](const auto& form) { add(form); }, primitive.form);
    }
    network_.is_only_distinctness =
        std::ranges::all_of(all, &Primitive::is<Restriction, AllDifferent, Different>);
    network_.is_sliceable = has_boxes_ && side_ == 9 && !network_.is_only_distinctness &&
                            std::ranges::all_of(all, can_be_sliced);
    apply_clues();
    if (!network_.is_refuted()) add_equations();
    return std::move(network_);
  }

 private:
  void attach(PropagatorPtr propagator) { network_.propagators.push_back(std::move(propagator)); }
  void refute() { network_.candidates[0] = 0; }

  void add_houses() {
    for (const House& house : network_.houses) {
      network_.peers.add(house.cells);
      if (network_.has_every_digit(house)) attach(make_house(house.cells, puzzle_.clues));
      has_boxes_ |= house.kind == House::Kind::box && layout_.is_one_grid();
    }
    if (!has_boxes_) return;
    const Shape shape = layout_.shape();
    for (int i = 0; i < shape.box_columns; i++) attach(make_band(shape, true, i));
    for (int i = 0; i < shape.box_rows; i++) attach(make_band(shape, false, i));
  }

  void add(const Restriction& only) { network_.candidates[only.cell] &= only.digits.bits(); }
  void add(const Equation& equation) { network_.equations.push_back(equation); }
  void add(const Rising& chain) { attach(make_rising(chain.cells)); }
  void add(const Tuples& table) { attach(make_tuples(table)); }
  void add(const Automaton& automaton) { attach(make_automaton(automaton)); }
  void add(const Between& line) { attach(make_between(line.cells)); }
  void add(const Contains& group) { attach(make_contains(group.cells, group.digits)); }

  void add(const Different& pair) {
    if (!network_.peers.add(std::array{pair.a, pair.b})) refute();
  }

  void add(const AllDifferent& group) {
    if (std::ssize(group.cells) > side_ || !network_.peers.add(group.cells)) return refute();
    if (std::ssize(group.cells) == side_) attach(make_house(group.cells, puzzle_.clues));
    network_.groups.push_back(group.cells);
  }

  void add(const Combination& combination) {
    if (combination.sets.empty() || !network_.peers.add(combination.cells)) return refute();
    network_.combinations.push_back(combination);
    attach(make_combination(combination));
  }

  void add(const SandwichSum& line) {
    network_.has_sums = true;
    attach(make_sandwich(line.cells, line.total));
  }

  // Peers cannot be equal, so their relation is the stronger for leaving that out.
  void add(const Related& pair) {
    const bool differ = network_.peers.differ(pair.a, pair.b);
    std::shared_ptr<const Partners>& partners = partners_[{pair.relation, differ}];
    if (!partners) {
      partners = std::make_shared<Partners>(primitives_.relations()[pair.relation], differ);
    }
    attach(make_pair(pair.a, pair.b, partners));
  }

  void add(const Disjunction& either) {
    std::vector<Network> options;
    options.reserve(either.options.size());
    for (const std::vector<Primitive>& option : either.options) {
      options.push_back(Compiler(puzzle_, primitives_, {}).run(option));
    }
    attach(make_disjunction(cells_of(either), std::move(options)));
  }

  void apply_clues() {
    const Grid& clues = puzzle_.clues;
    std::vector<Mask>& candidates = network_.candidates;
    const int words = network_.peers.words();
    // For each digit, the cells that see a clue of it.
    std::vector<Mask> seen(side_ * words);
    for (Cell cell = 0; cell < layout_.cell_count(); cell++) {
      if (clues[cell] == 0) continue;
      candidates[cell] &= mask_of(clues[cell]);
      for (int word = 0; word < words; word++) {
        seen[(clues[cell] - 1) * words + word] |= network_.peers.of(cell)[word];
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

  void add_equations() {
    std::vector<Equation>& all = network_.equations;
    if (all.empty()) return;
    network_.has_sums = true;
    network_.given_count = all.size();
    const std::vector<Equation> implied = imply_equations(network_, all);
    const std::vector<Equation> merged = merge_equations(network_, all);
    // A merged equation is too long for the bit-sliced search, which is lost without it.
    network_.is_sliceable &= merged.empty();
    all.insert(all.end(), implied.begin(), implied.end());
    all.insert(all.end(), merged.begin(), merged.end());
    for (const Equation& equation : all) attach_for(equation);
  }

  // A cage is stronger as a list of its combinations, while there is room for those.
  void attach_for(const Equation& equation) {
    constexpr std::size_t kMostSetsInAll = 1'000'000;
    const std::vector<Term>& terms = equation.terms;
    if (terms.empty()) return equation.total == 0 ? void() : refute();
    std::vector<DigitSet> sets;
    if (listed_sets_ < kMostSetsInAll && is_cage(equation, network_.peers) &&
        list_combinations(1, side_, std::ssize(terms), equation.total, sets)) {
      if (sets.empty()) return refute();
      listed_sets_ += sets.size();
      return attach(make_combination({cells_of(equation), std::move(sets)}));
    }
    attach(make_sum(equation, network_.peers));
  }

  const Puzzle& puzzle_;
  const Primitives& primitives_;
  const Layout& layout_;
  int side_;
  Network network_;
  bool has_boxes_ = false;
  std::size_t listed_sets_ = 0;
  std::map<std::pair<int, bool>, std::shared_ptr<const Partners>> partners_;
};

}  // namespace

Network compile(const Puzzle& puzzle, const Primitives& primitives) {
  return Compiler(puzzle, primitives, primitives.layout().houses()).run(primitives.all());
}

}  // namespace nonagrid::general
