// The man page and the shell completions.
#include "arguments.hpp"
#include "help.hpp"
#include "nonagrid/version.hpp"

namespace nonagrid::cli {
namespace {

using Commands = std::vector<api::Operation>;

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

std::string man_page(const Commands& commands) {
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
  for (const api::Operation& command : commands) {
    page += fmt::format(".SS nonagrid {}\n{}.\n{}\n", command.name, as_roff(command.summary),
                        as_roff(command.description));
    for (const api::Option& option : command.options) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", as_roff(names_of(option, ", ")),
                          as_roff(option.value_name), as_roff(help_of(option)));
    }
    if (!command.examples.empty()) page += ".PP\nExamples:\n";
    for (const auto& example : command.examples) {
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

std::string bash_completion(const Commands& commands) {
  std::string names, cases;
  for (const api::Operation& command : commands) {
    names += fmt::format("{} ", command.name);
    cases += fmt::format("    {})\n      case $previous in\n", command.name);
    std::string words;
    for (const api::Option& option : command.options) {
      words += names_of(option, " ") + " ";
      if (option.value_name.empty()) continue;
      cases +=
          fmt::format("        {}) {} ;;\n", names_of(option, "|"),
                      names_a_file(option) ? "files=1" : fmt::format("words='{}'", option.choices));
    }
    cases += fmt::format(
        "        *) if [[ $current == -* ]]; then words='{}'; else files={:d}; fi ;;\n"
        "      esac ;;\n",
        words, command.takes_puzzles);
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

std::string zsh_specification(const api::Option& option) {
  std::string names = names_of(option, ",");
  if (option.letter) names = fmt::format("{{{}}}", names);
  if (option.value_name.empty()) return fmt::format("{}'[{}]'", names, as_zsh(option.help));
  std::string values = names_a_file(option) ? "_files" : " ";
  if (!option.choices.empty()) values = fmt::format("({})", option.choices);
  return fmt::format("{}'=[{}]:{}:{}'", names, as_zsh(option.help), option.value_name, values);
}

std::string zsh_completion(const Commands& commands) {
  std::string summaries, cases;
  for (const api::Operation& command : commands) {
    summaries += fmt::format("  '{}:{}'\n", command.name, as_zsh(command.summary));
    cases += fmt::format("  {}) _arguments -S", command.name);
    for (const api::Option& option : command.options)
      cases += " \\\n    " + zsh_specification(option);
    cases += command.takes_puzzles ? " \\\n    '*:file:_files' ;;\n" : " ;;\n";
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

}  // namespace

std::string description_as(std::string_view kind) {
  if (kind == "json") return api::describe() + '\n';
  Commands commands;
  for (const api::Operation& operation : api::operations())
    commands.push_back(as_command(operation));
  if (kind == "bash") return bash_completion(commands);
  return kind == "zsh" ? zsh_completion(commands) : man_page(commands);
}

api::Operation describe_command() {
  return {.name = "describe",
          .description = "Writes the man page, a shell's completions, or all operations as JSON.",
          .options = {api::choice("as", "KIND", "What to write", "man bash zsh json", "man")},
          .takes_puzzles = false,
          .makes_document = true};
}

}  // namespace nonagrid::cli
