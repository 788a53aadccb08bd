// Vectors of 16-bit lanes, and the few operations on them that the compiler's own operators do not
// cover. No other file uses an intrinsic.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// A file that is compiled once for each instruction set is given the set's name, and puts its code
// in a namespace of that name. Otherwise the linker would keep just one copy of each inline
// function.
#ifndef NONAGRID_ISA
#define NONAGRID_ISA portable
#endif

#define NONAGRID_INLINE [[gnu::always_inline]] inline

// A loop that is unrolled, so that the vectors it indexes can live in registers. A sanitized build
// turns that off, as it would take minutes to compile.
#ifndef NONAGRID_UNROLL
#define NONAGRID_UNROLL _Pragma("GCC unroll 32")
#endif
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define NONAGRID_EACH(i, count) NONAGRID_UNROLL for (int i = 0; i < (count); i++)

namespace nonagrid::simd {

template <class Lane, int Size>
struct VectorType {
  typedef Lane Type __attribute__((vector_size(Size)));  // g++ ignores this on a `using`
};

// `Size` is in bytes.
template <class Lane, int Size>
using VectorOf = typename VectorType<Lane, Size>::Type;

}  // namespace nonagrid::simd

namespace nonagrid::simd::NONAGRID_ISA {

using Vector8 = VectorOf<std::uint16_t, 16>;
using Vector16 = VectorOf<std::uint16_t, 32>;
using Vector32 = VectorOf<std::uint16_t, 64>;
using Words2 = VectorOf<std::uint64_t, 16>;
using Bytes16 = VectorOf<std::uint8_t, 16>;

template <class V>
using BytesOf = VectorOf<std::uint8_t, sizeof(V)>;

#if defined(__AVX512BW__)
using Widest = Vector32;
#elif defined(__AVX2__)
using Widest = Vector16;
#else
using Widest = Vector8;
#endif

template <class V>
inline constexpr int kLanesOf = sizeof(V) / sizeof(std::uint16_t);

template <class V>
NONAGRID_INLINE V load(const void* from) {
  V v;
  std::memcpy(&v, from, sizeof v);
  return v;
}

template <class V>
NONAGRID_INLINE void store(void* to, V v) {
  std::memcpy(to, &v, sizeof v);
}

// Member by member, as g++ would otherwise copy an array of vectors through memory in small pieces.
template <class V, std::size_t Size>
NONAGRID_INLINE void copy(std::array<V, Size>& to, const std::array<V, Size>& from) {
  NONAGRID_EACH(i, int{Size}) to[i] = from[i];
}

// `value` in every lane.
template <class V>
NONAGRID_INLINE V splat(std::uint16_t value) {
  return V{} + value;
}

template <class V>
NONAGRID_INLINE V min(V a, V b) {
  return a < b ? a : b;
}

template <class V>
NONAGRID_INLINE V max(V a, V b) {
  return a < b ? b : a;
}

template <class Source, class V, int... Lane>
NONAGRID_INLINE V shuffle_lanes(V a, V b, std::integer_sequence<int, Lane...> /*lanes*/) {
  return __builtin_shufflevector(a, b, Source{}(Lane)...);
}

// Lane i of the result is lane `source(i)` of `a` followed by `b`. `source` captures nothing.
template <class V, class Source>
NONAGRID_INLINE V shuffle(V a, V b, Source /*source*/) {
  return shuffle_lanes<Source>(a, b, std::make_integer_sequence<int, sizeof a / sizeof a[0]>{});
}

// One lane from each byte.
NONAGRID_INLINE Widest widen(const std::uint8_t* bytes) {
#if defined(__AVX512BW__)
  return (Widest)_mm512_cvtepu8_epi16(load<__m256i>(bytes));
#elif defined(__AVX2__)
  return (Widest)_mm256_cvtepu8_epi16(load<__m128i>(bytes));
#else
  const auto low = (Bytes16)Words2{load<std::uint64_t>(bytes), 0};
  return (Widest)shuffle(low, Bytes16{}, [](int byte) { return byte / 2 + byte % 2 * 16; });
#endif
}

// One byte from each lane.
NONAGRID_INLINE void store_bytes(std::uint8_t* bytes, Widest v) {
  store(bytes, __builtin_convertvector(v, VectorOf<std::uint8_t, kLanesOf<Widest>>));
}

// `then` in the lanes where `test` is zero, and `otherwise` in the rest.
template <class V>
NONAGRID_INLINE V if_zero(V test, V then, V otherwise) {
#if defined(__AVX2__)
  // On AVX-512 too, where the compiler would go through a mask register and wait longer.
  if constexpr (sizeof(V) == 32) {
    return (V)_mm256_blendv_epi8((__m256i)otherwise, (__m256i)then,
                                 _mm256_cmpeq_epi16((__m256i)test, __m256i{}));
  }
#endif
  return test == 0 ? then : otherwise;
}

// `value` in the lanes where `test`, which must be below 0x8000, is not zero.
template <class V>
NONAGRID_INLINE V if_any(V test, V value) {
#if defined(__SSSE3__)
  if constexpr (sizeof(V) == 16) return (V)_mm_sign_epi16((__m128i)value, (__m128i)test);
  if constexpr (sizeof(V) == 32) return (V)_mm256_sign_epi16((__m256i)value, (__m256i)test);
#endif
  return test == 0 ? V{} : value;
}

// `value`, less `amount` in the lanes where `test`, which must be below 0x8000, is not zero.
template <class V>
NONAGRID_INLINE V minus_if_any(V test, V value, V amount) {
  if constexpr (sizeof(V) == 64) {
    return test == 0 ? value : value - amount;
  } else {
    return value - if_any(test, amount);
  }
}

// The `bits` that are in neither `a` nor `b`.
template <class V>
NONAGRID_INLINE V but_neither(V bits, V a, V b) {
#if defined(__AVX512VL__)
  // One instruction, which g++ 12 does not find.
  if constexpr (sizeof(V) == 32) {
    return (V)_mm256_ternarylogic_epi32((__m256i)bits, (__m256i)a, (__m256i)b, 0x10);
  }
  if constexpr (sizeof(V) == 64) {
    return (V)_mm512_ternarylogic_epi32((__m512i)bits, (__m512i)a, (__m512i)b, 0x10);
  }
#endif
  return bits & ~(a | b);
}

// a - b, or 0 where b is the greater.
template <class V>
NONAGRID_INLINE V minus_to_zero(V a, V b) {
#if defined(__SSE2__)
  if constexpr (sizeof(V) == 16) return (V)_mm_subs_epu16((__m128i)a, (__m128i)b);
  if constexpr (sizeof(V) == 32) return (V)_mm256_subs_epu16((__m256i)a, (__m256i)b);
  if constexpr (sizeof(V) == 64) return (V)_mm512_subs_epu16((__m512i)a, (__m512i)b);
#elif defined(__aarch64__)
  return (V)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
#elif defined(__wasm_simd128__)
  return (V)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
#else
  return max(a, b) - b;
#endif
}

// Bit i tells whether lane i is zero.
template <class V>
NONAGRID_INLINE std::uint32_t zero_lanes(V v) {
#if defined(__AVX512BW__)
  if constexpr (sizeof(V) == 64) return _mm512_testn_epi16_mask((__m512i)v, (__m512i)v);
#endif
  const V zero = (V)(v == 0);
#if defined(__SSE2__)
  const auto bits = [](__m128i low, __m128i high) {
    return _mm_movemask_epi8(_mm_packs_epi16(low, high));
  };
  if constexpr (sizeof(V) == 16) return bits((__m128i)zero, __m128i{});
  if constexpr (sizeof(V) == 32) {
    return bits(_mm256_castsi256_si128((__m256i)zero), _mm256_extracti128_si256((__m256i)zero, 1));
  }
#elif defined(__aarch64__)
  return vaddvq_u16((uint16x8_t)(zero & V{1, 2, 4, 8, 16, 32, 64, 128}));
#elif defined(__wasm_simd128__)
  return wasm_i16x8_bitmask((v128_t)zero);
#else
  std::uint32_t bits = 0;
  for (int i = 0; i < kLanesOf<V>; i++) bits |= (zero[i] & 1U) << i;
  return bits;
#endif
}

// Whether any lane is not zero.
template <class V>
NONAGRID_INLINE bool any(V v) {
#if defined(__AVX2__)
  if constexpr (sizeof(V) == 32) return _mm256_testz_si256((__m256i)v, (__m256i)v) == 0;
#endif
  return zero_lanes(v) != ~0U >> (32 - kLanesOf<V>);
}

// The least of eight lanes.
NONAGRID_INLINE std::uint16_t least_lane(Vector8 v) {
#if defined(__SSE4_1__)
  return ((Vector8)_mm_minpos_epu16((__m128i)v))[0];
#else
  v = min(v, __builtin_shufflevector(v, v, 4, 5, 6, 7, 0, 1, 2, 3));
  v = min(v, __builtin_shufflevector(v, v, 2, 3, 0, 1, 6, 7, 4, 5));
  return min(v[0], v[1]);
#endif
}

// Replaces each byte of `index`, which must be below 16, by that byte of `table`.
template <class V>
NONAGRID_INLINE V look_up(Bytes16 table, V index) {
#if defined(__SSSE3__)
  const auto bytes = (__m128i)table;
  if constexpr (sizeof(V) == 16) return (V)_mm_shuffle_epi8(bytes, (__m128i)index);
  if constexpr (sizeof(V) == 32) {
    return (V)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), (__m256i)index);
  }
  if constexpr (sizeof(V) == 64) {
    return (V)_mm512_shuffle_epi8(_mm512_maskz_broadcast_i32x4(0xffff, bytes), (__m512i)index);
  }
#elif defined(__aarch64__)
  return (V)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)index);
#elif defined(__wasm_simd128__)
  return (V)wasm_i8x16_swizzle((v128_t)table, (v128_t)index);
#else
  auto bytes = (Bytes16)index;
  for (int i = 0; i < 16; i++) bytes[i] = table[bytes[i] & 15];
  return (V)bytes;
#endif
}

}  // namespace nonagrid::simd::NONAGRID_ISA
