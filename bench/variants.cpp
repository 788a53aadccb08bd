// Times the general engine on files of puzzles, on one thread.
//
//   bench_variants [--any] [--cadical] [--each] FILE...
//
// --any stops at the first solution, --cadical also times plain CaDiCaL (for grids with no rules
// but houses), and --each prints every puzzle's time.
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "nonagrid/check.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/solve.hpp"
#include "plain_cadical.hpp"
#include "stopwatch.hpp"

namespace nonagrid::bench {
namespace {

struct Switches {
  bool any = false;
  bool cadical = false;
  bool each = false;
};

void time_file(const std::string& path, const Switches& switches) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  int puzzles = 0;
  double ours = 0;
  double slowest = 0;
  double theirs = 0;
  for (const Record& record : read_all(text.str())) {
    if (!record.position) continue;
    const Puzzle& puzzle = record.position->puzzle;
    Solution solution{};
    const double seconds = seconds_for([&] { solution = solve(puzzle, {switches.any}); });
    if (solution.grid && judge(puzzle, *solution.grid) != Verdict::correct) {
      throw Error(fmt::format("line {} got a wrong solution", record.line));
    }
    puzzles++;
    ours += seconds;
    slowest = std::max(slowest, seconds);
    if (switches.each) {
      fmt::print("{}\t{}\t{:.3f} ms\n", record.line, to_string(solution.status), 1e3 * seconds);
    }
    if (!switches.cadical) continue;
    int found = 0;
    theirs += seconds_for([&] { found = PlainCadical(puzzle).count(switches.any ? 1 : 2); });
    if (found != (solution.status == Status::multiple ? 2 : solution.grid ? 1 : 0)) {
      throw Error(fmt::format("CaDiCaL disagrees about line {}", record.line));
    }
  }
  fmt::print("{}: {} puzzles, mean {:.3f} ms, slowest {:.3f} ms", path, puzzles,
             1e3 * ours / puzzles, 1e3 * slowest);
  if (switches.cadical) {
    fmt::print("; plain CaDiCaL {:.3f} ms, {:.1f} times as long", 1e3 * theirs / puzzles,
               theirs / ours);
  }
  fmt::print("\n");
}

}  // namespace
}  // namespace nonagrid::bench

int main(int argc, char** argv) try {
  nonagrid::bench::Switches switches;
  for (const std::string argument : std::span(argv, argc).subspan(1)) {
    switches.any |= argument == "--any";
    switches.cadical |= argument == "--cadical";
    switches.each |= argument == "--each";
    if (!argument.starts_with("--")) nonagrid::bench::time_file(argument, switches);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
