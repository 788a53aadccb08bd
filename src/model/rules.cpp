// Finding kinds by name, and adding rules to a puzzle.
#include "nonagrid/rules.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "model/kind.hpp"
#include "support/words.hpp"

namespace nonagrid {
namespace {

// Not a kind, since it takes from the layout where a constraint can only add.
constexpr std::string_view kLatin = "latin";

// "Anti-Knight", "anti_knight" and "antiknight" are one name.
std::string letters_of(std::string_view name) {
  std::string letters;
  for (const char symbol : name) {
    if (symbol != '-' && symbol != '_' && symbol != ' ') letters += to_lower(symbol);
  }
  return letters;
}

const Kind& kind_named(std::string_view name) {
  for (const Kind* kind : registered_kinds()) {
    if (kind->traits.name == name) return *kind;
  }
  for (const Kind* kind : registered_kinds()) {
    for (const std::string_view noun : {"", "line", "cell", "sign"}) {
      if (letters_of(kind->traits.name) == letters_of(name).append(noun)) return *kind;
    }
  }
  throw Error("there is no kind of constraint named " + in_quotes(name));
}

Constraint rule_named(std::string_view name) {
  for (const Kind* kind : registered_kinds()) {
    for (const auto& [known, values] : kind->traits.switches) {
      if (letters_of(known) == letters_of(name)) return {*kind, {}, values};
    }
  }
  throw Error(fmt::format("unknown rule {}; the rules are {}", in_quotes(name),
                          fmt::join(rule_names(), ", ")));
}

}  // namespace

std::span<const Kind* const> registered_kinds() {
  // It is never destroyed, since another static object may hold a constraint.
  static const Registry* const registry = [] {
    auto* const all = new Registry;
    register_all_kinds(*all);
    std::ranges::sort(all->kinds, comes_before);
    return all;
  }();
  return registry->kinds;
}

const Kind* find_kind(std::vector<std::string_view> Kind::Traits::*names, std::string_view name) {
  for (const Kind* kind : registered_kinds()) {
    if (std::ranges::count(kind->traits.*names, name) != 0) return kind;
  }
  return nullptr;
}

KindName::KindName(std::string_view name) : kind_(&kind_named(name)) {}

std::string_view to_string(KindName kind) { return kind->traits.name; }

std::vector<KindName> all_kinds() {
  std::vector<KindName> names;
  for (const Kind* kind : registered_kinds()) names.emplace_back(*kind);
  return names;
}

void Rules::add(Constraint constraint) {
  const bool is_bare =
      constraint.cells.empty() && constraint.text.empty() && constraint.parts.empty();
  if (!constraint.kind->is_grid_wide() || !is_bare)
    return constraints.push_back(std::move(constraint));
  auto place = std::ranges::find_if(constraints, [&](const Constraint& other) {
    return !other.kind->is_grid_wide() || !comes_before(&*other.kind, &*constraint.kind);
  });
  if (place == constraints.end() || place->kind != constraint.kind) {
    place = constraints.insert(place, {constraint.kind});
  }
  // A grid-wide rule's values say which of its forms apply, such as which diagonals.
  for (const int value : constraint.values) {
    const auto next = std::ranges::lower_bound(place->values, value);
    if (next == place->values.end() || *next != value) place->values.insert(next, value);
  }
}

void Rules::add_all(const Rules& more) {
  latin |= more.latin;
  if (regions.empty()) regions = more.regions;
  for (const Constraint& constraint : more.constraints) add(constraint);
}

void add_named_rules(Rules& rules, std::string_view names) {
  for (const std::string_view name : split(names, ",")) {
    if (letters_of(name) == kLatin) {
      rules.latin = true;
    } else {
      rules.add(rule_named(name));
    }
  }
}

std::vector<std::string_view> rule_names() {
  std::vector<std::string_view> names = {kLatin};
  for (const Kind* kind : registered_kinds()) {
    for (const Kind::Switch& each : kind->traits.switches) names.push_back(each.name);
  }
  return names;
}

}  // namespace nonagrid
