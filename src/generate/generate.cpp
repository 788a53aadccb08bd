#include "nonagrid/generate.hpp"

#include <algorithm>

#include "generate/classic/classic.hpp"
#include "generate/classic/dig.hpp"
#include "generate/general/general.hpp"
#include "generate/request.hpp"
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
  // Past these, random attempts seldom do, and each puzzle needs a local search of its own.
  constexpr Difficulty kHighestCommonRating = {72};
  const int fewest_common_clues = options.symmetry == Symmetry::none ? 22 : 25;
  const bool is_rare = options.pattern || options.technique ||
                       generation::ratings_allowed(options).low > kHighestCommonRating ||
                       generation::clues_allowed(options).high < fewest_common_clues;
  if (is_rare || !options.is_classic()) return 1;
  constexpr std::size_t kBatchOfNarrowTarget = 32;  // each takes dozens of attempts
  if (options.rating || (options.level && options.clues)) return kBatchOfNarrowTarget;
  return generation::kDigsAtOnce;
}

}  // namespace nonagrid
