#include "help.hpp"

#include <fmt/core.h>

#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

constexpr std::size_t kHelpWidth = 80;
constexpr std::size_t kOptionWidth = 24;

// Continues `line` with `text`, broken at spaces, and lines the rest up under its start.
std::string wrapped(std::string line, std::string_view text) {
  const std::size_t indent = line.size();
  std::string done;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    if (line.size() > indent && line.size() + 1 + word.size() > kHelpWidth) {
      done.append(line).append("\n");
      line.assign(indent, ' ');
    }
    line.append(line.size() > indent ? " " : "").append(word);
  }
  return done + line + "\n";
}

std::string option_help(const Option& option) {
  std::string names(option.names);
  if (const std::size_t comma = names.find(','); comma != std::string::npos) {
    names.insert(comma + 1, 1, ' ');
  }
  const std::string usage = fmt::format("{} {} ", names, option.value_name);
  const std::string choices = option.choices.empty() ? "" : joined(option.choices) + ". ";
  return wrapped(fmt::format("  {:{}}", usage, kOptionWidth - 2), choices + option.help);
}

}  // namespace

std::string general_help(const std::vector<Entry>& commands) {
  std::string text =
      "nonagrid solves, checks, rates and makes Sudoku.\n\n"
      "Usage: nonagrid COMMAND [OPTION]... [FILE | PUZZLE | -]...\n\nCommands:\n";
  for (const Entry& entry : commands) {
    if (!entry.summary.empty()) text += fmt::format("  {:12}{}\n", entry.name, entry.summary);
  }
  text += "\nExamples:\n";
  for (const Entry& entry : commands) {
    if (!entry.examples.empty()) text += fmt::format("  {}\n", entry.examples[0].command_line);
  }
  return text +
         "\n'nonagrid COMMAND --help' describes a command; 'nonagrid --version' names the\n"
         "version and the instruction set.\n\n"
         "Exit code: 0 if every puzzle got a good answer; 1 if some puzzle was not unique,\n"
         "failed its check or timed out; 2 for malformed input, wrong usage, or a failed\n"
         "read or write.\n";
}

std::string command_help(const Entry& entry, const std::vector<Option>& options) {
  std::string text = fmt::format("Usage: nonagrid {} [OPTION]...{}\n\n{}\nOptions:\n", entry.name,
                                 entry.takes.input ? " [FILE | PUZZLE | -]..." : "",
                                 wrapped("", entry.description));
  for (const Option& option : options) text += option_help(option);
  if (!entry.examples.empty()) text += "\nExamples:\n";
  for (const Example& example : entry.examples) {
    text += fmt::format("  {}\n{}", example.command_line, wrapped("      ", example.effect));
  }
  return text;
}

}  // namespace nonagrid::cli
