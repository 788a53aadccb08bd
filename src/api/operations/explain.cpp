#include "api/operation.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid::api {
namespace {

constexpr std::string_view kNothingToDo = "The grid is already full.";

void draw_solving(const Puzzle& puzzle, const std::vector<Step>& steps, Display& display) {
  display.draw({puzzle});
  if (steps.empty()) return display.caption(kNothingToDo);
  draw_steps(steps, puzzle, display);
  Grid solution = steps.back().grid;
  for (const auto [cell, digit] : steps.back().placements) solution[cell] = digit;
  display.caption("\n");
  display.draw_aside(filled_in(puzzle, solution));
}

void explain_one(const Item& item, Reply& reply) {
  const auto [status, steps] = explain(item.puzzle(), item.items.budget);
  if (status != Status::unique) return reply.fail(status);
  reply.set_status(status);
  mention_symbols(item, reply);
  if (Display* display = reply.display()) return draw_solving(item.puzzle(), steps, *display);
  const std::string text = reply.wants("explanation") ? steps_as_text(steps) : "";
  reply.give({{"explanation", Lines{steps.empty() ? kNothingToDo : text}},
              {"steps", step_list(steps, item.options().has("scenes"))}});
}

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
            answered_by(explain_one, {.most_items = 16}),
            {{"explanation", "text", kInLine | kInCsv, "Each step's technique and reason"},
             {"steps", "object[]", kInJson, "From the clues to the solution"}}}}};
}

}  // namespace nonagrid::api
