#include "io/grid/tokens.hpp"

#include <array>
#include <optional>

#include "io/formats/candidates.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

using Pieces = std::vector<std::string_view>;

// Without a comment or LaTeX's line end after the row, or a mail's quotation marks before it.
std::string_view without_remarks(std::string_view line) {
  // Where '#' is the empty mark, it opens no comment.
  const std::size_t hash = line.find(" # ");
  if (hash != kNowhere && !consists_of(line, "#123456789 \t,|")) line = line.substr(0, hash);
  for (const std::string_view opener : {"//", " <- ", " % ", "\\\\", "\\n"}) {
    const std::size_t at = line.find(opener);
    if (at != kNowhere && (opener != " <- " || !contains(line.substr(at), '(')))
      line = line.substr(0, at);
  }
  // MATLAB continues a line with dots.
  if (line.ends_with("; ...") && !contains(line.substr(0, line.size() - 3), '.'))
    line.remove_suffix(5);
  while (line.starts_with('>')) line.remove_prefix(1);
  const bool is_yaml_item =
      trim(line).starts_with("- ") && std::ranges::count(trim(line), ' ') == 1;
  if (is_yaml_item) line = trim(line).substr(2);
  if (line.ends_with("|.") && std::ranges::count(line, '|') == 10) line.remove_suffix(1);
  return line;
}

// In source code, the only list of a line is the row: "r1 <- c(1, 4, NA, ...)" or "- [0, 3, ...]".
std::string_view only_list_in(std::string_view line) {
  const std::size_t open = line.find_last_of("([{");
  const std::size_t start = open == kNowhere ? 0 : open + 1;
  const std::string_view list = line.substr(start, line.find_first_of(")]}", start) - start);
  const auto is_comma = [](char c) { return c == ','; };
  const auto commas = std::ranges::count_if(list, is_comma);
  const int fewest_commas = open != kNowhere && trim(line.substr(0, open)).empty() ? 2 : 3;
  // Other arguments may follow the bracket that closes a grid: "..., NA), nrow=9, ncol=9)".
  if (open == kNowhere && commas >= fewest_commas && contains(line, '=') && !contains(list, '='))
    return list;
  return commas >= fewest_commas && std::ranges::count_if(line, is_comma) <= commas + 2 ? list
                                                                                        : line;
}

// Where the text after a label such as "Row 3:", "A =" or "<tr>" starts; or 0.
std::size_t label_length(std::string_view line) {
  const std::size_t end = line.find_first_of(":=}>");
  const std::string_view label = trim(line.substr(0, end == kNowhere ? 0 : end));
  const bool is_name = std::ranges::any_of(label, is_letter) && !contains(label, "..") &&
                       (label.size() > 1 || line[end] == '=');
  return is_name ? end + 1 : 0;
}

// "003020600" and "2.. 1.5 ..3" are a cell a character; "5 3 . 12" and "19 2 367" a cell a word.
Spacing spacing_of(const Pieces& words) {
  const auto is_single = [](std::string_view word) { return word.size() == 1; };
  const auto is_like_first = [&](std::string_view word) { return word.size() == words[0].size(); };
  if (2 * std::ranges::count_if(words, is_single) >= std::ssize(words)) return Spacing::separators;
  if (words.size() <= 4) {
    // Numbers such as "01" and "1*" are not runs of cells.
    const auto is_starred = [](std::string_view word) {
      return word.size() == 2 && is_alphanumeric(word[0]) && word[1] == '*';
    };
    const bool are_cells = words.size() == 4 && (std::ranges::any_of(words, is_single) ||
                                                 std::ranges::all_of(words, is_starred));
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

// A small whole number written as a floating-point one: "5.", "12.0" or "1.200e+01".
std::optional<Word> whole_number_in(std::string_view word) {
  const bool is_tens = word.ends_with("e+01") || word.ends_with("E+01");
  const bool has_exponent = is_tens || word.ends_with("e+00") || word.ends_with("E+00");
  if (has_exponent) word.remove_suffix(4);
  const std::size_t point = std::min(word.find('.'), word.size());
  if (point == 0 || point > 2 || (point == word.size() && !has_exponent)) return std::nullopt;
  Word number(word.substr(0, point));
  std::string_view fraction = word.substr(std::min(point + 1, word.size()));
  if (is_tens) number += fraction.empty() ? '0' : fraction[0];
  if (is_tens && !fraction.empty()) fraction.remove_prefix(1);
  if (!std::ranges::all_of(number, is_digit) || !consists_of(fraction, "0")) return std::nullopt;
  return number;
}

Row row_of_words(const Pieces& words) {
  Row row;
  // Only a whole row tells NumPy's "5." from a 5 that touches a dot.
  const auto is_float = [](std::string_view word) { return whole_number_in(word).has_value(); };
  const bool are_floats = std::ranges::all_of(words, is_float) &&
                          (words.size() >= 4 || (words.size() == 3 && words[0].size() > 2));
  row.spacing = are_floats ? Spacing::separators : spacing_of(words);
  row.cells.reserve(16);
  for (const std::string_view word : words) {
    if (row.spacing == Spacing::none) {
      for (const char c : word) row.cells.emplace_back(1, c);
    } else if (!are_floats && word.size() < 9 && contains(word, '.') && word != ".." &&
               !word.ends_with(".0")) {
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
std::optional<Row> row_of_places(const Pieces& boxes, bool is_framed) {
  if (boxes.size() != 3) return std::nullopt;
  const std::size_t width = boxes[1].size();
  // At 4 or 8 characters a box, a digit's place does not tell its column.
  if (width < 3 || width > 13 || width == 4 || width == 8) return std::nullopt;
  Row row{.cells = std::vector<Word>(9)};
  for (std::size_t box = 0; box < 3; box++) {
    const std::string_view text = boxes[box];
    if (is_framed && text.size() != width) return std::nullopt;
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
  const auto is_one_cell = [](std::string_view part) {
    return trim(part).size() <= (trim(part).starts_with("**") ? 6 : 2);  // Markdown's bold
  };
  std::optional<Row> other = parts.size() > 3 && std::ranges::all_of(parts, is_one_cell)
                                 ? row_of_fields(parts)
                                 : row_of_places(parts, std::ranges::count(line, '|') >= 4);
  return other ? *std::move(other) : row;
}

Row split_row(std::string_view line) {
  if (contains(line, '|')) {
    Row row = row_between_bars(line);
    row.parts = static_cast<int>(split(trim(line), "|").size());
    return row;
  }
  for (const char delimiter : {',', ';', '\t', '&'}) {
    if (!contains(line, delimiter)) continue;
    // In a literal, the comma after the row is not another field.
    const std::string_view fields = line.substr(0, line.find_last_of("]}"));
    if (std::optional<Row> row = row_of_fields(cut(fields, delimiter))) return *std::move(row);
  }
  return row_of_words(words_in(line));
}

constexpr bool separates_cells(char c) {
  return is_space(c) || c == '|' || c == '!' || c == ',' || c == ';' || c == ':' || c == '/' ||
         c == '[' || c == ']' || c == '{' || c == '}' || c == '"' || c == '\'' || c == '&';
}

Row row_in(std::string_view line, std::string_view symbols) {
  const bool has_symbols =
      std::ranges::any_of(line, is_alphanumeric) || contains(line, "()") || contains(line, '?');
  if (!has_symbols && (contains(line, '+') || contains(line, '='))) return {Row::Kind::border};
  Row row = split_row(line);
  row.kind = has_symbols ? kind_with_symbols(row, line, symbols) : kind_without_symbols(row, line);
  return row;
}

// A label may stand before a row that is plainly one.
std::optional<Row> row_after_label(std::string_view line, std::string_view symbols) {
  const std::size_t length = label_length(line);
  if (length == 0) return std::nullopt;
  const std::string label = lowercase(trim(line.substr(0, length - 1)));
  const bool names_row = is_digit(label.back()) && consists_of(label, "row 0123456789");
  Row row = row_in(line.substr(length), symbols);
  const auto is_short = [](const Word& word) { return word.size() <= 2; };
  const bool is_spaced = row.spacing == Spacing::separators && row.width() >= 4 &&
                         std::ranges::all_of(row.cells, is_short) &&
                         std::ranges::any_of(row.cells, is_empty_word);
  const bool is_plain = row.width() == 9 || row.width() > kMaxSide || is_spaced;
  if (row.kind < Row::Kind::filler || (!names_row && !is_plain)) return std::nullopt;
  if (!names_row && row.spacing == Spacing::none &&
      std::ranges::any_of(line.substr(length), is_letter)) {
    return std::nullopt;
  }
  row.has_label = !names_row;
  return row;
}

// Nine cells that stand among words or code, as in "003020600  start here" or `s = "003020600" +`.
std::optional<Row> row_among_words(std::string_view line) {
  const auto is_other = [](char c) { return !is_digit(c) && !contains("._ ,|", c); };
  for (auto end = line.begin(); end != line.end();) {
    const auto start = std::find_if_not(end, line.end(), is_other);
    end = std::find_if(start, line.end(), is_other);
    const bool touches_word =
        (start != line.begin() && is_letter(start[-1]) && start != end && *start != ' ') ||
        (end != line.end() && is_letter(*end) && end[-1] != ' ');
    Row row;
    if (touches_word || !read_common_row({start, end}, row) || row.kind != Row::Kind::cells)
      continue;
    // A long number alone may be an id.
    const bool is_quoted = end != line.end() && contains("\"'", *end);
    if (row.spacing == Spacing::none && !is_quoted &&
        std::ranges::count_if(row.words(), is_empty_word) < 3 &&
        (start != line.begin() || end != line.end())) {
      continue;
    }
    row.cells = row.words();
    row.has_label = std::any_of(line.begin(), start, is_letter);
    return row;
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string_view> words_in(std::string_view text) {
  Pieces words;
  words.reserve(16);
  for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
    while (end < text.size() && !separates_cells(text[end])) end++;
    if (end > start) words.push_back(text.substr(start, end - start));
  }
  return words;
}

Word plain_word(std::string_view word) {
  if (word.size() < 2) return Word(word);
  if (std::optional<Word> number = whole_number_in(word)) return *std::move(number);
  const std::string lower = word.size() <= 4 ? lowercase(word) : "";
  return is_listed(lower, " none null nan nil na ") || word == "undefined" ? "." : Word(word);
}

bool is_ruler(std::span<const Word> words) {
  if (words.size() < 9) return false;
  // What counts up may have a letter or mark-up around it, as in "R1" and "**A**".
  const std::size_t at = words[0].find_last_of("01Aa");
  if (at == kNowhere) return false;
  const char first = words[0][at];
  for (int i = 1; i < std::ssize(words); i++) {
    const Word expected = Word(words[0]).replace(
        at, 1, is_digit(first) ? std::to_string(first - '0' + i) : Word(1, first + i));
    // Some setters skip the letter I.
    if (words[i] != expected && !(i == 8 && lowercase(words[i]) == "j")) return false;
  }
  return true;
}

bool read_common_row(std::string_view line, Row& row) {
  constexpr std::size_t kLongest = 40;
  if (line.size() < 9 || line.size() > kLongest) return false;
  if (line[1] == '-' || line[1] == '=') {
    if (!consists_of(line, "-+=") || consists_of(line, "-")) return false;
    row.kind = Row::Kind::border;
    return true;
  }
  char cells[kLongest];
  int count = 0;
  // Bit n is set if a space or comma, or a bar, stands after n cells.
  std::uint64_t gaps = 0;
  std::uint64_t bars = 0;
  int delimiters = 0;
  for (const char c : line) {
    if (is_digit(c) || c == '.' || c == '_') {
      cells[count++] = c;
    } else if (c == '|') {
      bars |= std::uint64_t{1} << count;
    } else if (c == ' ' || (c == ',' && ++delimiters == count)) {
      gaps |= std::uint64_t{1} << count;
    } else {
      return false;
    }
  }
  constexpr std::uint64_t kAll = 0b111111110;
  constexpr std::uint64_t kThrees = 0b1001000;
  const std::uint64_t inner = (gaps | bars) & kAll;
  const std::string_view text(cells, 9);
  if (count != 9 || (inner != 0 && inner != kThrees && inner != kAll) ||
      ((bars & kAll) != 0 && (bars & kAll) != kThrees) || (delimiters != 0 && delimiters != 8) ||
      text == "_________" || (inner == kAll && (text == "123456789" || text == "012345678"))) {
    return false;
  }
  row.kind = Row::Kind::cells;
  row.spacing = inner == kAll ? Spacing::separators : Spacing::none;
  row.has_ss_style = (bars & kAll) != 0 && (gaps & kAll) == 0;
  row.text = text;
  return true;
}

Row read_row(std::string_view line, std::string_view symbols) {
  const std::string_view code = without_remarks(line);
  const std::string_view bare = only_list_in(code);
  std::optional<Row> row = row_after_label(bare, symbols);
  if (!row) row = row_in(bare, symbols);
  const bool is_dressed = contains(bare, '"') || contains(bare, '(');
  if (row->kind == Row::Kind::prose || (is_dressed && row->width() < 4)) {
    row = row_among_words(bare).value_or(*row);
  }
  row->has_label |= std::any_of(code.begin(), bare.begin(), is_letter);
  if (row->cells.empty() && row->kind == Row::Kind::cells) row->kind = Row::Kind::prose;
  row->text = line;
  return *std::move(row);
}

}  // namespace nonagrid::io
