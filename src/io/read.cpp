#include "nonagrid/read.hpp"

#include <fmt/core.h>

#include <limits>

#include "io/formats/formats.hpp"
#include "io/rules_mention.hpp"
#include "io/rules_text.hpp"

namespace nonagrid {
namespace io {
namespace {

// A field may hold JSON whose string holds a grid, but that is deep enough.
constexpr int kDeepestField = 3;
constexpr std::size_t kMostExamples = 32;

bool read_plain_text(std::string_view text, const ReadOptions& options, Grid& clues) {
  return !options.box && options.symbols.empty() && options.rules.is_plain() &&
         read_cells(trim(text), clues.cells());
}

// A prompt may show full grids, and puzzles with their solutions, beside the one that it sets.
void drop_examples(std::vector<Record>& records) {
  std::vector<Record> kept;
  std::string rules;
  for (const Record& record : records) {
    if (!record.position) return;
    const Puzzle& puzzle = record.position->puzzle;
    add_unapplied(puzzle.unapplied_rules, rules);
    if (!puzzle.clues.is_filled()) {
      kept.push_back(record);
    } else if (!kept.empty() && &record != &records.back() &&
               extends(puzzle.clues, kept.back().position->puzzle.clues)) {
      kept.pop_back();
    }
  }
  if (kept.size() != 1) return;
  kept[0].position->puzzle.unapplied_rules = std::move(rules);
  kept[0].notices.clear();
  records = std::move(kept);
}

Record read_only_record(std::string_view text, const Settings& settings) {
  if (Grid clues; read_plain_text(text, settings, clues)) {
    return {.position = Position{{clues}}, .box_is_assumed = true, .line = 1};
  }
  return or_malformed([&] {
    const bool may_be_prompt = settings.depth > 0;
    std::vector<Record> records = read_records(text, settings, may_be_prompt ? kMostExamples : 2);
    if (may_be_prompt && records.size() > 1 && records.size() < kMostExamples)
      drop_examples(records);
    if (records.size() == 1 || !records[0].position) return std::move(records[0]);
    throw Error(fmt::format("expected one puzzle, but another starts on line {}", records[1].line));
  });
}

}  // namespace

Record read_under(const Heading* heading, const Settings& settings, const Reader& read) {
  if (heading == nullptr) return or_malformed([&] { return read(settings); });
  Record record = or_malformed([&] { return read(settings.with_tags(heading->tags)); });
  if (record.title.empty()) record.title = heading->title;
  if (!heading->notice.empty()) record.notices.push_back(heading->notice);
  if (record.position) {
    Puzzle& puzzle = record.position->puzzle;
    add_unapplied(heading->unapplied_rules, puzzle.unapplied_rules);
    add_mentioned(heading->mentioned_rules, puzzle);
    add_unapplied(rules_in_tag(heading->tags), puzzle.unapplied_rules);
  }
  return record;
}

Record read_span(const Span& span, const Block& block) {
  const Schema& schema = *block.schema;
  const Heading* const heading = span.has_heading ? &block.heading_of(span) : nullptr;
  Record record = read_under(heading, schema.settings, [&](const Settings& settings) {
    switch (span.kind) {
      case Span::Kind::plain:
      case Span::Kind::line: return read_line(span.text(), settings);
      case Span::Kind::row: return read_table_row(span.text(), schema, settings);
      case Span::Kind::literal: return read_literal(span.text(), schema, settings);
      case Span::Kind::game: return read_game(span.text(), settings);
      case Span::Kind::alike: return block.pattern->read({span.data, span.size}, settings);
      case Span::Kind::grid: return read_grid_rows(block.grids[span.size], heading, settings);
      case Span::Kind::record: break;
    }
    return block.records[span.size];
  });
  record.line = span.line;
  return record;
}

Record read_field(std::string_view text, const Settings& settings) {
  if (text.size() > kMaxRecordBytes) return too_long();
  const bool is_one_line = text.find_first_of("\n\r[{") == kNowhere;
  if (is_one_line) {
    Settings one_line = settings.for_field();
    one_line.format = InputFormat::line;
    return read_line(text, one_line);
  }
  if (settings.depth >= kDeepestField) return malformed("the puzzle is quoted too many times over");
  return read_only_record(text, settings.for_field());
}

Record read_grid(std::string_view text, Shape shape, std::string_view symbols) {
  if (Grid grid(shape); shape.side() == 9 && symbols.empty() && read_cells(text, grid.cells())) {
    return {.position = Position{{grid}}};
  }
  Settings settings({.box = shape, .symbols = std::string(symbols)});
  // A solution's own solution column would be read in turn, and so on without end.
  settings.reads_solutions = false;
  Record record = read_field(text, settings);
  if (!record.position && !symbols.empty()) {
    settings.symbols.clear();
    Record in_numbers = read_field(text, settings);
    if (in_numbers.position && in_numbers.symbols.empty()) record = std::move(in_numbers);
  }
  const bool has_candidates = record.position && !record.position->puzzle.candidates.empty();
  return has_candidates ? malformed("the grid holds candidates, not digits") : record;
}

void add_solution(std::string_view text, const Settings& settings, Record& record) {
  if (!record.position || text.empty() || !settings.reads_solutions) return;
  const Record solved = read_grid(text, record.position->puzzle.shape(), record.symbols);
  if (solved.position) record.solution = solved.position->digits();
}

}  // namespace io

std::vector<Record> read_all(std::string_view text, const ReadOptions& options) {
  return io::read_records(text, io::Settings(options), std::numeric_limits<std::size_t>::max());
}

Record read_one(std::string_view text, const ReadOptions& options) {
  Record record{
      .position = std::optional<Position>(std::in_place), .box_is_assumed = true, .line = 1};
  if (!io::read_plain_text(text, options, record.position->puzzle.clues)) {
    record = io::read_only_record(text, io::Settings(options));
  }
  return record;
}

Puzzle read_puzzle(std::string_view text, const ReadOptions& options) {
  Puzzle puzzle;
  if (io::read_plain_text(text, options, puzzle.clues)) return puzzle;
  Record record = read_one(text, options);
  if (!record.position) throw Error(record.error);
  puzzle = std::move(record.position->puzzle);
  return puzzle;
}

}  // namespace nonagrid
