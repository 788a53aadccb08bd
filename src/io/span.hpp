// Reading the record that a span marks. This is the workers' step.
#pragma once

#include <string>
#include <string_view>

#include "io/block.hpp"

namespace nonagrid::io {

Record read_span(const Span& span, const Block& block);

// The value in a column of a table's row or object, which may be in `storage`; or empty.
std::string_view column_value(const Span& span, const Layout& layout, int column,
                              std::string& storage);

}  // namespace nonagrid::io
