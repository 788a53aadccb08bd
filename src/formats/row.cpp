#include "formats/row.hpp"

#include <array>
#include <bitset>
#include <optional>

#include "formats/candidates.hpp"
#include "formats/text.hpp"

namespace nonagrid::formats {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr bool separates_cells(char c) {
  return is_space(c) || c == '|' || c == '!' || c == ',' || c == ';' || c == ':' || c == '/' ||
         c == '[' || c == ']' || c == '{' || c == '}' || c == '"' || c == '\'' || c == '&';
}

Pieces words_in(std::string_view text) {
  Pieces words;
  words.reserve(16);
  for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
    while (end < text.size() && !separates_cells(text[end])) end++;
    if (end > start) words.push_back(text.substr(start, end - start));
  }
  return words;
}

// Without a comment after the row, or a mail's quotation mark or "Row 3:" before it.
std::string_view without_remarks(std::string_view line) {
  for (const std::string_view opener : {" # ", "//", " <-"}) {
    line = line.substr(0, line.find(opener));
  }
  while (line.starts_with('>')) line.remove_prefix(1);
  const std::size_t colon = line.find(':');
  if (colon != kNowhere) {
    const std::string label = lowercase(trim(line.substr(0, colon)));
    const bool is_numbered = !label.empty() && is_digit(label.back());
    const bool names_row =
        label.starts_with('r') && is_numbered && consists_of(label, "row 0123456789");
    const bool names_grid = std::ranges::any_of(label, is_letter) && line.size() - colon > 81;
    if (names_row || names_grid) line.remove_prefix(colon + 1);
  }
  // A Python tuple.
  const std::string_view bare = trim(line);
  if (bare.starts_with('(') && std::ranges::count(bare, ',') >= 3) {
    const std::size_t start = bare.find_first_not_of("( ");
    if (start != kNowhere) line = bare.substr(start, bare.find(')') - start);
  }
  return line;
}

// "003020600" and "2.. 1.5 ..3" are a cell a character; "5 3 . 12" and "19 2 367" a cell a word.
Spacing spacing_of(const Pieces& words) {
  const auto is_single = [](std::string_view word) { return word.size() == 1; };
  const auto is_like_first = [&](std::string_view word) { return word.size() == words[0].size(); };
  if (2 * std::ranges::count_if(words, is_single) >= std::ssize(words)) return Spacing::separators;
  if (words.size() <= 4) {
    // Numbers such as "01" and "1*" are not runs of cells.
    const bool are_cells = words.size() == 4 && std::ranges::any_of(words, is_single);
    return are_cells ? Spacing::separators : Spacing::none;
  }
  if (!std::ranges::all_of(words, is_like_first)) return Spacing::separators;
  const std::size_t length = words[0].size();
  if (words.size() * length == 81) {
    const bool are_marks =
        std::ranges::all_of(words, is_sukaku_cell) && !digits_in(words[0]).empty();
    return are_marks ? Spacing::separators : Spacing::none;
  }
  return words.size() < 8 && length > 2 ? Spacing::none : Spacing::separators;
}

// Columns of numbers may touch, as in ".10".
void add_touching_cells(std::string_view word, std::vector<Word>& cells) {
  for (std::size_t start = 0; start < word.size();) {
    const std::size_t end = word[start] == '.' ? start + 1 : word.find('.', start);
    cells.emplace_back(word.substr(start, end - start));
    start = end;
  }
}

Row row_of_words(const Pieces& words) {
  Row row;
  // NumPy prints floating-point cells as "5." and "0.", and pandas as "5.0".
  const auto is_float = [](std::string_view word) {
    const std::size_t point = word.find_first_not_of("0123456789");
    return point > 0 && point != kNowhere &&
           (word.substr(point) == "." || word.substr(point) == ".0");
  };
  const bool are_floats = words.size() >= 4 && std::ranges::all_of(words, is_float);
  row.spacing = are_floats ? Spacing::separators : spacing_of(words);
  row.cells.reserve(16);
  for (const std::string_view word : words) {
    if (row.spacing == Spacing::none) {
      for (const char c : word) row.cells.emplace_back(1, c);
    } else if (are_floats) {
      row.cells.emplace_back(word.substr(0, word.find('.')));
    } else if (word.size() < 9 && contains(word, '.') && word != ".." && !word.ends_with(".0")) {
      add_touching_cells(word, row.cells);
    } else {
      row.cells.push_back(plain_word(word));
    }
  }
  return row;
}

// Where each cell has a field of its own, an empty field is an empty cell.
std::optional<Row> row_of_fields(const Pieces& fields) {
  if (fields.size() < 4) return std::nullopt;
  Row row;
  bool has_long_word = false;
  for (const std::string_view field : fields) {
    const Pieces words = words_in(field);
    if (words.size() > 1 && fields.size() != 9) return std::nullopt;
    row.cells.push_back(words.empty() ? ""
                                      : plain_word(words.size() == 1 ? words[0] : trim(field)));
    has_long_word |= row.cells.back().size() > 2;
  }
  const auto is_blank = [](const Word& word) { return word.empty(); };
  if (std::ranges::none_of(row.cells, is_blank) && has_long_word) return std::nullopt;
  // If empty cells are written out, empty fields are only padding.
  const auto is_written = [](const Word& word) { return !word.empty() && is_empty_word(word); };
  const std::span<const Word> after_label = std::span(row.cells).subspan(1);
  if (row.width() != 9 && std::ranges::any_of(after_label, is_written) && !is_ruler(after_label)) {
    std::erase_if(row.cells, is_blank);
  }
  return row;
}

// Three boxes in which a space is an empty cell, as in "| 5 3   |   7   |       |".
std::optional<Row> row_of_places(const Pieces& boxes) {
  if (boxes.size() != 3) return std::nullopt;
  const std::size_t width = boxes[1].size();
  // At 4 or 8 characters a box, a digit's place does not tell its column.
  if (width < 3 || width > 13 || width == 4 || width == 8) return std::nullopt;
  Row row{.cells = std::vector<Word>(9)};
  for (std::size_t box = 0; box < 3; box++) {
    const std::string_view text = boxes[box];
    for (std::size_t i = 0; i < text.size(); i++) {
      if (text[i] == ' ') continue;
      // The first box is measured from its right, since it may have lost spaces on its left.
      const std::size_t place = box == 0 ? i + width - text.size() : i;
      const bool is_between_cells =
          (width == 5 && place % 2 == 1) || (width == 7 && place % 2 == 0);
      if (place >= width || is_between_cells || !is_alphanumeric(text[i]) || text[i] == '0') {
        return std::nullopt;
      }
      Word& cell = row.cells[3 * box + 3 * place / width];
      if (!cell.empty()) return std::nullopt;
      cell = text[i];
    }
  }
  return row;
}

Row row_between_bars(std::string_view line) {
  Pieces parts = cut(line, '|');
  const auto span_of = [](const Pieces& pieces) {
    return std::string_view(pieces.front().begin(), pieces.back().end());
  };
  // A label may stand before the first bar, and a remark after the last.
  if (parts.size() > 4 && words_in(parts.front()).size() <= 1 && trim(parts.front()).size() <= 2) {
    const Pieces inner(parts.begin() + 1, parts.end() - 1);
    const bool is_framed = trim(parts.front()).empty() && trim(parts.back()).empty();
    const bool has_nine = inner.size() == 3 && row_of_words(words_in(span_of(inner))).width() == 9;
    const bool is_labelled =
        inner.size() == 3 && inner[1].size() >= 3 && trim(parts.back()).empty();
    if ((is_framed && parts.size() != 9) || has_nine || is_labelled) parts = inner;
  }
  if (parts.size() == 4) {
    if (trim(parts.back()).empty()) parts.pop_back();
    if (trim(parts.front()).empty()) parts.erase(parts.begin());
  }
  Row row = row_of_words(words_in(span_of(parts)));
  row.has_ss_style = parts.size() == 3 && row.spacing == Spacing::none && parts[1].size() == 3;
  if (row.width() == 9 && parts.size() == 3) return row;
  const auto is_one_cell = [](std::string_view part) { return trim(part).size() <= 2; };
  std::optional<Row> other = parts.size() > 3 && std::ranges::all_of(parts, is_one_cell)
                                 ? row_of_fields(parts)
                                 : row_of_places(parts);
  return other ? *std::move(other) : row;
}

Row split_row(std::string_view line) {
  if (contains(line, '|')) {
    Row row = row_between_bars(line);
    row.parts = static_cast<int>(split(trim(line), "|").size());
    return row;
  }
  for (const char delimiter : {',', ';', '\t'}) {
    if (!contains(line, delimiter)) continue;
    // In a literal, the comma after the row is not another field.
    const std::string_view fields = line.substr(0, line.find_last_of("]}"));
    if (std::optional<Row> row = row_of_fields(cut(fields, delimiter))) return *std::move(row);
  }
  return row_of_words(words_in(line));
}

// Letters are cells if they are of one case, could be in an alphabet this long, and hardly repeat.
bool are_letter_cells(const Row& row, std::string_view line, std::string_view symbols) {
  std::bitset<128> seen;
  int repeats = 0;
  for (const Word& word : row.cells) {
    const auto at = std::ranges::find_if(word, is_alphanumeric);
    if (word.size() > 1 && std::ranges::count_if(word, is_alphanumeric) != 1) return false;
    if (at == word.end() && !is_empty_word(word)) return false;
    if (at == word.end() || !is_letter(*at) || contains(symbols, *at)) continue;
    if (to_lower(*at) - 'a' > row.width() + 1) return false;
    repeats += seen[*at];
    seen[*at] = true;
  }
  const bool has_both_cases = (seen >> 'a').any() && (seen << (128 - 'a')).any();
  const Pieces words = words_in(line);
  const auto is_like_first = [&](std::string_view word) { return word.size() == words[0].size(); };
  const bool is_regular = row.spacing != Spacing::none || std::ranges::all_of(words, is_like_first);
  const int least_width = symbols.empty() ? 4 : 1;
  return row.width() >= least_width && is_regular && !has_both_cases &&
         (repeats <= 2 || std::ranges::count_if(line, is_empty_mark) > 2);
}

// Such as "2024-01-15", "27/08/2009", "12:30" or the rating "7.2/1.2/1.2".
bool is_date_or_rating(std::string_view line) {
  const Pieces parts = split(line, "-.");
  const bool is_date = line.size() == 10 && parts.size() == 3 && parts[1].size() == 2 &&
                       (parts[0].starts_with("20") || parts[2].starts_with("20")) &&
                       parts[0].size() % 2 == 0 && parts[2].size() % 2 == 0;
  return is_date ||
         (line.size() <= 20 && contains(line, '/') && std::ranges::count(line, '/') <= 2) ||
         (line.size() <= 20 && std::ranges::count(line, ':') == 1);
}

// Such as a spreadsheet's "4,,n/a,,,,8,,5".
bool has_one_bad_cell(const Row& row) {
  const auto is_good = [](const Word& word) {
    return word.empty() || (word.size() == 1 && is_cell_character(word[0]));
  };
  return row.width() == 9 && row.spacing == Spacing::separators &&
         std::ranges::count_if(row.cells, is_good) == 8 && std::ranges::count(row.cells, "") <= 6;
}

// A line that is mostly cell characters is a row, even a damaged one, unless it is short and has a
// word in it, like "Grid 12345".
bool are_digit_cells(const Row& row, std::string_view line) {
  std::ptrdiff_t characters = 0;
  std::ptrdiff_t cell_characters = 0;
  for (const Word& word : row.cells) {
    characters += std::ssize(word);
    cell_characters += std::ranges::count_if(word, is_cell_character);
  }
  if (characters == cell_characters) return !is_date_or_rating(trim(line));
  if (has_one_bad_cell(row)) return true;

  const auto is_x = [](const Word& word) { return word == "x" || word == "X" || word == "?"; };
  cell_characters += row.width() == 9 ? std::ranges::count_if(row.cells, is_x) : 0;
  const auto has_digit = [](const Word& word) {
    return word == "()" || std::ranges::any_of(word, is_digit);
  };
  const auto is_word = [](std::string_view word) {
    word.remove_prefix(std::min(word.find_first_not_of("(<*-_#="), word.size()));
    return word.size() >= 2 && is_letter(word[0]) && is_letter(word[1]) &&
           !consists_of(word, "xX123456789");
  };
  const bool are_marks = row.spacing == Spacing::separators && row.width() >= 8 &&
                         std::ranges::all_of(row.cells, has_digit);
  // A header such as "c1,c2,c3" has a digit in every word too.
  const auto is_name = [](const Word& word) { return is_letter(word[0]); };
  if (are_marks) return !std::ranges::all_of(row.cells, is_name);
  const bool has_words = std::ranges::any_of(words_in(line), is_word) || contains(line, '=');
  const auto digit_count = std::ranges::count_if(line, is_digit);
  return 2 * cell_characters > characters && (!has_words || (row.width() > 64 && digit_count > 16));
}

}  // namespace

Word plain_word(std::string_view word) {
  if (word.size() < 3) return Word(word);
  if (word.size() <= 4 && word.ends_with(".0") && is_digit(word[0])) word.remove_suffix(2);
  const std::string lower = word.size() <= 4 ? lowercase(word) : "";
  return lower == "none" || lower == "null" || lower == "nan" || lower == "nil" ? "." : Word(word);
}

bool is_ruler(std::span<const Word> words) {
  if (words.size() < 9 || words[0].size() != 1 || !contains("01Aa", words[0][0])) return false;
  const char first = words[0][0];
  for (int i = 1; i < std::ssize(words); i++) {
    const Word expected = is_digit(first) ? std::to_string(first - '0' + i) : Word(1, first + i);
    // Some setters skip the letter I.
    if (words[i] != expected && !(i == 8 && to_lower(words[i][0]) == 'j')) return false;
  }
  return true;
}

std::optional<Row> read_common_row(std::string_view line) {
  const auto is_plain = [](char c) { return is_digit(c) || c == '.'; };
  const auto is_rule = [](char c) { return c == '-' || c == '+' || c == '='; };
  if (std::ranges::all_of(line, is_rule) && !consists_of(line, "-")) return Row{Row::Kind::border};
  // With a dot for each cell.
  std::array<char, 32> outline{};
  if (line.size() > outline.size()) return std::nullopt;
  std::ranges::replace_copy_if(line, outline.begin(), is_plain, '.');
  constexpr std::string_view kOutlines[] = {".........", ". . . . . . . . .",
                                            ". . . | . . . | . . .", "| . . . | . . . | . . . |"};
  if (std::ranges::count(kOutlines, std::string_view(outline.data(), line.size())) == 0)
    return std::nullopt;
  Row row{.kind = Row::Kind::cells,
          .spacing = line.size() == 9 ? Spacing::none : Spacing::separators,
          .parts = contains(line, '|') ? 3 : 0};
  row.cells.reserve(9);
  for (const char c : line) {
    if (is_plain(c)) row.cells.emplace_back(&c, 1);
  }
  return row;
}

Row read_row(std::string_view line, std::string_view symbols) {
  line = without_remarks(line);
  const bool has_symbols =
      std::ranges::any_of(line, is_alphanumeric) || contains(line, "()") || contains(line, '?');
  if (!has_symbols && line.find_first_of("+=") != kNowhere) return {Row::Kind::border};
  Row row = split_row(line);
  if (has_symbols) {
    const bool are_cells = are_digit_cells(row, line) || (std::ranges::any_of(line, is_letter) &&
                                                          are_letter_cells(row, line, symbols));
    row.kind = are_cells && !row.cells.empty() ? Row::Kind::cells : Row::Kind::prose;
    return row;
  }
  const auto is_like_first = [&](const Word& word) { return word == row.cells[0]; };
  if (std::ranges::any_of(line, [](char c) { return (c & 0x80) != 0; })) {
    row.kind = Row::Kind::prose;
  } else if (std::ranges::count(row.cells, ".") == 9 && row.width() <= 13) {
    row.kind = Row::Kind::cells;
  } else if (row.cells.empty() || !is_empty_word(row.cells[0]) ||
             !std::ranges::all_of(row.cells, is_like_first)) {
    row.kind = Row::Kind::border;
  } else {
    row.kind = row.cells[0].starts_with('.') ? Row::Kind::cells : Row::Kind::filler;
  }
  return row;
}

}  // namespace nonagrid::formats
