#include "job.hpp"
#include "nonagrid/logic.hpp"
#include "steps.hpp"

namespace nonagrid::cli {
namespace {

class ExplainCommand : public Command, Job {
 public:
  Exit run(const Settings& settings) override {
    const std::vector<Column> columns = {{"explanation", kInLine | kInCsv}, {"steps", kInJson}};
    return run_job(*this, {.columns = columns, .most_items = 16}, settings);
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const auto [status, steps] = explain(item.puzzle(), reply.budget());
    if (status != Status::unique) return reply.fail(status);
    reply.set_status(status);
    reply.mention_symbols();
    if (reply.format() == Format::grid) {
      draw(item.puzzle(), steps, reply);
    } else if (reply.format() == Format::json) {
      reply.row({{}, Literal{steps_as_json(steps)}});
    } else {
      const char separator = reply.format() == Format::line ? '\t' : ' ';
      reply.row({steps.empty() ? kNothingToDo : std::string_view(steps_as_text(steps, separator))});
    }
  }

  static void draw(const Puzzle& puzzle, const std::vector<Step>& steps, Reply& reply) {
    reply.draw({puzzle});
    if (steps.empty()) return reply.caption(kNothingToDo);
    draw_steps(steps, puzzle, reply);
    Grid solution = steps.back().grid;
    for (const auto [cell, digit] : steps.back().placements) solution[cell] = digit;
    reply.write("\n");
    reply.draw_aside(filled_in(puzzle, solution));
  }

  static constexpr std::string_view kNothingToDo = "The grid is already full.";
};

}  // namespace

Entry explain_entry() {
  return {"explain",
          "Solve a puzzle step by step, as a person would",
          "Gives the easiest step each time, with its reason, until the puzzle is solved. The grid "
          "format draws the pencil marks with each pattern highlighted; the line format puts tabs "
          "between the steps. Only for a classic 9x9 with exactly one solution.",
          {{"nonagrid explain --format grid puzzle.txt | less", "Pages through the solution."},
           {"nonagrid explain --format json puzzles.txt", "Writes each step as data."}},
          make_command<ExplainCommand>};
}

}  // namespace nonagrid::cli
