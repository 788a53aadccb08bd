#include "io/grid/cells.hpp"

#include <fmt/core.h>

#include <array>

#include "io/formats/candidates.hpp"
#include "io/text.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::io {
namespace {

// Without the marks that highlight a cell, as in "5*" and "(5)".
std::string_view unmarked(std::string_view word) {
  constexpr std::string_view kMarks = "*()<>";
  if (word.size() == 1) return word;
  const std::size_t start = word.find_first_not_of(kMarks);
  if (start == kNowhere) return word;
  return word.substr(start, word.find_last_not_of(kMarks) + 1 - start);
}

// How often each character stands alone for a cell.
class Census {
 public:
  explicit Census(std::span<const Word> words) {
    for (const Word& word : words) {
      const std::string_view bare = unmarked(word);
      if (bare.size() == 1) counts_[static_cast<unsigned char>(bare[0])]++;
    }
  }
  int of(char symbol) const { return counts_[static_cast<unsigned char>(symbol)]; }
  int between(char first, char last) const {
    int count = 0;
    for (char symbol = first; symbol <= last; symbol++) count += of(symbol);
    return count;
  }
  int empty_marks() const { return of('.') + of('_') + of('-') + of('*'); }

 private:
  std::array<int, 256> counts_{};
};

struct Alphabet {
  std::string symbols = {};
  // A character besides the usual ones that stands for an empty cell.
  char empty = '.';
  std::string notice = {};
};

// Such as 0-9A-F or 1-9A-G.
Alphabet digits_then_letters(const Census& census, int side, bool in_lowercase) {
  const std::string usual = default_symbols(side);
  const std::string from_one = in_lowercase ? lowercase(usual) : usual;
  const std::string from_zero = '0' + from_one.substr(0, side - 1);
  if (census.of(from_one.back()) > 0 || census.of('0') > 2 * side) return {from_one};
  if (census.of('0') > 0) return {from_zero};
  if (side != 16) return {from_one};
  return {.symbols = from_one,
          .notice = "read as 1-9A-G, though no G occurs; for 0-9A-F, give --symbols 0-9A-F"};
}

Alphabet find_alphabet(std::span<const Word> words, int side, Spacing spacing) {
  const Census census(words);
  const int capitals = census.between('A', 'Z');
  const int small_letters = census.between('a', 'z');
  if (side <= 9 && census.empty_marks() + census.of('0') == 0) {
    for (const char empty : kRareEmptyMarks) {
      if (census.of(empty) > side) return {.empty = empty};
    }
  }
  if (capitals + small_letters == 0 && (side <= 9 || spacing == Spacing::separators)) return {};
  const bool has_digit_zero = census.of('0') > 0 && census.empty_marks() > 0 && side > 9;
  if (census.between('1', '9') == 0 && !has_digit_zero && capitals + small_letters > 0 &&
      side <= 26) {
    const std::string_view letters = std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ").substr(0, side);
    return {small_letters > capitals ? lowercase(letters) : std::string(letters)};
  }
  const auto is_long = [](const Word& word) { return unmarked(word).size() > 1; };
  if (default_symbols(side).empty() || std::ranges::any_of(words, is_long)) return {};
  return digits_then_letters(census, side, small_letters > capitals);
}

// The digit, 0 for an empty cell, or -1.
int digit_for(std::string_view word, const Alphabet& alphabet, int side) {
  if (word.size() == 1) {
    if (word[0] == alphabet.empty) return 0;
    if (alphabet.symbols.empty() && is_digit(word[0])) {
      return word[0] - '0' <= side ? word[0] - '0' : -1;
    }
    std::size_t index = alphabet.symbols.find(word[0]);
    if (index == kNowhere && is_letter(word[0])) {
      index = alphabet.symbols.find(static_cast<char>(word[0] ^ ('a' - 'A')));
    }
    if (index != kNowhere) return static_cast<int>(index) + 1;
  }
  if (is_empty_word(word)) return 0;
  const int number = alphabet.symbols.empty() ? to_number(word).value_or(-1) : -1;
  return number <= side ? number : -1;
}

Shape shape_for(std::size_t cell_count, Spacing spacing, const Settings& settings) {
  const int side = side_for(cell_count);
  const bool is_fixed = settings.side() != 0;
  if (cell_count > kMaxSide * kMaxSide) {
    throw Error(fmt::format("{0} cells; the largest grid is {1}x{1}", cell_count, kMaxSide));
  }
  if (is_fixed ? side != settings.side() : side < 4) {
    // Name the nearest of the usual sizes.
    const int usual = cell_count < 170 ? 9 : cell_count < 440 ? 16 : 25;
    const int expected = is_fixed ? settings.side() : usual;
    const bool may_be_row = !is_fixed && spacing == Spacing::separators && cell_count > kMaxSide;
    throw Error(fmt::format("{} cell{}, expected {}{}", cell_count, cell_count == 1 ? "" : "s",
                            expected * expected,
                            may_be_row ? ", or a row of a grid no larger than 64x64" : ""));
  }
  const Shape shape = settings.box.value_or(Shape::for_side(side));
  if (shape.box_rows == 1 && !is_fixed && !settings.rules.latin) {
    throw Error(fmt::format(
        "{0} cells, expected 81; a {1}x{1} grid has no boxes, so it needs --rules latin",
        cell_count, side));
  }
  return shape;
}

[[noreturn]] void refuse_word(std::string_view word, Cell cell, Shape shape,
                              const Alphabet& alphabet) {
  const std::string expected = alphabet.symbols.empty()
                                   ? fmt::format("1 to {}", shape.side())
                                   : fmt::format("one of {}", alphabet.symbols);
  const bool may_be_symbol = word.size() == 1 && is_letter(word[0]) && !alphabet.symbols.empty();
  throw Error(fmt::format("{} holds {}, expected {} or an empty cell{}", shape.name_of(cell),
                          in_quotes(word), expected,
                          may_be_symbol ? "; name other symbols with --symbols" : ""));
}

}  // namespace

std::vector<Word> characters_of(std::string_view text) {
  std::vector<Word> words;
  words.reserve(text.size());
  for (const char c : text) words.emplace_back(1, c);
  return words;
}

bool is_empty_word(std::string_view word) {
  if (word.size() == 1) return word[0] == '0' || is_empty_mark(word[0]);
  const auto is_empty = [](char c) { return c == '0' || is_empty_mark(c); };
  return word.size() <= 2 && (word == "-1" || std::ranges::all_of(word, is_empty));
}

Record read_words(std::span<const Word> words, Spacing spacing, const Settings& settings) {
  const Shape shape = shape_for(words.size(), spacing, settings);
  Record record{.position = Position{{Grid(shape)}}, .box_is_assumed = true};
  Puzzle& puzzle = record.position->puzzle;
  if (shape == kClassicShape && are_pencil_marks(words)) {
    puzzle = read_pencil_marks(words);
  } else {
    Alphabet alphabet = settings.symbols.empty() ? find_alphabet(words, shape.side(), spacing)
                                                 : Alphabet{settings.symbols};
    for (Cell cell = 0; cell < shape.cell_count(); cell++) {
      const std::string_view word = words[cell];
      const int digit = digit_for(unmarked(word), alphabet, shape.side());
      if (digit < 0) refuse_word(word, cell, shape, alphabet);
      puzzle.clues[cell] = static_cast<Digit>(digit);
    }
    record.symbols = std::move(alphabet.symbols);
    if (!alphabet.notice.empty()) record.notices.push_back(std::move(alphabet.notice));
  }
  return with_options(std::move(record), settings);
}

}  // namespace nonagrid::io
