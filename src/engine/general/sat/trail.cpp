#include "engine/general/sat/trail.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace nonagrid::general {

Trail::Trail(const Formula& formula)
    : formula_(formula),
      values_(2 * formula.variable_count()),
      origins_(formula.variable_count()),
      literals_(formula.variable_count() + 1),
      watches_(2 * formula.variable_count()) {
  assign(kTrue, kDecided);
  index_groups();
  for (std::size_t i = 0; i < formula.clauses().size(); i++) {
    const std::span<const Literal> clause = formula.clauses()[i];
    if (clause.size() > 1) {
      store(clause, 0);
    } else if (clause.empty() || is_true(negation(clause[0]))) {
      is_refuted_ = true;
    } else if (is_open(clause[0])) {
      assign(clause[0], kDecided);
    }
  }
}

void Trail::index_groups() {
  first_memberships_.resize(values_.size() + 1);
  for (const LiteralLists* lists : {&formula_.choices(), &formula_.at_most_ones()}) {
    for (std::size_t i = 0; i < lists->size(); i++) {
      const std::span<const Literal> members = (*lists)[i];
      groups_.push_back({digits_up_to(std::ssize(members)), members.data()});
      for (const Literal member : members) first_memberships_[member]++;
    }
  }
  std::partial_sum(first_memberships_.begin(), first_memberships_.end(),
                   first_memberships_.begin());
  memberships_.resize(first_memberships_.back());
  for (std::uint32_t group = groups_.size(); group-- > 0;) {
    for (const int number : digits_in(groups_[group].alive)) {
      memberships_[--first_memberships_[groups_[group].members[number - 1]]] = {mask_of(number),
                                                                                group};
    }
  }
}

std::uint32_t Trail::store(std::span<const Literal> clause, int glue) {
  const auto place = static_cast<std::uint32_t>(arena_.size());
  arena_.push_back(clause.size());
  arena_.push_back(glue);
  arena_.insert(arena_.end(), clause.begin(), clause.end());
  for (const int i : {0, 1}) {
    std::vector<Watch>& watches = watches_[clause[i]];
    if (watches.capacity() == 0) watches.reserve(8);
    watches.push_back({clause[1 - i], place});
  }
  return place;
}

// A vector loop over all the variables is quicker than keeping them in a heap, since there are
// hundreds of assignments for each decision. Positive floats are in the order of their bits.
std::uint32_t Trail::best_open(std::span<const float> scores) const {
  const auto key = [&](std::size_t variable) {
    const int unless_open = values_[2 * variable] | values_[2 * variable + 1];
    return std::bit_cast<std::int32_t>(scores[variable]) | unless_open;
  };
  std::int32_t best = -1;
  for (std::size_t variable = 0; variable < scores.size(); variable++) {
    best = std::max(best, key(variable));
  }
  std::uint32_t variable = 0;
  while (key(variable) != best) variable++;
  return variable;
}

void Trail::decide(Literal literal) {
  level_starts_.push_back(size_);
  if (is_open(literal)) assign(literal, kDecided);
}

void Trail::undo_to(int level) {
  if (level >= this->level()) return;
  for (std::size_t i = level_starts_[level]; i < size_; i++) {
    const Literal literal = literals_[i];
    values_[literal & ~1U] = values_[literal | 1U] = 0;
    for (const auto [bit, group] : memberships(negation(literal))) groups_[group].alive |= bit;
  }
  size_ = grouped_ = visited_ = level_starts_[level];
  level_starts_.resize(level);
}

inline std::span<const Literal> Trail::exclude_rivals(Literal literal) {
  const Reason reason = kExcluded | negation(literal);
  for (const auto [bit, group] : memberships(literal)) {
    const auto [alive, members] = groups_[group];
    for (Mask rivals = alive & ~bit; rivals != 0; rivals &= rivals - 1) {
      const Literal rival = members[std::countr_zero(rivals)];
      if (is_true(rival)) return pair_ = {negation(literal), negation(rival)};
      if (is_open(rival)) assign(negation(rival), reason);
    }
  }
  return {};
}

// `literal` has become false.
inline std::span<const Literal> Trail::leave_groups(Literal literal) {
  for (const auto [bit, group] : memberships(literal)) {
    const Mask alive = groups_[group].alive &= ~bit;
    if (has_several(alive) || group >= formula_.choices().size()) continue;
    if (alive == 0) return formula_.choices()[group];
    const Literal last = groups_[group].members[std::countr_zero(alive)];
    if (is_open(last)) assign(last, kChosen | group);
  }
  return {};
}

// The clauses that watch `literal`, which has become false, look for another to watch.
inline std::span<const Literal> Trail::visit_watches(Literal literal) {
  std::vector<Watch>& watches = watches_[literal];
  const std::int16_t* const values = values_.data();
  std::span<const Literal> conflict;
  auto kept = watches.begin();
  auto next = watches.begin();
  for (const auto end = watches.end(); next != end;) {
    const Watch watch = *kept++ = *next++;
    if (values[watch.blocker] > 0) continue;
    const std::span<Literal> clause = clause_at(watch.clause);
    const Literal other = clause[0] ^ clause[1] ^ literal;
    kept[-1].blocker = other;
    if (values[other] > 0) continue;
    auto spare = clause.begin() + 2;
    while (spare != clause.end() && values[*spare] < 0) ++spare;
    if (spare == clause.end()) {
      if (values[other] < 0) {
        conflict = clause;
        break;
      }
      assign(other, watch.clause);
    } else if (values[*spare] > 0) {
      kept[-1].blocker = *spare;
    } else {
      clause[0] = other;
      clause[1] = std::exchange(*spare, literal);
      watches_[clause[1]].push_back(*--kept);
    }
  }
  watches.erase(kept, next);
  return conflict;
}

std::span<const Literal> Trail::propagate() {
  std::span<const Literal> conflict;
  while (conflict.empty() && visited_ < size_) {
    if (grouped_ < size_) {
      const Literal literal = literals_[grouped_++];
      conflict = leave_groups(negation(literal));
      if (conflict.empty()) conflict = exclude_rivals(literal);
    } else {
      conflict = visit_watches(negation(literals_[visited_++]));
    }
  }
  is_refuted_ |= !conflict.empty() && level() == 0;
  return conflict;
}

void Trail::learn(std::span<Literal> clause, int glue) {
  if (clause.size() == 1) {
    undo_to(0);
    return assign(clause[0], kDecided);
  }
  const auto is_earlier = [&](Literal a, Literal b) { return level_of(a) < level_of(b); };
  std::swap(clause[1], *std::max_element(clause.begin() + 1, clause.end(), is_earlier));
  undo_to(level_of(clause[1]));
  assign(clause[0], store(clause, glue));
}

void Trail::forget() {
  constexpr std::uint32_t kAlwaysKeptGlue = 2;
  constexpr std::uint32_t kKeptIfUsedGlue = 6;
  std::vector<std::uint32_t> old = std::exchange(arena_, {});
  arena_.reserve(old.size());
  std::vector<std::uint32_t> idle;
  for (std::uint32_t place = 0; place < old.size(); place += kHeaderSize + old[place + kSize]) {
    const std::uint32_t glue = old[place + kGlue] & ~kUsed;
    const bool is_used = glue != old[place + kGlue];
    old[place + kGlue] = glue;
    if (glue > kAlwaysKeptGlue && !(is_used && glue <= kKeptIfUsedGlue)) idle.push_back(place);
  }
  std::sort(idle.begin(), idle.end(), [&](std::uint32_t a, std::uint32_t b) {
    return std::tuple(old[a + kGlue], old[a + kSize], b) >
           std::tuple(old[b + kGlue], old[b + kSize], a);
  });
  idle.resize(idle.size() / 2);
  // A clause is dropped by making it true.
  for (const std::uint32_t place : idle) old[place + kHeaderSize] = kTrue;
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (std::uint32_t place = 0; place < old.size(); place += kHeaderSize + old[place + kSize]) {
    Literal* const first = &old[place + kHeaderSize];
    Literal* const last = first + old[place + kSize];
    if (std::any_of(first, last, [&](Literal literal) { return is_true(literal); })) continue;
    store({first, std::remove_if(first, last, [&](Literal literal) { return !is_open(literal); })},
          old[place + kGlue]);
  }
}

}  // namespace nonagrid::general
