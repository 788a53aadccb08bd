#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <new>

#include "arguments.hpp"
#include "command.hpp"
#include "files/file.hpp"
#include "files/output.hpp"
#include "files/source.hpp"
#include "help.hpp"
#include "nonagrid/parallel.hpp"
#include "nonagrid/solve.hpp"
#include "nonagrid/version.hpp"
#include "nonagrid/write.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

Exit show(std::string_view text) {
  Output output({});
  output.write(text);
  output.commit();
  return Exit::good;
}

void set_option(const Option& option, const std::string& given, Settings& settings) try {
  const std::vector<std::string_view>& choices = option.choices;
  const std::string value = choices.empty() ? given : lower_case(given);
  if (!choices.empty() && std::find(choices.begin(), choices.end(), value) == choices.end()) {
    throw Failure(fmt::format("'{}' is not one of {}", given, joined(choices)));
  }
  if (option.value_name == "FILE") {
    if (value.empty()) throw Failure("the file name is empty");
    if (!option.names.starts_with("-o,")) settings.other_inputs.push_back(value);
  }
  option.set(value);
} catch (const std::runtime_error& error) {
  throw Failure(
      fmt::format("{}: {}", option.names.substr(0, option.names.find(',')), error.what()));
}

// Under `ulimit -v`, each thread's stack and heap count in full, however little of them is used.
int affordable_threads(int requested) {
  constexpr rlim_t kBytesPerThread = rlim_t{256} << 20;
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return requested;
  return static_cast<int>(
      std::clamp<rlim_t>(limit.rlim_cur / kBytesPerThread, 1, thread_count(requested)));
}

// Lines in a file called book.pdf are unlikely to be what was wanted.
void mention_the_command_for(const std::string& extension) {
  const bool is_printed = extension == "pdf" || extension == "svg";
  const OutputFormat format = output_format_named(extension).value_or(OutputFormat::line);
  if (!is_printed && format == OutputFormat::line) return;
  say(fmt::format("nonagrid: writing lines; for a real .{} file, pipe them to 'nonagrid {}'",
                  extension, is_printed ? "print" : "convert"));
}

Exit run_command(const Entry& entry, std::span<const std::string> words) {
  const std::unique_ptr<Command> command = entry.make();
  Settings settings;
  settings.command = entry.name;
  std::vector<Option> options = all_options(entry, *command, settings);
  Arguments arguments = parse_arguments(words, options);
  for (const auto& [option, value] : arguments.values) {
    if (option->names == "-h,--help") return show(command_help(entry, options));
  }
  for (const auto& [option, value] : arguments.values) set_option(*option, value, settings);

  settings.inputs = std::move(arguments.operands);
  if (!entry.takes.input && !settings.inputs.empty()) {
    throw Failure(
        fmt::format("{} takes no input, but was given '{}'", entry.name, settings.inputs[0]));
  }
  if (entry.takes.input && settings.inputs.empty()) {
    if (is_terminal(kStandardInput)) {
      throw Failure(
          fmt::format("give a file or a puzzle, as in 'nonagrid {0} puzzles.txt'; or "
                      "type 'nonagrid {0} -', paste puzzles and press Ctrl-D",
                      entry.name));
    }
    settings.inputs.emplace_back("-");
  }
  if (!settings.format) settings.format = format_named(extension_of(settings.output));
  if (!settings.format && entry.takes.format && entry.name != "convert") {
    mention_the_command_for(extension_of(settings.output));
  }
  settings.threads = affordable_threads(settings.threads);
  instruction_set();  // A wrong NONAGRID_ISA fails here once, not at each puzzle.
  return command->run(settings);
}

const Entry& entry_named(const std::string& name, const std::vector<Entry>& commands) {
  std::vector<std::string_view> names;
  for (const Entry& entry : commands) {
    if (entry.name == name) return entry;
    names.push_back(entry.name);
  }
  std::string advice = suggestion(lower_case(name), names);
  if (advice.empty() && (identity_of(name) || resembles_puzzle(name))) {
    advice = fmt::format("; did you mean 'nonagrid solve {}'?", name);
  }
  if (advice.empty() && name.starts_with('-')) advice = "; options go after the command";
  if (advice.empty()) advice = "; 'nonagrid --help' lists the commands";
  throw Failure(fmt::format("'{}' is not a command{}", name, advice));
}

Exit dispatch(std::span<const std::string> words) {
  const std::vector<Entry> commands = all_commands();
  if (words.empty()) {
    write_all(kStandardError, general_help(commands));
    return Exit::error;
  }
  if (words[0] == "--version" || words[0] == "-V" || words[0] == "version") {
    return show(fmt::format("nonagrid {} ({})\n", version(), instruction_set()));
  }
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    if (words.size() == 1) return show(general_help(commands));
    const std::string help[] = {"--help"};
    return run_command(entry_named(words[1], commands), help);
  }
  return run_command(entry_named(words[0], commands), words.subspan(1));
}

}  // namespace

std::vector<Option> all_options(const Entry& entry, Command& command, Settings& settings) {
  std::vector<Option> options = command.options();
  for (Option& shared : shared_options(settings, entry.takes)) {
    const auto same_name = [&](const Option& own) { return own.names == shared.names; };
    if (std::none_of(options.begin(), options.end(), same_name)) {
      options.push_back(std::move(shared));
    }
  }
  options.push_back({"-h,--help", "", "Show this help", {}});
  return options;
}

}  // namespace nonagrid::cli

int main(int argc, char** argv) {
  namespace cli = nonagrid::cli;
  try {
    cli::prepare_process();
    return static_cast<int>(cli::dispatch(std::vector<std::string>(argv + 1, argv + argc)));
  } catch (const std::bad_alloc&) {
    cli::write_all(cli::kStandardError, "nonagrid: out of memory\n");
  } catch (const std::exception& error) {
    cli::say(fmt::format("nonagrid: {}", error.what()));
  }
  return static_cast<int>(cli::Exit::error);
}
