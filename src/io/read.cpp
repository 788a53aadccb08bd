#include "nonagrid/read.hpp"

#include <fmt/core.h>

#include <limits>

#include "io/field.hpp"
#include "io/line.hpp"
#include "io/scanner.hpp"
#include "io/span.hpp"
#include "io/text.hpp"

namespace nonagrid {
namespace io {
namespace {

// A field may hold JSON whose string holds a grid, but that is deep enough.
constexpr int kDeepestField = 3;

// Stops soon after it has `limit` records.
std::vector<Record> read_records(std::string_view text, const Settings& settings,
                                 std::size_t limit) {
  constexpr std::size_t kStep = std::size_t{64} << 10;
  std::vector<Record> records;
  Scanner scanner(settings);
  for (bool more = true; more && records.size() < limit;) {
    more = !text.empty();
    more ? scanner.feed(text.substr(0, kStep)) : scanner.finish();
    text.remove_prefix(std::min(kStep, text.size()));
    while (const std::shared_ptr<const Block> block = scanner.next_block()) {
      for (const Span& span : block->spans) {
        if (records.size() < limit) records.push_back(read_span(span, *block));
      }
    }
  }
  return records;
}

Record read_only_record(std::string_view text, const Settings& settings) {
  Grid clues;
  if (settings.side() == 0 && settings.rules.is_plain() && read_cells(trim(text), clues.cells())) {
    return {.position = Position{{clues}}, .box_is_assumed = true, .line = 1};
  }
  return or_malformed([&] {
    std::vector<Record> records = read_records(text, settings, 2);
    if (records.size() == 1 || !records[0].position) return std::move(records[0]);
    throw Error(fmt::format("expected one puzzle, but another starts on line {}", records[1].line));
  });
}

}  // namespace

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

}  // namespace io

std::vector<Record> read_all(std::string_view text, const ReadOptions& options) {
  return io::read_records(text, io::Settings(options), std::numeric_limits<std::size_t>::max());
}

Record read_one(std::string_view text, const ReadOptions& options) {
  return io::read_only_record(text, io::Settings(options));
}

Puzzle read_puzzle(std::string_view text, const ReadOptions& options) {
  Record record = read_one(text, options);
  if (!record.position) throw Error(record.error);
  return std::move(record.position->puzzle);
}

}  // namespace nonagrid
