#include "nonagrid/generate.hpp"

#include <algorithm>

#include "generate/classic.hpp"
#include "generate/dig.hpp"
#include "generate/general.hpp"
#include "generate/target.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {

Generated generate(const GenerateOptions& options, std::uint64_t index) {
  validate(options);
  if (!options.is_classic()) return generation::generate_general(options, index);
  Cells puzzle, solution;
  const Outcome outcome =
      generation::generate_classic(options, index, {&puzzle, 1}, {&solution, 1}).outcome;
  if (outcome != Outcome::made) return {outcome};
  return {outcome, {Grid(puzzle)}, Grid(solution)};
}

GeneratedCount generate_many(const GenerateOptions& options, std::uint64_t start,
                             std::span<Cells> puzzles, std::span<Cells> solutions) {
  validate(options);
  if (!options.is_classic()) throw Error("only classic puzzles can be made in bulk");
  if (!solutions.empty() && solutions.size() != puzzles.size()) {
    throw Error("there must be one solution for each puzzle");
  }
  const std::size_t step = batch_size(options);
  std::vector<Cells> unwanted(solutions.empty() ? std::min(step, puzzles.size()) : 0);
  for (std::size_t first = 0; first < puzzles.size(); first += step) {
    const std::size_t count = std::min(step, puzzles.size() - first);
    const auto [made, outcome] = generation::generate_classic(
        options, start + first, puzzles.subspan(first, count),
        solutions.empty() ? std::span(unwanted) : solutions.subspan(first, count));
    if (outcome != Outcome::made) return {first + made, outcome};
  }
  return {puzzles.size(), Outcome::made};
}

std::size_t batch_size(const GenerateOptions& options) {
  const Range<Difficulty> ratings = generation::ratings_allowed(options);
  const int most_clues = generation::clues_allowed(options).high;
  const bool is_rare = options.pattern || options.technique || ratings.low.tenths > 72 ||
                       most_clues < (options.symmetry == Symmetry::none ? 22 : 25);
  if (is_rare || !options.is_classic()) return 1;
  if (options.rating || (options.level && options.clues)) return 32;
  return generation::kDigsAtOnce;
}

}  // namespace nonagrid
