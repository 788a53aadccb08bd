// The only file that includes CLI11, which is slow to compile.
#include "arguments.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "files/source.hpp"

namespace nonagrid::cli {
namespace {

[[noreturn]] void refuse_option(std::string_view word, const std::vector<Option>& options) {
  std::vector<std::string_view> known;
  known.reserve(options.size());
  for (const Option& option : options) known.push_back(option.last_name());
  const std::string_view name = word.substr(0, word.find('='));
  throw Failure(fmt::format("unknown option '{}'{}", name, suggestion(name, known)));
}

// CLI11 would take the word after "--output=" for the value, and words its own refusals obscurely.
void refuse_misplaced_equals(std::string_view word, const std::vector<Option>& options) {
  const std::size_t equals = word.find('=');
  if (equals == std::string_view::npos) return;
  for (const Option& option : options) {
    if (option.last_name() != word.substr(0, equals)) continue;
    if (option.value_name.empty()) throw Failure(fmt::format("{} takes no value", option.names));
    if (equals + 1 == word.size()) throw Failure(fmt::format("{} needs a value", word));
  }
}

}  // namespace

Arguments parse_arguments(std::span<const std::string> words, const std::vector<Option>& options) {
  for (const std::string& word : words) refuse_misplaced_equals(word, options);
  CLI::App parser;
  parser.set_help_flag();
  // Operands are taken as left-overs: a puzzle may begin with a dash, and a positional option
  // would split an array literal at its commas.
  parser.allow_extras();
  std::vector<const CLI::Option*> parsed;
  for (const Option& option : options) {
    const std::string names(option.names);
    CLI::Option* added =
        option.value_name.empty() ? parser.add_flag(names) : parser.add_option(names);
    parsed.push_back(added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll));
  }
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    throw Failure(fmt::format("{} needs a value", words.back()));
  }

  Arguments arguments;
  for (std::size_t i = 0; i < options.size(); i++) {
    for (const std::string& value : parsed[i]->results()) {
      arguments.values.emplace_back(&options[i], value);
    }
  }
  bool options_ended = false;
  for (std::string& word : parser.remaining()) {
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && word.size() > 1 && word[0] == '-' && !resembles_puzzle(word)) {
      refuse_option(word, options);
    } else {
      arguments.operands.push_back(std::move(word));
    }
  }
  return arguments;
}

}  // namespace nonagrid::cli
