#include "render/rules_picture.hpp"

#include <fmt/ranges.h>

#include "model/defect.hpp"
#include "nonagrid/draw.hpp"
#include "render/typeset.hpp"

namespace nonagrid::render {

RulesPicture::RulesPicture(const Puzzle& puzzle, std::string_view symbols)
    : scene_(puzzle),
      picture_(scene_.layout, symbols),
      depictions_(puzzle.rules.constraints.size()) {
  for (const bool first : {true, false}) {
    for (std::size_t i = 0; i < depictions_.size(); i++) {
      const Constraint& rule = puzzle.rules.constraints[i];
      if (rule.kind->traits.is_drawn_first != first) continue;
      depictions_[i] = rule.kind->draw({rule, scene_}, picture_);
    }
  }
}

std::vector<std::string> RulesPicture::sentences() const {
  const Puzzle& puzzle = scene_.puzzle;
  std::vector<std::string> sentences;
  std::set<std::string> said;
  const auto say = [&](std::string sentence) {
    if (said.insert(sentence).second) sentences.push_back(std::move(sentence));
  };
  const auto describe = [&](bool grid_wide) {
    for (std::size_t i = 0; i < depictions_.size(); i++) {
      const Placed rule(puzzle.rules.constraints[i], scene_);
      const Kind& kind = *rule.constraint.kind;
      if (kind.is_grid_wide() != grid_wide) continue;
      say(depictions_[i] == Depiction::drawn ? kind.legend(rule) : kind.statement(rule));
    }
  };
  describe(false);
  if (puzzle.rules.latin) say("Each row and column holds every digit once; there are no boxes.");
  if (!puzzle.rules.regions.empty()) {
    say("Each row, column and outlined region holds every digit once.");
  }
  describe(true);
  if (!puzzle.candidates.empty()) say("A cell with small digits takes one of them.");
  if (!puzzle.unapplied_rules.empty()) say(unapplied_warning(puzzle));
  return sentences;
}

std::string RulesPicture::caption() const { return fmt::format("{}", fmt::join(sentences(), " ")); }

std::string unapplied_warning(const Puzzle& puzzle) {
  constexpr std::size_t kMostBytes = 2000;  // more would be too small to read under a grid
  const std::string_view text = puzzle.unapplied_rules;
  return fmt::format("Rules not applied in solving or checking: {}{}",
                     showable(text.substr(0, kMostBytes)), text.size() > kMostBytes ? "..." : "");
}

}  // namespace nonagrid::render

std::vector<std::string> nonagrid::describe_rules(const Puzzle& puzzle) {
  require_well_formed({puzzle});
  return render::RulesPicture(puzzle).sentences();
}
