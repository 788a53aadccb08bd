#include "making.hpp"

#include <fmt/core.h>

#include <random>

#include "terminal.hpp"

namespace nonagrid::cli {

Option symmetry_option(std::string help, Symmetry& symmetry) {
  Option option = {"--symmetry", "NAME", std::move(help),
                   [&](std::string_view name) { symmetry = parse_symmetry(name); }};
  for (int i = 0; i <= static_cast<int>(Symmetry::dihedral); i++) {
    option.choices.push_back(to_string(static_cast<Symmetry>(i)));
  }
  return option;
}

Option seed_option(std::optional<std::uint64_t>& seed) {
  return {"--seed", "S", "Makes the run repeatable (default: a new one, which is reported)",
          store(seed)};
}

std::uint64_t seed_or_draw(std::optional<std::uint64_t> given) {
  if (given) return *given;
  // Few enough bits to survive a spreadsheet or JavaScript.
  constexpr std::uint64_t kMost = (std::uint64_t{1} << 48) - 1;
  std::random_device system;
  const std::uint64_t seed = std::uniform_int_distribution<std::uint64_t>(0, kMost)(system);
  say(fmt::format("nonagrid: using --seed {}", seed));
  return seed;
}

}  // namespace nonagrid::cli
