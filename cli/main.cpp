#include <algorithm>
#include <new>

#include "arguments.hpp"
#include "files/output.hpp"
#include "files/source.hpp"
#include "help.hpp"
#include "nonagrid/solve.hpp"
#include "nonagrid/version.hpp"
#include "run.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

Exit show(std::string_view text) {
  if (!write_all(kStandardOutput, text)) fail_with_errno("cannot write standard output");
  return Exit::good;
}

class CommandHost : public api::Host {
 public:
  explicit CommandHost(const Settings& settings) : settings_(settings) {
    format = settings.format;
    extension = extension_of(settings.output);
    write_pdf = book_pdf;
  }

  void say(std::string_view message) override { cli::say(fmt::format("nonagrid: {}", message)); }

  void run(const api::Task& task, const std::vector<std::string>& inputs) override {
    Settings others = settings_;
    others.inputs = inputs;
    exit = std::max(exit, run_task(task, others, nullptr));
  }

  Exit exit = Exit::good;

 private:
  const Settings& settings_;
};

Exit run_command(const api::Operation& command, std::span<const std::string> words) {
  api::Options options(command);
  const std::optional<Settings> settings = parse_arguments(words, options);
  if (!settings) return show(command_help(command));
  CommandHost host(*settings);
  require_writable(*settings, command);
  if (command.name == "describe") {
    Output output(*settings);
    output.write(description_as(options.text("as")));
    output.commit();
    return Exit::good;
  }
  instruction_set();  // A wrong NONAGRID_ISA fails here once, not at each puzzle.
  const std::unique_ptr<api::Task> task = start_task(options, host);
  Output output(*settings);
  const Exit exit = run_task(*task, *settings, &output);
  for (const std::string& line : task->summary()) say(line);
  return std::max(exit, host.exit);
}

api::Operation command_named(const std::string& name) {
  if (name == "describe") return as_command(describe_command());
  const std::vector<std::string_view> names = names_in(api::operations());
  if (std::ranges::count(names, name) > 0) return as_command(api::operation_named(name));
  std::string advice = api::suggestion(io::lowercase(name), names);
  if (advice.empty() && (identity_of(name) || resembles_puzzle(name))) {
    advice = fmt::format("; did you mean 'nonagrid solve {}'?", name);
  }
  if (advice.empty() && name.starts_with('-')) advice = "; options go after the command";
  if (advice.empty()) advice = "; 'nonagrid --help' lists the commands";
  throw Failure(fmt::format("'{}' is not a command{}", name, advice));
}

Exit dispatch(std::span<const std::string> words) {
  if (words.empty()) {
    write_all(kStandardError, general_help());
    return Exit::error;
  }
  if (words[0] == "--version" || words[0] == "-V" || words[0] == "version") {
    return show(fmt::format("nonagrid {} ({})\n", version(), instruction_set()));
  }
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    return show(words.size() == 1 ? general_help() : command_help(command_named(words[1])));
  }
  return run_command(command_named(words[0]), words.subspan(1));
}

}  // namespace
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
