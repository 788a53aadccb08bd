// Digging: taking clues out of a classic puzzle while its solution stays unique. A clue is needed
// just when some solution of the others has another digit in its place.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "generate/classic/clue_set.hpp"
#include "generate/orbits.hpp"
#include "support/random.hpp"

namespace nonagrid::generation {

// One puzzle being dug. It goes as far as it can alone, and stops with a question for the solver:
// has the puzzle a solution with another digit in the place of the clue just removed?
class Dig {
 public:
  // `solution` is the only one that the clues have. Orbits are tried in a random order, and one
  // that would leave fewer than `floor` clues stays.
  Dig(const Cells& clues, const Cells& solution, const Orbits& orbits, Random& random,
      int floor = 0);

  // Tries this orbit and no other.
  Dig(const ClueSet& state, const Orbits& orbits, int orbit);

  Cells clues() const { return state_.clues(); }
  const Cells& solution() const { return state_.solution(); }

  // First takes out the clues whose loss leaves the puzzle easy. It is then nine times as likely to
  // be easy at the end.
  void dig_by_boxes();

  // Returns false when there is nothing more to ask. If the question has a solution, call
  // `keep_orbit` before asking again.
  bool ask(CandidateMasks& question);
  void keep_orbit();

 private:
  bool start_next_orbit();

  ClueSet state_;
  const Orbits* orbits_;
  int floor_ = 0;
  // Orbits are taken from the back.
  std::array<std::uint8_t, 81> untried_;
  int untried_count_ = 0;
  // The clues of the present orbit, of which the first `removed_` are out.
  std::array<std::uint8_t, 8> trying_{};
  int trying_count_ = 0, removed_ = 0;
};

// Runs the digs in step, so that the solver gets their questions in bulk.
void finish_all(std::span<Dig> digs);

// Enough digs to keep the solver's lanes full, and few enough to stay in the cache.
inline constexpr std::size_t kDigsAtOnce = 512;

}  // namespace nonagrid::generation
