#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace nonagrid::cli {

std::string general_help(const std::vector<Entry>& commands);
std::string command_help(const Entry& entry, const std::vector<Option>& options);

}  // namespace nonagrid::cli
