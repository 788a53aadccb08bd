#include "general/trail.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "general/tune.hpp"

namespace nonagrid::general {

Trail::Trail(const Formula& formula)
    : values_(2 * formula.variable_count()),
      origins_(formula.variable_count()),
      literals_(formula.variable_count() + 1),
      watches_(2 * formula.variable_count()) {
  assign(kTrue, kDecided);
  index_groups(formula);
  for (std::size_t i = 0; i < formula.clauses().size(); i++) {
    const std::span<const Literal> clause = formula.clauses()[i];
    if (clause.size() > 2) {
      store(clause, 0);
    } else if (clause.empty() || (clause.size() == 1 && is_true(negation(clause[0])))) {
      is_refuted_ = true;
    } else if (clause.size() == 1 && is_open(clause[0])) {
      assign(clause[0], kDecided);
    }
  }
}

// A literal's rivals from short groups and two-literal clauses are copied into one stretch, which
// is quick to walk. A long group is one stretch, shared by its members.
void Trail::index_groups(const Formula& formula) {
  constexpr std::size_t kLongestCopied = 10;
  const auto for_each_group = [&](auto visit) {
    for (std::size_t i = 0; i < formula.groups().size(); i++) visit(formula.groups()[i]);
    for (std::size_t i = 0; i < formula.clauses().size(); i++) {
      const std::span<const Literal> clause = formula.clauses()[i];
      if (clause.size() == 2) visit(std::array{negation(clause[0]), negation(clause[1])});
    }
  };
  const std::size_t literal_count = values_.size();
  std::vector<std::uint32_t> copied(literal_count);
  std::vector<std::uint32_t> shared(literal_count);
  for_each_group([&](std::span<const Literal> group) {
    for (const Literal literal : group) {
      group.size() > kLongestCopied ? shared[literal]++ : copied[literal] += group.size() - 1;
    }
  });
  std::uint32_t total = 0;
  for (Literal literal = 0; literal < literal_count; literal++) {
    first_stretches_.push_back(stretches_.size());
    stretches_.resize(stretches_.size() + 1 + shared[literal], {total, total});
    total += copied[literal];
  }
  first_stretches_.push_back(stretches_.size());
  rivals_.resize(total);
  for_each_group([&](std::span<const Literal> group) {
    if (group.size() > kLongestCopied) {
      const Stretch stretch{total, total += group.size()};
      rivals_.insert(rivals_.end(), group.begin(), group.end());
      for (const Literal literal : group) stretches_[first_stretches_[literal] + shared[literal]--] = stretch;
      return;
    }
    for (const Literal literal : group) {
      Stretch& own = stretches_[first_stretches_[literal]];
      for (const Literal rival : group) {
        if (rival != literal) rivals_[own.end++] = rival;
      }
    }
  });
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

void Trail::decide(Literal literal) {
  level_starts_.push_back(size_);
  if (is_open(literal)) assign(literal, kDecided);
}

void Trail::undo_to(int level) {
  if (level >= this->level()) return;
  for (std::size_t i = level_starts_[level]; i < size_; i++) {
    values_[literals_[i] & ~1U] = values_[literals_[i] | 1U] = 0;
  }
  size_ = excluded_ = visited_ = level_starts_[level];
  level_starts_.resize(level);
}

inline std::span<const Literal> Trail::exclude_rivals(Literal literal) {
  const Reason reason = kExcluded | negation(literal);
  for (std::uint32_t i = first_stretches_[literal], last = first_stretches_[literal + 1]; i < last; i++) {
    const auto [start, end] = stretches_[i];
    for (std::uint32_t j = start; j < end; j++) {
      const Literal rival = rivals_[j];
      if (values_[rival] < 0 || rival == literal) continue;
      if (values_[rival] > 0) return pair_ = {negation(literal), negation(rival)};
      assign(negation(rival), reason);
    }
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
    conflict = excluded_ < size_ ? exclude_rivals(literals_[excluded_++]) : visit_watches(negation(literals_[visited_++]));
  }
  is_refuted_ |= !conflict.empty() && level() == 0;
  return conflict;
}

void Trail::learn(std::span<const Literal> clause, int glue) {
  if (clause.size() == 1) return assign(clause[0], kDecided);
  assign(clause[0], store(clause, glue));
}

void Trail::forget() {
  constexpr std::uint32_t kAlwaysKeptGlue = 2;
  std::vector<std::uint32_t> old = std::exchange(arena_, {});
  arena_.reserve(old.size());
  std::vector<std::uint32_t> idle;
  for (std::uint32_t place = 0; place < old.size(); place += kHeaderSize + old[place + kSize]) {
    const std::uint32_t glue = old[place + kGlue] & ~kUsed;
    const bool is_used = glue != old[place + kGlue];
    old[place + kGlue] = glue;
    if (glue > kAlwaysKeptGlue && !(is_used && glue <= TUNE(TIER, 6))) idle.push_back(place);
  }
  std::sort(idle.begin(), idle.end(), [&](std::uint32_t a, std::uint32_t b) {
    return std::tuple(old[a + kGlue], old[a + kSize], b) > std::tuple(old[b + kGlue], old[b + kSize], a);
  });
  idle.resize(idle.size() * TUNE(DROP, 0.5));
  for (const std::uint32_t place : idle) old[place + kHeaderSize] = kTrue;
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (std::uint32_t place = 0; place < old.size(); place += kHeaderSize + old[place + kSize]) {
    Literal* const first = &old[place + kHeaderSize];
    Literal* const last = first + old[place + kSize];
    if (std::any_of(first, last, [&](Literal literal) { return is_true(literal); })) continue;
    store({first, std::remove_if(first, last, [&](Literal literal) { return !is_open(literal); })}, old[place + kGlue]);
  }
}

}  // namespace nonagrid::general
