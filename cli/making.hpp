// What the commands that make new puzzles share.
#pragma once

#include <cstdint>
#include <optional>

#include "nonagrid/generate.hpp"
#include "option.hpp"

namespace nonagrid::cli {

Option symmetry_option(std::string help, Symmetry& symmetry);

/// The option for a seed that `seed_or_draw` will take.
Option seed_option(std::optional<std::uint64_t>& seed);

/// The seed given; or else one from the system, which is reported so that the run can be repeated.
std::uint64_t seed_or_draw(std::optional<std::uint64_t> given);

}  // namespace nonagrid::cli
