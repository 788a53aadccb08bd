#include "engine/general/sat/formula.hpp"

#include <algorithm>
#include <map>

namespace nonagrid::general {
namespace {

// The learner keeps a bit for each member of a group.
constexpr std::size_t kLongestGroup = 64;
constexpr int kFewDigits = 3;

// Past these, the remaining constraints are left out.
constexpr std::size_t kMostLiterals = 6'000'000;
constexpr std::size_t kMostAutomatonSteps = 1'000'000;

}  // namespace

Formula::Formula(const Network& network, std::span<const Mask> candidates)
    : candidates_(candidates.begin(), candidates.end()), first_literals_(candidates.size()) {
  std::vector<Literal> literals;
  for (Cell cell = 0; cell < std::ssize(candidates); cell++) {
    if (!has_several(candidates[cell])) continue;
    first_literals_[cell] = 2 * variable_count_;
    literals.resize(count_bits(candidates[cell]));
    for (Literal& literal : literals) literal = add_variable();
    add_exactly_one(literals);
  }
  for (const House& house : network.houses) add_distinct(house.cells, network.clues.side());
  for (const std::vector<Cell>& group : network.groups) add_distinct(group, network.clues.side());
  add_other_peers(network);
  for (const PropagatorPtr& propagator : network.propagators) {
    if (!is_too_large()) propagator->encode(*this);
  }
}

bool Formula::is_too_large() const {
  return clauses_.literal_count() + choices_.literal_count() + at_most_ones_.literal_count() >
         kMostLiterals;
}

void Formula::add_distinct(std::span<const Cell> cells, int side) {
  if (is_too_large()) return;
  std::vector<Cell> open;
  Mask digits = 0;
  for (const Cell cell : cells) {
    if (!has_several(candidates_[cell])) continue;
    open.push_back(cell);
    digits |= candidates_[cell];
  }
  std::vector<Literal> places;
  for (const int digit : digits_in(digits)) {
    places.clear();
    for (const Cell cell : open) {
      if ((candidates_[cell] & mask_of(digit)) != 0) places.push_back(holds(cell, digit));
    }
    std::ssize(cells) == side ? add_exactly_one(places) : add_at_most_one(places);
  }
}

void Formula::add_other_peers(const Network& network) {
  Peers done(network.clues.size());
  for (const House& house : network.houses) done.add(house.cells);
  for (const std::vector<Cell>& group : network.groups) done.add(group);
  for (Cell a = 0; a < network.clues.size() && !is_too_large(); a++) {
    for (int word = 0; word <= a / 64; word++) {
      for (Mask rest = network.peers.of(a)[word] & ~done.of(a)[word]; rest != 0; rest &= rest - 1) {
        const Cell b = 64 * word + std::countr_zero(rest);
        if (b > a) break;
        for (const int digit : digits_in(candidates_[a] & candidates_[b])) {
          add_clause(std::array{negation(holds(a, digit)), negation(holds(b, digit))});
        }
      }
    }
  }
}

void Formula::add_clause(std::span<const Literal> literals) {
  scratch_.clear();
  for (const Literal literal : literals) {
    if (literal == kTrue) return;
    if (literal != kFalse) scratch_.push_back(literal);
  }
  // A line that comes back to a cell can name a variable twice.
  std::sort(scratch_.begin(), scratch_.end());
  scratch_.erase(std::unique(scratch_.begin(), scratch_.end()), scratch_.end());
  const auto opposed = [](Literal a, Literal b) { return a == negation(b); };
  if (std::adjacent_find(scratch_.begin(), scratch_.end(), opposed) == scratch_.end()) {
    clauses_.add(scratch_);
  }
}

void Formula::add_group(std::span<const Literal> literals, LiteralLists& groups) {
  const auto known = std::find(literals.begin(), literals.end(), kTrue);
  if (known != literals.end()) {
    for (auto other = literals.begin(); other != literals.end(); ++other) {
      if (other != known) add_clause(std::array{negation(*other)});
    }
    return;
  }
  scratch_.assign(literals.begin(), literals.end());
  std::erase(scratch_, kFalse);
  // In a group that is too long, a new variable stands for the last so many.
  while (scratch_.size() > kLongestGroup) {
    const Literal stand_in = add_variable();
    scratch_.push_back(negation(stand_in));
    choices_.add(std::span(scratch_).last(kLongestGroup));
    scratch_.resize(scratch_.size() - kLongestGroup);
    scratch_.push_back(stand_in);
  }
  if (scratch_.size() > 1) {
    groups.add(scratch_);
  } else if (&groups == &choices_) {
    clauses_.add(scratch_);
  }
}

void Formula::add_supports(Cell from, Cell to, const std::function<Mask(int)>& partners,
                           Literal condition) {
  if (is_too_large()) return;
  std::vector<Literal> clause;
  for (const int digit : digits_in(candidates_[from])) {
    const Mask allowed = partners(digit) & candidates_[to];
    if (allowed == candidates_[to]) continue;
    clause = {negation(condition), negation(holds(from, digit))};
    const Mask banned = candidates_[to] & ~allowed;
    // Naming the few digits that are banned is shorter than naming the many that are not.
    if (count_bits(banned) <= kFewDigits && count_bits(allowed) > kFewDigits) {
      for (const int other : digits_in(banned)) {
        add_clause(std::array{clause[0], clause[1], negation(holds(to, other))});
      }
    } else {
      for (const int other : digits_in(allowed)) clause.push_back(holds(to, other));
      add_clause(clause);
    }
  }
}

// Each state that lies on a way to the goal gets a variable.
void Formula::add_automaton(std::span<const Cell> cells, const Transition& step, int goal) {
  const int length = static_cast<int>(cells.size());
  std::vector<std::map<int, Literal>> layers(length + 1);
  layers[0][0] = kFalse;
  for (int place = 0; place < length; place++) {
    automaton_steps_ += layers[place].size() * count_bits(candidates_[cells[place]]);
    if (automaton_steps_ > kMostAutomatonSteps) return;
    for (const auto& [state, literal] : layers[place]) {
      for (const int digit : digits_in(candidates_[cells[place]])) {
        if (const std::optional<int> next = step(state, place, digit)) {
          layers[place + 1][*next] = kFalse;
        }
      }
    }
  }
  layers[length][goal] = kTrue;
  for (int place = length - 1; place >= 0; place--) {
    const Cell cell = cells[place];
    std::vector<Literal> states;
    // For each digit and next state, the states that it can come from.
    std::map<std::pair<int, Literal>, std::vector<Literal>> sources;
    for (auto& [state, literal] : layers[place]) {
      const auto target = [&, from = state](int digit) {
        const std::optional<int> next = step(from, place, digit);
        return next ? layers[place + 1][*next] : kFalse;
      };
      std::vector<Literal> ways;
      for (const int digit : digits_in(candidates_[cell])) {
        if (target(digit) != kFalse) ways.push_back(holds(cell, digit));
      }
      if (ways.empty()) continue;
      literal = add_variable();
      states.push_back(literal);
      ways.push_back(negation(literal));
      add_clause(ways);
      for (const int digit : digits_in(candidates_[cell])) {
        add_clause(std::array{negation(literal), negation(holds(cell, digit)), target(digit)});
        sources[{digit, target(digit)}].push_back(literal);
      }
    }
    add_exactly_one(states);
    for (const auto& [state, next] : layers[place + 1]) {
      for (const int digit : digits_in(next == kFalse ? 0 : candidates_[cell])) {
        std::vector<Literal>& clause = sources[{digit, next}];
        clause.insert(clause.end(), {negation(next), negation(holds(cell, digit))});
        add_clause(clause);
      }
    }
  }
}

}  // namespace nonagrid::general
