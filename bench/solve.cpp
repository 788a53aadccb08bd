// Times solving on one thread, side by side with other solvers, and checks that all agree.
//
//   bench_solve [-n PUZZLES] [-l LIMIT] [-t] [-p LIBRARY.so:FUNCTION]... [FILE]
//
// It draws PUZZLES (10000) from FILE, or makes random minimal ones, and scrambles them. With -l it
// counts up to LIMIT solutions instead. -t adds the textbook solver, on as many as it can do in ten
// seconds. A peer's FUNCTION has the signature of `PeerSolve`, which is tdoku's.
#include "nonagrid/solve.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "engine/textbook/backtracker.hpp"
#include "nonagrid/equivalence.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/generate.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/write.hpp"
#include "peer.hpp"
#include "stopwatch.hpp"
#include "support/random.hpp"

namespace nonagrid::bench {
namespace {

using Puzzles = std::vector<Puzzle>;
using Counts = std::vector<std::uint64_t>;

constexpr int kRounds = 5;
constexpr double kSecondsEach = 10;

struct Entrant {
  std::string name;
  std::function<void(Counts&)> run;
  double least = 1e300, total = 0;
};

Puzzles draw_puzzles(const char* path, std::size_t count) {
  Puzzles pool;
  if (path == nullptr) {
    std::vector<Cells> made(count);
    generate_many({}, 0, made);
    for (const Cells& cells : made) pool.push_back({Grid(cells)});
  } else {
    for (const Record& record :
         read_all((std::stringstream() << std::ifstream(path).rdbuf()).str())) {
      if (record.position && record.position->puzzle.is_classic()) {
        pool.push_back(record.position->puzzle);
      }
    }
    if (pool.empty()) throw Error(fmt::format("{} holds no classic puzzle", path));
  }
  Random(1).shuffle(pool);
  Puzzles drawn;
  for (std::size_t i = 0; i < count; i++)
    drawn.push_back(Transformation(1, i)(pool[i % pool.size()]));
  return drawn;
}

std::uint64_t solutions_for(Status status) {
  if (status == Status::multiple) return 2;
  return status == Status::unique ? 1 : 0;
}

Entrant in_bulk(const Puzzles& puzzles, std::optional<std::uint64_t> limit) {
  std::vector<Cells> flat;
  for (const Puzzle& puzzle : puzzles) flat.push_back(puzzle.clues.cells());
  if (limit) {
    return {"count_many", [=, results = std::vector<Count>(flat.size())](Counts& counts) mutable {
              count_many(flat, results, {*limit});
              for (std::size_t i = 0; i < flat.size(); i++) counts[i] = results[i].solutions;
            }};
  }
  return {"solve_many",
          [=, grids = flat, statuses = std::vector<Status>(flat.size())](Counts& counts) mutable {
            solve_many(flat, grids, statuses);
            std::transform(statuses.begin(), statuses.end(), counts.begin(), solutions_for);
          }};
}

Entrant one_by_one(const Puzzles& puzzles, std::optional<std::uint64_t> limit) {
  return {
      limit ? "count" : "solve", [&puzzles, limit](Counts& counts) {
        std::transform(puzzles.begin(), puzzles.end(), counts.begin(), [&](const Puzzle& puzzle) {
          return limit ? count(puzzle, {*limit}).solutions : solutions_for(solve(puzzle).status);
        });
      }};
}

Entrant peer(const std::string& name, const Puzzles& puzzles, std::uint64_t limit) {
  const auto function = load_peer<PeerSolve>(name);
  std::string text;
  for (const Puzzle& puzzle : puzzles) text += to_line(puzzle) + '\n';
  const std::size_t stride = text.size() / puzzles.size();
  text.append(64, '\n');  // some solvers read past the puzzle
  return {name, [=](Counts& counts) {
            std::array<char, 82> solution;
            for (std::size_t i = 0, guesses = 0; i < counts.size(); i++) {
              counts[i] = function(&text[i * stride], limit, 0, solution.data(), &guesses);
            }
          }};
}

// The best of a few rounds, taken in turns so that every entrant meets the same noise.
void race(std::vector<Entrant>& entrants, std::size_t count) {
  Counts agreed, counts(count);
  for (int round = 0; round < kRounds; round++) {
    for (Entrant& entrant : entrants) {
      if (entrant.total > kSecondsEach) continue;
      const double seconds = seconds_for([&] { entrant.run(counts); });
      entrant.total += seconds;
      entrant.least = std::min(entrant.least, seconds / count);
      if (agreed.empty()) agreed = counts;
      if (counts != agreed) throw Error(entrant.name + " disagrees with " + entrants[0].name);
    }
  }
}

Entrant time_textbook(const Puzzles& puzzles, std::uint64_t limit) {
  std::size_t done = 0;
  double total = 0;
  for (; done < puzzles.size() && total < kSecondsEach; done++) {
    total += seconds_for([&] { textbook::Backtracker(puzzles[done]).solutions(limit); });
  }
  return {fmt::format("textbook (first {})", done), {}, total / done};
}

void run(int argc, char** argv) {
  std::size_t count = 10'000;
  std::optional<std::uint64_t> limit;
  std::vector<std::string> peers;
  bool textbook = false;
  for (int option = 0; (option = getopt(argc, argv, "n:l:p:t")) != -1;) {
    if (option == '?') throw Error("the options are at the top of bench/solve.cpp");
    if (option == 'n') count = std::max(1UL, std::stoul(optarg));
    if (option == 'l') limit = std::stoull(optarg);
    if (option == 'p') peers.emplace_back(optarg);
    if (option == 't') textbook = true;
  }
  const Puzzles puzzles = draw_puzzles(argv[optind], count);

  std::vector<Entrant> entrants;
  if (puzzles[0].candidates.empty()) entrants.push_back(in_bulk(puzzles, limit));
  entrants.push_back(one_by_one(puzzles, limit));
  for (const std::string& name : peers) entrants.push_back(peer(name, puzzles, limit.value_or(2)));
  race(entrants, count);
  if (textbook) entrants.push_back(time_textbook(puzzles, limit.value_or(2)));

  fmt::print("{:>14} {:>10}  {} puzzles, {}\n", "microseconds", "ratio", count, instruction_set());
  for (const Entrant& entrant : entrants) {
    fmt::print("{:14.4f} {:10.2f}  {}\n", 1e6 * entrant.least, entrant.least / entrants[0].least,
               entrant.name);
  }
}

}  // namespace
}  // namespace nonagrid::bench

int main(int argc, char** argv) {
  try {
    nonagrid::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench_solve: %s\n", error.what());
    return 2;
  }
}
