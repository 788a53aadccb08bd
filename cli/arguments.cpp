// The only file that includes CLI11, which is slow to compile.
#include "arguments.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "files/encoding.hpp"
#include "files/source.hpp"
#include "nonagrid/parallel.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

using api::Option;
using Type = Option::Type;

[[noreturn]] void refuse_option(std::string_view word, const std::vector<Option>& options) {
  std::vector<std::string> known;
  known.reserve(options.size());
  for (const Option& option : options) known.push_back(fmt::format("--{}", option.name));
  const std::string_view name = word.substr(0, word.find('='));
  throw Failure(fmt::format("unknown option '{}'{}", name,
                            api::suggestion(name, {known.begin(), known.end()})));
}

// CLI11 would take the word after "--output=" for the value, and words its own refusals obscurely.
void refuse_misplaced_equals(std::string_view word, const std::vector<Option>& options) {
  const std::size_t equals = word.find('=');
  if (!word.starts_with("--") || equals == std::string_view::npos) return;
  const auto option = std::ranges::find(options, word.substr(2, equals - 2), &Option::name);
  if (option == options.end()) return;
  if (option->type == Type::flag) throw Failure(names_of(*option, ",") + " takes no value");
  if (equals + 1 == word.size()) throw Failure(fmt::format("{} needs a value", word));
}

// Like a puzzle, the grid may be typed in place of a path.
std::string grid_named(const std::string& path) {
  const bool looks_typed = path.size() >= sizeof(Cells) || resembles_puzzle(path);
  if (looks_typed && !identity_of(path)) return path;
  const Descriptor file(path == "-" ? kStandardInput : open(path.c_str(), O_RDONLY));
  if (file.get() < 0) fail_with_errno(path);
  std::string text;
  for (std::array<char, 4096> buffer; text.size() <= kMaxRecordBytes;) {
    const std::optional<std::size_t> size = read_some(file.get(), buffer);
    if (!size) fail_with_errno(path);
    if (*size == 0) break;
    text.append(buffer.data(), *size);
  }
  return text;
}

void set_option(const Option& option, std::string value, api::Options& options,
                Settings& settings) try {
  if (names_a_file(option) && value.empty()) throw Failure("the file name is empty");
  if (option.type == Type::puzzle || option.type == Type::puzzles) {
    settings.other_inputs.push_back(value);
  }
  if (option.type == Type::puzzle) value = grid_named(value);
  options.set(option.name, api::checked_value(option, option.type == Type::flag ? "true" : value));
} catch (const std::runtime_error& error) {
  const std::string names = names_of(option, " ");
  throw Failure(fmt::format("{}: {}", names.substr(0, names.find(' ')), error.what()));
}

// Under `ulimit -v`, each thread's stack and heap count in full, however little of them is used.
int affordable_threads(int requested) {
  constexpr rlim_t kBytesPerThread = rlim_t{256} << 20;
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return requested;
  return static_cast<int>(
      std::clamp<rlim_t>(limit.rlim_cur / kBytesPerThread, 1, thread_count(requested)));
}

void settle_inputs(const api::Operation& command, Settings& settings) {
  std::vector<std::string>& inputs = settings.inputs;
  if (!command.takes_puzzles && !inputs.empty()) {
    throw Failure(fmt::format("{} takes no input, but was given '{}'", command.name, inputs[0]));
  }
  if (command.takes_puzzles && inputs.empty()) {
    if (is_terminal(kStandardInput)) {
      throw Failure(
          fmt::format("give a file or a puzzle, as in 'nonagrid {0} puzzles.txt'; or "
                      "type 'nonagrid {0} -', paste puzzles and press Ctrl-D",
                      command.name));
    }
    inputs.emplace_back("-");
  }
  if (std::ranges::count(inputs, "-") > 0 && std::ranges::count(settings.other_inputs, "-") > 0) {
    throw Failure("the puzzles and an option's file cannot both come from standard input");
  }
}

}  // namespace

api::Operation as_command(api::Operation operation) {
  std::vector<Option>& options = operation.options;
  auto place = std::ranges::find(options, "threads", &Option::name);
  if (!operation.makes_document) {
    place = options.insert(
        place, api::choice("format", "FORMAT",
                           "Default: by the extension of -o, else grid on a terminal, else line",
                           "line grid csv json"));
  }
  options.insert(place, with_letter('o', api::text("output", "FILE",
                                                   "Write to FILE, replacing it at the end")));
  options.push_back(with_letter('h', api::flag("help", "Show this help")));
  return operation;
}

std::string names_of(const Option& option, std::string_view separator) {
  std::string names;
  if (option.letter) names.append({'-', option.letter}).append(separator);
  return names.append("--").append(option.name);
}

bool names_a_file(const Option& option) { return option.value_name == "FILE"; }

std::optional<Settings> parse_arguments(std::span<const std::string> words, api::Options& options) {
  const std::vector<Option>& table = options.operation().options;
  for (const std::string& word : words) refuse_misplaced_equals(word, table);
  CLI::App parser;
  parser.set_help_flag();
  // Operands are taken as left-overs: a puzzle may begin with a dash, and a positional option
  // would split an array literal at its commas.
  parser.allow_extras();
  std::vector<std::pair<const Option*, const CLI::Option*>> parsed;
  for (const Option& option : table) {
    // Declaring them all would take longer than solving a puzzle.
    const auto may_name_it = [&](std::string_view word) {
      return word.starts_with('-') && (option.letter || word.substr(1).find(option.name) == 1);
    };
    if (std::ranges::none_of(words, may_name_it)) continue;
    const std::string names = names_of(option, ",");
    CLI::Option* added =
        option.type == Type::flag ? parser.add_flag(names) : parser.add_option(names);
    parsed.emplace_back(&option, added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll));
  }
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    throw Failure(fmt::format("{} needs a value", words.back()));
  }

  Settings settings{options};
  bool options_ended = false;
  for (std::string& word : parser.remaining()) {
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && word.size() > 1 && word[0] == '-' && !resembles_puzzle(word)) {
      refuse_option(word, table);
    } else {
      settings.inputs.push_back(std::move(word));
    }
  }
  if (!parsed.empty() && parser.count("--help") > 0) return std::nullopt;
  for (const auto& [option, given] : parsed) {
    for (const std::string& value : given->results()) set_option(*option, value, options, settings);
  }
  settle_inputs(options.operation(), settings);
  settings.read = read_options(options);
  if (options.text("output") != "-") settings.output = options.text("output");
  settings.format =
      api::format_named(options.has("format") ? options.text("format")
                                              : std::string_view(extension_of(settings.output)));
  if (!settings.format && extension_of(settings.output) == "npy") settings.format = Format::line;
  settings.threads = affordable_threads(threads_of(options));
  return settings;
}

}  // namespace nonagrid::cli
