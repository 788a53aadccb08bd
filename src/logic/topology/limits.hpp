// The folders under src/logic are compiled twice, into two namespaces. In `classic` every size is
// that of the 9x9 and known to the compiler; `general` takes any puzzle within the limits below.
// The public calls take only classic puzzles, so `general` is built with its tests, not in the
// library.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <limits>
#include <vector>

#ifdef NONAGRID_GENERAL_TOPOLOGY
#define NONAGRID_TOPOLOGY general
#else
#define NONAGRID_TOPOLOGY classic
#endif

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// The number of a cell, house, unit, candidate or fact, where many are stored.
using Index = std::uint16_t;

#ifdef NONAGRID_GENERAL_TOPOLOGY

// Room for a 25x25, and for thirteen overlapping 9x9 grids on a canvas of 33x33.
inline constexpr bool kIsClassic = false;
inline constexpr int kMaxDigits = 25, kMaxCells = 1152, kMaxHouses = 384, kMaxHousesOfCell = 11;
// Some of a cell's digits, or of the places in a house, as bits.
using SmallSet = std::uint32_t;
// A table of the topology. In the 9x9 its length is always `kClassicSize`.
template <class Item, int kClassicSize>
using Table = std::vector<Item>;

#else

inline constexpr bool kIsClassic = true;
inline constexpr int kMaxDigits = 9, kMaxCells = 81, kMaxHouses = 27, kMaxHousesOfCell = 3;
using SmallSet = std::uint16_t;
// Filled as a vector is, but read as an array, so that loops over it unroll.
template <class Item, int kClassicSize>
struct Table : std::array<Item, kClassicSize> {
  constexpr void push_back(const Item& item) { (*this)[filled++] = item; }
  constexpr void resize([[maybe_unused]] int size) { assert(size == kClassicSize); }
  Index filled = 0;
};

#endif

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
