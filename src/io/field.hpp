#pragma once

#include <string_view>

#include "io/settings.hpp"

namespace nonagrid::io {

// The one puzzle in a table's field, a JSON string or a section, in any layout.
Record read_field(std::string_view text, const Settings& settings);

}  // namespace nonagrid::io
