#include "properties.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <vector>

#include "nonagrid/check.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/stream.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::fuzz {
namespace {

void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken property: %s\n", property);
  std::abort();
}

// The length picks the options, so that a seed is an ordinary file.
ReadOptions options_for(std::size_t length, InputFormat named_format) {
  switch (length % 16) {
    case 0:
    case 1: return {.format = named_format};
    case 2: return {.answers = true};
    case 3: return {.box = Shape{2, 2}};
    case 4: {
      ReadOptions options{.symbols = "0-9A-F"};
      add_named_rules(options.rules, "anti-king");
      return options;
    }
    case 5: return {.column = "2", .answer_column = "1"};
    default: return {};
  }
}

void check_batch(const Batch& batch, std::size_t i, const Record& expected) {
  const Record record = batch.record(i);
  require(record.position == expected.position && record.error == expected.error &&
              record.line == expected.line,
          "the same record however the bytes are divided");
  require(record.position.has_value() == record.error.empty(), "a puzzle or a cause");
  if (batch.is_plain(i)) {
    require(record.position == Position{{Grid(batch.cells()[i])}}, "the bulk path agrees");
  }
  std::string text;
  batch.answer(i, text);
  if (batch.table() == nullptr) return;
  require(batch.fields(i).size() == batch.table()->columns.size(), "a field for each column");
  batch.append_csv(i, text);
  batch.rewrite(i, "1..4.1....2.3..2", "");
}

void check_stream(std::string_view text, const ReadOptions& options,
                  const std::vector<Record>& records) {
  const std::size_t step = 1 + text.size() % 97;
  Splitter splitter(options);
  Batch batch;
  std::size_t count = 0;
  for (std::size_t start = 0; start < text.size() + step; start += step) {
    start < text.size() ? splitter.feed(text.substr(start, step), true) : splitter.finish();
    while (const std::optional<Chunk> chunk = splitter.next(3)) {
      batch.parse(*chunk);
      for (std::size_t i = 0; i < batch.size(); i++) check_batch(batch, i, records.at(count++));
    }
  }
  require(count == records.size(), "as many records however the bytes are divided");
}

void check_round_trip(const Record& record, OutputFormat format) {
  const Position& position = *record.position;
  require(find_defect(position.puzzle).empty(), "a well-formed puzzle");
  std::string text;
  try {
    text = write(position, format, {record.symbols, record.title});
  } catch (const Error&) {
    return;
  }
  const Record again = read_one(text);
  require(again.position.has_value(), "what is written can be read");
  // Bytes that are not UTF-8 are replaced.
  if (std::ranges::any_of(position.puzzle.unapplied_rules, [](char c) { return (c & 0x80) != 0; }))
    return;
  // Rules and candidates may come back in another form that means the same.
  if (!position.puzzle.rules.is_plain() || !position.puzzle.candidates.empty()) return;
  require(again.position == (keeps_progress(format) ? position : Position{position.puzzle}),
          "what is written reads back equal");
}

}  // namespace

void check_properties(std::string_view text, InputFormat named_format) {
  const ReadOptions options = options_for(text.size(), named_format);
  try {
    // Unlike `read_all`, this tells a refused input from a record that throws.
    Splitter splitter(options);
    splitter.feed(text, true);
    splitter.finish();
  } catch (const Error&) {
    return;
  }
  const std::vector<Record> records = read_all(text, options);
  check_stream(text, options, records);
  if (!records[0].position) return;
  constexpr std::size_t kFormatCount = static_cast<std::size_t>(OutputFormat::sukaku) + 1;
  check_round_trip(records[0], static_cast<OutputFormat>(text.size() / 16 % kFormatCount));
}

}  // namespace nonagrid::fuzz
