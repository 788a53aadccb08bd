#include "help.hpp"

#include "arguments.hpp"

namespace nonagrid::cli {
namespace {

constexpr std::size_t kHelpWidth = 80;
constexpr std::size_t kOptionWidth = 24;

// Puts `text` after `start`, and lines the rest of it up under its beginning.
std::string hanging(const std::string& start, std::string_view text) {
  return api::wrapped(text, kHelpWidth - start.size(), std::string(start.size(), ' '))
      .replace(0, start.size(), start);
}

}  // namespace

std::string help_of(const api::Option& option) {
  std::string text;
  if (!option.choices.empty()) text = api::joined(split(option.choices, " ")) + ". ";
  text += option.help;
  return option.fallback.empty() ? text : fmt::format("{} (default {})", text, option.fallback);
}

std::string general_help() {
  std::string commands, examples;
  for (const api::Operation& operation : api::operations()) {
    commands += fmt::format("  {:12}{}\n", operation.name, operation.summary);
    examples += fmt::format("  {}\n", operation.examples.at(0).command_line);
  }
  return fmt::format(R"(nonagrid solves, checks, rates and makes Sudoku.

Usage: nonagrid COMMAND [OPTION]... [FILE | PUZZLE | -]...

Commands:
{}
Examples:
{}
'nonagrid COMMAND --help' describes a command; 'nonagrid --version' names the
version and the instruction set.

Exit code: 0 if every puzzle got a good answer; 1 if some puzzle was not unique,
failed its check or timed out; 2 for malformed input, wrong usage, or a failed
read or write.
)",
                     commands, examples);
}

std::string command_help(const api::Operation& command) {
  std::string text = fmt::format("Usage: nonagrid {} [OPTION]...{}\n\n{}\nOptions:\n", command.name,
                                 command.takes_puzzles ? " [FILE | PUZZLE | -]..." : "",
                                 hanging("", command.description));
  for (const api::Option& option : command.options) {
    const std::string usage = fmt::format("  {} {} ", names_of(option, ", "), option.value_name);
    text += hanging(fmt::format("{:{}}", usage, kOptionWidth), help_of(option));
  }
  if (!command.examples.empty()) text += "\nExamples:\n";
  for (const auto& [command_line, effect] : command.examples) {
    text += fmt::format("  {}\n{}", command_line, hanging("      ", effect));
  }
  return text;
}

}  // namespace nonagrid::cli
