#include "generate/classic/dig.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <vector>

#include "engine/solve/classic.hpp"

namespace nonagrid::generation {

Dig::Dig(const Cells& clues, const Cells& solution, const Orbits& orbits, Random& random, int floor)
    : state_(clues, solution), orbits_(&orbits), floor_(floor), untried_count_(orbits.size()) {
  std::iota(untried_.begin(), untried_.end(), 0);
  random.shuffle(std::span(untried_).first(untried_count_));
}

Dig::Dig(const ClueSet& state, const Orbits& orbits, int orbit)
    : state_(state),
      orbits_(&orbits),
      untried_{static_cast<std::uint8_t>(orbit)},
      untried_count_(1) {}

inline bool Dig::start_next_orbit() {
  removed_ = 0;
  while (untried_count_ > 0) {
    trying_count_ = 0;
    for (const Cell cell : (*orbits_)[untried_[--untried_count_]]) {
      trying_[trying_count_] = cell;
      trying_count_ += state_.has_clue(cell);
    }
    if (trying_count_ > 0 && state_.clue_count() - trying_count_ >= floor_) return true;
  }
  trying_count_ = 0;
  return false;
}

// An orbit can go just when each of its clues in turn can.
bool Dig::ask(CandidateMasks& question) {
  while (removed_ < trying_count_ || start_next_orbit()) {
    const Cell cell = trying_[removed_++];
    state_.remove(cell);
    if (state_.is_single(cell)) continue;
    if (state_.is_exchangeable(cell)) {
      keep_orbit();
      continue;
    }
    state_.with_other_digit(cell, question);
    return true;
  }
  return false;
}

void Dig::dig_by_boxes() {
  const int orbit_count = untried_count_;
  while (removed_ < trying_count_ || start_next_orbit()) {
    const Cell cell = trying_[removed_++];
    state_.remove(cell);
    if (!state_.follows_by_boxes(cell)) keep_orbit();
  }
  untried_count_ = orbit_count;
}

void Dig::keep_orbit() {
  while (removed_ > 0) state_.restore(trying_[--removed_]);
  trying_count_ = 0;
}

void finish_all(std::span<Dig> digs) {
  std::vector<Dig*> asking(digs.size());
  std::iota(asking.begin(), asking.end(), digs.data());
  std::vector<CandidateMasks> questions(digs.size());
  const auto solvable = std::make_unique<bool[]>(digs.size());
  for (std::size_t count = digs.size(); count > 0;) {
    const std::size_t asked = std::exchange(count, 0);
    for (std::size_t i = 0; i < asked; i++) {
      if (solvable[i]) asking[i]->keep_orbit();
      if (asking[i]->ask(questions[count])) asking[count++] = asking[i];
    }
    ClassicSolver().find_solvable(std::span(questions).first(count), {solvable.get(), count});
  }
}

}  // namespace nonagrid::generation
