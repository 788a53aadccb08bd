#include "io/recognizer.hpp"

#include <fmt/core.h>

#include <utility>

#include "io/line.hpp"
#include "io/line_search.hpp"
#include "io/text.hpp"
#include "io/variants/variants.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kPuzzleComment = "# puzzle:";

// A row of empty tab-separated cells is not blank.
bool is_blank_line(std::string_view line) {
  return trim(line).empty() && std::ranges::count(line, '\t') < 3;
}

// A row of pencil marks may start with the mark-up "#367".
bool is_comment(std::string_view text) {
  if (text.starts_with("//") || text.starts_with("```")) return true;
  return text.starts_with('#') &&
         !(text.size() > 30 && is_digit(text[1]) && std::ranges::count(text, '|') >= 2);
}

// Such as "Hard:", "Puzzle 12" or a sentence.
bool reads_as_remark(std::string_view text) {
  return contains(text, ": ") || text.ends_with(':') || text.ends_with('.') ||
         (contains(text, ' ') && is_digit(text.back()));
}

Record not_a_puzzle(std::string_view text, std::uint64_t line) {
  return {.error = fmt::format("{} is not a puzzle", shown(text)), .line = line};
}

}  // namespace

Recognizer::Recognizer(Output& output)
    : output_(output),
      settings_(output.settings()),
      table_(output),
      document_(output),
      joiner_([this](FoundGrid grid) {
        const std::uint64_t line = grid.record.line;
        output_.add(std::move(grid.record), line);
        note_record(grid.is_one_line ? Last::one_line : Last::grid);
      }),
      grids_(settings_, [this](FoundGrid grid) { joiner_.add(std::move(grid)); }),
      symbols_(settings_.symbols) {}

void Recognizer::take(std::string_view line, std::uint64_t number) {
  quick_ = Quick::none;
  if (!output_.has_puzzle()) check_is_text(line);
  if (continue_open_record(line, number)) return;
  if (output_.layout().table && table_.is_row(line)) close_records();
  if (table_.take(line, number)) {
    // What stood above the table was no part of a puzzle.
    if (last_ == Last::nothing) {
      grids_.discard();
      has_titles_ = false;
    }
    follows_blank_ = false;
    garbled_.reset();
    note_record(Last::one_line);
    quick_ = Quick::rows;
    return;
  }
  std::string storage;
  const std::string_view text = tidy(line, storage);
  if (is_blank_line(text)) {
    grids_.end_run();
    add_garbled_answer();
  } else if (is_comment(trim(text)) || find_tags(trim(text).substr(0, 16)) == 0) {
    take_comment(trim(text));
  } else {
    if (output_.is_empty() && !first_text_) first_text_ = not_a_puzzle(trim(text), number);
    take_text(line, text, number);
  }
  follows_blank_ = is_blank_line(text);
}

void Recognizer::check_is_text(std::string_view line) const {
  const auto is_control = [](char c) {
    return (c & 0xe0) == 0 && !is_space(c) && c != '\x1b' && c != '\x1a';
  };
  const bool has_mark = line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff");
  if (!has_mark && (std::ranges::none_of(line, is_control) ||
                    !find_cells(line.substr(0, 4096), settings_).empty())) {
    return;
  }
  const std::string_view start = line.substr(0, 64);
  const auto zeros = std::ranges::count(start, '\0');
  if (has_mark || (std::abs(2 * zeros - std::ssize(start)) <= 1 &&
                   std::ranges::count_if(start, is_control) == zeros)) {
    throw Error("the text is UTF-16; save it as UTF-8");
  }
  throw Error(line.starts_with("PK\x03\x04") || line.starts_with("\x1f\x8b")
                  ? "this is binary data, not text: unpack it, or save a spreadsheet as CSV"
                  : "this is binary data, not text");
}

bool Recognizer::continue_open_record(std::string_view line, std::uint64_t number) {
  if (table_.is_inside_row()) return false;
  if (document_.is_open()) {
    // Only a pasted literal has its no-break spaces between the values.
    std::string storage;
    return document_.take(contains(line, '"') ? line : tidy(line, storage), number);
  }
  if (!sdk_ && variant_.empty()) return false;
  std::string storage;
  const std::string_view text = tidy(line, storage);
  if (sdk_ && sdk_->take(trim(text))) return true;
  if (!variant_.empty() && is_comment(trim(text))) return true;
  const std::string_view previous = std::string_view(variant_).substr(variant_.rfind('\n') + 1);
  if (!variant_.empty() && variants::continues_variant(previous, text)) {
    if (variant_.size() <= kMaxRecordBytes) variant_.append(1, '\n').append(text);
    return true;
  }
  close_records();
  return false;
}

// `text` is the tidy form of `line`.
void Recognizer::take_text(std::string_view line, std::string_view text, std::uint64_t number) {
  if (settings_.format == InputFormat::line) return add_line(line, number);
  if (std::optional<Row> row = read_common_row(trim(text))) {
    return take_row(*std::move(row), line, text, number);
  }
  if (joiner_.take_move(trim(text))) return;
  if (SdkReader::starts_at(trim(text))) {
    close_records();
    sdk_.emplace().take(trim(text));
    open_line_ = number;
    return;
  }
  const std::string_view source =
      contains(line, '"') && !line.starts_with("\xef\xbb\xbf") ? line : text;
  if (const std::size_t start = document_.find_start(source);
      start != kNowhere && !expects_one_line_answers()) {
    garbled_.reset();
    close_records();
    document_.take(source.substr(start), number);
    note_record(Last::literal);
    if (!document_.is_open() && output_.layout().table) quick_ = Quick::objects;
    return;
  }
  if (take_one_line(line, text, number)) return;

  take_row(read_row(text, symbols_), line, text, number);
}

void Recognizer::take_row(Row row, std::string_view line, std::string_view text,
                          std::uint64_t number) {
  row.line = number;
  const bool is_prose = row.kind == Row::Kind::prose;
  const bool is_garbled_answer = expects_one_line_answers() && row.kind != Row::Kind::cells &&
                                 (text.size() < 9 || (grids_.is_empty() && row.is_filler()));
  if (row.kind == Row::Kind::cells && row.width() > kMaxSide) {
    const auto is_name = [](const Word& word) { return word.size() > 1 && is_letter(word[0]); };
    if (!is_ruler(row.cells) && !std::ranges::all_of(row.cells, is_name)) add_line(line, number);
  } else if (is_prose && is_exact_grid(trim(text), settings_)) {
    add_line(line, number);
  } else if (is_prose || is_garbled_answer) {
    take_prose(line, trim(text), number);
  } else {
    garbled_.reset();
    if (row.kind != Row::Kind::border) grids_.add(std::move(row), heading_);
  }
}

bool Recognizer::take_one_line(std::string_view line, std::string_view text, std::uint64_t number) {
  if (holds_variant(text)) {
    if (!variants::may_continue(text)) {
      add_line(line, number);
      return true;
    }
    close_records();
    variant_ = text;
    open_line_ = number;
    return true;
  }
  const std::string_view cells =
      settings_.format == InputFormat::grid ? "" : find_cells(text, settings_);
  const bool is_border =
      !grids_.is_empty() && (consists_of(cells, "-") || consists_of(cells, "*") ||
                             (consists_of(cells, ".") && side_for(cells.size()) == 0));
  const bool has_cells = (!cells.empty() && !is_border) || (has_tags(text) && find_tags(text) > 16);
  if (!has_cells && !status_line(text)) return false;
  add_line(line, number);
  return true;
}

void Recognizer::take_comment(std::string_view text) {
  grids_.end_run();
  joiner_.flush();
  if (text.starts_with(kPuzzleComment)) {
    const std::string_view puzzle = trim(text.substr(kPuzzleComment.size()));
    if (looks_like_puzzle(puzzle, settings_)) heading_.puzzle = puzzle;
  } else if (text.starts_with("#D") && text.size() > 2) {
    heading_.title = trim(text.substr(2));
  } else if (has_tags(text)) {
    heading_.tags = text;
    const std::size_t at = text.find(kSymbolsTag);
    if (at != kNowhere && settings_.symbols.empty()) {
      symbols_ = text.substr(at + kSymbolsTag.size());
    }
  }
}

void Recognizer::take_prose(std::string_view line, std::string_view text, std::uint64_t number) {
  const bool is_in_list =
      last_ == Last::one_line || (last_ == Last::literal && output_.layout().table);
  if (is_in_list &&
      (settings_.answers || (!has_titles_ && !follows_blank_ && !reads_as_remark(text)))) {
    return add_line(line, number);
  }
  grids_.interrupt(number);
  joiner_.flush();
  if (settings_.answers && grids_.is_empty() && !table_.is_header(line)) {
    // Among grids, a paragraph is one answer.
    if (last_ != Last::grid) add_garbled_answer();
    if (!garbled_) garbled_ = not_a_puzzle(text, number);
  }
  has_titles_ = true;
  // A spreadsheet pads its title to the width of the grid.
  heading_.title = text.substr(0, std::min<std::size_t>(text.find_last_not_of(",;") + 1, 200));
}

void Recognizer::add_line(std::string_view line, std::uint64_t number) {
  close_records();
  const bool is_count = output_.is_empty() && !settings_.answers && to_number(trim(line));
  if (is_count) return;
  if (heading_.title.empty() && heading_.tags.empty()) {
    output_.add(Span::Kind::line, line, number);
  } else {
    Record record =
        or_malformed([&] { return read_line(line, settings_.with_tags(heading_.tags)); });
    if (record.title.empty()) record.title = std::move(heading_.title);
    output_.add(std::move(record), number);
  }
  heading_ = {};
  note_record(Last::one_line);
  if (!output_.layout().table) quick_ = Quick::lines;
}

void Recognizer::add_garbled_answer() {
  if (!garbled_) return;
  const std::uint64_t line = garbled_->line;
  output_.add(*std::exchange(garbled_, {}), line);
  heading_ = {};
}

void Recognizer::note_record(Last last) {
  const auto is_missing = [](const std::string& column) {
    return !column.empty() && !to_number(column);
  };
  const bool is_open = document_.is_open() || table_.is_inside_row();
  if (!output_.layout().table && !is_open &&
      (is_missing(settings_.column) || is_missing(settings_.answer_column))) {
    throw Error(fmt::format(
        "there is no column {}: the input is not a table with a header",
        shown(is_missing(settings_.column) ? settings_.column : settings_.answer_column)));
  }
  last_ = last;
  grids_.note_record(last == Last::one_line);
}

// Ends whatever was waiting to see the next line.
void Recognizer::close_records() {
  grids_.flush();
  joiner_.flush();
  add_garbled_answer();
  if (!sdk_ && variant_.empty()) return;
  const std::optional<SdkReader> sdk = std::exchange(sdk_, {});
  const std::string variant = std::exchange(variant_, {});
  if (sdk && !sdk->has_puzzle()) return;
  Record record = or_malformed([&] {
    if (variant.size() > kMaxRecordBytes) return too_long();
    const Settings tagged = settings_.with_tags(heading_.tags);
    if (sdk) return sdk->read(tagged);
    return contains(variant, '\n') ? read_variant_text(variant, tagged)
                                   : read_line(variant, tagged);
  });
  if (record.title.empty()) record.title = std::move(heading_.title);
  heading_ = {};
  output_.add(std::move(record), open_line_);
  note_record(sdk ? Last::grid : Last::one_line);
}

std::size_t Recognizer::limit_for(std::string_view start) const {
  const bool is_document =
      document_.is_open() || (!output_.layout().table && !table_.is_inside_row() &&
                              document_.find_start(start.substr(0, 256)) != kNowhere);
  return is_document ? kMaxDocumentBytes : kMaxRecordBytes;
}

void Recognizer::refuse(std::string_view start, std::uint64_t number) {
  quick_ = Quick::none;
  if (!output_.has_puzzle()) check_is_text(start.substr(0, kMaxRecordBytes));
  if (limit_for(start) == kMaxDocumentBytes) refuse_large_document();
  close_records();
  if (table_.refuse_long_line(start.substr(0, kMaxRecordBytes))) return;
  output_.add(too_long(), number);
}

void Recognizer::finish() {
  document_.finish();
  close_records();
  table_.finish();
  if (!output_.is_empty()) return;
  if (!first_text_) throw Error("the input is empty: it holds no puzzle");
  const std::uint64_t line = first_text_->line;
  output_.add(*std::move(first_text_), line);
}

}  // namespace nonagrid::io
