#include "nonagrid/score.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace nonagrid {
namespace {

std::string percentage(Accuracy::Share share) {
  // Rounded down, so that 100% means all.
  const std::uint64_t hundredths = share.all == 0 ? 0 : share.right * 10000 / share.all;
  return fmt::format("{}.{:02}% ({} of {})", hundredths / 100, hundredths % 100, share.right,
                     share.all);
}

}  // namespace

Verdict judge(const Puzzle& puzzle, std::string_view reply, std::string_view symbols) {
  const FinalGrid found = find_final_grid(reply, puzzle, symbols);
  return found.grid ? judge(puzzle, *found.grid) : Verdict::unreadable;
}

Score score(const Puzzle& puzzle, std::string_view reply, const ScoreOptions& options) {
  FinalGrid found = find_final_grid(reply, puzzle, options.symbols);
  const Verdict verdict = found.grid ? judge(puzzle, *found.grid) : Verdict::unreadable;
  Score result{verdict, std::move(found.cause), found.grid.value_or(Grid(puzzle.shape())), true};
  if (verdict == Verdict::correct) {
    result.solution.grid = result.answer;
    return result;
  }
  result.valid = found.grid && check(puzzle, result.answer).progress != Progress::conflict;
  if (verdict == Verdict::unverified) result.cause = "the puzzle has rules that were not applied";
  if (!puzzle.unapplied_rules.empty()) return result;
  result.solution = solve(puzzle, {.budget = options.budget});
  if (result.solution.grid) result.wrong = differences(result.answer, *result.solution.grid);
  return result;
}

double reward(const Puzzle& puzzle, std::string_view reply, bool partial,
              const ScoreOptions& options) {
  const std::optional<Grid> answer = find_final_grid(reply, puzzle, options.symbols).grid;
  if (!answer) return 0;
  const Verdict verdict = judge(puzzle, *answer);
  if (verdict == Verdict::correct) return 1;
  if (!partial || verdict == Verdict::clue_changed || !puzzle.unapplied_rules.empty()) return 0;
  const std::optional<Grid> solution = solve(puzzle, {.budget = options.budget}).grid;
  if (!solution) return 0;
  // A wrong digit costs what a right one earns, so guessing does not pay.
  int balance = 0;
  for (Cell cell = 0; cell < answer->size(); cell++) {
    if (puzzle.clues[cell] != 0 || (*answer)[cell] == 0) continue;
    balance += (*answer)[cell] == (*solution)[cell] ? 1 : -1;
  }
  return balance <= 0 ? 0 : 1.0 * balance / (answer->size() - puzzle.clues.filled_count());
}

void Accuracy::add(const Puzzle& puzzle, const Score& score) {
  puzzles.all++;
  puzzles.right += score.verdict == Verdict::correct;
  unverified += score.verdict == Verdict::unverified;
  if (!score.solution.grid) return;
  const int blank_count = puzzle.clues.size() - puzzle.clues.filled_count();
  cells.all += puzzle.clues.size();
  cells.right += puzzle.clues.size() - score.wrong.size();
  blanks.all += blank_count;
  blanks.right += blank_count -
                  std::ranges::count(score.wrong, 0, [&](Cell cell) { return puzzle.clues[cell]; });
}

Accuracy& Accuracy::operator+=(const Accuracy& other) {
  for (Share Accuracy::*share : {&Accuracy::puzzles, &Accuracy::cells, &Accuracy::blanks}) {
    (this->*share).right += (other.*share).right;
    (this->*share).all += (other.*share).all;
  }
  unverified += other.unverified;
  return *this;
}

std::vector<std::string> Accuracy::summary() const {
  std::vector<std::string> lines = {"puzzle accuracy: " + percentage(puzzles),
                                    fmt::format("cell accuracy: {}; without the clues, {}",
                                                percentage(cells), percentage(blanks))};
  if (unverified > 0)
    lines.push_back(fmt::format("unverified, and not counted as correct: {}", unverified));
  return lines;
}

}  // namespace nonagrid
