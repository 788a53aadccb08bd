// A network as clauses, with a variable for each candidate that is still open.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/general/network.hpp"

namespace nonagrid::general {

// Twice a variable's number, plus one if it is negated.
using Literal = std::uint32_t;

inline constexpr Literal kTrue = 0;
inline constexpr Literal kFalse = 1;

constexpr Literal negation(Literal literal) { return literal ^ 1; }
constexpr std::uint32_t variable_of(Literal literal) { return literal / 2; }

// Many short lists in one block.
class LiteralLists {
 public:
  std::size_t size() const { return ends_.size() - 1; }
  std::size_t literal_count() const { return literals_.size(); }
  std::span<const Literal> operator[](std::size_t i) const {
    return std::span(literals_).subspan(ends_[i], ends_[i + 1] - ends_[i]);
  }
  void add(std::span<const Literal> list) {
    literals_.insert(literals_.end(), list.begin(), list.end());
    ends_.push_back(static_cast<std::uint32_t>(literals_.size()));
  }

 private:
  std::vector<Literal> literals_;
  std::vector<std::uint32_t> ends_ = {0};
};

// Every solution satisfies it. The converse holds too, unless it grew too large to finish.
class Formula {
 public:
  // `candidates` are the board's, once propagation has nothing more to say.
  Formula(const Network& network, std::span<const Mask> candidates);

  // Variable 0, which is `kTrue`, is in no clause or group.
  std::uint32_t variable_count() const { return variable_count_; }
  const LiteralLists& clauses() const { return clauses_; }
  // Groups have 2 to 64 literals. Exactly one of a choice is true.
  const LiteralLists& choices() const { return choices_; }
  const LiteralLists& at_most_ones() const { return at_most_ones_; }

  Mask candidates(Cell cell) const { return candidates_[cell]; }
  Literal holds(Cell cell, int digit) const {
    const Mask digits = candidates_[cell];
    if ((digits & mask_of(digit)) == 0) return kFalse;
    if (!has_several(digits)) return kTrue;
    return first_literals_[cell] + 2 * count_bits(digits & (mask_of(digit) - 1));
  }

  Literal add_variable() { return 2 * variable_count_++; }
  void add_clause(std::span<const Literal> literals);
  void add_at_most_one(std::span<const Literal> literals) { add_group(literals, at_most_ones_); }
  void add_exactly_one(std::span<const Literal> literals) { add_group(literals, choices_); }

  // If `condition` is true, each digit in `from` needs one of its partners in `to`.
  void add_supports(Cell from, Cell to, const std::function<Mask(int digit)>& partners,
                    Literal condition = kTrue);

  // Reading the cells' digits in turn leads from state 0 to `goal`.
  using Transition = std::function<std::optional<int>(int state, int place, int digit)>;
  void add_automaton(std::span<const Cell> cells, const Transition& step, int goal);

 private:
  void add_group(std::span<const Literal> literals, LiteralLists& groups);
  void add_distinct(std::span<const Cell> cells, int side);
  void add_other_peers(const Network& network);
  bool is_too_large() const;

  std::vector<Mask> candidates_;
  std::vector<Literal> first_literals_;
  std::uint32_t variable_count_ = 1;
  LiteralLists clauses_;
  LiteralLists choices_;
  LiteralLists at_most_ones_;
  std::vector<Literal> scratch_;
  std::size_t automaton_steps_ = 0;
};

}  // namespace nonagrid::general
