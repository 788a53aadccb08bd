// The techniques that people solve with, and the scale that measures them. docs/techniques.md
// describes each technique, and docs/rating.md the scale.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "nonagrid/level.hpp"

namespace nonagrid {

/// Roughly from the easiest to the hardest.
enum class Technique : std::uint8_t {
  full_house,
  hidden_single,
  direct_pointing,
  direct_claiming,
  direct_hidden_pair,
  naked_single,
  direct_hidden_triple,
  pointing,
  claiming,
  naked_pair,
  x_wing,
  hidden_pair,
  naked_triple,
  swordfish,
  hidden_triple,
  xy_wing,
  xyz_wing,
  skyscraper,
  two_string_kite,
  empty_rectangle,
  remote_pairs,
  w_wing,
  unique_rectangle,
  unique_loop,
  finned_x_wing,
  sashimi_x_wing,
  simple_colouring,
  naked_quad,
  jellyfish,
  hidden_quad,
  bug,
  finned_swordfish,
  sashimi_swordfish,
  finned_jellyfish,
  sashimi_jellyfish,
  xy_chain,
  als_xz,
  aligned_pair_exclusion,
  x_cycle,
  y_cycle,
  x_chain,
  alternating_cycle,
  alternating_chain,
  aligned_triple_exclusion,
  nishio,
  cell_forcing_chains,
  region_forcing_chains,
  dynamic_forcing_chains,
  dynamic_forcing_chains_plus,
  nested_forcing_chains,
  trial_and_error,
};

inline constexpr int kTechniqueCount = static_cast<int>(Technique::trial_and_error) + 1;

std::span<const Technique> all_techniques();

/// The name for people, such as "Two-String Kite".
std::string_view to_string(Technique technique);

/// The name for options and programs, such as "two-string-kite".
std::string_view id_of(Technique technique);

/// Takes either name, in any case, with or without spaces, hyphens and underscores.
std::optional<Technique> parse_technique(std::string_view name);

/// Whether `rate` uses the technique. The others serve only `explain` and `hint`.
bool is_rated(Technique technique);

class TechniqueSet {
 public:
  constexpr bool contains(Technique technique) const {
    return (words_[word(technique)] & bit(technique)) != 0;
  }
  constexpr void insert(Technique technique) { words_[word(technique)] |= bit(technique); }
  constexpr bool operator==(const TechniqueSet&) const = default;

 private:
  static constexpr int word(Technique technique) { return static_cast<int>(technique) / 64; }
  static constexpr std::uint64_t bit(Technique technique) {
    return std::uint64_t{1} << static_cast<int>(technique) % 64;
  }

  std::array<std::uint64_t, (kTechniqueCount + 63) / 64> words_{};
};

/// A value on the Sudoku Explainer 1.2.1 scale, from 1.0 to about 11.9.
struct Difficulty {
  /// 72 for 7.2.
  int tenths = 0;

  constexpr double value() const { return tenths / 10.0; }
  constexpr auto operator<=>(const Difficulty&) const = default;
};

/// Such as "7.2".
std::string to_string(Difficulty difficulty);

/// The least that a step of this technique counts. For one that is not rated, this is only its
/// place in the order in which `explain` tries them.
Difficulty base_difficulty(Technique technique);

constexpr Level level_of(Difficulty difficulty) {
  if (difficulty.tenths < 15) return Level::easy;
  if (difficulty.tenths < 25) return Level::medium;
  return difficulty.tenths < 50 ? Level::hard : Level::diabolical;
}

std::optional<Level> parse_level(std::string_view name);

}  // namespace nonagrid
