#include "terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cctype>
#include <cstdlib>

#include "files/file.hpp"
#include "io/escape.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::cli {
namespace {

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

}  // namespace

bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

bool is_capable_terminal(int descriptor) {
  return is_terminal(descriptor) && environment_value("TERM") != "dumb";
}

bool wants_colour(int descriptor) {
  return is_capable_terminal(descriptor) && environment_value("NO_COLOR").empty();
}

// A JSON string is nearly that already: its quotes and backslashes need no escape here, and the
// control characters from DEL to U+009F do.
std::string printable(std::string_view text) {
  std::string json;
  append_json_string(text, json);
  std::string shown;
  for (std::size_t i = 1; i + 1 < json.size(); i++) {
    const auto next = static_cast<unsigned char>(json[i + 1]);
    if (json[i] == '\\' && (next == '"' || next == '\\')) {
      shown += json[++i];
    } else if (json[i] == '\x7f') {
      shown += "\\u007f";
    } else if (json[i] == '\xc2' && next < 0xa0) {
      shown += fmt::format("\\u{:04x}", next);
      i++;
    } else {
      shown += json[i];
    }
  }
  return shown;
}

void say(std::string_view message) { write_all(kStandardError, printable(message) + "\n"); }

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::string joined(const std::vector<std::string_view>& words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : ", ").append(word);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(letter & 0xff));
  return lower;
}

}  // namespace nonagrid::cli
