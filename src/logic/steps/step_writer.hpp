#pragma once

#include "logic/steps/move.hpp"
#include "nonagrid/step.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

using Role = Mark::Role;
using Words = std::initializer_list<std::string>;

// Fills each {} or {N} of the pattern, from up to nine words.
std::string phrase(std::string_view pattern, Words words);

inline constexpr std::string_view kAnd = " and ", kOr = " or ";
// "a", "a and b", "a, b and c": `last` comes before the last item, and `between` before the others.
std::string listed(const std::vector<std::string>& items, std::string_view last = kAnd,
                   std::string_view between = ", ");

inline std::string digit_name(int digit) { return std::to_string(digit + 1); }
std::string digit_names(SmallSet digits, std::string_view last = kAnd);

// Builds the public `Step` for a move: a technique adds its pattern and its reason.
class StepWriter {
 public:
  StepWriter(const PencilBoard& board, const Move& move);

  // Names for the reason: "r4c7", "r1c1 and r1c2", "box 2", "rows 1, 4 and 7".
  std::string cell(int cell) const { return step_.grid.layout().name_of(cell); }
  std::string cells(const CellSet& cells, std::string_view last = kAnd) const;
  std::string house(int house) const { return topology_.model_house(house).name; }
  static std::string lines(HouseType type, SmallSet lines);

  void shade(int house);
  // Marks those of these candidates that the board has. A candidate keeps its first role.
  void mark(const CellSet& cells, SmallSet digits, Role role = Role::pattern);
  void mark(int candidate, Role role);
  void link(int from, int to, bool strong);
  // Candidates that are off, on, off and so on, so that their links are strong and weak by turns.
  void chain(const std::vector<int>& candidates);

  // Sets the text to the reason, followed by what the move does: the reason should end with
  // something like ", so" or ". So".
  void say(std::string_view reason, Words words = {});

  Step finish();

 private:
  std::string outcome() const;

  const PencilBoard& board_;
  const Topology& topology_;
  const Move& move_;
  Step step_;
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
