// The rules of a variant in words, for a reader who has only the picture.
#include <fmt/ranges.h>

#include <set>

#include "render/depiction.hpp"
#include "render/grid_picture.hpp"

namespace nonagrid {
namespace {

std::string names_of(Shape shape, std::span<const Cell> cells) {
  std::string names;
  for (const Cell cell : cells) names.append(names.empty() ? "" : " ") += shape.name_of(cell);
  return names;
}

// What the drawing of a constraint means.
std::string legend_of(const Constraint& constraint) {
  const bool numbered = !constraint.values.empty();
  switch (constraint.kind) {
    using enum Constraint::Kind;
    case cage: return "Digits in a dashed cage differ, and add up to any total in its corner.";
    case extra_region: return "Digits in a green region differ.";
    case sum: return "Digits in a blue outline add up to the total in its corner, and may repeat.";
    case little_killer: return "A number with an arrow is the sum of the diagonal it points along.";
    case sandwich:
      return "A number beside a row or column is the sum of the digits between its lowest and "
             "highest.";
    case thermometer: return "Digits on a thermometer rise from the bulb.";
    case arrow: return "Digits on an arrow add up to the one in its circle.";
    case pill_arrow: return "Digits on an arrow add up to the number in its pill.";
    case renban: return "A wide purple line holds a run of consecutive digits, in any order.";
    case whisper:
      return fmt::format("Neighbours on a green line differ by at least {}.", constraint.values[0]);
    case palindrome: return "A thin orange line reads the same from both ends.";
    case between: return "Digits on a line that joins two circles lie strictly between theirs.";
    case region_sum: return "A dashed blue line has the same sum on each pass through a box.";
    case white_dot:
      return numbered ? "Digits across a numbered white dot differ by that number."
                      : "Digits across a white dot are consecutive.";
    case black_dot:
      return numbered ? "Across a numbered black dot, one digit is that many times the other."
                      : "Across a black dot, one digit is twice the other.";
    case x: return "Digits across an X add up to 10.";
    case v: return "Digits across a V add up to 5.";
    case greater: return "A sign between two cells points to the lesser digit.";
    case odd: return "A grey circle holds an odd digit.";
    case even: return "A grey square holds an even digit.";
    case minimum: return "A cell with inward marks is less than the neighbours on those sides.";
    case maximum: return "A cell with outward marks is greater than the neighbours on those sides.";
    case quadruple: return "Digits in a circle at a corner appear in the four cells around it.";
    case clone: break;
  }
  return {};
}

// A constraint by its cells, where no drawing would say enough.
std::string spell_out(Shape shape, const Constraint& constraint) {
  const std::span<const Cell> all = constraint.cells;
  const std::string cells = names_of(shape, all);
  const int value = constraint.values.empty() ? 0 : constraint.values[0];
  const auto split = [&](std::size_t at, std::string_view relation) {
    return fmt::format("{} {} {}.", names_of(shape, all.first(at)), relation,
                       names_of(shape, all.subspan(at)));
  };
  switch (constraint.kind) {
    using enum Constraint::Kind;
    case sum: return fmt::format("{} add up to {}.", cells, value);
    case thermometer: return cells + " rise in that order.";
    case arrow: return split(1, "is the sum of");
    case pill_arrow: return split(value, "form a number, the sum of");
    case renban: return cells + " hold a run of consecutive digits, in any order.";
    case whisper: return fmt::format("Along {}, neighbours differ by at least {}.", cells, value);
    case palindrome: return cells + " read the same from both ends.";
    case between: return fmt::format("Along {}, digits lie strictly between the ends.", cells);
    case region_sum: return fmt::format("Along {}, each pass through a box has one sum.", cells);
    case white_dot: return fmt::format("{} differ by {}.", cells, value == 0 ? 1 : value);
    case black_dot: return fmt::format("{} are in the ratio 1:{}.", cells, value == 0 ? 2 : value);
    case x: return cells + " add up to 10.";
    case v: return cells + " add up to 5.";
    case greater: return split(1, "is greater than");
    case odd: return cells + " is odd.";
    case quadruple:
      return fmt::format("{} include the values {}.", cells, fmt::join(constraint.values, " "));
    case clone: return split(all.size() / 2, "must match, cell for cell,");
    default:
      return constraint.values.empty() ? cells + " differ."
                                       : fmt::format("{} differ and add up to {}.", cells, value);
  }
}

void describe_grid_rules(const Rules& rules, std::vector<std::string>& sentences) {
  const bool both_diagonals = rules.falling_diagonal && rules.rising_diagonal;
  const std::pair<bool, std::string_view> kRules[] = {
      {rules.latin, "Each row and column holds every digit once; there are no boxes."},
      {!rules.regions.empty(), "Each row, column and outlined region holds every digit once."},
      {both_diagonals, "Both marked diagonals hold every digit once."},
      {rules.falling_diagonal != rules.rising_diagonal,
       "The marked diagonal holds every digit once."},
      {rules.windoku, "Each shaded window holds every digit once."},
      {rules.disjoint_groups, "Cells in the same position in their boxes differ."},
      {rules.anti_knight, "Cells a knight's move apart differ."},
      {rules.anti_king, "Cells a king's move apart differ."},
      {rules.non_consecutive, "Cells that share an edge never hold consecutive digits."},
      {rules.strict_white_dots, "Neighbours with no dot between them are not consecutive."},
      {rules.strict_black_dots,
       "Of neighbours with no dot between them, neither is twice the other."},
      {rules.strict_xv, "Neighbours with no X or V between them add up to neither 5 nor 10."}};
  for (const auto& [applies, sentence] : kRules) {
    if (applies) sentences.emplace_back(sentence);
  }
}

}  // namespace

std::vector<std::string> describe_rules(const Puzzle& puzzle) {
  render::require_drawable({puzzle}, {});
  const std::vector<render::Depiction> depictions = render::depictions(puzzle);
  std::vector<std::string> sentences;
  std::set<std::string> said;
  for (std::size_t i = 0; i < depictions.size(); i++) {
    const Constraint& constraint = puzzle.rules.constraints[i];
    std::string sentence = depictions[i] == render::Depiction::drawn
                               ? legend_of(constraint)
                               : spell_out(puzzle.shape(), constraint);
    if (said.insert(sentence).second) sentences.push_back(std::move(sentence));
  }
  describe_grid_rules(puzzle.rules, sentences);
  if (!puzzle.candidates.empty()) {
    sentences.emplace_back("A cell with small digits takes one of them.");
  }
  return sentences;
}

std::string render::caption_of(const Puzzle& puzzle) {
  std::string caption;
  for (const std::string& rule : describe_rules(puzzle)) {
    caption.append(caption.empty() ? "" : " ") += rule;
  }
  return caption;
}

}  // namespace nonagrid
