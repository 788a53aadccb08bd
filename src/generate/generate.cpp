#include "nonagrid/generate.hpp"

#include "generate/classic/dig.hpp"
#include "generate/general/general.hpp"
#include "generate/request.hpp"

namespace nonagrid {

Generated generate(const GenerateOptions& options, std::uint64_t index) {
  if (!options.is_classic()) return generation::generate_general(options, index);
  Cells puzzle, solution;
  const Outcome outcome = generate_many(options, index, {&puzzle, 1}, {&solution, 1}).outcome;
  if (outcome != Outcome::made) return {outcome};
  return {outcome, {Grid(puzzle)}, Grid(solution)};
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
