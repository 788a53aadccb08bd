#include "terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

#include "files/file.hpp"
#include "io/escape.hpp"

namespace nonagrid::cli {
namespace {

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

}  // namespace

bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

bool wants_colour(int descriptor) {
  return is_terminal(descriptor) && environment_value("TERM") != "dumb" &&
         environment_value("NO_COLOR").empty();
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

std::string printable_lines(std::string_view text) {
  std::string shown;
  for (std::size_t end = 0; (end = text.find_first_of("\n\t")) != std::string_view::npos;) {
    shown.append(printable(text.substr(0, end))) += text[end];
    text.remove_prefix(end + 1);
  }
  return shown + printable(text);
}

void say(std::string_view message) { write_all(kStandardError, printable(message) + "\n"); }

}  // namespace nonagrid::cli
