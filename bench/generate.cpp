// Times making and comparing puzzles on one thread, beside a solver and another generator.
//
//   bench_generate [-s LIBRARY.so:FUNCTION] [-g LIBRARY.so:FUNCTION] [WORD]
//
// -s names a solver as for bench_solve; each time is then also given as a multiple of the time that
// it takes on a random minimal puzzle. -g names a `PeerGenerate`. WORD picks the jobs that have it
// in their name.
#include "nonagrid/generate.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <functional>

#include "nonagrid/equivalence.hpp"
#include "nonagrid/write.hpp"
#include "peer.hpp"
#include "stopwatch.hpp"

namespace nonagrid::bench {
namespace {

// Writes the 81 digits of a random minimal puzzle.
using PeerGenerate = void (*)(Digit* puzzle);

constexpr std::size_t kSampleSize = 10'000;

struct Job {
  std::string name;
  std::size_t count;
  // Returns how many of that many it finished.
  std::function<std::size_t(std::size_t)> run;
};

Job generating(std::string name, std::size_t count, const GenerateOptions& options) {
  return {std::move(name), count, [options](std::size_t wanted) {
            std::vector<Cells> puzzles(wanted);
            if (batch_size(options) > 1) return generate_many(options, 0, puzzles).made;
            std::size_t made = 0;
            for (std::size_t i = 0; i < wanted; i++) {
              made += generate(options, i).outcome == Outcome::made;
            }
            return made;
          }};
}

Job variant(int side, std::string_view rules, std::size_t count) {
  GenerateOptions options = {.shape = Shape::for_side(side)};
  options.add_rules(rules);
  return generating(fmt::format("other: {0}x{0} {1}", side, rules), count, options);
}

void add_generating(std::vector<Job>& jobs, const Cells& example) {
  jobs.push_back(generating("basic: minimal puzzle", 20'000, {}));
  jobs.push_back({"basic: minimal puzzle, a call for each", 5000, [](std::size_t count) {
                    for (std::size_t i = 0; i < count; i++) generate({}, i);
                    return count;
                  }});
  jobs.push_back(generating("basic: rotate180", 20'000, {.symmetry = Symmetry::rotate180}));
  jobs.push_back(generating("basic: full grid", 50'000, {.full = true}));
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::diabolical}) {
    jobs.push_back(generating(fmt::format("level: {}", to_string(level)), 512, {.level = level}));
  }
  for (const auto& [clues, count] : {std::pair(21, 100), {20, 50}, {19, 20}, {18, 5}}) {
    jobs.push_back(
        generating(fmt::format("rare: {} clues", clues), count, {.clues = Range{clues, clues}}));
  }
  for (const Symmetry symmetry : {Symmetry::rotate180, Symmetry::rotate90}) {
    jobs.push_back(generating(fmt::format("rare: 20 clues, {}", to_string(symmetry)), 10,
                              {.symmetry = symmetry, .clues = Range{20, 20}}));
  }
  jobs.push_back(generating("rare: rated 8.6 up", 20, {.rating = parse_rating_range("8.6-")}));
  jobs.push_back(generating("rare: rated 9.0 up", 10, {.rating = parse_rating_range("9.0-")}));
  jobs.push_back(generating("rare: swordfish", 20, {.technique = Technique::swordfish}));
  const std::vector<Cell> pattern = differences(Grid(example), Grid());
  jobs.push_back(generating(fmt::format("rare: a pattern of {} clues", pattern.size()), 50,
                            {.pattern = pattern}));
  for (const char* rules : {"x", "windoku", "jigsaw", "killer"}) {
    jobs.push_back(variant(9, rules, 20));
  }
  jobs.push_back(variant(6, "", 1000));
  jobs.push_back(variant(12, "", 50));
  jobs.push_back(variant(16, "", 10));
}

void add_comparing(std::vector<Job>& jobs, const std::vector<Cells>& puzzles,
                   const std::vector<Cells>& solutions) {
  const auto forms_of = [](const std::vector<Cells>& grids) {
    return [&grids](std::size_t count) {
      std::vector<Cells> forms(count);
      canonical_many(std::span(grids).first(count), forms);
      return count;
    };
  };
  jobs.push_back({"basic: canonical form", kSampleSize, forms_of(puzzles)});
  jobs.push_back({"basic: canonical form of a full grid", 2000, forms_of(solutions)});
  jobs.push_back({"basic: shuffle", kSampleSize, [&](std::size_t count) {
                    for (std::size_t i = 0; i < count; i++) Transformation(0, i)(puzzles[i]);
                    return count;
                  }});
  jobs.push_back({"basic: minimize a full grid", kSampleSize, [&](std::size_t count) {
                    std::vector<Cells> minimal(count);
                    std::vector<Status> statuses(count);
                    minimize_many(std::span(solutions).first(count), minimal, statuses);
                    return count;
                  }});
}

double seconds_to_solve(PeerSolve solve, const std::vector<Cells>& puzzles) {
  std::vector<std::string> lines;
  lines.reserve(puzzles.size());
  for (const Cells& puzzle : puzzles) lines.push_back(to_line(Grid(puzzle)));
  std::string solution(82, ' ');
  std::size_t guesses = 0;
  double least = 1e300;
  for (int round = 0; round < 5; round++) {
    least = std::min(least, seconds_for([&] {
                       for (const std::string& line : lines) {
                         solve(line.c_str(), 2, 0, solution.data(), &guesses);
                       }
                     }));
  }
  return least / static_cast<double>(lines.size());
}

void run(int argc, char** argv) {
  std::vector<Cells> puzzles(kSampleSize), solutions(kSampleSize);
  generate_many({.seed = 1}, 0, puzzles, solutions);
  std::vector<Job> jobs;
  double unit = 0;
  for (int option = 0; (option = getopt(argc, argv, "s:g:")) != -1;) {
    if (option == 's') {
      unit = seconds_to_solve(load_peer<PeerSolve>(optarg), puzzles);
      fmt::print("{:12.3f} us  {}\n", 1e6 * unit, optarg);
    } else if (option == 'g') {
      jobs.push_back({fmt::format("basic: {}", optarg), 2000,
                      [peer = load_peer<PeerGenerate>(optarg)](std::size_t count) {
                        Cells puzzle;
                        for (std::size_t i = 0; i < count; i++) peer(puzzle.data());
                        return count;
                      }});
    }
  }
  add_generating(jobs, puzzles[0]);
  add_comparing(jobs, puzzles, solutions);
  for (const Job& job : jobs) {
    if (optind < argc && job.name.find(argv[optind]) == std::string::npos) continue;
    std::size_t done = 0;
    const double seconds = seconds_for([&] { done = job.run(job.count); });
    const double each = seconds / static_cast<double>(done);
    fmt::print("{:12.3f} us  {} ({} of {}){}\n", 1e6 * each, job.name, done, job.count,
               unit > 0 ? fmt::format(": {:.1f} solves", each / unit) : "");
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace nonagrid::bench

int main(int argc, char** argv) try {
  nonagrid::bench::run(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
