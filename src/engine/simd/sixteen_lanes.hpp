// A vector of sixteen 16-bit lanes on every instruction set: one register with AVX2, and otherwise
// a pair of them. A *quarter* is four lanes, or 64 bits.
#pragma once

#include "engine/simd/vector.hpp"

namespace nonagrid::simd::NONAGRID_ISA {

#if defined(__AVX2__)

using SixteenLanes = Vector16;
using Words4 = VectorOf<std::uint64_t, 32>;

NONAGRID_INLINE Vector8 low_half(SixteenLanes x) {
  return __builtin_shufflevector(x, x, 0, 1, 2, 3, 4, 5, 6, 7);
}

NONAGRID_INLINE Vector8 high_half(SixteenLanes x) {
  return __builtin_shufflevector(x, x, 8, 9, 10, 11, 12, 13, 14, 15);
}

// The fourth quarter repeats the first.
NONAGRID_INLINE SixteenLanes from_quarters(std::uint64_t first, std::uint64_t second,
                                           std::uint64_t third) {
  const Words4 firsts = Words4{} + first, seconds = Words4{} + second, thirds = Words4{} + third;
  return (SixteenLanes)__builtin_shufflevector(__builtin_shufflevector(firsts, seconds, 0, 5, 2, 3),
                                               thirds, 0, 1, 6, 3);
}

// Quarter i of the result is the i-th of those named.
template <int... Quarter>
NONAGRID_INLINE SixteenLanes pick_quarters(SixteenLanes x) {
  return (SixteenLanes)__builtin_shufflevector((Words4)x, (Words4)x, Quarter...);
}

// Applies a function that treats each eight lanes alike.
template <class Function, class... Rest>
NONAGRID_INLINE SixteenLanes by_halves(Function function, SixteenLanes first, Rest... rest) {
  return function(first, rest...);
}

#else

// Two halves, since g++ turns compares and shuffles of too wide a vector into scalar code.
struct SixteenLanes {
  Vector8 low, high;
};

NONAGRID_INLINE Vector8 low_half(SixteenLanes x) { return x.low; }
NONAGRID_INLINE Vector8 high_half(SixteenLanes x) { return x.high; }

NONAGRID_INLINE SixteenLanes from_quarters(std::uint64_t first, std::uint64_t second,
                                           std::uint64_t third) {
  return {(Vector8)Words2{first, second}, (Vector8)Words2{third, first}};
}

template <int A, int B, int C, int D>
NONAGRID_INLINE SixteenLanes pick_quarters(SixteenLanes x) {
  return {(Vector8)__builtin_shufflevector((Words2)x.low, (Words2)x.high, A, B),
          (Vector8)__builtin_shufflevector((Words2)x.low, (Words2)x.high, C, D)};
}

template <class Function, class... Rest>
NONAGRID_INLINE SixteenLanes by_halves(Function function, SixteenLanes first, Rest... rest) {
  return {function(first.low, rest.low...), function(first.high, rest.high...)};
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define NONAGRID_OPERATOR(op)                                                     \
  NONAGRID_INLINE SixteenLanes operator op(SixteenLanes a, SixteenLanes b) {      \
    return {a.low op b.low, a.high op b.high};                                    \
  }                                                                               \
  NONAGRID_INLINE SixteenLanes& operator op##=(SixteenLanes& a, SixteenLanes b) { \
    return a = a op b;                                                            \
  }
NONAGRID_OPERATOR(&)
NONAGRID_OPERATOR(|)
NONAGRID_OPERATOR(^)
NONAGRID_OPERATOR(+)
NONAGRID_OPERATOR(-)
#undef NONAGRID_OPERATOR
// NOLINTEND(bugprone-macro-parentheses)

NONAGRID_INLINE SixteenLanes operator~(SixteenLanes a) { return {~a.low, ~a.high}; }
NONAGRID_INLINE SixteenLanes min(SixteenLanes a, SixteenLanes b) {
  return by_halves(min<Vector8>, a, b);
}
NONAGRID_INLINE SixteenLanes max(SixteenLanes a, SixteenLanes b) {
  return by_halves(max<Vector8>, a, b);
}
NONAGRID_INLINE SixteenLanes if_any(SixteenLanes a, SixteenLanes b) {
  return by_halves(if_any<Vector8>, a, b);
}
NONAGRID_INLINE bool any(SixteenLanes a) { return any(a.low | a.high); }

NONAGRID_INLINE SixteenLanes if_zero(SixteenLanes test, SixteenLanes then, SixteenLanes otherwise) {
  return by_halves(if_zero<Vector8>, test, then, otherwise);
}

NONAGRID_INLINE SixteenLanes minus_to_zero(SixteenLanes a, SixteenLanes b) {
  return by_halves(minus_to_zero<Vector8>, a, b);
}

template <>
NONAGRID_INLINE SixteenLanes splat<SixteenLanes>(std::uint16_t value) {
  return {splat<Vector8>(value), splat<Vector8>(value)};
}

#endif

}  // namespace nonagrid::simd::NONAGRID_ISA
