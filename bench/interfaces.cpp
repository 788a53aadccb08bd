// The C++ and C columns of bench/interfaces.py, which runs this.
//   bench_interfaces FEATURE < lines
// prints seconds a puzzle, on one thread: C++ and C one at a time from text, then both in bulk.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <iostream>
#include <map>

#include "nonagrid.h"
#include "nonagrid/check.hpp"
#include "nonagrid/equivalence.hpp"
#include "nonagrid/generate.hpp"
#include "nonagrid/logic.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/solve.hpp"
#include "stopwatch.hpp"

namespace nonagrid::bench {
namespace {

constexpr int kRounds = 7;
constexpr std::size_t kMostSingles = 20'000;

struct Ways {
  std::function<void(const std::string&line, std::size_t index)> one, one_in_c;
  // Empty where an interface has no call for many.
  std::function<void()> many = {}, many_in_c = {};
};

// The puzzles, and room for every kind of result, ready before the clock starts.
struct Workspace {
  std::vector<Cells> puzzles;
  std::size_t size = puzzles.size();
  std::vector<Cells> grids = puzzles;
  std::vector<Status> statuses = std::vector<Status>(size);
  std::vector<Count> counts = std::vector<Count>(size);
  std::vector<Rating> ratings = std::vector<Rating>(size);

  const uint8_t* in = puzzles.at(0).data();
  uint8_t* out = grids[0].data();
  const nonagrid_options options = [] {
    nonagrid_options single{};
    single.threads = 1;
    return single;
  }();
  std::vector<char> room = std::vector<char>(1 << 20);
  nonagrid_text text{room.data(), room.size(), 0};
  std::vector<nonagrid_status> c_statuses = std::vector<nonagrid_status>(size);
  std::vector<nonagrid_tally> tallies = std::vector<nonagrid_tally>(size);
  std::vector<nonagrid_verdict> verdicts = std::vector<nonagrid_verdict>(size);
  std::vector<nonagrid_rating> c_ratings = std::vector<nonagrid_rating>(size);
};

void require(nonagrid_code code) {
  if (code != NONAGRID_OK) throw std::runtime_error("a call in C failed");
}

using Line = const std::string&;
using Features = std::map<std::string, Ways>;

Features ways_to_solve(Workspace& w) {
  const nonagrid_options* o = &w.options;
  nonagrid_status* status = w.c_statuses.data();
  Features ways;
  ways["solve"] = {
      [](Line line, auto) { solve(read_puzzle(line)); },
      [=, &w](Line line, auto) { require(nonagrid_solve(line.c_str(), o, status, &w.text, {})); },
      [&] { solve_many(w.puzzles, w.grids, w.statuses); },
      [=, &w] { require(nonagrid_solve_many(w.in, w.size, o, status, w.out, {})); }};
  ways["count"] = {
      [](Line line, auto) { count(read_puzzle(line)); },
      [=, &w](Line line, auto) {
        require(nonagrid_count(line.c_str(), 1'000'000, o, w.tallies.data(), {}));
      },
      [&] { count_many(w.puzzles, w.counts); },
      [=, &w] { require(nonagrid_count_many(w.in, w.size, 1'000'000, o, w.tallies.data(), {})); }};
  ways["check"] = {
      [](Line line, auto) { check(read_puzzle(line)); },
      [=, &w](Line line, auto) {
        require(nonagrid_check(line.c_str(), {}, o, w.verdicts.data(), {}, {}));
      },
      [&] {
        for (const Cells& cells : w.puzzles) check({Grid(cells)});
      },
      [=, &w] { require(nonagrid_check_many(w.in, w.in, w.size, o, w.verdicts.data(), {})); }};
  ways["rate"] = {
      [](Line line, auto) { rate(read_puzzle(line)); },
      [=, &w](Line line, auto) { require(nonagrid_rate(line.c_str(), o, w.c_ratings.data(), {})); },
      [&] { rate_many(w.puzzles, w.ratings); },
      [=, &w] { require(nonagrid_rate_many(w.in, w.size, o, w.c_ratings.data(), {})); }};
  ways["explain"] = {
      [](Line line, auto) { explain(read_puzzle(line)); },
      [=](Line line, auto) {
        require(nonagrid_explain(line.c_str(), o, status, [](auto, auto) {}, {}, {}));
      }};
  ways["hint"] = {
      [](Line line, auto) { hint({read_puzzle(line)}); },
      [=, &w](Line line, auto) {
        require(nonagrid_hint(line.c_str(), {}, NONAGRID_HINT_STEP, o, status, &w.text, {}));
      }};
  return ways;
}

Features ways_to_make(Workspace& w) {
  const nonagrid_options* o = &w.options;
  nonagrid_status* status = w.c_statuses.data();
  Features ways;
  ways["generate"] = {
      [](Line, auto i) { generate({}, i); },
      [=, &w](Line, auto i) { require(nonagrid_generate({}, i, o, &w.text, {}, {})); },
      [&] { generate_many({}, 0, w.grids); },
      [=, &w] { require(nonagrid_generate_many({}, 0, w.size, o, w.out, {}, {})); }};
  ways["minimize"] = {
      [](Line line, auto) { minimize(read_puzzle(line)); },
      [=, &w](Line line, auto) {
        require(nonagrid_minimize(line.c_str(), 0, o, status, &w.text, {}));
      },
      [&] { minimize_many(w.puzzles, w.grids, w.statuses); },
      [=, &w] { require(nonagrid_minimize_many(w.in, w.size, 0, o, status, w.out, {})); }};
  ways["canonical"] = {
      [](Line line, auto) { canonical(read_puzzle(line)); },
      [&](Line line, auto) { require(nonagrid_canonical(line.c_str(), &w.text, {})); },
      [&] { canonical_many(w.puzzles, w.grids); },
      [=, &w] { require(nonagrid_canonical_many(w.in, w.size, o, w.out, {})); }};
  ways["shuffle"] = {
      [](Line line, auto i) { Transformation(0, i)(read_puzzle(line)); },
      [=, &w](Line line, auto i) { require(nonagrid_shuffle(line.c_str(), 0, i, o, &w.text, {})); },
      [&] {
        for (std::size_t i = 0; i < w.size; i++) w.grids[i] = Transformation(0, i)(w.puzzles[i]);
      },
      [=, &w] { require(nonagrid_shuffle_many(w.in, w.size, 0, 0, o, w.out, {})); }};
  return ways;
}

void print_least_time(const std::function<void()>& work, std::size_t count) {
  double least = work ? seconds_for(work) : 0;
  for (int round = 1; work && round < kRounds; round++) least = std::min(least, seconds_for(work));
  fmt::print("{}\n", least / static_cast<double>(count));
}

void time_feature(const std::string& name) {
  std::vector<std::string> lines;
  std::vector<Cells> puzzles;
  for (std::string line; std::getline(std::cin, line);) {
    puzzles.push_back(read_puzzle(line).clues.cells());
    if (lines.size() < kMostSingles) lines.push_back(line);
  }
  Workspace workspace{puzzles};
  Features features = ways_to_solve(workspace);
  features.merge(ways_to_make(workspace));
  const Ways& ways = features.at(name);
  for (const auto& one : {ways.one, ways.one_in_c}) {
    const auto each = [&] {
      for (std::size_t i = 0; i < lines.size(); i++) one(lines[i], i);
    };
    print_least_time(each, lines.size());
  }
  for (const auto& many : {ways.many, ways.many_in_c}) print_least_time(many, puzzles.size());
}

}  // namespace
}  // namespace nonagrid::bench

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: bench_interfaces FEATURE < lines");
  std::ios::sync_with_stdio(false);
  nonagrid::bench::time_feature(argv[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
