#include "api/operation.hpp"
#include "nonagrid/draw_step.hpp"
#include "nonagrid/logic.hpp"
#include "nonagrid/progress.hpp"

namespace nonagrid::api {
namespace {

class GiveHint : public Task {
 public:
  GiveHint(const Options& options, Host&)
      : Task({.most_items = 64}),
        scenes_(options.has("scenes")),
        depth_(hint_options(options).depth) {
    if (!options.has("progress")) return;
    const Record record = read_one(options.text("progress"), read_options(options));
    if (!record.position) throw Error("progress: " + record.error);
    progress_ = record.position;
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Position& position =
        progress_ ? with_progress(item.puzzle(), *progress_) : item.position();
    Hint result = hint(position, {depth_, item.items.budget});
    if (result.status != Status::unique) return reply.fail(result.status);
    reply.set_status(result.status);
    mention_symbols(item, reply);
    if (depth_ != HintDepth::step) result.steps.clear();
    if (Display* display = reply.display()) {
      display->draw(position, highlights_of(result));
      if (result.steps.empty()) display->caption(wrapped(result.text, kCaptionWidth));
      return draw_steps(result.steps, position.puzzle, *display);
    }
    const auto give_mistake = [this](const Mistake& mistake, const Take& take) {
      const bool is_digit = mistake.kind == Mistake::Kind::wrong_digit;
      const bool tells_digit = is_digit || depth_ == HintDepth::step;
      take(Object{{"kind", std::string_view(is_digit ? "wrong-digit" : "missing-candidate")},
                  {"cell", CellName{mistake.candidate.cell}},
                  {"digit", tells_digit ? Value(mistake.candidate.digit) : Value()}});
    };
    const Highlights highlights = scenes_ ? highlights_of(result) : Highlights();
    const Position after = scenes_ ? with_steps(position, result.steps) : Position{{}, Grid()};
    reply.give({{"hint", Lines{result.text}},
                {"mistakes", list_of(result.mistakes, give_mistake)},
                {"houses", house_list(result.houses)},
                {"steps", step_list(result.steps, scenes_)},
                {"scene", Object{{"highlights", highlight_list(highlights)}}},
                {"after", Object{{"entries", list_of(*after.entries)},
                                 {"marks", marks_list(after.marks)}}}});
  }

  static Position with_steps(Position position, const std::vector<Step>& steps) {
    if (!position.entries) position.entries.emplace(position.puzzle.shape());
    position.marks.resize(position.entries->size());
    for (const Step& step : steps) position = with_step(std::move(position), step);
    return position;
  }

  static Highlights highlights_of(const Hint& result) {
    Highlights highlights = drawing_of(result.houses).highlights;
    for (const Mistake& mistake : result.mistakes) {
      highlights.push_back({{mistake.candidate.cell}, DrawOptions::Tone::clash});
    }
    return highlights;
  }

  bool scenes_;
  HintDepth depth_;
  std::optional<Position> progress_;
};

}  // namespace

HintOptions hint_options(const Options& options) {
  HintOptions wanted{.budget = budget_of(options)};
  if (options.text("depth") == "where") wanted.depth = HintDepth::where;
  if (options.text("depth") == "technique") wanted.depth = HintDepth::technique;
  return wanted;
}

Operation hint_operation() {
  return {
      "hint",
      "Give the next step from a player's position",
      "First points out any wrong digit, or pencil marks that leave out the right one. If there "
      "is none, gives the easiest next step. Where the player keeps no pencil marks, it goes on "
      "to the next digit that can be placed. Only for a classic 9x9 with exactly one solution.",
      {{"nonagrid hint --depth where game.sdk", "Says only where to look."},
       {"nonagrid hint game.sdk", "Gives the whole step and its reason."}},
      {choice("depth", "DEPTH", "How much to give away", "where technique step", "step"),
       {"progress", Option::Type::puzzle, "FILE", "The player's grid, if the input has only clues"},
       kScenesOption},
      {{"",
        start<GiveHint>,
        {{"hint", "text", kInAll, "What to tell the player"},
         {"mistakes", "object[]", kInJson, "Each has kind, cell and digit"},
         {"houses", "text[]", kInJson, "Where to look"},
         {"steps", "object[]", kInJson, "The next steps, at the depth 'step'"},
         {"scene", "object", kInJson, "The houses and mistakes, for `draw`", "scenes"},
         {"after", "object", kInJson, "The player's entries and marks after the steps",
          "scenes"}}}}};
}

}  // namespace nonagrid::api
