#include "io/syntax/csv.hpp"

#include "io/escape.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

// Just past the quote that closes a field open at `from`, or `kNowhere`.
std::size_t end_of_quotes(std::string_view row, std::size_t from) {
  for (std::size_t at = row.find('"', from); at != kNowhere; at = row.find('"', at + 2)) {
    if (at + 1 == row.size() || row[at + 1] != '"') return at + 1;
  }
  return kNowhere;
}

// Just past any quoted part of the field at `start`, or `kNowhere` if that is not closed.
std::size_t skip_quotes(std::string_view row, std::size_t start) {
  std::size_t first = start;
  while (first < row.size() && row[first] == ' ') first++;
  return first < row.size() && row[first] == '"' ? end_of_quotes(row, first + 1) : start;
}

// A quote that is never closed is an ordinary character.
std::size_t end_of_field(std::string_view row, std::size_t start, char delimiter) {
  const std::size_t after_quotes = skip_quotes(row, start);
  return std::min(row.find(delimiter, after_quotes == kNowhere ? start : after_quotes), row.size());
}

}  // namespace

std::vector<std::string_view> raw_fields(std::string_view row, char delimiter) {
  std::vector<std::string_view> fields;
  for (std::size_t start = 0; start <= row.size();) {
    const std::size_t end = end_of_field(row, start, delimiter);
    fields.push_back(row.substr(start, end - start));
    start = end + 1;
  }
  return fields;
}

std::string_view raw_field(std::string_view row, char delimiter, int index) {
  for (std::size_t start = 0; start <= row.size() && index >= 0; index--) {
    const std::size_t end = end_of_field(row, start, delimiter);
    if (index == 0) return row.substr(start, end - start);
    start = end + 1;
  }
  return {};
}

std::string_view unquoted(std::string_view raw, std::string& storage) {
  std::string_view content = trim(raw);
  if (content.size() < 2 || content.front() != '"' || content.back() != '"') return raw;
  content = content.substr(1, content.size() - 2);
  if (!contains(content, '"')) return content;
  storage.clear();
  for (std::size_t i = 0; i < content.size(); i++) {
    storage += content[i];
    if (content.substr(i).starts_with("\"\"")) i++;
  }
  return storage;
}

std::vector<std::string> field_values(std::string_view row, char delimiter) {
  std::vector<std::string> values;
  std::string storage;
  for (const std::string_view raw : raw_fields(row, delimiter)) {
    values.emplace_back(unquoted(raw, storage));
  }
  return values;
}

std::size_t count_plain_fields(std::string_view row) {
  if (contains(row, '"')) return 0;
  std::size_t count = 1;
  for (std::size_t at = row.find(','); at != kNowhere; at = row.find(',', at + 1)) count++;
  return count;
}

bool closes_field(std::string_view line, char delimiter) {
  const std::size_t end = end_of_quotes(line, 0);
  return end != kNowhere && (end == line.size() || line[end] == delimiter);
}

bool ends_in_quotes(std::string_view line, char delimiter, bool starts_in_quotes) {
  std::size_t at = starts_in_quotes ? end_of_quotes(line, 0) : skip_quotes(line, 0);
  while (at != kNowhere) {
    const std::size_t end = line.find(delimiter, at);
    if (end == kNowhere) return false;
    at = skip_quotes(line, end + 1);
  }
  return true;
}

}  // namespace nonagrid::io

namespace nonagrid {

void append_field(std::string_view field, std::string& out, char delimiter) {
  unsigned char needs_quotes = 0;
  for (const char c : field) {
    needs_quotes |= (c == delimiter) | (c == '"') | (c == '\n') | (c == '\r');
  }
  if (needs_quotes == 0) {
    out += field;
    return;
  }
  out += '"';
  for (const char c : field) out.append(c == '"' ? 2 : 1, c);
  out += '"';
}

}  // namespace nonagrid
