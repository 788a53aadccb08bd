#include "api/operation.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid::api {
namespace {

class Explain : public Task {
 public:
  explicit Explain(const Options& options)
      : Task({.most_items = 16}), scenes_(options.has("scenes")) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    const auto [status, steps] = explain(item.puzzle(), item.items.budget);
    if (status != Status::unique) return reply.fail(status);
    reply.set_status(status);
    mention_symbols(item, reply);
    if (Page* page = reply.page()) return draw(item.puzzle(), steps, *page);
    const std::string text = reply.wants("explanation") ? steps_as_text(steps) : "";
    reply.give({{"explanation", Lines{steps.empty() ? kNothingToDo : text}},
                {"steps", step_list(steps, scenes_)}});
  }

  static void draw(const Puzzle& puzzle, const std::vector<Step>& steps, Page& page) {
    page.draw({puzzle});
    if (steps.empty()) return page.caption(kNothingToDo);
    draw_steps(steps, puzzle, page);
    Grid solution = steps.back().grid;
    for (const auto [cell, digit] : steps.back().placements) solution[cell] = digit;
    page.caption("\n");
    page.draw_aside(filled_in(puzzle, solution));
  }

  static constexpr std::string_view kNothingToDo = "The grid is already full.";

  bool scenes_;
};

}  // namespace

Operation explain_operation() {
  return {"explain",
          "Solve a puzzle step by step, as a person would",
          "Gives the easiest step each time, with its reason, until the puzzle is solved. The grid "
          "format draws the pencil marks with each pattern highlighted; the line format puts tabs "
          "between the steps. Only for a classic 9x9 with exactly one solution.",
          {{"nonagrid explain --format grid puzzle.txt | less", "Pages through the solution."},
           {"nonagrid explain --format json puzzles.txt", "Writes each step as data."}},
          {kScenesOption},
          {{"",
            start<Explain>,
            {{"explanation", "text", kInLine | kInCsv, "Each step's technique and reason"},
             {"steps", "object[]", kInJson, "From the clues to the solution"}}}}};
}

}  // namespace nonagrid::api
