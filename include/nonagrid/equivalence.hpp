// Puzzles that are the same but for their layout and the names of their digits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

/// A rearrangement of a grid's bands, stacks, rows and columns, perhaps with a transposition, and
/// a relabelling of its digits. It takes a puzzle's solutions to those of the new puzzle.
class Transformation {
 public:
  /// Number `item` of the random transformations that `seed` names, all equally likely and the
  /// same on every machine. Throws `Error` unless the side is 1 to `kMaxSide`.
  explicit Transformation(std::uint64_t seed, std::uint64_t item = 0, Shape shape = {});

  /// These throw `Error` for a grid of another shape, a digit beyond its side, or further rules,
  /// applied or not.
  Cells operator()(const Cells& cells) const;
  Grid operator()(const Grid& grid) const;
  Puzzle operator()(const Puzzle& puzzle) const;

 private:
  void move_digits(std::span<const Digit> from, Shape shape, Digit* to) const;

  Shape shape_;
  // What lands in row r and column c comes from cell rows_[r] + columns_[c].
  std::array<std::uint16_t, kMaxSide> rows_, columns_;
  std::array<Digit, kMaxSide + 1> digits_;
};

/// The minimal lexicographic form: the least grid in reading order, empty cells first, that any
/// transformation makes of this one. Two grids are equivalent just when their forms are equal.
/// The grid need not be solvable or even valid. Throws `Error` for a digit beyond 9.
Cells canonical(const Cells& cells);

/// Throws `Error` unless the puzzle is a classic 9x9 without pencil marks or unapplied rules.
Grid canonical(const Puzzle& puzzle);

/// `canonical` for many grids, on the calling thread. The spans may be the same one; throws
/// `Error` unless they are of one length.
void canonical_many(std::span<const Cells> grids, std::span<Cells> forms);

/// An exact set of 9x9 grids, at under 48 bytes each. Fill it with canonical forms to find
/// equivalent puzzles. While one thread inserts, no other may use it.
class GridSet {
 public:
  static constexpr std::size_t kMaxSize = 3'000'000'000;

  GridSet();
  GridSet(GridSet&&) noexcept;
  GridSet& operator=(GridSet&&) noexcept;
  ~GridSet();

  /// Returns whether the grid is new. Throws `Error` for a digit beyond 9, or past `kMaxSize`.
  bool insert(const Cells& grid);
  bool contains(const Cells& grid) const;
  std::size_t size() const;

  /// `insert` for each grid in turn, faster in a large set. Throws `Error` unless the spans are of
  /// one length.
  void insert_many(std::span<const Cells> grids, std::span<bool> is_new);

 private:
  class Table;
  std::unique_ptr<Table> table_;
};

}  // namespace nonagrid
