// Runs the cases of HoDoKu's regression library for the techniques that it shares with this engine.
//
//   bench_techniques reglib-1.3.txt
//
// A case is ":code:digits:cells:removed candidates:eliminations:placements:".
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>

#include "logic/solver.hpp"

namespace {

using nonagrid::Candidate;
using T = nonagrid::Technique;
using Effects = std::set<Candidate>;

enum class Match {
  // One step does exactly what the case expects.
  exact,
  // The case is two patterns at once, or a chain that removes several candidates, which takes
  // several steps here: all that it expects is among what the technique finds.
  among,
  // One step does it, and more: a set or a cluster is used in full.
  at_least,
};

struct Kind {
  std::vector<T> techniques;
  Match match = Match::exact;
};

std::map<std::string, Kind> shared_kinds() {
  const std::vector chains = {T::x_cycle, T::y_cycle, T::x_chain, T::alternating_cycle,
                              T::alternating_chain};
  return {
      {"0000", {{T::full_house}}},
      {"0002", {{T::hidden_single}}},
      {"0003", {{T::naked_single}}},
      {"0100", {{T::pointing}}},
      {"0101", {{T::claiming}}},
      {"0110", {{T::naked_pair}}},
      {"0111", {{T::naked_triple}}},
      {"0200", {{T::naked_pair}}},
      {"0201", {{T::naked_triple}}},
      {"0202", {{T::naked_quad}}},
      {"0210", {{T::hidden_pair}}},
      {"0211", {{T::hidden_triple}}},
      {"0212", {{T::hidden_quad}}},
      {"0300", {{T::x_wing}}},
      {"0301", {{T::swordfish}}},
      {"0302", {{T::jellyfish}}},
      {"0310", {{T::finned_x_wing}}},
      {"0311", {{T::finned_swordfish}}},
      {"0312", {{T::finned_jellyfish}}},
      {"0320", {{T::sashimi_x_wing}}},
      {"0321", {{T::sashimi_swordfish}}},
      {"0322", {{T::sashimi_jellyfish}}},
      {"03111", {{T::finned_swordfish, T::sashimi_swordfish}, Match::among}},
      {"03121", {{T::finned_jellyfish, T::sashimi_jellyfish}, Match::among}},
      {"03211", {{T::finned_swordfish, T::sashimi_swordfish}, Match::among}},
      {"03221", {{T::finned_jellyfish, T::sashimi_jellyfish}, Match::among}},
      {"0400", {{T::skyscraper}}},
      {"0401", {{T::two_string_kite}}},
      {"0402", {{T::empty_rectangle}}},
      {"0403", {{T::x_chain}, Match::among}},
      {"0404", {{T::two_string_kite}, Match::among}},
      {"0405", {{T::empty_rectangle}, Match::among}},
      {"0500", {{T::simple_colouring}}},
      {"0501", {{T::simple_colouring}}},
      {"0600", {{T::unique_rectangle}}},
      {"0601", {{T::unique_rectangle}}},
      {"0602", {{T::unique_rectangle}}},
      {"0603", {{T::unique_rectangle}}},
      {"0604", {{T::unique_rectangle}}},
      {"0610", {{T::bug}}},
      {"0701", {{T::x_chain}, Match::among}},
      {"0702", {{T::xy_chain}}},
      {"0703", {{T::remote_pairs}, Match::at_least}},
      {"0706", {chains, Match::among}},
      {"0707", {chains, Match::among}},
      {"0708", {chains, Match::among}},
      {"0800", {{T::xy_wing}}},
      {"0801", {{T::xyz_wing}}},
      {"0803", {{T::w_wing}}},
      {"0901", {{T::als_xz}}},
  };
}

// Such as "436 257": digit, row and column.
Effects candidates_in(const std::string& text) {
  Effects candidates;
  std::istringstream words(text);
  for (int word = 0; words >> word;) {
    candidates.insert(
        {9 * (word / 10 % 10 - 1) + word % 10 - 1, static_cast<nonagrid::Digit>(word / 100)});
  }
  return candidates;
}

// What each step of the case's techniques places or removes. A '+' marks a digit that is no clue.
std::vector<Effects> steps_found(const Kind& kind, const std::string& cells,
                                 const std::string& removed) {
  nonagrid::Cells clues{};
  nonagrid::Cells digits{};
  for (std::size_t i = 0, cell = 0; i < cells.size() && cell < 81; i++) {
    if (cells[i] == '+') continue;
    digits[cell] = std::max(cells[i] - '0', 0);
    if (i == 0 || cells[i - 1] != '+') clues[cell] = digits[cell];
    cell++;
  }
  nonagrid::Position position{{nonagrid::Grid(clues)}, nonagrid::Grid(digits)};
  position.marks.resize(81, nonagrid::DigitSet::all(9));
  for (const Candidate gone : candidates_in(removed)) position.marks[gone.cell].erase(gone.digit);
  std::vector<Effects> all;
  for (const T technique : kind.techniques) {
    for (const auto& step : nonagrid::logic::classic::kSolver.all_steps(position, technique)) {
      all.emplace_back(step.eliminations.begin(), step.eliminations.end())
          .insert(step.placements.begin(), step.placements.end());
    }
  }
  return all;
}

bool passes(const Kind& kind, const std::vector<std::string>& fields) {
  std::vector<Effects> steps = steps_found(kind, fields[3], fields[4]);
  if (fields[1].ends_with("-x")) return steps.empty();
  const Effects expected = candidates_in(fields[5] + " " + fields[6]);
  Effects together;
  for (const Effects& step : steps) together.insert(step.begin(), step.end());
  if (kind.match == Match::among) steps = {together};
  return std::any_of(steps.begin(), steps.end(), [&](const Effects& step) {
    if (kind.match == Match::exact) return step == expected;
    return std::includes(step.begin(), step.end(), expected.begin(), expected.end());
  });
}

}  // namespace

int main(int argc, char** argv) try {
  std::ifstream file(argc == 2 ? argv[1] : "");
  if (!file) {
    fmt::print(stderr, "usage: bench_techniques REGRESSION-LIBRARY\n");
    return 2;
  }
  const std::map<std::string, Kind> kinds = shared_kinds();
  std::map<std::string, std::pair<int, int>> passed_of;
  int others = 0;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(':')) continue;
    std::vector<std::string> fields;
    std::istringstream rest(line);
    for (std::string field; std::getline(rest, field, ':');) fields.push_back(field);
    fields.resize(7);
    const auto kind = kinds.find(fields[1].substr(0, fields[1].find('-')));
    others += kind == kinds.end();
    if (kind == kinds.end()) continue;
    const bool passed = passes(kind->second, fields);
    if (!passed) fmt::print("failed {}\n", line);
    const Match match = kind->second.match;
    const char* group = fields[1].ends_with("-x") ? "nothing found, as required"
                        : match == Match::exact   ? "exactly, in one step"
                        : match == Match::among   ? "in one or more steps"
                                                  : "in one step that may do more";
    passed_of[group].first += passed;
    passed_of[group].second++;
  }
  for (const auto& [group, count] : passed_of)
    fmt::print("{} of {} {}\n", count.first, count.second, group);
  fmt::print("{} cases are for other techniques\n", others);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
