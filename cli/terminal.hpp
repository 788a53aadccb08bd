// Text for people.
#pragma once

#include <string>
#include <string_view>

namespace nonagrid::cli {

bool is_terminal(int descriptor);
bool wants_colour(int descriptor);

/// Escapes control characters and replaces bytes that are not UTF-8, so that text from a file can
/// neither command the terminal nor start another line.
std::string printable(std::string_view text);
/// The same, but for newlines and tabs.
std::string printable_lines(std::string_view text);

/// Writes one printable line to standard error.
void say(std::string_view message);

}  // namespace nonagrid::cli
