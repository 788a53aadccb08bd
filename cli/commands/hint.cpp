#include <fmt/core.h>

#include <algorithm>

#include "job.hpp"
#include "nonagrid/draw_step.hpp"
#include "nonagrid/logic.hpp"
#include "steps.hpp"

namespace nonagrid::cli {
namespace {

class HintCommand : public Command, Job {
 public:
  std::vector<Option> options() override {
    const auto set_depth = [this](std::string_view name) {
      depth_ = name == "where"       ? HintDepth::where
               : name == "technique" ? HintDepth::technique
                                     : HintDepth::step;
    };
    return {{"--depth",
             "DEPTH",
             "Say only where to look, or also which technique (default: the whole step)",
             set_depth,
             {"where", "technique", "step"}}};
  }

  Exit run(const Settings& settings) override {
    const std::vector<Column> columns = {
        {"hint"}, {"mistakes", kInJson}, {"houses", kInJson}, {"steps", kInJson}};
    return run_job(*this, {.columns = columns, .most_items = 64}, settings);
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    Hint result = hint(item.position(), {depth_, reply.budget()});
    if (result.status != Status::unique) return reply.fail(result.status);
    reply.set_status(result.status);
    reply.mention_symbols();
    if (depth_ != HintDepth::step) result.steps.clear();
    if (reply.format() == Format::grid) return draw(item.position(), result, reply);
    if (reply.format() != Format::json) {
      std::replace(result.text.begin(), result.text.end(), '\n',
                   reply.format() == Format::line ? '\t' : ' ');
      return reply.row({result.text});
    }
    const auto json_of = [this](const Mistake& mistake) { return mistake_as_json(mistake); };
    reply.row({result.text, Literal{json_list(result.mistakes, json_of)},
               Literal{json_list(result.houses, house_as_json)},
               Literal{steps_as_json(result.steps)}});
  }

  std::string mistake_as_json(const Mistake& mistake) const {
    const bool is_digit = mistake.kind == Mistake::Kind::wrong_digit;
    const bool tells_digit = is_digit || depth_ == HintDepth::step;
    return fmt::format(R"({{"kind":"{}","cell":"{}","digit":{}}})",
                       is_digit ? "wrong-digit" : "missing-candidate",
                       kClassicShape.name_of(mistake.candidate.cell),
                       tells_digit ? std::to_string(mistake.candidate.digit) : "null");
  }

  static void draw(const Position& position, const Hint& result, Reply& reply) {
    std::vector<DrawOptions::Highlight> highlights = drawing_of(result.houses).highlights;
    for (const Mistake& mistake : result.mistakes) {
      highlights.push_back({{mistake.candidate.cell}, DrawOptions::Tone::clash});
    }
    reply.draw(position, highlights);
    if (result.steps.empty()) return write_paragraphs(result.text, reply);
    draw_steps(result.steps, position.puzzle, reply);
  }

  HintDepth depth_ = HintDepth::step;
};

}  // namespace

Entry hint_entry() {
  return {
      "hint",
      "Give the next step from a player's position",
      "First points out any wrong digit, or pencil marks that leave out the right one. If there "
      "is none, gives the easiest next step. Where the player keeps no pencil marks, it goes on "
      "to the next digit that can be placed. Only for a classic 9x9 with exactly one solution.",
      {{"nonagrid hint --depth where game.sdk", "Says only where to look."},
       {"nonagrid hint game.sdk", "Gives the whole step and its reason."}},
      make_command<HintCommand>};
}

}  // namespace nonagrid::cli
