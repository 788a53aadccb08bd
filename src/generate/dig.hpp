// Digging: taking clues out of a classic puzzle while its solution stays unique. A clue is needed
// just when some solution of the others has another digit in its place.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/random.hpp"
#include "generate/orbits.hpp"
#include "solve/solvable.hpp"

namespace nonagrid::generation {

// Cell c is bit c.
using CellBits = unsigned __int128;

// Some of a solution's cells, kept in the forms that settle most clues without a search.
class ClueBoard {
 public:
  ClueBoard(const Cells& clues, const Cells& solution);

  const Cells& solution() const { return solution_; }
  Cells clues() const;
  int clue_count() const { return clue_count_; }
  bool has_clue(Cell cell) const { return masks_[cell] != kAllDigits; }

  void lift(Cell cell);
  void restore(Cell cell);

  // These take an empty cell. Whether the clues make it a naked or hidden single:
  bool is_single(Cell cell) const;
  // Whether it is in a set of empty cells whose digits could plainly be exchanged:
  bool is_exchangeable(Cell cell) const;
  // The puzzle in which it holds any digit but the solution's:
  void pose_without_digit(Cell cell, CandidateMasks& masks) const;

 private:
  static constexpr std::uint16_t kAllDigits = 0x1ff;

  // Nine bits for each row, column and box.
  struct HouseBits {
    std::array<std::uint16_t, 9> rows{}, columns{}, boxes{};
  };

  void toggle(Cell cell);
  unsigned candidates_of(Cell cell) const;
  bool digits_can_swap(Cell cell, int other_digit) const;

  Cells solution_;
  CandidateMasks masks_;
  int clue_count_ = 0;
  // By house, the digits that it has as clues and the places that are empty. By digit from 0, the
  // houses that have it as a clue.
  HouseBits digits_in_, empty_in_, houses_with_;
  CellBits clue_cells_ = 0;
  std::array<CellBits, 9> cells_of_digit_{};
};

// One puzzle being dug. It goes as far as it can alone, and stops with a question for the solver.
class Dig {
 public:
  // `solution` is the only one that the clues have. Orbits are tried in a random order, and one
  // that would leave fewer than `floor` clues stays.
  Dig(const Cells& clues, const Cells& solution, const Orbits& orbits, Random& random,
      int floor = 0);

  // Tries this orbit and no other.
  Dig(const ClueBoard& board, const Orbits& orbits, int orbit);

  const ClueBoard& board() const { return board_; }

  // Returns false when there is nothing more to ask.
  bool ask(CandidateMasks& question);
  void answer(bool solvable);

 private:
  bool start_next_orbit();

  ClueBoard board_;
  const Orbits* orbits_;
  int floor_ = 0;
  // Orbits are taken from the back.
  std::array<std::uint8_t, 81> untried_;
  int untried_count_ = 0;
  // The clues of the present orbit, of which the first `lifted_` are out.
  std::array<std::uint8_t, 8> trying_{};
  int trying_count_ = 0, lifted_ = 0;
};

// Runs the digs in step, so that the solver gets their questions in bulk.
void finish_all(std::span<Dig> digs);

// Enough digs to keep the solver's lanes full, and few enough to stay in the cache.
inline constexpr std::size_t kDigsAtOnce = 512;

}  // namespace nonagrid::generation
