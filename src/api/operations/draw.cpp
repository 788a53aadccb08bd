#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/operation.hpp"
#include "nonagrid/draw_text.hpp"

namespace nonagrid::api {
namespace {

// The inverse of a step's `scene`, whose digits and marks belong with the puzzle instead.
DrawOptions drawing_in(std::string_view text, Shape shape) try {
  using nlohmann::json;
  const auto spot_in = [&](const json& spot) {
    const std::string name = spot.at("cell");
    for (Cell cell = 0; cell < shape.cell_count(); cell++) {
      if (shape.name_of(cell) == name) return DrawOptions::Spot{cell, spot.value("digit", Digit{})};
    }
    throw Error(fmt::format("scene: there is no cell '{}'", name));
  };
  json scene = json::parse(text);
  DrawOptions drawing;
  for (const json& highlight : scene["highlights"]) {
    const auto* tone = std::ranges::find(kToneNames, highlight.value("tone", "pattern"));
    if (tone == std::end(kToneNames)) throw Error("scene: unknown tone");
    drawing.highlights.push_back(
        {spot_in(highlight), static_cast<DrawOptions::Tone>(tone - kToneNames)});
  }
  for (const json& link : scene["links"]) {
    drawing.links.push_back(
        {spot_in(link.at("from")), spot_in(link.at("to")), link.value("strong", true)});
  }
  return drawing;
} catch (const nlohmann::json::exception& error) {
  throw Error(fmt::format("scene: {}", error.what()));
}

class Draw : public Task {
 public:
  Draw(const Options& options, Host& host)
      : Task({.needs_unique = false}),
        is_one_file_(host.extension == "svg"),
        as_text_(options.has("to") ? options.text("to") == "text" : host.extension == "txt") {
    // The result is a drawing already, so the grid format has nothing to add.
    if (host.format.value_or(Format::grid) == Format::grid) plan.format = Format::line;
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    if (is_one_file_ && item.index() > 0) {
      throw Failure("an SVG file holds one picture; for several puzzles, use 'nonagrid print'");
    }
    const Position& position = item.position();
    const Options& options = item.options();
    const std::string_view scene = options.text("scene");
    DrawOptions drawing =
        scene.empty() ? DrawOptions() : drawing_in(scene, position.puzzle.shape());
    drawing.symbols = item.symbols();
    drawing.caption = !options.has("no-caption");
    const Check state =
        options.has("clashes") ? check(position.puzzle, position.digits()) : Check{};
    for (const Cell cell : state.clashes) {
      drawing.highlights.push_back({{cell}, DrawOptions::Tone::clash});
    }
    const std::vector<std::string> rules = describe_rules(position.puzzle);
    const std::string picture =
        as_text_ ? draw_text(position, drawing) : draw_svg(position, drawing);
    reply.set_status("drawn");
    reply.give({{"drawing", picture},
                {"rules", list_of(rules)},
                {"progress", to_string(state.progress)},
                {"clashes", cell_list(state.clashes, position.puzzle.shape())},
                {"reason", state.message}});
  }

  bool is_one_file_;
  bool as_text_;
};

}  // namespace

Operation draw_operation() {
  return {"draw",
          "Draw one grid as a picture",
          "Draws the clues and rules, with the player's digits and pencil marks.",
          {{"nonagrid draw game.sdk -o game.svg", "Makes a picture of a game in progress."}},
          {choice("to", "KIND", "Default: text if -o ends in .txt, else svg", "svg text"),
           flag("no-caption", "Leave out the rules under the grid"),
           flag("clashes", "Highlight the cells that break a rule"),
           text("scene", "JSON", "Highlights and links, as `explain --scenes` gives them")},
          {{"",
            start<Draw>,
            {{"drawing", "text", kInLine | kInData, "The picture"},
             {"rules", "text[]", kInJson, "What the caption says", "no-caption"},
             {"progress", "text", kInData, "solved, incomplete or conflict", "clashes"},
             {"clashes", "cell[]", kInJson, "The cells that break a rule", "clashes"},
             {"reason", "text", kInData, "The first broken rule", "clashes"}}}}};
}

}  // namespace nonagrid::api
