#include <algorithm>

#include "logic/teacher.hpp"
#include "logic/uniqueness.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid {
namespace logic {
namespace {

using Steps = std::vector<Search::Found>;

DigitSet marks_in(const Position& position, Cell cell) {
  return position.marks.empty() ? DigitSet{} : position.marks[cell];
}

void require_classic_sizes(const Position& position) {
  if (position.entries && position.entries->shape() != kClassicShape) {
    throw Error("the player's digits are not a 9x9 grid");
  }
  if (!position.marks.empty() && position.marks.size() != 81) {
    throw Error("the player's pencil marks are not for 81 cells");
  }
}

std::vector<Mistake> mistakes_in(const Position& position, const Grid& solution) {
  const Grid digits = position.digits();
  std::vector<Mistake> mistakes;
  for (Cell cell = 0; cell < 81; cell++) {
    const DigitSet marks = marks_in(position, cell);
    if (digits[cell] != 0 && digits[cell] != solution[cell]) {
      mistakes.push_back({Mistake::Kind::wrong_digit, {cell, digits[cell]}});
    } else if (digits[cell] == 0 && !marks.empty() && !marks.contains(solution[cell])) {
      mistakes.push_back({Mistake::Kind::missing_candidate, {cell, solution[cell]}});
    }
  }
  return mistakes;
}

std::string tell_mistake(const Mistake& mistake, HintDepth depth) {
  const std::string cell = cell_name(mistake.candidate.cell);
  const std::string digit = std::to_string(mistake.candidate.digit);
  if (mistake.kind == Mistake::Kind::wrong_digit)
    return phrase("The {} in {} is wrong.", {digit, cell});
  // To name the digit is to give the cell away.
  if (depth != HintDepth::step)
    return phrase("The pencil marks in {} leave out its digit.", {cell});
  return phrase("The pencil marks in {} should include {}.", {cell, digit});
}

Board board_of(const Position& position) {
  std::vector<DigitSet> allowed = position.puzzle.candidates;
  allowed.resize(81, DigitSet::all(9));
  for (Cell cell = 0; cell < 81; cell++) {
    if (!marks_in(position, cell).empty()) allowed[cell] &= position.marks[cell];
  }
  return Board(position.digits().cells(), allowed);
}

// Whether the step changes something that the player has written or can write.
bool shows(const Step& step, const Position& position) {
  return !step.placements.empty() ||
         std::any_of(step.eliminations.begin(), step.eliminations.end(),
                     [&](Candidate gone) { return !marks_in(position, gone.cell).empty(); });
}

// Whether `move` does all that `wanted` does, as easily.
bool does_as_well(const Move& move, const Move& wanted) {
  for (int digit = 0; digit < 9; digit++) {
    if (!wanted.removals[digit].within(move.removals[digit])) return false;
  }
  return move.placement == wanted.placement && move.difficulty <= wanted.difficulty;
}

// Finds the steps again, one after another, from this position. Empty if one is no longer there.
Steps replay(Teacher& teacher, Board board, std::span<const Search::Found> steps) {
  Steps replayed;
  for (const Search::Found& wanted : steps) {
    Steps offered = teacher.all_steps(board, wanted.move.technique);
    const auto same = std::find_if(offered.begin(), offered.end(), [&](const Search::Found& found) {
      return does_as_well(found.move, wanted.move);
    });
    if (same == offered.end()) return {};
    same->move.apply(board);
    replayed.push_back(std::move(*same));
  }
  return replayed;
}

// The easiest steps do not all lead anywhere: drops those that the last can do without. Long runs
// and forcing chains are left alone, as they take too long to find again.
void drop_detours(Teacher& teacher, const Board& board, Steps& steps) {
  constexpr std::size_t kLongestRun = 24;
  const auto is_slow = [](const Search::Found& found) {
    return found.move.technique >= Technique::nishio;
  };
  if (steps.size() > kLongestRun) return;
  for (auto detour = std::ssize(steps) - 2; detour >= 0 && !is_slow(steps[detour + 1]); detour--) {
    Board before = board;
    for (int i = 0; i < detour; i++) steps[i].move.apply(before);
    const Steps rest = replay(teacher, before, std::span(steps).subspan(detour + 1));
    if (rest.empty()) continue;
    steps.erase(steps.begin() + detour, steps.end());
    steps.insert(steps.end(), rest.begin(), rest.end());
  }
}

// The houses of the pattern, or else the box in which it starts.
std::vector<NamedHouse> where_to_look(const Step& step) {
  if (!step.houses.empty()) return step.houses;
  return {public_house(box_of(step.marks.front().candidate.cell))};
}

std::string tell_hint(const Hint& hint, HintDepth depth) {
  std::vector<std::string> houses;
  houses.reserve(hint.houses.size());
  for (const NamedHouse& house : hint.houses) houses.push_back(to_string(house));
  std::string text = phrase("Look at {}.", {listed(houses)});
  if (depth == HintDepth::where) return text;
  if (depth == HintDepth::technique) {
    text += " Technique: ";
    for (std::size_t i = 0; i < hint.steps.size(); i++) {
      if (i > 0 && hint.steps[i].technique == hint.steps[i - 1].technique) continue;
      text.append(i > 0 ? ", then " : "").append(to_string(hint.steps[i].technique));
    }
    return text + '.';
  }
  text.clear();
  for (const Step& step : hint.steps) {
    if (!text.empty()) text += '\n';
    text += phrase("{}: {}", {std::string(to_string(step.technique)), step.text});
  }
  return text;
}

Hint hint_from(const Position& position, const Grid& solution, HintDepth depth,
               const Budget& budget) {
  Hint hint{.mistakes = mistakes_in(position, solution)};
  for (const Mistake& mistake : hint.mistakes) {
    if (!hint.text.empty()) hint.text += '\n';
    hint.text += tell_mistake(mistake, depth);
  }
  if (!hint.mistakes.empty()) return hint;

  const Board board = board_of(position);
  if (board.solved()) return {.text = "The puzzle is solved."};

  Teacher teacher(Board(position.puzzle.clues.cells(), position.puzzle.candidates), budget);
  Steps steps;
  for (Board ahead = board; steps.empty() || !shows(steps.back().step, position);) {
    auto found = teacher.next_step(ahead, solution.cells());
    if (!found) return {Status::timeout};
    found->move.apply(ahead);
    steps.push_back(std::move(*found));
  }
  drop_detours(teacher, board, steps);
  for (Search::Found& found : steps) hint.steps.push_back(std::move(found.step));
  hint.houses = where_to_look(hint.steps.front());
  hint.text = tell_hint(hint, depth);
  return hint;
}

}  // namespace
}  // namespace logic

Hint hint(const Position& position, const HintOptions& options) {
  const Deadline deadline(options.budget);
  const Solution solution = logic::prove_unique(position.puzzle, options.budget);
  logic::require_classic_sizes(position);

  // A pasted grid of pencil marks reads as a puzzle with candidates. If its digits alone fix the
  // solution, the candidates are only the player's notes, and may be wrong.
  if (solution.status != Status::malformed && position.puzzle.candidates.size() == 81 &&
      position.marks.empty()) {
    const Position notes = {{position.puzzle.clues}, position.entries, position.puzzle.candidates};
    const Solution of_digits = solve(notes.puzzle, {.budget = deadline.remaining()});
    if (of_digits.status == Status::unique)
      return logic::hint_from(notes, *of_digits.grid, options.depth, deadline.remaining());
  }
  if (solution.status != Status::unique) return {solution.status};
  return logic::hint_from(position, *solution.grid, options.depth, deadline.remaining());
}

}  // namespace nonagrid
