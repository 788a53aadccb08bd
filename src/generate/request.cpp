#include "generate/request.hpp"

#include <algorithm>

#include "nonagrid/write.hpp"

namespace nonagrid::generation {

Range<int> clues_allowed(const GenerateOptions& options) {
  const int cells = options.shape.cell_count();
  if (!options.clues) return {0, cells};
  return {std::max(0, options.clues->low), std::min(cells, options.clues->high)};
}

Range<Difficulty> ratings_allowed(const GenerateOptions& options) {
  Range<Difficulty> range = options.rating.value_or(kAnyRating);
  range = {std::max(range.low, kAnyRating.low), std::min(range.high, kAnyRating.high)};
  if (options.level) {
    while (range.low <= range.high && level_of(range.low) != options.level) range.low.tenths++;
    while (range.low <= range.high && level_of(range.high) != options.level) range.high.tenths--;
  }
  return range;
}

int choose_clue_floor(const GenerateOptions& options, Random& random) {
  // Minimal puzzles with more clues than this in 81 cells are too rare to be what anyone expects.
  constexpr int kMostCluesIfMinimal = 28;
  const auto [low, high] = clues_allowed(options);
  const int cells = options.shape.cell_count();
  // Only the classic search can climb back from a minimal puzzle that has too few clues.
  if (low * 81 <= kMostCluesIfMinimal * cells) return options.is_classic() ? 0 : low;
  // A full grid is a puzzle only to those who ask for nothing else.
  const int most = std::max(low, std::min(high, cells - 1));
  return low + random.below(most - low + 1);
}

std::uint64_t mixed_seed(const GenerateOptions& options) {
  std::uint64_t seed = options.seed;
  const auto mix = [&](std::string_view name, int value = 0) {
    for (const unsigned char letter : name) seed = Random(seed, letter).next();
    seed = Random(seed, value).next();
  };
  if (options.symmetry != Symmetry::none) mix(to_string(options.symmetry));
  if (options.level) mix(to_string(*options.level));
  if (options.technique) mix(to_string(*options.technique));
  if (options.clues) {
    for (const int end : {options.clues->low, options.clues->high}) mix("clues", end);
  }
  if (options.rating) {
    for (const Difficulty end : {options.rating->low, options.rating->high})
      mix("rating", end.tenths);
  }
  if (options.pattern) {
    for (const Cell cell : *options.pattern) mix("pattern", cell);
  }
  if (options.jigsaw) mix("jigsaw");
  if (options.killer) mix("killer");
  if (!options.rules.is_plain()) mix(to_line(Puzzle{Grid(options.shape), {}, options.rules}));
  return seed;
}

}  // namespace nonagrid::generation
