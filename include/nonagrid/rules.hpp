// What a variant adds to, or takes from, the rules of Sudoku. docs/variants.md lists the kinds.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid {

class Kind;

/// Names a kind of constraint, such as "cage" or "anti-knight".
class KindName {
 public:
  /// Case, spaces, hyphens and underscores do not matter, nor does a last word "line", "cell" or
  /// "sign". Throws `Error` if there is no such kind.
  KindName(std::string_view name);
  KindName(const char* name) : KindName(std::string_view(name)) {}
  KindName(const Kind& kind) : kind_(&kind) {}

  const Kind& operator*() const { return *kind_; }
  const Kind* operator->() const { return kind_; }
  bool operator==(const KindName&) const = default;

 private:
  const Kind* kind_;
};

/// Such as "little killer".
std::string_view to_string(KindName kind);
/// Every kind there is.
std::vector<KindName> all_kinds();

/// One rule, such as `{"cage", {0, 1, 9}, {15}}`. Its kind says which members it takes, and what
/// they mean. A grid-wide rule has no cells.
struct Constraint {
  KindName kind;
  std::vector<Cell> cells = {};
  std::vector<int> values = {};
  /// Text for the kind to interpret, such as a pattern.
  std::string text = {};
  /// Constraints that this one is made of, such as groups of cells or alternatives.
  std::vector<Constraint> parts = {};

  bool operator==(const Constraint&) const = default;
};

/// The default is plain Sudoku: no digit twice in a house of the grid's layout.
struct Rules {
  /// No boxes or regions.
  bool latin = false;
  /// Each cell's jigsaw region, from 0, in place of its box; or empty.
  std::vector<int> regions = {};
  std::vector<Constraint> constraints = {};

  /// Keeps grid-wide rules first, in a fixed order and each kind once, so that rules compare equal
  /// in whichever order those were named.
  void add(Constraint constraint);
  /// Adds all of `more`, but its regions only if there are none yet.
  void add_all(const Rules& more);

  bool is_plain() const { return !latin && regions.empty() && constraints.empty(); }
  bool operator==(const Rules&) const = default;
};

/// Turns on the rules in a comma-separated list, such as "x,anti-knight". Throws `Error`, listing
/// the known names, at one that it does not know.
void add_named_rules(Rules& rules, std::string_view names);
/// The names that it takes.
std::vector<std::string_view> rule_names();

}  // namespace nonagrid
