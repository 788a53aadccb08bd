// The names of the rules that need no drawing.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "io/variants/text.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/rules.hpp"

namespace nonagrid {
namespace {

struct NamedRule {
  std::string_view name;
  bool Rules::*flag;
  bool Rules::*second_flag = nullptr;
};

constexpr NamedRule kNamedRules[] = {
    {"x", &Rules::falling_diagonal, &Rules::rising_diagonal},
    {"falling-diagonal", &Rules::falling_diagonal},
    {"rising-diagonal", &Rules::rising_diagonal},
    {"windoku", &Rules::windoku},
    {"disjoint-groups", &Rules::disjoint_groups},
    {"disjoint", &Rules::disjoint_groups},
    {"latin", &Rules::latin},
    {"anti-knight", &Rules::anti_knight},
    {"anti-king", &Rules::anti_king},
    {"non-consecutive", &Rules::non_consecutive},
    {"strict-kropki", &Rules::strict_white_dots, &Rules::strict_black_dots},
    {"strict-xv", &Rules::strict_xv},
};

// "Anti-Knight", "anti_knight" and "antiknight" are one name.
std::string letters_of(std::string_view name) {
  std::string letters;
  for (const unsigned char symbol : name) {
    if (symbol != '-' && symbol != '_' && symbol != ' ') letters += std::tolower(symbol);
  }
  return letters;
}

}  // namespace

void add_named_rules(Rules& rules, std::string_view names) {
  for (const std::string_view name : variants::split(names, ",")) {
    const auto* rule = std::find_if(
        std::begin(kNamedRules), std::end(kNamedRules),
        [&](const NamedRule& known) { return letters_of(known.name) == letters_of(name); });
    if (rule == std::end(kNamedRules)) {
      std::string known;
      for (const NamedRule& each : kNamedRules) known += fmt::format(", {}", each.name);
      throw Error(fmt::format("unknown rule {}; the rules are {}", variants::quoted(name),
                              known.substr(2)));
    }
    rules.*rule->flag = true;
    if (rule->second_flag != nullptr) rules.*rule->second_flag = true;
  }
}

}  // namespace nonagrid
