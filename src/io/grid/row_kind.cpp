// Telling a row of cells from a title or a border, once a line has been cut into words.
#include <bitset>

#include "io/grid/tokens.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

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
  const std::vector<std::string_view> words = words_in(line);
  const auto is_like_first = [&](std::string_view word) { return word.size() == words[0].size(); };
  const bool is_regular = row.spacing != Spacing::none || std::ranges::all_of(words, is_like_first);
  const int least_width = symbols.empty() ? 4 : 1;
  return row.width() >= least_width && is_regular && !has_both_cases &&
         (repeats <= 2 || std::ranges::count_if(line, is_empty_mark) > 2);
}

// Such as "2024-01-15", "27/08/2009", "12:30" or the rating "7.2/1.2/1.2".
bool is_date_or_rating(std::string_view line) {
  const std::vector<std::string_view> parts = split(line, "-.");
  const bool is_date = line.size() == 10 && parts.size() == 3 && parts[1].size() == 2 &&
                       (parts[0].starts_with("20") || parts[2].starts_with("20")) &&
                       parts[0].size() % 2 == 0 && parts[2].size() % 2 == 0;
  return is_date || (line.size() <= 20 && std::ranges::count(line, '/') == 2) ||
         (line.size() <= 7 && (contains(line, '/') || contains(line, ':')));
}

// Such as a spreadsheet's "4,,n/a,,,,8,,5".
bool has_one_bad_cell(const Row& row) {
  const auto is_good = [](const Word& word) {
    return word.empty() || (word.size() == 1 && is_cell_character(word[0]));
  };
  return row.width() == 9 && row.spacing == Spacing::separators &&
         std::ranges::count_if(row.cells, is_good) == 8 && std::ranges::count(row.cells, "") <= 6;
}

// Pencil marks carry all sorts of mark-up, but a header such as "c1,c2,c3" is not a row of them.
bool are_marked_up_candidates(const Row& row) {
  const auto has_digit = [](const Word& word) {
    return word == "()" || std::ranges::any_of(word, is_digit);
  };
  const auto is_name = [](const Word& word) { return is_letter(word[0]); };
  return row.spacing == Spacing::separators && row.width() >= 8 &&
         std::ranges::all_of(row.cells, has_digit) && !std::ranges::all_of(row.cells, is_name);
}

bool has_a_word(std::string_view line) {
  const auto is_word = [](std::string_view word) {
    word.remove_prefix(std::min(word.find_first_not_of("(<*-_#="), word.size()));
    return word.size() >= 2 && is_letter(word[0]) && is_letter(word[1]) &&
           !consists_of(word, "xX123456789");
  };
  return contains(line, '=') || std::ranges::any_of(words_in(line), is_word);
}

// A line that is mostly cell characters is a row, even a damaged one, unless it is short and has a
// word in it, like "Grid 12345".
bool are_digit_cells(const Row& row, std::string_view line) {
  std::ptrdiff_t characters = 0;
  std::ptrdiff_t cell_characters = 0;
  for (const Word& word : row.cells) {
    const bool may_be_empty =
        word == "#" || (row.width() == 9 && word.size() == 1 && contains(kRareEmptyMarks, word[0]));
    characters += std::ssize(word);
    cell_characters += may_be_empty ? 1 : std::ranges::count_if(word, is_cell_character);
  }
  if (characters == cell_characters) return !is_date_or_rating(trim(line));
  if (has_one_bad_cell(row) || are_marked_up_candidates(row)) return true;
  const bool is_long = row.width() > kMaxSide && std::ranges::count_if(line, is_digit) > 16;
  return 2 * cell_characters > characters && (is_long || !has_a_word(line));
}

}  // namespace

Row::Kind kind_with_symbols(const Row& row, std::string_view line, std::string_view symbols) {
  if (row.cells.empty()) return Row::Kind::prose;
  const bool are_cells = are_digit_cells(row, line) || (std::ranges::any_of(line, is_letter) &&
                                                        are_letter_cells(row, line, symbols));
  return are_cells ? Row::Kind::cells : Row::Kind::prose;
}

Row::Kind kind_without_symbols(const Row& row, std::string_view line) {
  const auto is_foreign = [](char c) { return (c & 0x80) != 0 || (c < ' ' && !is_space(c)); };
  if (std::ranges::any_of(line, is_foreign)) return Row::Kind::prose;
  // Up to four upright borders may stand among the dots, as in "* . . . * . . . * . . . *".
  if (std::ranges::count(row.cells, ".") == 9 && row.width() <= 13) return Row::Kind::cells;
  const bool is_uniform =
      !row.cells.empty() && std::ranges::count(row.cells, row.cells[0]) == row.width();
  if (!is_uniform || (!is_empty_word(row.cells[0]) && row.cells[0] != "#"))
    return Row::Kind::border;
  return row.cells[0].starts_with('.') ? Row::Kind::cells : Row::Kind::filler;
}

}  // namespace nonagrid::io
