// Text for people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nonagrid::cli {

bool is_terminal(int descriptor);
/// A terminal that understands escapes, such as those that move the cursor.
bool is_capable_terminal(int descriptor);
bool wants_colour(int descriptor);

/// Escapes control characters and replaces bytes that are not UTF-8, so that text from a file can
/// neither command the terminal nor start another line.
std::string printable(std::string_view text);

/// Writes one printable line to standard error.
void say(std::string_view message);

/// Such as "1 puzzle" and "2 puzzles".
std::string counted(std::uint64_t number, std::string_view noun);
std::string joined(const std::vector<std::string_view>& words);
std::string lower_case(std::string_view text);

}  // namespace nonagrid::cli
