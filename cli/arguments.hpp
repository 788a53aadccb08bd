#pragma once

#include <span>
#include <string>
#include <vector>

#include "settings.hpp"

namespace nonagrid::cli {

/// The operation with the options that only the command has, such as -o.
api::Operation as_command(api::Operation operation);

/// Such as "--limit", or "-o" and "--output" with the separator between them.
std::string names_of(const api::Option& option, std::string_view separator);
bool names_a_file(const api::Option& option);

/// Sets the options from a command's arguments, and gives the rest. If they ask for help, it gives
/// nothing. Throws for wrong usage.
std::optional<Settings> parse_arguments(std::span<const std::string> words, api::Options& options);

}  // namespace nonagrid::cli
