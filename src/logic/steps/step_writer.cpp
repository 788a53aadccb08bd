#include "logic/steps/step_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

template <class Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (std::find(items.begin(), items.end(), item) == items.end()) items.push_back(item);
}

Candidate public_candidate(int candidate) {
  return {cell_of(candidate), static_cast<Digit>(digit_of(candidate) + 1)};
}

}  // namespace

std::string phrase(std::string_view pattern, Words words) {
  std::array<fmt::string_view, 9> w;
  assert(words.size() <= w.size());
  std::copy(words.begin(), words.end(), w.begin());
  return fmt::format(fmt::runtime(pattern), w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8]);
}

std::string listed(const std::vector<std::string>& items, std::string_view last,
                   std::string_view between) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); i++) {
    if (i > 0) text += i + 1 < items.size() ? between : last;
    text += items[i];
  }
  return text;
}

std::string digit_names(SmallSet digits, std::string_view last) {
  std::vector<std::string> names;
  for (const int digit : Each(digits)) names.push_back(digit_name(digit));
  return listed(names, last);
}

StepWriter::StepWriter(const PencilBoard& board, const Move& move)
    : board_(board),
      topology_(board.topology()),
      move_(move),
      step_{.technique = move.technique, .difficulty = {move.difficulty}, .grid = board.digits()} {
  if (move.placement != kNone) step_.placements = {public_candidate(move.placement)};
  for (int digit = 0; digit < kMaxDigits; digit++) {
    for (const int cell : move.removals[digit]) {
      step_.eliminations.push_back(public_candidate(candidate_at(cell, digit)));
    }
  }
  step_.candidates.resize(topology_.cell_count());
  for (int cell = 0; cell < topology_.cell_count(); cell++) {
    step_.candidates[cell] = DigitSet::from_bits(board.digits_in(cell));
  }
}

std::string StepWriter::cells(const CellSet& cells, std::string_view last) const {
  std::vector<std::string> names;
  for (const int each : cells) names.push_back(cell(each));
  return listed(names, last);
}

std::string StepWriter::lines(HouseType type, SmallSet lines) {
  return (type == HouseType::row ? "rows " : "columns ") + digit_names(lines);
}

void StepWriter::shade(int house) { add_once(step_.houses, topology_.model_house(house)); }

void StepWriter::mark(const CellSet& cells, SmallSet digits, Role role) {
  for (const int cell : cells) {
    for (const int digit : Each(digits & board_.digits_in(cell))) {
      mark(candidate_at(cell, digit), role);
    }
  }
}

void StepWriter::mark(int candidate, Role role) {
  const Candidate marked = public_candidate(candidate);
  const auto is_same = [&](const Mark& other) { return other.candidate == marked; };
  if (std::any_of(step_.marks.begin(), step_.marks.end(), is_same)) return;
  step_.marks.push_back({marked, role});
  add_once(step_.cells, marked.cell);
  step_.digits.insert(marked.digit);
}

void StepWriter::link(int from, int to, bool strong) {
  add_once(step_.links, {public_candidate(from), public_candidate(to), strong});
}

void StepWriter::chain(const std::vector<int>& candidates) {
  for (std::size_t i = 0; i < candidates.size(); i++) {
    const bool is_on = i % 2 == 1;
    mark(candidates[i], is_on ? Role::on : Role::off);
    if (i > 0) link(candidates[i - 1], candidates[i], is_on);
  }
}

void StepWriter::say(std::string_view reason, Words words) {
  step_.text = phrase(reason, words) + " " + outcome() + ".";
}

// Digits that leave the same cells are named together.
std::string StepWriter::outcome() const {
  if (move_.placement != kNone) {
    return cell(cell_of(move_.placement)) + " must be " + digit_name(digit_of(move_.placement));
  }
  std::vector<std::string> parts;
  for (int first = 0; first < kMaxDigits; first++) {
    const CellSet& losers = move_.removals[first];
    if (losers.empty()) continue;
    const auto digits = those_below(kMaxDigits, [&](int i) { return move_.removals[i] == losers; });
    if (lowest(digits) == first) parts.push_back(digit_names(digits) + " from " + cells(losers));
  }
  return "remove " + listed(parts, parts.size() > 2 ? "; and " : ", and ", "; ");
}

Step StepWriter::finish() {
  assert(!step_.text.empty() && !step_.marks.empty());
  std::sort(step_.eliminations.begin(), step_.eliminations.end());
  std::sort(step_.cells.begin(), step_.cells.end());
  return std::move(step_);
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
