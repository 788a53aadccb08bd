// Times reading and writing puzzle text in memory, in nanoseconds a puzzle.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <functional>
#include <string>

#include "nonagrid/stream.hpp"
#include "nonagrid/write.hpp"
#include "stopwatch.hpp"
#include "support/random.hpp"

namespace nonagrid {
namespace {

constexpr int kPuzzleCount = 10'000;

double nanoseconds_each(const std::function<void()>& work) {
  double best = 1e9;
  for (int round = 0; round < 7; round++) best = std::min(best, bench::seconds_for(work));
  return best * 1e9 / kPuzzleCount;
}

void stream_through(std::string_view text, Batch* batch) {
  constexpr std::size_t kStep = std::size_t{64} << 10;
  Splitter splitter;
  for (std::size_t start = 0; start < text.size() + kStep; start += kStep) {
    start < text.size() ? splitter.feed(text.substr(start, kStep)) : splitter.finish();
    while (const std::optional<Chunk> chunk = splitter.next()) {
      if (batch != nullptr) batch->parse(*chunk);
    }
  }
}

void time_reading(std::string_view name, std::string text,
                  const std::function<std::string(int)>& entry) {
  for (int i = 0; i < kPuzzleCount; i++) text += entry(i);
  Batch batch;
  fmt::print("{:<28}{:>10.1f}{:>10.1f}\n", name,
             nanoseconds_each([&] { stream_through(text, nullptr); }),
             nanoseconds_each([&] { stream_through(text, &batch); }));
}

void time_formats() {
  Random random(1);
  const std::string solved(81, '5');
  std::vector<Position> puzzles;
  std::vector<std::string> lines;
  for (int i = 0; i < kPuzzleCount; i++) {
    for (Digit& clue : puzzles.emplace_back().puzzle.clues) {
      clue = static_cast<Digit>(random.below(3) == 0 ? 1 + random.below(9) : 0);
    }
    lines.push_back(to_line(puzzles.back().puzzle));
  }
  fmt::print("{:<28}{:>10}{:>10}\n", "reading", "split", "+ parse");
  constexpr std::pair<const char*, const char*> kRows[] = {
      {"", "{0}\n"},
      {"", "{0}\r\n"},
      {"", "{0} 7.2/1.2/1.2\n"},
      {"", "{2} {0}\n"},
      {"", "{0},{1}\n"},
      {"", "{2},{0},{1}\n"},
      {"puzzle,solution\n", "{0},{1}\n"},
      {"id,puzzle,solution\n", "{2},{0},{1}\n"},
      {"id,puzzle,solution\n", "\"{2}\",\"{0}\",\"{1}\"\n"},
      {"", "{{\"id\":{2},\"puzzle\":\"{0}\"}}\n"},
  };
  for (const auto& [header, row] : kRows) {
    const auto entry = [&, row = fmt::runtime(row)](int i) {
      return fmt::format(row, lines[i], solved, i);
    };
    std::string name = fmt::format(fmt::runtime(row), "P", "S", 1);
    name.replace(name.find_first_of("\r\n"), 2,
                 name.ends_with("\r\n") ? " CRLF"
                 : *header != 0         ? " header"
                                        : "");
    time_reading(name, header, entry);
  }
  time_reading("P with _", "", [&](int i) {
    std::string line = lines[i] + '\n';
    std::ranges::replace(line, '.', '_');
    return line;
  });
  for (const char* name : {"sdk", "grid", "sukaku", "ipuz"}) {
    time_reading(name, "", [&](int i) { return write(puzzles[i], *output_format_named(name)); });
  }

  std::string out(81 * kPuzzleCount, ' ');
  fmt::print("{:<28}{:>10.1f}\n", "write_cells", nanoseconds_each([&] {
               char* at = out.data();
               for (const Position& each : puzzles) at = write_cells(each.puzzle.clues.cells(), at);
             }));
}

}  // namespace
}  // namespace nonagrid

int main() try { nonagrid::time_formats(); } catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
