// The man page and the shell completions, written from the commands' own definitions. The build
// runs this, and the help does not list it.
#include <fmt/core.h>

#include "command.hpp"
#include "files/output.hpp"
#include "nonagrid/version.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

struct Described {
  Entry entry;
  // Only to be read: what they would set is gone.
  std::vector<Option> options;
};

std::vector<Described> described_commands() {
  std::vector<Described> commands;
  for (const Entry& entry : all_commands()) {
    Settings settings;
    if (entry.summary.empty()) continue;
    commands.push_back({entry, all_options(entry, *entry.make(), settings)});
  }
  return commands;
}

std::string replacing(std::string_view text, char special, std::string_view replacement) {
  std::string result;
  for (const char& character : text) {
    result += character == special ? replacement : std::string_view(&character, 1);
  }
  return result;
}

std::string as_roff(std::string_view text) {
  std::string escaped = replacing(text, '\\', "\\e");
  escaped = replacing(replacing(escaped, '-', "\\-"), '\'', "\\(aq");
  return "\\&" + escaped;
}

std::string spaced_choices(const Option& option) {
  return replacing(joined(option.choices), ',', "");
}

std::string man_page(const std::vector<Described>& commands) {
  std::string page = fmt::format(R"(.TH NONAGRID 1 "" "nonagrid {}")", version()) + R"(
.ad l
.nh
.SH NAME
nonagrid \- solve, check, rate and make Sudoku
.SH SYNOPSIS
\fBnonagrid\fR \fICOMMAND\fR [\fIOPTION\fR]... [\fIFILE\fR | \fIPUZZLE\fR | \-]...
.SH DESCRIPTION
Input is any number of files, or puzzles typed as arguments; \- or nothing reads standard input.
Its format is recognised from the content.
Results go to standard output in the order of the input, and messages to standard error.
.SH COMMANDS
)";
  for (const auto& [entry, options] : commands) {
    page += fmt::format(".SS nonagrid {}\n{}.\n{}\n", entry.name, as_roff(entry.summary),
                        as_roff(entry.description));
    for (const Option& option : options) {
      const std::string choices = option.choices.empty() ? "" : joined(option.choices) + ". ";
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                          as_roff(replacing(option.names, ',', ", ")), as_roff(option.value_name),
                          as_roff(choices + option.help));
    }
    if (!entry.examples.empty()) page += ".PP\nExamples:\n";
    for (const Example& example : entry.examples) {
      page += fmt::format(".TP\n{}\n{}\n", as_roff(example.command_line), as_roff(example.effect));
    }
  }
  return page + R"(.SH EXIT STATUS
.IP 0
Every puzzle got a good answer.
.IP 1
Some puzzle was not unique, failed its check or timed out.
.IP 2
Malformed input, wrong usage, or a failed read or write.
.SH ENVIRONMENT
.IP \fBNONAGRID_ISA\fR
Forces an instruction set; \fBnonagrid \-\-version\fR names the one in use.
.IP \fBNO_COLOR\fR
Turns colour off.
)";
}

std::string bash_completion(const std::vector<Described>& commands) {
  std::string names, cases;
  for (const auto& [entry, options] : commands) {
    names += fmt::format("{} ", entry.name);
    cases += fmt::format("    {})\n      case $previous in\n", entry.name);
    std::string words;
    for (const Option& option : options) {
      words += replacing(option.names, ',', " ") + " ";
      if (option.value_name.empty()) continue;
      cases += fmt::format("        {}) {} ;;\n", replacing(option.names, ',', "|"),
                           option.value_name == "FILE"
                               ? "files=1"
                               : fmt::format("words='{}'", spaced_choices(option)));
    }
    cases += fmt::format(
        "        *) if [[ $current == -* ]]; then words='{}'; else files={:d}; fi ;;\n"
        "      esac ;;\n",
        words, entry.takes.input);
  }
  return fmt::format(R"(_nonagrid() {{
  local current=$2 previous=$3 words='' files=0
  # bash takes --format=csv as three words.
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  [[ $current == = ]] && current=
  if ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
    words='{}--help --version'
  else
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  ((files)) || compopt +o default 2>/dev/null
  return 0
}}
complete -o default -F _nonagrid nonagrid
)",
                     names, cases);
}

// For use between single quotes, in the brackets of a specification.
std::string as_zsh(std::string_view text) {
  std::string escaped = replacing(text, '\\', "\\\\");
  escaped = replacing(replacing(escaped, '[', "\\["), ']', "\\]");
  return replacing(escaped, '\'', "'\\''");
}

std::string zsh_specification(const Option& option) {
  const bool has_two_names = option.names.find(',') != std::string_view::npos;
  const std::string names =
      has_two_names ? fmt::format("{{{}}}", option.names) : std::string(option.names);
  if (option.value_name.empty()) return fmt::format("{}'[{}]'", names, as_zsh(option.help));
  std::string values = option.value_name == "FILE" ? "_files" : " ";
  if (!option.choices.empty()) values = fmt::format("({})", spaced_choices(option));
  return fmt::format("{}'=[{}]:{}:{}'", names, as_zsh(option.help), option.value_name, values);
}

std::string zsh_completion(const std::vector<Described>& commands) {
  std::string summaries, cases;
  for (const auto& [entry, options] : commands) {
    summaries += fmt::format("  '{}:{}'\n", entry.name, as_zsh(entry.summary));
    cases += fmt::format("  {}) _arguments -S", entry.name);
    for (const Option& option : options) cases += " \\\n    " + zsh_specification(option);
    cases += entry.takes.input ? " \\\n    '*:file:_files' ;;\n" : " ;;\n";
  }
  return fmt::format(R"(#compdef nonagrid
local -a subcommands=(
{})
if ((CURRENT == 2)) || [[ $words[2] == help ]]; then
  _describe command subcommands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     summaries, cases);
}

class DescribeCommand : public Command {
 public:
  std::vector<Option> options() override {
    return {{"--as", "KIND", "Default: man", store(kind_), {"man", "bash", "zsh"}}};
  }

  Exit run(const Settings& settings) override {
    const auto describe = kind_ == "bash"  ? bash_completion
                          : kind_ == "zsh" ? zsh_completion
                                           : man_page;
    Output output(settings);
    output.write(describe(described_commands()));
    output.commit();
    return Exit::good;
  }

 private:
  std::string kind_;
};

}  // namespace

Entry describe_entry() {
  return {"describe",
          "",
          "Writes the man page, or the completions for a shell.",
          {},
          make_command<DescribeCommand>,
          {.input = false, .format = false, .timeout = false}};
}

}  // namespace nonagrid::cli
