// A vector with one lane for each box of a grid. Box (band, stack) is in lane 4 * band + stack:
//
//     0 1 2 0
//     3 4 5 3      The fourth row and column repeat the first, so every lane holds a real box and
//     6 7 8 6      no test needs a mask.
//     0 1 2 0
#pragma once

#include "engine/classic/vector.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

#if defined(__AVX2__)

using Boxes = Vector16;
using Words4 = std::uint64_t __attribute__((vector_size(32)));

NONAGRID_INLINE Vector8 low_half(Boxes x) {
  return __builtin_shufflevector(x, x, 0, 1, 2, 3, 4, 5, 6, 7);
}

NONAGRID_INLINE Vector8 high_half(Boxes x) {
  return __builtin_shufflevector(x, x, 8, 9, 10, 11, 12, 13, 14, 15);
}

// From four lanes for each band.
NONAGRID_INLINE Boxes from_bands(std::uint64_t top, std::uint64_t middle, std::uint64_t bottom) {
  const Words4 tops = Words4{} + top, middles = Words4{} + middle, bottoms = Words4{} + bottom;
  return (Boxes)__builtin_shufflevector(__builtin_shufflevector(tops, middles, 0, 5, 2, 3), bottoms,
                                        0, 1, 6, 3);
}

template <int... Band>
NONAGRID_INLINE Boxes pick_bands(Boxes x) {
  return (Boxes)__builtin_shufflevector((Words4)x, (Words4)x, Band...);
}

// Applies a function that treats each eight lanes alike.
template <class Function, class... Rest>
NONAGRID_INLINE Boxes by_halves(Function function, Boxes first, Rest... rest) {
  return function(first, rest...);
}

#else

// Two halves, since g++ turns compares and shuffles of too wide a vector into scalar code.
struct Boxes {
  Vector8 low, high;
};

NONAGRID_INLINE Vector8 low_half(Boxes x) { return x.low; }
NONAGRID_INLINE Vector8 high_half(Boxes x) { return x.high; }

NONAGRID_INLINE Boxes from_bands(std::uint64_t top, std::uint64_t middle, std::uint64_t bottom) {
  return {(Vector8)Words2{top, middle}, (Vector8)Words2{bottom, top}};
}

template <int A, int B, int C, int D>
NONAGRID_INLINE Boxes pick_bands(Boxes x) {
  return {(Vector8)__builtin_shufflevector((Words2)x.low, (Words2)x.high, A, B),
          (Vector8)__builtin_shufflevector((Words2)x.low, (Words2)x.high, C, D)};
}

template <class Function, class... Rest>
NONAGRID_INLINE Boxes by_halves(Function function, Boxes first, Rest... rest) {
  return {function(first.low, rest.low...), function(first.high, rest.high...)};
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define NONAGRID_OPERATOR(op)                           \
  NONAGRID_INLINE Boxes operator op(Boxes a, Boxes b) { \
    return {a.low op b.low, a.high op b.high};          \
  }                                                     \
  NONAGRID_INLINE Boxes& operator op##=(Boxes& a, Boxes b) { return a = a op b; }
NONAGRID_OPERATOR(&)
NONAGRID_OPERATOR(|)
NONAGRID_OPERATOR(^)
NONAGRID_OPERATOR(+)
NONAGRID_OPERATOR(-)
#undef NONAGRID_OPERATOR
// NOLINTEND(bugprone-macro-parentheses)

NONAGRID_INLINE Boxes operator~(Boxes a) { return {~a.low, ~a.high}; }
NONAGRID_INLINE Boxes min(Boxes a, Boxes b) { return by_halves(min<Vector8>, a, b); }
NONAGRID_INLINE Boxes max(Boxes a, Boxes b) { return by_halves(max<Vector8>, a, b); }
NONAGRID_INLINE Boxes if_any(Boxes a, Boxes b) { return by_halves(if_any<Vector8>, a, b); }
NONAGRID_INLINE bool any(Boxes a) { return any(a.low | a.high); }

NONAGRID_INLINE Boxes if_zero(Boxes test, Boxes then, Boxes otherwise) {
  return by_halves(if_zero<Vector8>, test, then, otherwise);
}

NONAGRID_INLINE Boxes minus_to_zero(Boxes a, Boxes b) {
  return by_halves(minus_to_zero<Vector8>, a, b);
}

template <>
NONAGRID_INLINE Boxes splat<Boxes>(std::uint16_t value) {
  return {splat<Vector8>(value), splat<Vector8>(value)};
}

#endif

// `value(box)` for each box.
template <class Value>
NONAGRID_INLINE Boxes per_box(Value value) {
  const auto band = [&](int first) {
    const auto at = [&](int stack) { return static_cast<std::uint64_t>(value(first + stack)); };
    return at(0) | at(1) << 16 | at(2) << 32 | at(0) << 48;
  };
  return from_bands(band(0), band(3), band(6));
}

NONAGRID_INLINE std::uint16_t lane_of(Boxes boxes, int box) {
  return load<std::array<std::uint16_t, 16>>(&boxes)[box + box / 3];
}

NONAGRID_INLINE std::uint16_t greatest(Boxes x) {
  return ~least_lane(~max(low_half(x), high_half(x)));
}

// Gives every box the value of the box `Steps` further along its band.
template <int Steps>
NONAGRID_INLINE Boxes along_band(Boxes boxes) {
  const auto source = [](int lane) { return lane / 4 * 4 + (lane % 4 + Steps) % 3; };
  return by_halves([&](auto x) { return shuffle(x, x, source); }, boxes);
}

// Gives every box the value of the box `Steps` further down its stack.
template <int Steps>
NONAGRID_INLINE Boxes along_stack(Boxes boxes) {
  return pick_bands<Steps, (Steps + 1) % 3, (Steps + 2) % 3, Steps>(boxes);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
