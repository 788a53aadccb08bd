#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace nonagrid {

/// How hard a puzzle is, by its rating.
enum class Level : std::uint8_t {
  easy,        ///< below 1.5
  medium,      ///< below 2.5
  hard,        ///< below 5.0
  diabolical,  ///< from 5.0
};

inline constexpr std::array<std::string_view, 4> kLevelNames = {"easy", "medium", "hard",
                                                                "diabolical"};

constexpr std::string_view to_string(Level level) {
  return kLevelNames.at(static_cast<int>(level));
}

}  // namespace nonagrid
