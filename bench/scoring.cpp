// Times the reward on one thread, in megabytes of replies a second, for several kinds of reply.
#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "nonagrid/generate.hpp"
#include "nonagrid/score.hpp"
#include "nonagrid/solve.hpp"
#include "nonagrid/write.hpp"
#include "stopwatch.hpp"
#include "support/random.hpp"

namespace nonagrid {
namespace {

constexpr int kReplyCount = 500;

std::string rows_of(const Grid& grid, std::string_view before_cell, std::string_view after_row) {
  std::string text;
  for (Cell cell = 0; cell < grid.size(); cell++) {
    text.append(before_cell).append(symbol_of(grid[cell])).append(cell % 9 == 8 ? after_row : "");
  }
  return text;
}

// Thick with numbers, which cost more than words.
std::string reasoning(int steps, Random& random) {
  const auto digit = [&] { return 1 + random.below(9); };
  std::string text;
  for (int step = 1; step <= steps; step++) {
    text += fmt::format(
        "Step {}: look at row {}. It already has {}, {} and {}, and column {} rules out {}, so the "
        "only digit left for r{}c{} is **{}**.\n",
        step, digit(), digit(), digit(), digit(), digit(), digit(), digit(), digit(), digit());
  }
  return text;
}

template <class Write>
void time_replies(std::string_view name, const std::vector<Puzzle>& puzzles, const Write& write) {
  std::vector<std::string> replies;
  double bytes = 0;
  for (const Puzzle& puzzle : puzzles) {
    Grid answer = *solve(puzzle).grid;
    // Every other answer lacks a digit.
    if (replies.size() % 2 == 1)
      answer[std::ranges::find(puzzle.clues, 0) - puzzle.clues.begin()] = 0;
    bytes += static_cast<double>(replies.emplace_back(write(puzzle.clues, answer)).size());
  }
  fmt::print("{:<22}{:>7.0f} bytes", name, bytes / kReplyCount);
  for (const bool partial : {false, true}) {
    double best = 1e9;
    double total = 0;
    for (int round = 0; round < 7; round++) {
      total = 0;
      best = std::min(best, bench::seconds_for([&] {
                        for (int i = 0; i < kReplyCount; i++)
                          total += reward(puzzles[i], replies[i], partial);
                      }));
    }
    fmt::print("{:>8.0f} MB/s, {} mean {:.2f}", bytes / best / 1e6, partial ? "partial" : "plain",
               total / kReplyCount);
  }
  fmt::print("\n");
}

}  // namespace
}  // namespace nonagrid

int main() try {
  using namespace nonagrid;
  std::vector<Puzzle> puzzles;
  puzzles.reserve(kReplyCount);
  for (int i = 0; i < kReplyCount; i++) puzzles.push_back(generate({.seed = 1}, i).puzzle);
  Random random(1);
  time_replies("one line in tags", puzzles, [](const Grid&, const Grid& answer) {
    return "<answer>" + to_line(answer) + "</answer>";
  });
  time_replies("two tables", puzzles, [](const Grid& clues, const Grid& answer) {
    return "The puzzle:\n" + rows_of(clues, "| ", "|\n") + "Solved:\n" +
           rows_of(answer, "| ", "|\n");
  });
  time_replies("steps, then a grid", puzzles, [&](const Grid& clues, const Grid& answer) {
    return rows_of(clues, " ", "\n") + reasoning(30, random) + "Final answer:\n" +
           rows_of(answer, " ", "\n");
  });
  time_replies("steps in think tags", puzzles, [&](const Grid&, const Grid& answer) {
    return "<think>" + reasoning(100, random) + "</think>\n" + rows_of(answer, " ", "\n");
  });
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
