// Reading text in tests, and laying a puzzle out as people do.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/error.hpp"
#include "nonagrid/stream.hpp"
#include "nonagrid/write.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {

using Texts = std::vector<std::string>;

inline const std::string kFirst(kEscargot);
inline const std::string kSolved(kEscargotSolution);
// Its fifth row is empty.
inline const std::string kSecond =
    "53..7....6..195....98....6.8...6...3.........7...2...6.6....28....419..5....8..79";

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// `pattern` for each row, with the next cell in place of each @.
inline std::string laid_out(std::string_view cells, std::string_view pattern,
                            std::string_view empty = ".", std::string_view between_bands = "") {
  std::string text;
  for (std::size_t cell = 0; cell < cells.size();) {
    if (cell == 27 || cell == 54) text += between_bands;
    for (const char c : pattern) {
      const char next = c == '@' ? cells.at(cell++) : c;
      text += c == '@' && next == '.' ? empty : std::string_view(&next, 1);
    }
    text += '\n';
  }
  return text;
}

inline std::string rows_of(std::string_view cells) { return laid_out(cells, "@@@@@@@@@"); }

inline std::string summary(const Record& record) {
  if (record.position) return to_line(record.position->puzzle, record.symbols);
  return record.status == Status::malformed ? "! " + record.error
                                            : "- " + std::string(to_string(record.status));
}

// Every batch of `text`, fed `step` bytes at a time.
inline std::vector<Batch> batches_of(std::string_view text, const ReadOptions& options = {},
                                     std::size_t step = 1 << 16) {
  std::vector<Batch> batches;
  Splitter splitter(options);
  for (std::size_t start = 0; start < text.size() + step; start += step) {
    start < text.size() ? splitter.feed(text.substr(start, step), true) : splitter.finish();
    while (const std::optional<Chunk> chunk = splitter.next()) batches.emplace_back().parse(*chunk);
  }
  return batches;
}

// Each record's `summary`. On the way it checks that a byte at a time, and the bulk path, give the
// same.
inline Texts read_summaries(std::string_view text, const ReadOptions& options = {}) {
  const std::vector<Record> records = read_all(text, options);
  Texts summaries;
  for (const Record& record : records) summaries.push_back(summary(record));
  Texts streamed;
  for (const Batch& batch : batches_of(text, options, text.size() < 20000 ? 1 : 4097)) {
    EXPECT_EQ(batch.first_index(), streamed.size());
    for (std::size_t i = 0; i < batch.size(); i++) {
      EXPECT_EQ(batch.line(i), records.at(streamed.size()).line);
      streamed.push_back(batch.is_plain(i) ? text_of(Grid(batch.cells()[i]))
                                           : summary(batch.record(i)));
    }
  }
  EXPECT_EQ(streamed, summaries);
  return summaries;
}

// Likewise, with "-" for any record that has no puzzle.
inline Texts read_places(std::string_view text, const ReadOptions& options = {}) {
  Texts places = read_summaries(text, options);
  for (std::string& place : places) {
    if (place.starts_with("! ") || place.starts_with("- ")) place = "-";
  }
  return places;
}

// $1 and $2 stand for the two puzzles, and $S for the first one's solution.
inline std::string filled_in(const std::string& text) {
  return replaced(replaced(replaced(text, "$1", kFirst), "$2", kSecond), "$S", kSolved);
}

inline Batch batch_of(const std::string& text, const ReadOptions& options = {}) {
  return batches_of(filled_in(text), options).at(0);
}

// The message of the `Error` that reading throws.
inline std::string refusal(std::string_view text, const ReadOptions& options = {}) {
  try {
    read_all(text, options);
  } catch (const Error& error) {
    return error.what();
  }
  return "not refused";
}

// How many records are ready before the input ends.
inline std::size_t ready_after(std::string_view text, const ReadOptions& options = {}) {
  Splitter splitter(options);
  splitter.feed(text);
  const std::optional<Chunk> chunk = splitter.next();
  return chunk ? chunk->size() : 0;
}

}  // namespace nonagrid::test
