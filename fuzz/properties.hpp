#pragma once

#include <string_view>

#include "nonagrid/read.hpp"

namespace nonagrid::fuzz {

// Aborts unless, for this text:
//   - reading throws nothing but `Error`, and that only for the input as a whole;
//   - the records are the same however the bytes are divided, and on the bulk path;
//   - each puzzle that was read is written, in every format that takes it, and reads back equal.
void check_properties(std::string_view text, InputFormat named_format);

}  // namespace nonagrid::fuzz
