// A hint names the player's mistakes, or else the easiest steps up to the first that they can write
// down.
#include <algorithm>

#include "logic/grading/grading.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

using Steps = std::vector<DescribedMove>;

std::vector<Mistake> mistakes_in(const Position& position, const Grid& solution) {
  const Grid digits = position.digits();
  std::vector<Mistake> mistakes;
  for (Cell cell = 0; cell < digits.size(); cell++) {
    const DigitSet marks = position.marks.empty() ? DigitSet{} : position.marks[cell];
    if (digits[cell] != 0 && digits[cell] != solution[cell]) {
      mistakes.push_back({Mistake::Kind::wrong_digit, {cell, digits[cell]}});
    } else if (digits[cell] == 0 && !marks.empty() && !marks.contains(solution[cell])) {
      mistakes.push_back({Mistake::Kind::missing_candidate, {cell, solution[cell]}});
    }
  }
  return mistakes;
}

std::string tell_mistake(const Mistake& mistake, const Layout& layout, HintDepth depth) {
  // To name a missing digit is to give the cell away.
  return phrase(mistake.kind == Mistake::Kind::wrong_digit ? "The {1} in {0} is wrong."
                : depth == HintDepth::step ? "The pencil marks in {0} should include {1}."
                                           : "The pencil marks in {0} leave out its digit.",
                {layout.name_of(mistake.candidate.cell), std::to_string(mistake.candidate.digit)});
}

std::string tell_steps(const Hint& hint, HintDepth depth) {
  std::vector<std::string> told, houses;
  for (const Step& step : hint.steps) {
    told.emplace_back(to_string(step.technique));
    if (depth == HintDepth::step) told.back().append(": ").append(step.text);
  }
  if (depth == HintDepth::step) return listed(told, "\n", "\n");
  told.erase(std::unique(told.begin(), told.end()), told.end());
  houses.reserve(hint.houses.size());
  for (const House& house : hint.houses) houses.push_back(house.name);
  return phrase(depth == HintDepth::where ? "Look at {}." : "Look at {}. Technique: {}.",
                {listed(houses), listed(told, ", then ", ", then ")});
}

// Whether the step changes something that the player has written or can write.
bool shows(const Step& step, const Position& position) {
  const auto is_marked = [&](Candidate gone) {
    return !position.marks.empty() && !position.marks[gone.cell].empty();
  };
  return !step.placements.empty() || std::ranges::any_of(step.eliminations, is_marked);
}

// Whether `move` does all that `wanted` does, as easily.
bool does_as_well(const Move& move, const Move& wanted) {
  for (int digit = 0; digit < kMaxDigits; digit++) {
    if (!wanted.removals[digit].within(move.removals[digit])) return false;
  }
  return move.placement == wanted.placement && move.difficulty <= wanted.difficulty;
}

// Finds the steps again, one after another, from this position. Empty if one is no longer there.
Steps replay(Teacher& teacher, PencilBoard board, std::span<const DescribedMove> steps) {
  Steps replayed;
  for (const DescribedMove& wanted : steps) {
    Steps offered = teacher.all_steps(board, wanted.move.technique);
    const auto same = std::ranges::find_if(
        offered, [&](const DescribedMove& found) { return does_as_well(found.move, wanted.move); });
    if (same == offered.end()) return {};
    same->move.apply(board);
    replayed.push_back(std::move(*same));
  }
  return replayed;
}

// Drops the steps that the last one can do without: the easiest steps are often beside the point.
// Long runs and forcing chains are left alone, as they take too long to find again.
void drop_detours(Teacher& teacher, const PencilBoard& board, Steps& steps) {
  constexpr std::size_t kLongestRun = 24;
  if (steps.size() > kLongestRun) return;
  for (auto detour = std::ssize(steps) - 2; detour >= 0; detour--) {
    if (steps[detour + 1].move.technique >= Technique::nishio) return;
    PencilBoard before = board;
    for (int i = 0; i < detour; i++) steps[i].move.apply(before);
    const Steps rest = replay(teacher, before, std::span(steps).subspan(detour + 1));
    if (rest.empty()) continue;
    steps.erase(steps.begin() + detour, steps.end());
    steps.insert(steps.end(), rest.begin(), rest.end());
  }
}

// The pattern's houses. If it has none, the first house of its first cell, which is usually a box.
std::vector<House> where_to_look(const Topology& topology, const Step& step) {
  const auto& around = topology.houses_of(step.marks.front().candidate.cell);
  if (!step.houses.empty() || around.empty()) return step.houses;
  return {topology.model_house(around.front())};
}

}  // namespace

Hint find_hint(const Position& position, const Grid& solution, const HintOptions& options) {
  Hint hint{.mistakes = mistakes_in(position, solution)};
  for (const Mistake& mistake : hint.mistakes) {
    if (!hint.text.empty()) hint.text += '\n';
    hint.text += tell_mistake(mistake, solution.layout(), options.depth);
  }
  if (!hint.mistakes.empty()) return hint;

  Teacher teacher(position.puzzle, options.budget);
  const PencilBoard board = teacher.board_of(position);
  if (board.solved()) return {.text = "The puzzle is solved."};
  Steps steps;
  for (PencilBoard ahead = board; steps.empty() || !shows(steps.back().step, position);) {
    auto found = teacher.next_step(ahead, solution);
    if (!found) return {Status::timeout};
    found->move.apply(ahead);
    steps.push_back(std::move(*found));
  }
  drop_detours(teacher, board, steps);
  hint.houses = where_to_look(board.topology(), steps.front().step);
  for (DescribedMove& found : steps) hint.steps.push_back(std::move(found.step));
  hint.text = tell_steps(hint, options.depth);
  return hint;
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
