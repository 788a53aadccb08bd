// A vector with one lane for each box of a grid. Box (band, stack) is in lane 4 * band + stack:
//
//     0 1 2 0
//     3 4 5 3      The fourth row and column repeat the first, so every lane holds a real box and
//     6 7 8 6      no test needs a mask.
//     0 1 2 0
#pragma once

#include "engine/classic/rules.hpp"
#include "engine/simd/sixteen_lanes.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

using Boxes = SixteenLanes;

// `value(box)` for each box.
template <class Value>
NONAGRID_INLINE Boxes per_box(Value value) {
  const auto band = [&](int first) {
    const auto at = [&](int stack) { return static_cast<std::uint64_t>(value(first + stack)); };
    return at(0) | at(1) << 16 | at(2) << 32 | at(0) << 48;
  };
  return from_quarters(band(0), band(3), band(6));
}

NONAGRID_INLINE std::uint16_t lane_of(Boxes boxes, int box) {
  return load<std::array<std::uint16_t, 16>>(&boxes)[box + box / 3];
}

NONAGRID_INLINE std::uint16_t greatest(Boxes x) {
  return ~least_lane(~max(low_half(x), high_half(x)));
}

enum class Along { band, stack };

// Gives every box the value of the box `Steps` further along its band or stack.
template <Along Way, int Steps>
NONAGRID_INLINE Boxes neighbour(Boxes boxes) {
  if constexpr (Way == Along::stack) {
    return pick_quarters<Steps, (Steps + 1) % 3, (Steps + 2) % 3, Steps>(boxes);
  } else {
    const auto source = [](int lane) { return lane / 4 * 4 + (lane % 4 + Steps) % 3; };
    return by_halves([&](auto x) { return shuffle(x, x, source); }, boxes);
  }
}

template <Along Way, int Steps>
NONAGRID_INLINE Triads<Boxes> neighbour(const Triads<Boxes>& t) {
  return {neighbour<Way, Steps>(t[0]), neighbour<Way, Steps>(t[1]), neighbour<Way, Steps>(t[2])};
}

}  // namespace nonagrid::classic::NONAGRID_ISA
