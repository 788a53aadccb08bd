#include "io/syntax/line_search.hpp"

#include "io/formats/variants/variants.hpp"
#include "io/syntax/literal.hpp"
#include "io/syntax/plain.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

// A longer word cannot be a row of a grid.
constexpr std::size_t kLongestRow = 35;

// A longer number before a puzzle may be what is left of one.
constexpr std::size_t kLongestLabelWord = 20;

constexpr bool sets_off_puzzle(char c) {
  return is_space(c) || c == ',' || c == ';' || c == ':' || c == '#' || c == '|' || c == '"' ||
         c == '\'' || c == '`' || c == '=' || c == '&' || c == '/' || c == '(' || c == ')' ||
         c == '[' || c == ']' || c == '{' || c == '}';
}

// Takes the next word from `text`; empty at its end.
std::string_view next_word(std::string_view& text) {
  const auto start = std::ranges::find_if_not(text, sets_off_puzzle);
  const std::string_view word(start, std::find_if(start, text.end(), sets_off_puzzle));
  text = std::string_view(word.end(), text.end());
  return word;
}

struct Tally {
  std::size_t digits = 0;
  std::size_t dots = 0;
  std::size_t empty_marks = 0;
  std::size_t capitals = 0;
  std::size_t small_letters = 0;

  explicit Tally(std::string_view word) {
    for (const char c : word) {
      digits += is_digit(c);
      dots += c == '.';
      empty_marks += is_empty_mark(c);
      capitals += is_upper(c);
      small_letters += is_lower(c);
    }
  }
};

// A UUID or a checksum.
bool is_identifier(std::string_view word) {
  return word.size() <= 64 && consists_of(word, "0123456789abcdef-") &&
         Tally(word).small_letters > 2;
}

bool is_long_puzzle(std::string_view word) {
  const Tally tally(word);
  // A line of dashes is a border, unless it is exactly an empty 9x9.
  if (tally.empty_marks == word.size()) {
    return tally.dots == word.size() || (word.size() == 81 && consists_of(word, word.substr(0, 1)));
  }
  const std::size_t letters = std::max(tally.capitals, tally.small_letters);
  if (letters + tally.digits == 0 || is_identifier(word)) return false;
  if (2 * (tally.digits + tally.empty_marks) > word.size()) {
    // A border with a title in it is no puzzle either.
    return tally.digits + tally.dots > letters || side_for(word.size()) != 0;
  }
  const bool is_lettered = letters + tally.digits + tally.empty_marks + 2 >= word.size();
  const bool is_slug = tally.small_letters > 0 && tally.dots < 3 && side_for(word.size()) == 0;
  return is_lettered && !is_slug && (word.size() >= 72 || tally.dots > word.size() / 4);
}

// Unlike a border, a puzzle has a digit.
bool starts_with_cells(std::string_view text) {
  if (starts_with_plain_cells(text)) return true;
  const std::string_view cells = text.substr(0, kPlainLength);
  return cells.size() == kPlainLength && std::ranges::all_of(cells, is_cell_character) &&
         std::ranges::any_of(cells, is_digit);
}

}  // namespace

bool is_exact_grid(std::string_view word, const Settings& settings) {
  const int side = side_for(word.size());
  if (side == 0 || consists_of(word, "-") || consists_of(word, "*") || consists_of(word, "_")) {
    return false;
  }
  if (settings.side() != 0 && side != settings.side()) return false;
  const auto is_within = [&](char first) {
    return std::ranges::all_of(word, [&](char c) {
      return c == '0' || is_empty_mark(c) || (c >= first && c < first + side) ||
             contains(settings.symbols, c);
    });
  };
  const bool is_usual = side == 4 || side == 6 || side == 8;
  return (is_usual || settings.side() != 0) && (is_within('1') || is_within('A') || is_within('a'));
}

std::string_view find_cells(std::string_view line, const Settings& settings) {
  if (line.size() < 16) return {};
  if (trim(line).size() == kPlainLength && consists_of(trim(line), "#123456789")) return trim(line);
  std::string_view cut_short;
  std::string_view small;
  std::size_t word_count = 0;
  for (std::string_view word = next_word(line); !word.empty(); word = next_word(line)) {
    word_count++;
    if (word.size() < 4) continue;
    if (word.size() > kLongestRow && (is_long_puzzle(word) || is_exact_grid(word, settings))) {
      // A puzzle that was cut short must not give way to its solution.
      const bool is_solution = !cut_short.empty() && !looks_filled(cut_short) && looks_filled(word);
      return is_solution ? cut_short : word;
    }
    if (small.empty() && word.size() > 9 && is_exact_grid(word, settings)) small = word;
    if (cut_short.empty() && (word.size() > kLongestLabelWord || contains(word, "..")) &&
        std::ranges::all_of(word, is_cell_character)) {
      cut_short = word;
    }
  }
  // Alone on its line, a 4x4 may be a row of a 16x16.
  const bool is_certain =
      word_count > 1 || settings.side() != 0 || settings.format == InputFormat::line;
  return is_certain ? small : std::string_view();
}

bool looks_like_puzzle(std::string_view text, const Settings& settings) {
  text = trim(text);
  if (text.size() < 16) return false;
  if (is_list(text) && is_grid_value(text, settings)) return true;
  const std::string_view word = find_cells(text, settings);
  if (word.size() + 3 >= text.size() || has_tags(text) || is_exact_grid(text, settings) ||
      is_solo_id(text)) {
    return true;
  }
  const Tally tally(text);
  const bool is_nearly_all_cells = 10 * (tally.digits + tally.empty_marks) >= 9 * text.size();
  if (text.size() > kLongestRow && tally.digits > 0 && is_nearly_all_cells) return true;
  if (!word.empty()) return false;
  const bool is_laid_out = tally.digits + tally.dots >= 36 &&
                           tally.capitals + tally.small_letters < tally.digits / 8 + 1;
  return is_laid_out || is_variant(text);
}

bool looks_filled(std::string_view text) {
  if (is_list(text) && is_cell_list(text)) return false;
  const bool has_empty_zero =
      contains(text, '0') && std::ranges::none_of(text, is_letter) && !contains(text, "10 ");
  // Variants are never solutions, and have one of these too.
  return !has_empty_zero && text.find_first_of("._*<^~:") == kNowhere && !contains(text, "--") &&
         !contains(text, "null") && !contains(text, "None") && !contains(text, "-1") &&
         !contains(text, "\"\"");
}

std::string_view find_solution(std::string_view line, const Settings& settings) {
  const bool has_variant = holds_variant(line);
  const std::string_view puzzle = has_variant ? line.substr(0, 0) : find_cells(line, settings);
  if (puzzle.empty() && !has_variant) return {};
  std::string_view tail(puzzle.end(), line.end());
  if (has_variant) tail = line.substr(std::min(line.rfind('\t'), line.size()));
  for (std::string_view word = next_word(tail); !word.empty(); word = next_word(tail)) {
    const bool is_alike = has_variant ? word.size() >= 16 && looks_filled(word)
                                      : 2 * word.size() > std::min(puzzle.size(), kPlainLength);
    if (is_alike && std::ranges::any_of(word, is_alphanumeric)) return word;
  }
  return {};
}

std::size_t find_plain_puzzle(std::string_view line) {
  constexpr std::size_t kFurthestStart = 200;  // a span holds it in a byte
  std::size_t start = 0;
  for (int words = 0; !starts_with_cells(line.substr(start)); words++) {
    const std::size_t word_start = start;
    if (words == 4 || start == line.size() || !is_alphanumeric(line[start])) return kNowhere;
    while (start < line.size() && (is_alphanumeric(line[start]) || is_empty_mark(line[start]))) {
      start++;
    }
    const std::string_view label = line.substr(word_start, start - word_start);
    // Sixteen characters may be a 4x4.
    if (label.size() >= 16 || contains(label, "..")) return kNowhere;
    while (start < std::min(line.size(), kFurthestStart) &&
           (is_space(line[start]) || line[start] == ',' || line[start] == ':')) {
      start++;
    }
  }
  const std::string_view tail = line.substr(start + kPlainLength);
  return tail.empty() || sets_off_puzzle(tail[0]) ? start : kNowhere;
}

bool holds_variant(std::string_view line) {
  const auto is_telling = [](char c) { return is_letter(c) || c == '^' || c == '<' || c == '`'; };
  return std::ranges::any_of(line, is_telling) && find_plain_puzzle(line) == kNowhere &&
         is_variant(line);
}

std::size_t find_constraints_after_cells(std::string_view line, const Settings& settings) {
  if (!contains(line, ' ') && !contains(line, '\t')) return kNowhere;
  line = line.substr(0, line.find('#'));
  for (std::size_t from = 16; from < line.size();) {
    const std::size_t at =
        std::find_if(line.begin() + from, line.end(), is_space) - line.begin() + 1;
    from = at;
    if (at + 2 >= line.size() || line[at] != '.' || is_cell_character(line[at + 1])) continue;
    const std::string_view word = line.substr(at, line.find_first_of(" \t", at) - at);
    if (!is_variant(word)) continue;
    const std::string_view before = trim(line.substr(0, at));
    const std::string_view first = before.substr(0, before.find('\t'));
    const bool is_grid = side_for(first.size()) >= 4 || side_for(split(first, " ").size()) >= 4;
    const bool has_cells =
        !find_cells(before, settings).empty() ||
        (is_grid && 2 * Tally(first).digits + 2 * Tally(first).dots >= first.size());
    // A solution may stand before the whole puzzle.
    std::string storage;
    const bool is_solution = looks_filled(before) && has_clues(tidy(line.substr(at), storage));
    return has_cells && !is_solution && !is_variant(before) ? at : kNowhere;
  }
  return kNowhere;
}

bool is_broken_in_two(std::string_view word, std::string_view tail) {
  const std::string_view rest = next_word(tail);
  const std::size_t length = word.size() + rest.size();
  return !rest.empty() && (length == 80 || length == 81) &&
         std::ranges::all_of(rest, is_cell_character);
}

std::string_view label_in(std::string_view text) {
  while (!text.empty() && sets_off_puzzle(text.back())) text.remove_suffix(1);
  while (!text.empty() && sets_off_puzzle(text.front())) text.remove_prefix(1);
  return text;
}

}  // namespace nonagrid::io
