#include "api/presentation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/solve/alternatives.hpp"
#include "nonagrid/draw_step.hpp"

namespace nonagrid::api {
namespace {

// A wrong box shape nearly always fails at once, so a longer search is not worth a mere hint.
constexpr std::chrono::duration<double> kBoxSearchTime = std::chrono::seconds(2);

// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector distance(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); i++) {
    for (std::size_t j = 0; j <= b.size(); j++) {
      std::size_t& best = distance[i][j] = std::max(i, j);
      if (i == 0 || j == 0) continue;
      best = std::min({distance[i - 1][j] + 1, distance[i][j - 1] + 1,
                       distance[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        best = std::min(best, distance[i - 2][j - 2] + 1);
      }
    }
  }
  return distance[a.size()][b.size()];
}

// Such as "digits are numbered from A = 1 to P = 16"; empty if they are written as numbers.
std::string numbering_of(std::string_view symbols) {
  if (std::string_view("123456789").starts_with(symbols)) return {};
  return fmt::format("digits are numbered from {} = 1 to {} = {}", symbols.front(), symbols.back(),
                     symbols.size());
}

bool is_single(const Step& step) {
  return step.technique <= Technique::hidden_single || step.technique == Technique::naked_single;
}

}  // namespace

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::string joined(const std::vector<std::string_view>& words, std::string_view separator) {
  return fmt::format("{}", fmt::join(words, separator));
}

std::string wrapped(std::string_view text, std::size_t width, std::string_view indent) {
  std::string lines;
  while (!text.empty()) {
    std::size_t end = std::min(text.size(), text.find('\n'));
    if (end > width) end = std::min(end, text.rfind(' ', width));
    lines.append(indent).append(text.substr(0, end)) += '\n';
    text.remove_prefix(std::min(text.size(), end + 1));
  }
  return lines;
}

std::string suggestion(std::string_view typed, const std::vector<std::string_view>& known) {
  std::string_view closest;
  std::size_t least = typed.size() > 3 ? 3 : 2;
  for (const std::string_view name : known) {
    const bool abbreviates = typed.size() > 2 && name.starts_with(typed);
    const std::size_t distance = abbreviates ? 1 : edit_distance(typed, name);
    if (distance < least) {
      least = distance;
      closest = name;
    }
  }
  return closest.empty() ? "" : fmt::format("; did you mean '{}'?", closest);
}

std::string broken_rule(const Check& check, const Item& item) {
  const std::string numbering = numbering_of(item.symbols());
  return numbering.empty() ? check.message : fmt::format("{} ({})", check.message, numbering);
}

void suggest_boxes(const Grid& clues, const Item& item, Reply& reply) {
  if (item.flat() || !item.record().box_is_assumed) return;
  Budget budget = item.items.budget;
  budget.time = std::min(budget.time.value_or(kBoxSearchTime), kBoxSearchTime);
  Puzzle puzzle = item.puzzle();
  puzzle.clues = clues;
  for (const Shape box : boxes_that_make_unique(puzzle, budget)) {
    reply.say(fmt::format(
        "read with {0}x{1} boxes, but it is unique with {2}x{3} ones; use --box {2}x{3}",
        clues.shape().box_rows, clues.shape().box_columns, box.box_rows, box.box_columns));
  }
}

void mention_symbols(const Item& item, Reply& reply) {
  const std::string numbering = numbering_of(item.symbols());
  if (!numbering.empty()) reply.say("in the steps, " + numbering);
}

Highlights highlighted(std::span<const Cell> cells, DrawOptions::Tone tone) {
  Highlights highlights;
  for (const Cell cell : cells) highlights.push_back({{cell}, tone});
  return highlights;
}

Position filled_in(const Puzzle& puzzle, const Grid& grid) {
  Position position{puzzle, grid};
  position.puzzle.candidates.clear();
  for (Cell cell = 0; cell < grid.size(); cell++) {
    Digit& clue = position.puzzle.clues[cell];
    (clue == grid[cell] ? (*position.entries)[cell] : clue) = 0;
  }
  return position;
}

std::string steps_as_text(std::span<const Step> steps) {
  std::string text;
  for (const Step& step : steps) {
    if (!text.empty()) text += '\n';
    text.append(to_string(step.technique)).append(": ").append(step.text);
  }
  return text;
}

void draw_steps(std::span<const Step> steps, const Puzzle& puzzle, Display& display) {
  for (std::size_t i = 0; i < steps.size(); i++) {
    const Step& step = steps[i];
    if (i == 0 || !is_single(step) || !is_single(steps[i - 1])) {
      display.caption("\n");
      display.draw_aside(position_before(step, puzzle), drawing_of(step).highlights);
    }
    display.caption(
        wrapped(fmt::format("{}. {}", i + 1, steps_as_text({&step, 1})), kCaptionWidth));
  }
}

}  // namespace nonagrid::api
