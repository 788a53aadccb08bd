#include "formats/line.hpp"

#include <fmt/core.h>

#include "formats/candidates.hpp"
#include "formats/plain.hpp"
#include "formats/row.hpp"
#include "formats/text.hpp"
#include "formats/variants/variants.hpp"
#include "nonagrid/stream.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::formats {
namespace {

// A longer word cannot be a row of a grid.
constexpr std::size_t kLongestRow = 35;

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
    // So is one with a title in it.
    return tally.digits + tally.dots > letters || side_for(word.size()) != 0;
  }
  const bool is_lettered = letters + tally.digits + tally.empty_marks + 2 >= word.size();
  const bool is_slug = tally.small_letters > 0 && tally.dots < 3 && side_for(word.size()) == 0;
  return is_lettered && !is_slug && (word.size() >= 72 || tally.dots > word.size() / 4);
}

// After the cells come ":deleted:eliminations:placements".
bool has_hodoku_fields(std::string_view tail) {
  return tail.starts_with(':') && std::ranges::count(tail, ':') >= 3;
}

// Unlike a border, a puzzle has a digit.
bool starts_with_cells(std::string_view text) {
  if (starts_with_plain_cells(text)) return true;
  const std::string_view cells = text.substr(0, kPlainLength);
  return cells.size() == kPlainLength && std::ranges::all_of(cells, is_cell_character) &&
         std::ranges::any_of(cells, is_digit);
}

// The first part may happen to be as long as a smaller grid.
bool is_broken_in_two(std::string_view word, std::string_view tail) {
  const std::string_view rest = next_word(tail);
  const std::size_t length = word.size() + rest.size();
  return !rest.empty() && (length == 80 || length == 81) &&
         std::ranges::all_of(rest, is_cell_character);
}

Record read_cells_word(std::string_view word, std::string_view tail, const Settings& settings) {
  const bool is_classic = settings.side() == 0 || settings.side() == 9;
  Record record;
  if (is_classic && word.size() == kSukakuLength && std::ranges::none_of(word, is_letter)) {
    record.position = {read_sukaku(word)};
  } else if (is_classic &&
             (contains(word, '+') || (word.size() == 81 && has_hodoku_fields(tail)))) {
    record.position = read_hodoku(word, has_hodoku_fields(tail) ? cut(tail, ':')[1] : "");
  } else {
    // A 9x9 that was cut short may happen to have the length of a smaller grid.
    const int side = side_for(word.size());
    const auto is_beyond = [side](char c) { return is_digit(c) && c - '0' > side; };
    if (settings.side() == 0 && side < 9 && std::ranges::any_of(word, is_beyond)) {
      throw Error(fmt::format("{} cells, expected 81", word.size()));
    }
    if (word.size() > kMaxSide * kMaxSide) {
      throw Error(fmt::format("{0} cells; the largest grid is {1}x{1}", word.size(), kMaxSide));
    }
    return read_words(characters_of(word), Spacing::none, settings);
  }
  apply_options(settings, record);
  return record;
}

// Cells with separators between them.
Record read_spaced_line(std::string_view line, const Settings& settings) {
  const Row row = read_row(line.substr(0, find_tags(line)), settings.symbols);
  if (row.kind != Row::Kind::cells) {
    throw Error(trim(line).empty() ? "there is no puzzle"
                                   : fmt::format("{} is not a puzzle", shown(trim(line))));
  }
  std::span<const Word> cells = row.cells;
  if (cells.size() != 2 * kPlainLength) return read_words(cells, row.spacing, settings);
  Record record = read_words(cells.first(kPlainLength), row.spacing, settings);
  const Record second =
      or_malformed([&] { return read_words(cells.last(kPlainLength), row.spacing, settings); });
  if (second.position) record.solution = second.position->puzzle.clues;
  return record;
}

std::string title_in(std::string_view text) {
  while (!text.empty() && sets_off_puzzle(text.back())) text.remove_suffix(1);
  while (!text.empty() && sets_off_puzzle(text.front())) text.remove_prefix(1);
  return std::string(text);
}

Record read_tidy_line(std::string_view line, const Settings& settings) {
  if (const std::optional<Status> status = status_line(line)) return record_without_grid(*status);
  Record record;
  if (holds_variant(line)) {
    record = read_variant_text(line, settings);
  } else if (const std::string_view word =
                 is_exact_grid(trim(line), settings) ? trim(line) : find_cells(line, settings);
             !word.empty()) {
    const std::string_view tail(word.end(), line.end());
    if (is_broken_in_two(word, tail)) {
      throw Error(fmt::format("{} breaks the puzzle after {} cells", shown(tail.substr(0, 1)),
                              word.size()));
    }
    record = read_cells_word(word, tail, settings);
    if (!line.starts_with(':')) record.title = title_in({line.begin(), word.begin()});
  } else {
    // A tab sets off a status or a rating, unless tabs separate the cells.
    const bool has_fields = std::ranges::count(line, '\t') < 15;
    return read_spaced_line(has_fields ? trim(line).substr(0, trim(line).find('\t')) : line,
                            settings);
  }
  add_solution(find_solution(line, settings), settings, record);
  return record;
}

}  // namespace

std::optional<Status> status_named(std::string_view name) {
  for (int code = 0; code <= static_cast<int>(Status::timeout); code++) {
    if (to_string(static_cast<Status>(code)) == name) return static_cast<Status>(code);
  }
  return std::nullopt;
}

std::optional<Status> status_line(std::string_view line) {
  line = trim(line);
  if (line.size() < 3 || line[0] != '-' || !is_space(line[1])) return std::nullopt;
  line = trim(line.substr(1));
  return status_named(line.substr(0, line.find('\t')));
}

Record record_without_grid(Status status) {
  return {.status = status,
          .error = fmt::format("no grid here: its status is {}", to_string(status))};
}

bool is_exact_grid(std::string_view word, const Settings& settings) {
  const int side = side_for(word.size());
  if (side == 0 || consists_of(word, "-") || consists_of(word, "*") || consists_of(word, "_"))
    return false;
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
  std::string_view stump;
  std::string_view small;
  std::size_t word_count = 0;
  for (std::string_view word = next_word(line); !word.empty(); word = next_word(line)) {
    word_count++;
    if (word.size() < 4) continue;
    if (word.size() > kLongestRow && (is_long_puzzle(word) || is_exact_grid(word, settings))) {
      // A puzzle that was cut short must not give way to its solution.
      const bool is_cut_short = !stump.empty() && !looks_filled(stump) && looks_filled(word);
      return is_cut_short ? stump : word;
    }
    if (small.empty() && word.size() > 9 && is_exact_grid(word, settings)) small = word;
    if (stump.empty() && word.size() > 12 && std::ranges::all_of(word, is_cell_character) &&
        !is_identifier(word))
      stump = word;
  }
  // Alone on its line, a 4x4 may be a row of a 16x16.
  const bool is_certain =
      word_count > 1 || settings.side() != 0 || settings.format == InputFormat::line;
  return is_certain ? small : std::string_view();
}

bool looks_like_puzzle(std::string_view text, const Settings& settings) {
  text = trim(text);
  if (text.size() < 16) return false;
  const std::string_view word = find_cells(text, settings);
  if (word.size() + 3 >= text.size() || has_tags(text) || is_exact_grid(text, settings))
    return true;
  if (!word.empty()) return false;
  const Tally tally(text);
  const bool is_laid_out = tally.digits + tally.dots >= 36 &&
                           tally.capitals + tally.small_letters < tally.digits / 8 + 1;
  return is_laid_out || variants::is_variant(text);
}

bool looks_filled(std::string_view text) {
  if (std::ranges::count(text, '0') > 0 && std::ranges::none_of(text, is_letter) &&
      !contains(text, "10 "))
    return false;
  return text.find_first_of("._*<^~") == kNowhere && !contains(text, "--") && !contains(text, ':');
}

std::string_view find_solution(std::string_view line, const Settings& settings) {
  const bool is_variant = holds_variant(line);
  const std::string_view puzzle = is_variant ? line.substr(0, 0) : find_cells(line, settings);
  if (puzzle.empty() && !is_variant) return {};
  std::string_view tail(puzzle.end(), line.end());
  if (is_variant) tail = line.substr(std::min(line.rfind('\t'), line.size()));
  for (std::string_view word = next_word(tail); !word.empty(); word = next_word(tail)) {
    const bool is_alike = is_variant ? word.size() >= 16 && looks_filled(word)
                                     : 2 * word.size() > std::min(puzzle.size(), kPlainLength);
    if (is_alike && std::ranges::any_of(word, is_alphanumeric)) return word;
  }
  return {};
}

std::size_t find_plain_puzzle(std::string_view line) {
  constexpr std::size_t kLongestLabelWord = 12;
  std::size_t start = 0;
  for (int words = 0; !starts_with_cells(line.substr(start)); words++) {
    const std::size_t word_start = start;
    if (words == 4 || start == line.size() || !is_alphanumeric(line[start])) return kNowhere;
    while (start < line.size() && (is_alphanumeric(line[start]) || is_empty_mark(line[start])))
      start++;
    if (start - word_start > kLongestLabelWord) return kNowhere;
    while (start < line.size() && start < 200 &&
           (is_space(line[start]) || line[start] == ',' || line[start] == ':'))
      start++;
  }
  const std::string_view tail = line.substr(start + kPlainLength);
  const bool is_whole =
      tail.empty() || (sets_off_puzzle(tail[0]) && !has_tags(tail) && !has_hodoku_fields(tail));
  return is_whole ? start : kNowhere;
}

bool holds_variant(std::string_view line) {
  return std::ranges::any_of(
             line, [](char c) { return is_letter(c) || c == '^' || c == '<' || c == '`'; }) &&
         find_plain_puzzle(line) == kNowhere && variants::is_variant(line);
}

Record read_variant_text(std::string_view text, const Settings& settings) {
  variants::Variant variant = variants::read_variant(text);
  Record record{.position = std::move(variant.position), .title = std::move(variant.title)};
  if (!variant.notice.empty()) record.notices.push_back(std::move(variant.notice));
  record.symbols = default_symbols(record.position->puzzle.clues.side());
  apply_options(settings, record);
  return record;
}

Record read_line(std::string_view line, const Settings& settings) {
  if (line.size() > kMaxRecordBytes) return too_long();
  std::string storage;
  line = tidy(line, storage);
  return or_malformed([&] {
    return has_tags(line) ? read_tidy_line(line, settings.with_tags(line))
                          : read_tidy_line(line, settings);
  });
}

}  // namespace nonagrid::formats
