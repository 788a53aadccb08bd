// A command is one file in commands/, which defines an `Entry`, and its place in commands.cpp.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "option.hpp"
#include "settings.hpp"

namespace nonagrid::cli {

/// The exit code. Of several, the run ends with the worst.
enum class Exit : std::uint8_t {
  good,        ///< every puzzle got a good answer
  bad_answer,  ///< some puzzle was not unique, failed its check or timed out
  error,       ///< malformed input, wrong usage, or a failed read or write
};

class Command {
 public:
  virtual ~Command() = default;
  /// The command's own options, which set its members. One replaces a shared option of its name.
  virtual std::vector<Option> options() { return {}; }
  /// Throws `Failure` for wrong usage.
  virtual Exit run(const Settings& settings) = 0;
};

struct Example {
  std::string_view command_line;
  std::string_view effect;
};

struct Entry {
  std::string_view name;
  /// One short line.
  std::string_view summary;
  /// Sentences, which the help wraps.
  std::string_view description;
  std::vector<Example> examples;
  std::unique_ptr<Command> (*make)();
  Takes takes = {};
};

template <class SomeCommand>
std::unique_ptr<Command> make_command() {
  return std::make_unique<SomeCommand>();
}

/// In the order of the help.
std::vector<Entry> all_commands();

/// The command's own options, and then the shared ones that it takes.
std::vector<Option> all_options(const Entry& entry, Command& command, Settings& settings);

}  // namespace nonagrid::cli
