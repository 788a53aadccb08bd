#pragma once

#include <string>
#include <string_view>

#include "logic/move.hpp"
#include "logic/words.hpp"
#include "nonagrid/step.hpp"

namespace nonagrid::logic {

inline NamedHouse public_house(int house) {
  NamedHouse named{house_name(house), {}};
  for (const int cell : kHouseCells[house]) named.cells.push_back(cell);
  return named;
}
constexpr Candidate public_candidate(int candidate) {
  return {cell_of(candidate), static_cast<Digit>(digit_of(candidate) + 1)};
}

// Builds the public `Step` for a move: a technique adds its pattern and its reason.
class Sketch {
 public:
  using Role = Mark::Role;

  Sketch(const Board& board, const Move& move);

  void house(int house);
  void lines(int first_line, Mask lines);
  // Marks those of these candidates that the board has. A candidate keeps its first role.
  void mark(CellSet cells, Mask digits, Role role = Role::pattern);
  void mark(int candidate, Role role);
  void link(int from, int to, bool strong);
  // A chain of one digit whose links are strong, weak, strong and so on.
  void chain(int digit, std::initializer_list<int> cells);

  // Sets the text to the reason, followed by what the move does: the reason should end with
  // something like ", so" or ". So".
  void say(std::string_view reason, Words words = {});

  Step finish();

 private:
  std::string outcome() const;

  const Board& board_;
  const Move& move_;
  Step step_;
};

}  // namespace nonagrid::logic
