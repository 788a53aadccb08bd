#include "io/detection/detector.hpp"

#include "io/detection/line_kind.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/csv.hpp"
#include "io/syntax/line_search.hpp"

namespace nonagrid::io {
namespace {

// The rows of the smallest grid. Fewer may be a table's title, date and header.
constexpr int kRowsThatSettle = 4;
// How far above the first row a header may be.
constexpr std::size_t kLinesAbove = 16;

// A row that has lost its puzzle is known by its number, or by what a spreadsheet left of it.
bool may_be_header(std::span<const std::string> names) {
  // pandas numbers the columns that have no names.
  const bool is_numbered = to_number(names[0]) && !(names[0] == "0" && names[1] == "1");
  return !is_numbered && !contains(lowercase(names[0]), "e+") && !tells_of_failure(names[0]) &&
         std::ranges::count(names, "") <= 1;
}

// The delimiter under which a line is a header with a familiar name in it; or 0.
char header_delimiter(std::string_view line, const Settings& settings) {
  if (holds_document(line)) return 0;
  for (const char delimiter : kDelimiters) {
    const std::vector<std::string> names = names_in(line, delimiter);
    const auto is_familiar = [&](const std::string& name) { return names_a_grid(name, settings); };
    // A spreadsheet pads a title such as "Sudoku" with empty fields.
    const bool is_padded = 2 * std::ranges::count(names, "") > std::ssize(names);
    if (names.size() > 1 && std::ranges::any_of(names, is_familiar))
      return is_padded ? '\0' : delimiter;
  }
  return names_a_grid(names_in(line, ',')[0], settings) && !line.starts_with('#') ? ',' : 0;
}

// Under a familiar header, even a row with no puzzle counts, unless it is the first of a grid.
bool is_under_header(std::string_view row, std::string_view header, char delimiter,
                     const Settings& settings) {
  const char own_delimiter = row_delimiter(row, settings);
  if (is_comment(trim(row))) return own_delimiter == delimiter && !row.starts_with("# ");
  const std::size_t column_count = names_in(header, delimiter).size();
  if (column_count == 1) {
    return own_delimiter == 0 && !holds_document(trim(row)) &&
           (is_one_puzzle(row, settings) || tells_of_failure(row) ||
            (settings.answers && read_row(row, "").kind == Row::Kind::prose));
  }
  if (own_delimiter == delimiter) return true;
  return !is_table_padding(row) && !holds_document(trim(row)) &&
         header_delimiter(row, settings) == 0 &&
         (ends_in_quotes(row, delimiter, false) ||
          (raw_fields(row, delimiter).size() == column_count && read_row(row, "").width() != 9));
}

}  // namespace

void require_text(std::string_view line, const Settings& settings) {
  const auto is_control = [](char c) {
    return (c & 0xe0) == 0 && !is_space(c) && c != '\x1b' && c != '\x1a';
  };
  line = line.substr(0, kMaxRecordBytes);
  const bool has_mark = line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff");
  if (!has_mark && (std::ranges::none_of(line, is_control) ||
                    !find_cells(line.substr(0, 4096), settings).empty())) {
    return;
  }
  const std::string_view start = line.substr(0, 64);
  const auto zeros = std::ranges::count(start, '\0');
  const bool is_utf16 = has_mark || (std::abs(2 * zeros - std::ssize(start)) <= 1 &&
                                     std::ranges::count_if(start, is_control) == zeros);
  throw Error(is_utf16 ? "the text is UTF-16; save it as UTF-8" : "this is binary data, not text");
}

std::unique_ptr<Framer> Detector::take(Line line) {
  const Settings& settings = output_.settings();
  const Classified found(line, settings);
  const bool may_be_table = settings.allows(InputFormat::table) && found.kind != LineKind::blank;
  std::unique_ptr<Framer> framer = may_be_table ? as_table(line.text) : nullptr;
  if (!framer && !held_.empty() && found.kind != LineKind::puzzle)
    framer = cell_table_framer(output_, held_.back().text);
  grid_rows_ += found.kind == LineKind::row && found.row.kind == Row::Kind::cells;
  if (!framer && found.kind == LineKind::document) {
    const bool is_alone = !has_prose_ && grid_rows_ == 0 && !trim(found.text).starts_with('[') &&
                          trim(found.text.substr(0, found.start)).empty();
    framer = replay(is_alone ? document_framer(output_) : text_framer(output_), 0);
  }
  held_bytes_ += line.text.size() + sizeof(Held);
  if (!framer && (found.kind >= LineKind::puzzle || grid_rows_ == kRowsThatSettle ||
                  held_bytes_ > kMaxRecordBytes)) {
    framer = replay(text_framer(output_), 0);
  }
  if (framer) {
    framer->take(line);
    return framer;
  }
  if (may_be_table && !is_table_padding(found.text)) {
    const char delimiter = header_delimiter(found.text, settings);
    if (delimiter != 0 || found.kind != LineKind::comment) {
      header_delimiter_ = delimiter;
      header_ = delimiter != 0 ? held_.size() : kNowhere;
    }
  }
  has_prose_ |= found.kind == LineKind::prose;
  held_.push_back({std::string(line.text), line.number});
  return nullptr;
}

// The framer for a table of which this is the first row with a puzzle; or null.
std::unique_ptr<Framer> Detector::as_table(std::string_view row) {
  const Settings& settings = output_.settings();
  row = row.substr(0, kMaxRecordBytes);
  const auto names_at = [this](std::size_t header) {
    return header == kNowhere ? std::string_view() : held_[header].text;
  };
  for (const char delimiter : {',', ';', '\t'}) {
    if (std::ranges::count(row, delimiter) < 80 || is_comment(trim(row)) || holds_document(row))
      continue;
    const std::size_t header = find_header(row, delimiter);
    if (group_columns(names_at(header), row, delimiter).empty()) continue;
    return replay(table_framer(output_, names_at(header), delimiter),
                  header == kNowhere ? held_.size() : header + 1);
  }
  std::size_t header = header_;
  char delimiter = header_delimiter_;
  if (header == kNowhere || !is_under_header(row, held_[header].text, delimiter, settings)) {
    delimiter = is_comment(trim(row)) ? '\0' : row_delimiter(row, settings);
    if (delimiter == 0) return nullptr;
    header = find_header(row, delimiter);
  }
  const std::string_view names = names_at(header);
  // A row with an open quote shows its columns only when it is whole.
  const bool is_open = ends_in_quotes(row, delimiter, false);
  if (!is_open) begin_table(names, row, delimiter, output_);
  // Nothing says that every line is a row of a table that has no header, or only one column.
  const bool is_strict =
      contains(names, delimiter) || is_open || settings.format == InputFormat::table;
  return replay(is_strict ? table_framer(output_, names, delimiter) : text_framer(output_),
                header == kNowhere ? 0 : header + 1);
}

// The nearest line above with as many fields that is not a row; or `kNowhere`.
std::size_t Detector::find_header(std::string_view row, char delimiter) const {
  const std::size_t column_count = raw_fields(row, delimiter).size();
  for (std::size_t above = 1; above <= std::min(kLinesAbove, held_.size()); above++) {
    const std::size_t i = held_.size() - above;
    const std::vector<std::string> names = names_in(held_[i].text, delimiter);
    if (names.size() == column_count && !held_[i].text.starts_with('#') &&
        !is_table_padding(held_[i].text) && may_be_header(names)) {
      return i;
    }
  }
  return kNowhere;
}

std::unique_ptr<Framer> Detector::replay(std::unique_ptr<Framer> framer, std::size_t first) {
  for (Held& line : std::span(held_).subspan(first)) {
    framer->take({output_.keep(std::move(line.text)), line.number});
  }
  held_ = {};
  return framer;
}

std::unique_ptr<Framer> Detector::finish() {
  if (header_ != kNowhere && contains(held_[header_].text, header_delimiter_)) {
    throw Error("the table has a header but no rows");
  }
  return replay(text_framer(output_), 0);
}

}  // namespace nonagrid::io
