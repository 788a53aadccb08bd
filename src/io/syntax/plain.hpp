// The bulk path: 81 digits and dots, sixteen at a time.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include "nonagrid/grid.hpp"

namespace nonagrid::io {

inline constexpr std::size_t kPlainLength = 81;

using Sixteen = std::uint8_t __attribute__((vector_size(16)));

// Five vectors, and a last that overlaps the fifth.
inline constexpr int kVectorStarts[] = {0, 16, 32, 48, 64, 65};

inline Sixteen load_sixteen(const void* from) {
  Sixteen bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

inline void store_sixteen(Sixteen bytes, void* to) { std::memcpy(to, &bytes, sizeof bytes); }

inline bool has_any(Sixteen bytes) {
  std::uint64_t halves[2];
  store_sixteen(bytes, halves);
  return (halves[0] | halves[1]) != 0;
}

inline bool starts_with_plain_cells(std::string_view text) {
  if (text.size() < kPlainLength) return false;
  Sixteen good = ~Sixteen{};
#pragma GCC unroll 6
  for (const int start : kVectorStarts) {
    const Sixteen characters = load_sixteen(text.data() + start);
    good &= Sixteen((characters - '0' <= 9) | (characters == '.'));
  }
  std::uint64_t halves[2];
  store_sixteen(good, halves);
  return (halves[0] & halves[1]) == ~std::uint64_t{0};
}

// Whatever is not a digit is an empty cell.
inline void decode_plain_cells(std::string_view text, Cells& cells) {
#pragma GCC unroll 6
  for (const int start : kVectorStarts) {
    const Sixteen digits = load_sixteen(text.data() + start) - '0';
    store_sixteen(digits & Sixteen(digits <= 9), cells.data() + start);
  }
}

}  // namespace nonagrid::io
