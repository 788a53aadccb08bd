// The fields of one row of CSV or TSV. A quote counts only at the start of a field.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nonagrid::io {

// As they were written, with their quotes.
std::vector<std::string_view> raw_fields(std::string_view row, char delimiter);
// Likewise one of them, or empty if the row is too short.
std::string_view raw_field(std::string_view row, char delimiter, int index);

// The content of a quoted field, or any other unchanged. It may be in `storage`.
std::string_view unquoted(std::string_view raw, std::string& storage);
std::vector<std::string> field_values(std::string_view row, char delimiter);

// A quick count of comma-separated fields; 0 if the row has a quote in it.
std::size_t count_plain_fields(std::string_view row);

// Whether a line that starts inside quotes closes them at the end of a field, as is proper.
bool closes_field(std::string_view line, char delimiter);

// Whether a quoted field is still open at the end of `line`, given whether one was at its start.
bool ends_in_quotes(std::string_view line, char delimiter, bool starts_in_quotes);

}  // namespace nonagrid::io
