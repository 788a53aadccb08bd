// What Interactive Sudoku Solver calls each rule.
#pragma once

#include <string_view>

#include "nonagrid/rules.hpp"

namespace nonagrid::variants {

struct IssFlag {
  std::string_view text;
  bool Rules::*flag;
};

inline constexpr IssFlag kIssFlags[] = {
    {"NoBoxes", &Rules::latin},
    {"Diagonal~1", &Rules::rising_diagonal},
    {"Diagonal~-1", &Rules::falling_diagonal},
    {"Windoku", &Rules::windoku},
    {"DisjointSets", &Rules::disjoint_groups},
    {"AntiKnight", &Rules::anti_knight},
    {"AntiKing", &Rules::anti_king},
    {"AntiConsecutive", &Rules::non_consecutive},
    {"StrictXV", &Rules::strict_xv},
    // These two are ours. Together they are its StrictKropki.
    {"StrictWhiteDot", &Rules::strict_white_dots},
    {"StrictBlackDot", &Rules::strict_black_dots},
};

// A constraint that is written as its value, if it has one, and then its cells.
struct IssList {
  std::string_view name;
  Constraint::Kind kind;
  bool joins_neighbours = false;
};

inline constexpr IssList kIssLists[] = {
    {"Cage", Constraint::Kind::cage},
    {"AllDifferent", Constraint::Kind::extra_region},
    {"Sum", Constraint::Kind::sum},
    {"Thermo", Constraint::Kind::thermometer},
    {"Arrow", Constraint::Kind::arrow},
    {"PillArrow", Constraint::Kind::pill_arrow},
    {"Renban", Constraint::Kind::renban},
    {"Whisper", Constraint::Kind::whisper},
    {"Palindrome", Constraint::Kind::palindrome},
    {"Between", Constraint::Kind::between},
    {"RegionSumLine", Constraint::Kind::region_sum},
    {"WhiteDot", Constraint::Kind::white_dot, true},
    {"BlackDot", Constraint::Kind::black_dot, true},
    {"X", Constraint::Kind::x, true},
    {"V", Constraint::Kind::v, true},
    {"GreaterThan", Constraint::Kind::greater, true},
};

}  // namespace nonagrid::variants
