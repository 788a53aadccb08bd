// A puzzle on one line, perhaps with other text around it.
#pragma once

#include <optional>
#include <string_view>

#include "io/settings.hpp"

namespace nonagrid::io {

// The status of a result with no grid, such as "-\tunsolvable".
std::optional<Status> status_line(std::string_view line);
std::optional<Status> status_named(std::string_view name);
Record record_without_grid(Status status);

// One line or several that hold a variant. Throws `Error` with the cause.
Record read_variant_text(std::string_view text, const Settings& settings);

Record read_line(std::string_view line, const Settings& settings);

}  // namespace nonagrid::io
