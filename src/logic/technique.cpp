#include "nonagrid/technique.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "support/words.hpp"

namespace nonagrid {
namespace {

struct TechniqueFacts {
  std::string_view name;
  std::string_view id;
  int tenths;
  bool rated = true;
};

constexpr bool kNotRated = false;

// In the order of the enumeration.
constexpr std::array<TechniqueFacts, kTechniqueCount> kTechniqueFacts = {{
    {"Full House", "full-house", 10},
    {"Hidden Single", "hidden-single", 12},
    {"Direct Pointing", "direct-pointing", 17},
    {"Direct Claiming", "direct-claiming", 19},
    {"Direct Hidden Pair", "direct-hidden-pair", 20},
    {"Naked Single", "naked-single", 23},
    {"Direct Hidden Triple", "direct-hidden-triple", 25},
    {"Pointing", "pointing", 26},
    {"Claiming", "claiming", 28},
    {"Naked Pair", "naked-pair", 30},
    {"X-Wing", "x-wing", 32},
    {"Hidden Pair", "hidden-pair", 34},
    {"Naked Triple", "naked-triple", 36},
    {"Swordfish", "swordfish", 38},
    {"Hidden Triple", "hidden-triple", 40},
    {"XY-Wing", "xy-wing", 42},
    {"XYZ-Wing", "xyz-wing", 44},
    {"Skyscraper", "skyscraper", 44, kNotRated},
    {"Two-String Kite", "two-string-kite", 44, kNotRated},
    {"Empty Rectangle", "empty-rectangle", 44, kNotRated},
    {"Remote Pairs", "remote-pairs", 44, kNotRated},
    {"W-Wing", "w-wing", 44, kNotRated},
    {"Unique Rectangle", "unique-rectangle", 45},
    {"Unique Loop", "unique-loop", 46},
    {"Finned X-Wing", "finned-x-wing", 50, kNotRated},
    {"Sashimi X-Wing", "sashimi-x-wing", 50, kNotRated},
    {"Simple Colouring", "simple-colouring", 50, kNotRated},
    {"Naked Quad", "naked-quad", 50},
    {"Jellyfish", "jellyfish", 52},
    {"Hidden Quad", "hidden-quad", 54},
    {"Bivalue Universal Grave", "bug", 56},
    {"Finned Swordfish", "finned-swordfish", 60, kNotRated},
    {"Sashimi Swordfish", "sashimi-swordfish", 60, kNotRated},
    {"Finned Jellyfish", "finned-jellyfish", 61, kNotRated},
    {"Sashimi Jellyfish", "sashimi-jellyfish", 61, kNotRated},
    {"XY-Chain", "xy-chain", 62, kNotRated},
    {"ALS-XZ", "als-xz", 62, kNotRated},
    {"Aligned Pair Exclusion", "aligned-pair-exclusion", 62},
    {"X-Cycle", "x-cycle", 65},
    {"Y-Cycle", "y-cycle", 65},
    {"X-Chain", "x-chain", 66},
    {"Alternating Cycle", "alternating-cycle", 70},
    {"Alternating Chain", "alternating-chain", 70},
    {"Aligned Triple Exclusion", "aligned-triple-exclusion", 75},
    {"Nishio", "nishio", 75},
    {"Cell Forcing Chains", "cell-forcing-chains", 80},
    {"Region Forcing Chains", "region-forcing-chains", 80},
    {"Dynamic Forcing Chains", "dynamic-forcing-chains", 85},
    {"Dynamic Forcing Chains Plus", "dynamic-forcing-chains-plus", 90},
    {"Nested Forcing Chains", "nested-forcing-chains", 95},
    {"Trial and Error", "trial-and-error", 200},
}};

constexpr auto kAllTechniques = [] {
  std::array<Technique, kTechniqueCount> all{};
  for (int i = 0; i < kTechniqueCount; i++) all[i] = static_cast<Technique>(i);
  return all;
}();

const TechniqueFacts& facts_of(Technique technique) {
  return kTechniqueFacts.at(static_cast<int>(technique));
}

// In lower case, without what separates words.
std::string folded(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (c != ' ' && c != '-' && c != '_') letters += to_lower(c);
  }
  return letters;
}

}  // namespace

std::span<const Technique> all_techniques() { return kAllTechniques; }
std::string_view to_string(Technique technique) { return facts_of(technique).name; }
std::string_view id_of(Technique technique) { return facts_of(technique).id; }
bool is_rated(Technique technique) { return facts_of(technique).rated; }
Difficulty base_difficulty(Technique technique) { return {facts_of(technique).tenths}; }

std::optional<Technique> parse_technique(std::string_view name) {
  const std::string wanted = folded(name);
  if (wanted == "simplecoloring") return Technique::simple_colouring;
  for (const Technique technique : kAllTechniques) {
    if (wanted == folded(to_string(technique)) || wanted == folded(id_of(technique))) {
      return technique;
    }
  }
  return std::nullopt;
}

std::string to_string(Difficulty difficulty) {
  return fmt::format("{}.{}", difficulty.tenths / 10, difficulty.tenths % 10);
}

std::optional<Level> parse_level(std::string_view name) {
  const auto found = std::find(kLevelNames.begin(), kLevelNames.end(), folded(name));
  if (found == kLevelNames.end()) return std::nullopt;
  return static_cast<Level>(found - kLevelNames.begin());
}

}  // namespace nonagrid
