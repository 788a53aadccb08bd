// Rules that stand unlabelled in prose, such as a prompt or a title. They are known by their words,
// in English. Most such prose states only the plain rules, and must not be taken for more.
#pragma once

#include <string>
#include <string_view>

#include "nonagrid/puzzle.hpp"

namespace nonagrid::io {

// The sentences that name a variant, as "Killer sudoku" does, or that demand something of one of
// its features, as "Both diagonals must hold 1 to 9" does. Each is on a line of its own.
std::string mentioned_rules(std::string_view text);

// Adds them to the unapplied rules, but for those that may describe the rules which are applied.
void add_mentioned(std::string_view sentences, Puzzle& puzzle);

}  // namespace nonagrid::io
