#pragma once

#include "nonagrid/generate.hpp"

namespace nonagrid::generation {

// `generate_many`, for valid options and at most `kDigsAtOnce` puzzles, each with its solution.
GeneratedCount generate_classic(const GenerateOptions& options, std::uint64_t start,
                                std::span<Cells> puzzles, std::span<Cells> solutions);

}  // namespace nonagrid::generation
