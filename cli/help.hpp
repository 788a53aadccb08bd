// The help, the man page and the shell completions, all written from the operations' tables.
#pragma once

#include <string>

#include "nonagrid/api.hpp"

namespace nonagrid::cli {

std::string general_help();
std::string command_help(const api::Operation& command);
/// With its choices and its default.
std::string help_of(const api::Option& option);

/// Writes the man page or completions. The build runs it, and the help does not list it.
api::Operation describe_command();
std::string description_as(std::string_view kind);

}  // namespace nonagrid::cli
