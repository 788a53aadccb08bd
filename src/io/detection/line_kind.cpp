#include "io/detection/line_kind.hpp"

#include <set>

#include "io/formats/variants/variants.hpp"
#include "io/rules_text.hpp"
#include "io/syntax/line_search.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kFailureWords =
    " n/a na nan null none nil undefined error err failed failure fail fatal exception traceback "
    "timeout timed missing invalid unknown skipped unsolvable malformed sorry segmentation killed "
    "aborted terminated cannot unable ";
constexpr std::string_view kSectionWords =
    " puzzle puzzles grid grids sudoku sudokus solution answer level set section part chapter ";
constexpr std::string_view kLevelWords =
    " easy medium moderate intermediate hard harder hardest difficult expert evil extreme fiendish "
    "diabolical simple beginner ";

std::vector<std::string_view> prose_words(std::string_view text) {
  return split(text, " \t,:.!?\"<>[]*");
}

// "#12" numbers a puzzle, and "#367" is mark-up in a row of pencil marks.
bool starts_with_hash_number(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789", 1);
  if (text.size() <= 30 || end < 2 || end > 8 || !contains(" \t,;:|", text[end])) return false;
  return std::ranges::count(text, '|') >= 2 || !find_cells(text.substr(end), {}).empty();
}

bool is_spreadsheet_error(std::string_view text) {
  const std::string_view field = text.substr(0, text.find_first_of(",;\t "));
  return field == "#N/A" || (field.starts_with('#') && contains("!?", field.back()) &&
                             consists_of(field, "#/0!?ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

// Cells among which '#' is the only empty mark.
bool has_hashes_for_blanks(std::string_view text) {
  if (!consists_of(text, "#123456789 \t,|")) return false;
  std::string dotted(text);
  std::ranges::replace(dotted, '#', '.');
  std::ranges::replace(dotted, '\t', ' ');
  const std::size_t cell_count = std::ranges::count_if(dotted, is_cell_character);
  const bool is_small = (cell_count == 4 || cell_count == 6) &&
                        cell_count == words_in(text).size() && std::ranges::count(text, '#') > 1;
  Row row;
  return read_common_row(dotted, row) || is_small ||
         (cell_count == kPlainLength && !contains(text, '|'));
}

}  // namespace

Classified::Classified(Line line, const Settings& settings, std::string_view symbols,
                       bool is_among_rows)
    : text(line.text) {
  if (settings.format == InputFormat::line || !read_common_row(text, row)) {
    kind = kind_of_text(line.text, settings, is_among_rows);
    if (kind != LineKind::row) return;
    kind = kind_of_row(settings, symbols.empty() ? settings.symbols : symbols);
  }
  row.line = line.number;
}

// Gives `row` for whatever is left.
LineKind Classified::kind_of_text(std::string_view line, const Settings& settings,
                                  bool is_among_rows) {
  text = tidy(line, storage_);
  const std::string_view trimmed = trim(text);
  // A row of empty tab-separated cells is not blank.
  const bool is_blank = trimmed.empty() && std::ranges::count(text, '\t') < 3;
  if (is_blank && !has_tags(line)) return LineKind::blank;
  if (is_blank || is_comment(trimmed) || find_tags(trimmed.substr(0, 16)) == 0) {
    return LineKind::comment;
  }
  if (settings.format == InputFormat::line) return LineKind::puzzle;
  if (starts_sdk_sections(trimmed)) return LineKind::sections;
  // Tidying must not touch the strings of a document.
  const std::string_view source = contains(line, '"') && !has_rules_tag(line) ? line : text;
  if (start = find_document(source, settings); start != kNowhere) {
    text = source;
    return LineKind::document;
  }
  if (line.size() > kMaxRecordBytes || read_status_line(text) || !find_solo_id(trimmed).empty()) {
    return LineKind::puzzle;
  }
  const std::string_view cells =
      settings.format == InputFormat::grid ? "" : find_cells(text, settings);
  if (holds_variant(text)) {
    const bool may_go_on = may_continue(trimmed) && !has_rules_field(text, settings);
    return may_go_on && !has_rules_tag(line) ? LineKind::variant : LineKind::puzzle;
  }
  const bool is_border =
      is_among_rows && (consists_of(cells, "-") || consists_of(cells, "*") ||
                        (consists_of(cells, ".") && side_for(cells.size()) == 0));
  const bool is_tagged = has_rules_tag(line) || (has_tags(text) && find_tags(text) > 16);
  return (!cells.empty() && !is_border) || is_tagged ? LineKind::puzzle : LineKind::row;
}

LineKind Classified::kind_of_row(const Settings& settings, std::string_view symbols) {
  is_failure = tells_of_failure(text);
  if (is_failure) return LineKind::prose;
  row = read_row(text, symbols);
  if (row.kind == Row::Kind::prose) {
    return is_exact_grid(trim(text), settings) ? LineKind::puzzle : LineKind::prose;
  }
  if (row.kind != Row::Kind::cells || row.width() <= kMaxSide) return LineKind::row;
  // So many words with none repeated are the names of columns, one for each cell.
  if (std::set(row.cells.begin(), row.cells.end()).size() < row.cells.size()) {
    return LineKind::puzzle;
  }
  row.kind = Row::Kind::border;
  return LineKind::row;
}

bool is_comment(std::string_view text) {
  if (text.starts_with("//") || text.starts_with("```") || text.starts_with('%')) return true;
  if (text.starts_with("-- ") && text.size() > 4 && (is_lower(text[3]) || is_lower(text[4])))
    return true;
  return text.starts_with('#') && !starts_with_hash_number(text) && !is_spreadsheet_error(text) &&
         !has_hashes_for_blanks(text);
}

bool tells_of_failure(std::string_view text) {
  text = trim(text);
  // The records may be numbered.
  const std::size_t number_end = std::min(text.find_first_not_of("0123456789"), text.size());
  if (number_end > 0 && number_end + 3 < text.size() && is_space(text[number_end]) &&
      !is_cell_character(text[number_end + 1]) && std::ranges::count(text, ' ') < 6) {
    text = trim(text.substr(number_end));
  }
  if (text == "-" || text == "?" || text == "???" || text == "- ~" || text == "\"\"" ||
      is_spreadsheet_error(text))
    return true;
  if (text.find_first_of("=;{") != kNowhere) return false;  // source code
  const std::string lower = lowercase(text.substr(0, 80));
  const std::vector<std::string_view> words = prose_words(lower);
  if (words.empty()) return false;
  // A row may start with "NA" or "None".
  const bool is_row = words[0].size() <= 4 && words[0][0] == 'n' &&
                      (std::ranges::count(text, ' ') >= 3 || std::ranges::count(text, '\t') >= 3 ||
                       std::ranges::count(text, ',') >= 3);
  const bool is_null_field = words.size() >= 2 && words.size() <= 3 &&
                             is_listed(words.back(), " null ~ ") &&
                             (words.end()[-2] == "-" || names_a_puzzle(words.end()[-2], {}));
  return (is_listed(words[0], kFailureWords) && !is_row) || is_null_field ||
         lower.starts_with("could not") || words.back() == "failed" ||
         lower.starts_with("no solution") || lower.starts_with("no puzzle") ||
         lower.ends_with("not found") || (words[0].ends_with("error") && contains(lower, ':'));
}

bool names_a_section(std::string_view text) {
  const std::string lower = lowercase(text.substr(0, 80));
  const std::vector<std::string_view> words = prose_words(lower);
  return words.size() <= 4 && !is_lower(text[0]) && std::ranges::any_of(words, [](auto word) {
           return is_listed(word, kSectionWords) || names_a_level(word);
         });
}

bool names_a_level(std::string_view word) { return is_listed(lowercase(word), kLevelWords); }

}  // namespace nonagrid::io
