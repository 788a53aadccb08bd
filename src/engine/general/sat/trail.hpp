// The learner's assignment, its clauses, and unit propagation over them.
#pragma once

#include <span>
#include <vector>

#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {

// Why a literal is true: a clause, by its place; or, with `kChosen`, the choice of which it was the
// last; or, with `kExcluded`, the negation of its true rival.
using Reason = std::uint32_t;
inline constexpr Reason kChosen = 1U << 30;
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
  bool is_decision(Literal literal) const { return reason_of(literal) == kDecided; }

  // The open variable with the highest of these positive scores, or 0 if none is open.
  std::uint32_t best_open(std::span<const float> scores) const;

  // The true literals in order, and how many of them came before a level ended.
  std::span<const Literal> literals() const { return {literals_.data(), size_}; }
  std::size_t size_at(int level) const { return level_starts_[level]; }

  // The false literals that forced this one. A clause also gives the literal itself.
  std::span<const Literal> causes(Literal literal) {
    const Reason reason = reason_of(literal);
    if (reason < kChosen) return clause_at(reason);
    if (reason < kExcluded) return formula_.choices()[reason ^ kChosen];
    pair_[0] = reason ^ kExcluded;
    return {pair_.data(), 1};
  }

  // The negation of the rival that excluded this literal, or `kFalse` if none did.
  Literal sole_cause(Literal literal) const {
    return reason_of(literal) >= kExcluded ? reason_of(literal) ^ kExcluded : kFalse;
  }

  // Opens a level, and makes the literal true if it is not yet.
  void decide(Literal literal);
  void undo_to(int level);

  // Returns a clause that has become false, or nothing.
  std::span<const Literal> propagate();

  // Adds a false clause, whose first literal alone is of this level, and goes back to where it
  // forces that literal. `glue` is the number of levels in it.
  void learn(std::span<Literal> clause, int glue);

  // The clause that forced this literal is worth keeping.
  void note_use(Literal literal) {
    if (reason_of(literal) < kChosen) arena_[reason_of(literal) + kGlue] |= kUsed;
  }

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
  struct Group {
    Mask alive;  // a bit for each member that is not known to be false
    const Literal* members;
  };
  struct Membership {
    Mask bit;
    std::uint32_t group;
  };

  Reason reason_of(Literal literal) const { return origins_[variable_of(literal)].reason; }
  std::span<Literal> clause_at(std::uint32_t place) {
    return {&arena_[place + kHeaderSize], arena_[place + kSize]};
  }
  void assign(Literal literal, Reason reason) {
    values_[literal] = 1;
    values_[negation(literal)] = -1;
    origins_[variable_of(literal)] = {level(), reason};
    literals_[size_++] = literal;
  }
  std::span<const Membership> memberships(Literal literal) const {
    return {memberships_.data() + first_memberships_[literal],
            memberships_.data() + first_memberships_[literal + 1]};
  }
  void index_groups();
  std::uint32_t store(std::span<const Literal> clause, int glue);
  std::span<const Literal> exclude_rivals(Literal literal);
  std::span<const Literal> leave_groups(Literal literal);
  std::span<const Literal> visit_watches(Literal literal);

  const Formula& formula_;
  // Not a character type, whose stores would make the compiler reload everything else.
  std::vector<std::int16_t> values_;
  std::vector<Origin> origins_;
  std::vector<Literal> literals_;
  std::size_t size_ = 0;
  std::size_t grouped_ = 0;
  std::size_t visited_ = 0;
  std::vector<std::size_t> level_starts_;
  bool is_refuted_ = false;

  // The choices, then the groups of which at most one is true.
  std::vector<Group> groups_;
  std::vector<Membership> memberships_;
  std::vector<std::uint32_t> first_memberships_;

  std::vector<std::uint32_t> arena_;
  std::vector<std::vector<Watch>> watches_;
  std::array<Literal, 2> pair_{};
};

}  // namespace nonagrid::general
