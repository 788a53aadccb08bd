// The learner's assignment, its clauses, and unit propagation over them.
#pragma once

#include <span>
#include <vector>

#include "general/formula.hpp"

namespace nonagrid::general {

// Why a literal is true: a clause, by its place; or, with `kExcluded`, the one other literal of a
// two-literal clause.
using Reason = std::uint32_t;
inline constexpr Reason kExcluded = 1U << 31;
inline constexpr Reason kDecided = kExcluded | kFalse;

class Trail {
 public:
  explicit Trail(const Formula& formula);

  // The formula is false whatever is assumed.
  bool is_refuted() const { return is_refuted_; }

  bool is_true(Literal literal) const { return values_[literal] > 0; }
  bool is_open(Literal literal) const { return values_[literal] == 0; }
  int level() const { return static_cast<int>(level_starts_.size()); }
  int level_of(Literal literal) const { return origins_[variable_of(literal)].level; }
  Reason reason_of(Literal literal) const { return origins_[variable_of(literal)].reason; }

  // The true literals in order, and how many of them came before a level ended.
  std::span<const Literal> literals() const { return {literals_.data(), size_}; }
  std::size_t size_at(int level) const { return level_starts_[level]; }

  // The false literals that forced this one. A clause also gives the literal itself.
  std::span<const Literal> causes(Literal literal) {
    const Reason reason = reason_of(literal);
    if ((reason & kExcluded) == 0) return clause_at(reason);
    pair_[0] = reason ^ kExcluded;
    return {pair_.data(), 1};
  }

  // Opens a level, and makes the literal true if it is not yet.
  void decide(Literal literal);
  void undo_to(int level);

  // Returns a clause that has become false, or nothing.
  std::span<const Literal> propagate();

  // Adds a clause whose first literal is open, and its second the last to have become false.
  // `glue` is the number of levels that it joins.
  void learn(std::span<const Literal> clause, int glue);
  void note_use(Reason reason) { if ((reason & kExcluded) == 0) arena_[reason + kGlue] |= kUsed; }

  // Drops the less useful half of what was learned. For level 0 only.
  void forget();

 private:
  // A clause is these words, then its literals, of which the first two are watched.
  enum Header : std::uint8_t { kSize, kGlue, kHeaderSize };
  static constexpr std::uint32_t kUsed = 1U << 31;

  struct Watch {
    Literal blocker;  // if it is true, so is the clause
    std::uint32_t clause;
  };
  struct Origin {
    int level;
    Reason reason;
  };
  struct Stretch {
    std::uint32_t start;
    std::uint32_t end;
  };

  std::span<Literal> clause_at(std::uint32_t place) { return {&arena_[place + kHeaderSize], arena_[place + kSize]}; }
  void assign(Literal literal, Reason reason) {
    values_[literal] = 1;
    values_[negation(literal)] = -1;
    origins_[variable_of(literal)] = {level(), reason};
    literals_[size_++] = literal;
  }
  void index_groups(const Formula& formula);
  std::uint32_t store(std::span<const Literal> clause, int glue);
  std::span<const Literal> exclude_rivals(Literal literal);
  std::span<const Literal> visit_watches(Literal literal);

  // Not a character type, whose stores would make the compiler reload everything else.
  std::vector<std::int16_t> values_;
  std::vector<Origin> origins_;
  std::vector<Literal> literals_;
  std::size_t size_ = 0;
  std::size_t excluded_ = 0;
  std::size_t visited_ = 0;
  std::vector<std::size_t> level_starts_;
  bool is_refuted_ = false;

  // Each literal has stretches of rivals, which cannot be true with it.
  std::vector<Literal> rivals_;
  std::vector<Stretch> stretches_;
  std::vector<std::uint32_t> first_stretches_;

  std::vector<std::uint32_t> arena_;
  std::vector<std::vector<Watch>> watches_;
  std::array<Literal, 2> pair_{};
};

}  // namespace nonagrid::general
