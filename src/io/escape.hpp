// Putting any text into CSV or JSON.
#pragma once

#include <string>
#include <string_view>

namespace nonagrid {

// Appends one field of a CSV or TSV row, in quotes if it needs them.
void append_field(std::string_view field, std::string& out, char delimiter = ',');

// Appends a JSON string with its quotes. Bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string_view text, std::string& out);

}  // namespace nonagrid
