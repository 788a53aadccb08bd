// What a set of options comes to.
#pragma once

#include "nonagrid/generate.hpp"
#include "support/random.hpp"

namespace nonagrid::generation {

inline constexpr Range<Difficulty> kAnyRating = {{0}, {120}};

// The counts of clues and the ratings that the options allow. Either may be empty.
Range<int> clues_allowed(const GenerateOptions& options);
Range<Difficulty> ratings_allowed(const GenerateOptions& options);

// The count of clues at which digging stops. It is 0 for a puzzle that has to be minimal.
int choose_clue_floor(const GenerateOptions& options, Random& random);

// The user's seed, mixed with each target and rule that is asked for. Without that, runs for two
// levels would pick their puzzles from the same series of grids.
std::uint64_t mixed_seed(const GenerateOptions& options);

}  // namespace nonagrid::generation
