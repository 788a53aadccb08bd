#include "io/line.hpp"

#include <fmt/core.h>

#include "io/candidates.hpp"
#include "io/line_search.hpp"
#include "io/plain.hpp"
#include "io/row.hpp"
#include "io/text.hpp"
#include "io/variants/variants.hpp"
#include "nonagrid/stream.hpp"
#include "nonagrid/write.hpp"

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

// `word` is the puzzle's cells in `line`.
Record read_word_in(std::string_view line, std::string_view word, const Settings& settings) {
  const std::string_view tail(word.end(), line.end());
  if (is_broken_in_two(word, tail)) {
    throw Error(
        fmt::format("{} breaks the puzzle after {} cells", shown(tail.substr(0, 1)), word.size()));
  }
  const bool has_hodoku_fields = trim(line).starts_with(':') && tail.starts_with(':');
  if (has_hodoku_fields || contains(word, '+')) {
    return with_options({read_hodoku(word, has_hodoku_fields ? cut(tail, ':')[1] : "")}, settings);
  }
  Record record = read_cells_word(word, settings);
  record.title = label_in({line.begin(), word.begin()});
  return record;
}

// Cells with separators between them.
Record read_spaced_line(std::string_view line, const Settings& settings) {
  // A tab sets off a status or a rating, unless tabs separate the cells.
  if (std::ranges::count(line, '\t') < 15) line = trim(line).substr(0, trim(line).find('\t'));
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

Record read_tidy_line(std::string_view line, const Settings& settings) {
  if (const std::optional<Status> status = status_line(line)) return record_without_grid(*status);
  const bool is_variant = holds_variant(line);
  const std::string_view word =
      is_exact_grid(trim(line), settings) ? trim(line) : find_cells(line, settings);
  if (!is_variant && word.empty()) return read_spaced_line(line, settings);
  Record record =
      is_variant ? read_variant_text(line, settings) : read_word_in(line, word, settings);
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

Record read_variant_text(std::string_view text, const Settings& settings) {
  variants::Variant variant = variants::read_variant(text);
  Record record{.position = std::move(variant.position), .title = std::move(variant.title)};
  if (!variant.notice.empty()) record.notices.push_back(std::move(variant.notice));
  record.symbols = variant.symbols.empty() ? default_symbols(record.position->puzzle.clues.side())
                                           : std::move(variant.symbols);
  return with_options(std::move(record), settings);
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

}  // namespace nonagrid::io
