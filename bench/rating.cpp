// Compares ratings with those in files, and times them on one thread.
//
//   bench_rating [--list] [--explain] FILE...
//
// Each line has 81 cells and then ER or ER/EP/ED. --list prints every puzzle's result and time.
// --explain times explanations instead, and checks each step against the solution.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "nonagrid/logic.hpp"
#include "nonagrid/solve.hpp"

namespace {

struct RatedPuzzle {
  std::string line;
  nonagrid::Puzzle puzzle;
  // In tenths: ER, and perhaps EP and ED.
  std::vector<int> values;
};

std::vector<RatedPuzzle> read_rated(const std::string& path) {
  std::ifstream file(path);
  std::vector<RatedPuzzle> all;
  for (std::string line; std::getline(file, line);) {
    if (line.size() < 81) continue;
    RatedPuzzle& rated = all.emplace_back(RatedPuzzle{line, {}, {}});
    for (int cell = 0; cell < 81; cell++) rated.puzzle.clues[cell] = std::max(line[cell] - '0', 0);
    std::istringstream rest(line.substr(81));
    for (double value = 0; rest >> value; rest.ignore())
      rated.values.push_back(std::lround(10 * value));
  }
  return all;
}

// Processor time, so that a long run can share the machine.
double seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void compare_ratings(const std::vector<RatedPuzzle>& all, bool list) {
  std::vector<nonagrid::Rating> ratings;
  const double start = seconds();
  for (const RatedPuzzle& rated : all) {
    const double before = list ? seconds() : 0;
    ratings.push_back(nonagrid::rate(rated.puzzle));
    if (!list) continue;
    fmt::print("{}\t{}\t{:.6f}\n", rated.line, to_string(ratings.back()), seconds() - before);
    std::fflush(stdout);
  }
  fmt::print("  {:.1f} us a puzzle\n", 1e6 * (seconds() - start) / all.size());

  const auto report = [&](std::string_view name, std::size_t index, int tolerance) {
    int known = 0;
    int close = 0;
    for (std::size_t i = 0; i < all.size(); i++) {
      if (all[i].values.size() <= index) continue;
      const int ours = std::array{ratings[i].er, ratings[i].ep, ratings[i].ed}[index].tenths;
      known++;
      close += std::abs(ours - all[i].values[index]) <= tolerance;
    }
    if (known > 0)
      fmt::print("  {}: {} of {} ({:.2f}%)\n", name, close, known, 100.0 * close / known);
  };
  report("ER equal", 0, 0);
  report("ER within 0.1", 0, 1);
  report("ER within 0.2", 0, 2);
  report("EP equal", 1, 0);
  report("ED equal", 2, 0);
}

bool is_sound(const nonagrid::Step& step, const nonagrid::Grid& solution) {
  const auto is_true = [&](nonagrid::Candidate c) { return solution[c.cell] == c.digit; };
  return std::all_of(step.placements.begin(), step.placements.end(), is_true) &&
         std::none_of(step.eliminations.begin(), step.eliminations.end(), is_true);
}

// Returns whether every step was sound.
bool check_explanations(const std::vector<RatedPuzzle>& all, bool list) {
  int steps = 0;
  int unsound = 0;
  int trials = 0;
  double total = 0;
  double slowest = 0;
  for (const RatedPuzzle& rated : all) {
    const double before = seconds();
    const nonagrid::Explanation explanation = nonagrid::explain(rated.puzzle);
    const double time = seconds() - before;
    total += time;
    slowest = std::max(slowest, time);
    if (list) fmt::print("{}\t{} steps\t{:.6f}\n", rated.line, explanation.steps.size(), time);
    const nonagrid::Solution solution = nonagrid::solve(rated.puzzle);
    for (const nonagrid::Step& step : explanation.steps) {
      steps++;
      trials += step.technique == nonagrid::Technique::trial_and_error;
      if (is_sound(step, *solution.grid)) continue;
      unsound++;
      fmt::print("{}\tUNSOUND: {}\n", rated.line, step.text);
    }
  }
  fmt::print(
      "  {} steps, {} unsound, {} by trial and error; {:.3f} ms a puzzle, at most {:.3f} s\n",
      steps, unsound, trials, 1e3 * total / all.size(), slowest);
  return unsound == 0;
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> paths(argv + 1, argv + argc);
  const bool list = std::erase(paths, "--list") > 0;
  const bool explain = std::erase(paths, "--explain") > 0;
  if (paths.empty()) {
    fmt::print(stderr, "usage: bench_rating [--list] [--explain] FILE...\n");
    return 2;
  }
  bool sound = true;
  for (const std::string& path : paths) {
    const std::vector<RatedPuzzle> all = read_rated(path);
    if (all.empty()) {
      fmt::print(stderr, "{}: no puzzles\n", path);
      return 2;
    }
    fmt::print("{}: {} puzzles\n", path, all.size());
    if (explain) {
      sound = check_explanations(all, list) && sound;
    } else {
      compare_ratings(all, list);
    }
  }
  return sound ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
