#include <fmt/core.h>

#include "io/detection/line_kind.hpp"
#include "io/formats/candidates.hpp"
#include "io/formats/variants/variants.hpp"
#include "io/rules_mention.hpp"
#include "io/rules_text.hpp"
#include "io/syntax/line_search.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid::io {
namespace {

// Sukaku and the plain cells of any size.
Record read_cells_word(std::string_view word, const Settings& settings) {
  if (word.size() == kSukakuLength && settings.side() <= 9 &&
      std::ranges::none_of(word, is_letter)) {
    return with_options({Position{read_sukaku(word)}}, settings);
  }
  // A 9x9 that was cut short may happen to have the length of a smaller grid.
  const int side = side_for(word.size());
  const auto is_beyond = [side](char c) { return is_digit(c) && c - '0' > side; };
  if (settings.side() == 0 && word.size() < kPlainLength && std::ranges::any_of(word, is_beyond)) {
    throw Error(fmt::format("{} cell{}, expected 81", word.size(), word.size() == 1 ? "" : "s"));
  }
  return read_words(characters_of(word), Spacing::none, settings);
}

// Sites keep a variant's cells in the link, and its rules in the page.
bool names_a_variant(std::string_view link) {
  const std::string lower = lowercase(link);
  return std::ranges::any_of(split("jigsaw killer sudokux windoku diagonal colour", " "),
                             [&](std::string_view name) { return contains(lower, name); });
}

bool starts_with_word(std::string_view tail) { return tail.size() >= 12 && is_lower(tail[2]); }

// Words after a puzzle are its name or a remark, unless they are labelled as rules or mention some.
std::string rules_after_cells(std::string_view tail) {
  if (!starts_with_word(tail) || std::ranges::count(tail, ' ') < 2) return {};
  tail = trim(tail.substr(0, find_tags(tail)));
  const std::optional<std::string_view> labelled = rules_in_prose(tail);
  return labelled ? std::string(*labelled) : mentioned_rules(tail);
}

// `word` is the puzzle's cells in `line`.
Record read_word_in(std::string_view line, std::string_view word, const Settings& settings) {
  const std::string_view tail(word.end(), line.end());
  if (is_broken_in_two(word, tail)) {
    throw Error(fmt::format("{} breaks the puzzle after {} cells", in_quotes(tail.substr(0, 1)),
                            word.size()));
  }
  const bool has_hodoku_fields = trim(line).starts_with(':') && tail.starts_with(':');
  if (has_hodoku_fields || contains(word, '+')) {
    return with_options({read_hodoku(word, has_hodoku_fields ? cut(tail, ':')[1] : "")}, settings);
  }
  const std::string_view label = label_in({line.begin(), word.begin()});
  if (is_link(label) && names_a_variant(label)) {
    throw Error(
        "the link is to a variant whose rules it does not hold; give the cells, with --rules");
  }
  const auto read = [word](const Settings& own) { return read_cells_word(word, own); };
  const std::string_view second = tail.empty() ? tail : find_solution(line, settings);
  const bool holds_answer = settings.answers || !settings.answer_column.empty();
  // A layout that has lost or gained a cell is still one, of the wrong size.
  std::string layout(second);
  const bool is_near =
      !holds_answer && !second.empty() && std::abs(std::ssize(second) - std::ssize(word)) <= 1;
  if (is_near) layout.resize(word.size(), second.back());
  const bool is_jigsaw = is_near && is_layout(layout);
  if (is_jigsaw && layout != second) throw Error("the jigsaw's layout is not of its grid's size");
  Record record = is_jigsaw ? read_with_rules(read, {&layout, 1}, settings) : read(settings);
  record.title = label;
  if (const std::string rules = rules_after_cells(tail);
      !rules.empty() && !holds_answer && states_further_rules(rules)) {
    add_unapplied(rules, record.position->puzzle.unapplied_rules);
  }
  if (!is_jigsaw) add_solution(second, settings, record);
  if (record.solution && !holds_answer && !record.solution->is_filled() &&
      !extends(*record.solution, record.position->puzzle.clues)) {
    throw Error("the line holds several puzzles; put each on a line of its own");
  }
  return record;
}

// Cells with separators between them.
Record read_spaced_line(std::string_view line, const Settings& settings) {
  // A tab sets off a status or a rating, unless tabs separate the cells.
  if (std::ranges::count(line, '\t') < 15) line = trim(line).substr(0, trim(line).find('\t'));
  const Row row = read_row(line.substr(0, find_tags(line)), settings.symbols);
  if (row.kind != Row::Kind::cells || tells_of_failure(line))
    throw Error(why_not_a_puzzle(trim(line)));
  std::span<const Word> cells = row.cells;
  // Rows that lost their line ends touch each other.
  std::string packed(line);
  std::erase(packed, ' ');
  if (cells.size() != kPlainLength && cells.size() > kMaxSide && packed.size() == kPlainLength) {
    return read_cells_word(packed, settings);
  }
  if (cells.size() == kPlainLength + 1 && row.spacing == Spacing::separators &&
      settings.side() <= 9) {
    throw Error("82 cells, expected 81; if one is an id, give the table a header");
  }
  if (cells.size() != 2 * kPlainLength) return read_words(cells, row.spacing, settings);
  Record record = read_words(cells.first(kPlainLength), row.spacing, settings);
  const Record second =
      or_malformed([&] { return read_words(cells.last(kPlainLength), row.spacing, settings); });
  if (second.position) record.solution = second.position->puzzle.clues;
  return record;
}

Record read_tidy_line(std::string_view line, const Settings& settings) {
  if (const std::optional<Record> result = read_status_line(line)) return *result;
  if (contains(line, '\n')) return read_variant(line, settings);
  if (const std::string_view id = find_solo_id(line); !id.empty())
    return read_solo_id(id, settings);
  if (const std::size_t at = find_constraints_after_cells(line, settings); at != kNowhere) {
    const auto read = [&](const Settings& own) {
      const std::string_view cells = line.substr(0, at);
      const std::string_view first = trim(cells).substr(0, trim(cells).find('\t'));
      return find_cells(cells, own).empty() && consists_of(first, "0123456789.")
                 ? read_cells_word(first, own)
                 : read_tidy_line(cells, own);
    };
    const std::string_view constraints = line.substr(at);
    return read_with_rules(
        read, std::vector{std::string(constraints.substr(0, find_tags(constraints)))}, settings);
  }
  if (holds_variant(line)) {
    Record record = read_variant(line, settings);
    add_solution(find_solution(line, settings), settings, record);
    return record;
  }
  const std::string_view word =
      is_exact_grid(trim(line), settings) ? trim(line) : find_cells(line, settings);
  return word.empty() ? read_spaced_line(line, settings) : read_word_in(line, word, settings);
}

}  // namespace

std::optional<Record> read_status(std::string_view name) {
  for (int code = 0; code <= static_cast<int>(Status::timeout); code++) {
    if (const auto status = static_cast<Status>(code); to_string(status) == name) {
      return Record{.status = status, .error = fmt::format("no grid here: its status is {}", name)};
    }
  }
  return std::nullopt;
}

std::optional<Record> read_status_line(std::string_view line) {
  line = trim(line);
  if (line.size() < 3 || line[0] != '-' || !is_space(line[1])) return std::nullopt;
  return read_status(cut(trim(line.substr(1)), '\t')[0]);
}

bool is_plain_tail(std::string_view line, std::size_t end) {
  if (may_hold_rules(line)) return false;
  const std::string_view tail = line.substr(end);
  if (tail.size() < kPlainLength) return !starts_with_word(tail) || rules_after_cells(tail).empty();
  const std::string_view last = tail.substr(tail.size() - kPlainLength);
  return tail.size() < 2 * kPlainLength && starts_with_plain_cells(last) && !may_be_layout(last) &&
         !contains(last, '.') && !contains(last, '0');
}

Record read_line(std::string_view line, const Settings& settings) {
  if (line.size() > kMaxRecordBytes) return too_long();
  std::string storage;
  const std::string_view text = tidy(line, storage);
  Record record = or_malformed([&] {
    return has_tags(text) ? read_tidy_line(text, settings.with_tags(text))
                          : read_tidy_line(text, settings);
  });
  if (record.position) {
    add_unapplied(rules_in_tag(line), record.position->puzzle.unapplied_rules);
  } else if (!foreign_format(text).empty() && !holds_variant(text)) {
    record.error = foreign_format(text);
  }
  return record;
}

std::string tags_for(const Grid& grid, std::string_view symbols) {
  const Shape shape = grid.shape();
  std::string tags;
  if (!has_usual_boxes(shape)) {
    tags += fmt::format(" {}{}x{}", kBoxTag, shape.box_rows, shape.box_columns);
  }
  if (symbols.empty()) return tags;
  const auto is_guessed = [&](Spacing spacing) {
    const Record guess = or_malformed(
        [&] { return read_words(words_of(grid, symbols), spacing, Settings({.box = shape})); });
    return guess.position && guess.position->puzzle.clues == grid && guess.notices.empty();
  };
  // Rows that repeat their letters read as words.
  const bool resembles_prose = check(Puzzle{grid}).progress == Progress::conflict;
  const bool resembles_sukaku = grid.size() == kSukakuLength && std::ranges::max(grid) <= 9;
  if (!is_guessed(Spacing::none) || !is_guessed(Spacing::separators) || resembles_sukaku ||
      resembles_prose) {
    tags += fmt::format(" {}{}", kSymbolsTag, symbols);
  }
  return tags;
}

}  // namespace nonagrid::io

namespace nonagrid {

bool read_cells(std::string_view text, Cells& cells) {
  if (text.size() != io::kPlainLength || !io::starts_with_plain_cells(text)) return false;
  io::decode_plain_cells(text, cells);
  return true;
}

char* write_cells(const Cells& cells, char* out) {
#pragma GCC unroll 6
  for (const int start : io::kVectorStarts) {
    const io::Sixteen digits = io::load_sixteen(cells.data() + start);
    io::store_sixteen(digits + '0' - (io::Sixteen(digits == 0) & ('0' - '.')), out + start);
  }
  return out + cells.size();
}

std::string default_symbols(int side) {
  constexpr std::string_view kSymbols = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return std::string(side > 9 && side <= std::ssize(kSymbols) ? kSymbols.substr(0, side) : "");
}

std::string to_line(const Grid& grid, std::string_view symbols) {
  if (!symbols.empty() && std::ssize(symbols) != grid.side()) {
    throw Error(
        fmt::format("a {0}x{0} grid needs {0} symbols, not {1}", grid.side(), symbols.size()));
  }
  std::string line;
  if (grid.side() == 9 && symbols.empty()) {
    line.resize(grid.size());
    write_cells(grid.cells(), line.data());
    return line;
  }
  for (const Digit digit : grid) {
    if (symbols.empty() && grid.side() > 9 && !line.empty()) line += ' ';
    line += symbol_of(digit, symbols);
  }
  return line;
}

std::string to_line(const Puzzle& puzzle, std::string_view symbols) {
  const std::string rules = io::rules_tag(puzzle.unapplied_rules);
  if (puzzle.rules.is_plain() && puzzle.candidates.empty()) {
    return to_line(puzzle.clues, symbols) + io::tags_for(puzzle.clues, symbols) + rules;
  }
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  return (puzzle.is_classic() ? io::write_sukaku(puzzle) : io::write_iss(puzzle)) + rules;
}

std::string rules_field(const Puzzle& puzzle, std::string_view symbols) {
  const Shape shape = puzzle.shape();
  std::string field;
  if (!puzzle.rules.is_plain()) {
    field = io::write_iss({Grid(shape), {}, puzzle.rules});
  } else if (!io::has_usual_boxes(shape)) {
    field = io::tags_for(Grid(shape), {});
  }
  // Any full grid shows the usual alphabets by its symbols.
  const auto counts_up = [symbols](std::string_view all) {
    return all.starts_with(io::lowercase(symbols));
  };
  if (!field.empty() && !counts_up("123456789abcdefghijklmnopqrstuvwxyz") &&
      !counts_up("abcdefghijklmnopqrstuvwxyz") &&
      (!counts_up("0123456789abcdefghijklmnopqrstuvwxyz") || symbols.size() <= 9)) {
    field += fmt::format(" {}{}", io::kSymbolsTag, symbols);
  }
  return std::string(io::trim(field + io::rules_tag(puzzle.unapplied_rules)));
}

}  // namespace nonagrid
