#include "logic/sketch.hpp"

#include <algorithm>
#include <utility>

namespace nonagrid::logic {
namespace {

template <class Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (std::find(items.begin(), items.end(), item) == items.end()) items.push_back(item);
}

}  // namespace

Sketch::Sketch(const Board& board, const Move& move) : board_(board), move_(move) {
  step_.technique = move.technique;
  step_.difficulty = {move.difficulty};
  if (move.placement != kNone) step_.placements = {public_candidate(move.placement)};
  for (int digit = 0; digit < 9; digit++) {
    for (const int cell : move.removals[digit]) {
      step_.eliminations.push_back(public_candidate(candidate_at(cell, digit)));
    }
  }
  step_.grid = Grid(board.digits());
  step_.candidates.resize(81);
  for (int cell = 0; cell < 81; cell++) {
    step_.candidates[cell] = DigitSet::from_bits(board.digits_in(cell));
  }
}

void Sketch::house(int house) { add_once(step_.houses, public_house(house)); }

void Sketch::lines(int first_line, Mask lines) {
  for (const int line : Each(lines)) house(first_line + line);
}

void Sketch::mark(CellSet cells, Mask digits, Role role) {
  for (const int cell : cells) {
    for (const int digit : Each(digits & board_.digits_in(cell))) {
      mark(candidate_at(cell, digit), role);
    }
  }
}

void Sketch::mark(int candidate, Role role) {
  const Candidate marked = public_candidate(candidate);
  const auto is_same = [&](const Mark& other) { return other.candidate == marked; };
  if (std::any_of(step_.marks.begin(), step_.marks.end(), is_same)) return;
  step_.marks.push_back({marked, role});
  add_once(step_.cells, marked.cell);
  step_.digits.insert(marked.digit);
}

void Sketch::link(int from, int to, bool strong) {
  add_once(step_.links, {public_candidate(from), public_candidate(to), strong});
}

void Sketch::chain(int digit, std::initializer_list<int> cells) {
  int previous = kNone;
  bool on = false;
  for (const int cell : cells) {
    const int candidate = candidate_at(cell, digit);
    mark(candidate, on ? Role::on : Role::off);
    if (previous != kNone) link(previous, candidate, on);
    previous = candidate;
    on = !on;
  }
}

void Sketch::say(std::string_view reason, Words words) {
  step_.text = phrase(reason, words) + " " + outcome() + ".";
}

// Digits that leave the same cells are named together.
std::string Sketch::outcome() const {
  if (move_.placement != kNone) {
    return cell_name(cell_of(move_.placement)) + " must be " +
           digit_name(digit_of(move_.placement));
  }
  std::vector<std::string> parts;
  for (int first = 0; first < 9; first++) {
    const CellSet cells = move_.removals[first];
    Mask digits = 0;
    for (int digit = 0; digit < 9; digit++) digits |= (move_.removals[digit] == cells) << digit;
    if (cells.empty() || lowest(digits) != first) continue;
    parts.push_back(digit_names(digits) + " from " + cell_names(cells));
  }
  std::string text = "remove " + parts.front();
  for (std::size_t i = 1; i < parts.size(); i++) {
    text += (i + 1 < parts.size() ? "; " : parts.size() > 2 ? "; and " : ", and ") + parts[i];
  }
  return text;
}

Step Sketch::finish() {
  std::sort(step_.eliminations.begin(), step_.eliminations.end());
  std::sort(step_.cells.begin(), step_.cells.end());
  return std::move(step_);
}

}  // namespace nonagrid::logic
