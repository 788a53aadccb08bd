#include "api/operation.hpp"

namespace nonagrid::api {
namespace {

MinimizeOptions options_for(const Items& items) {
  MinimizeOptions options = minimize_options(items.options);
  options.budget = items.budget;
  return options;
}

void give_minimized(const Minimized& result, Reply& reply) {
  if (result.status != Status::unique) return reply.fail(result.status);
  reply.set_status(result.status);
  reply.give(result.puzzle, {{"clues", result.puzzle.clues.filled_count()}});
}

void minimize_one(const Item& item, Reply& reply) {
  give_minimized(minimize(item.puzzle(), options_for(item.items)), reply);
}

void minimize_all(const Items& items, Reply& reply) {
  std::vector<Cells> minimized(items.size);
  std::vector<Status> statuses(items.size);
  minimize_many(items.batch.cells(), minimized, statuses, options_for(items));
  reply.to_each(items, [&](const Item& item) {
    if (!item.flat()) return minimize_one(item, reply);
    give_minimized({statuses[item.offset], {Grid(minimized[item.offset])}}, reply);
  });
}

void find_redundant(const Item& item, Reply& reply) {
  const Puzzle& puzzle = item.puzzle();
  const Redundancy result = find_redundant_clues(puzzle, options_for(item.items));
  if (result.status != Status::unique) return reply.fail(result.status);
  const std::string_view verdict = result.is_minimal() ? "minimal" : "redundant";
  reply.set_status(verdict, result.is_minimal() ? Exit::good : Exit::bad_answer);
  if (Display* display = reply.display()) {
    display->draw({puzzle}, highlighted(result.cells, DrawOptions::Tone::contrast));
    if (!result.is_minimal()) display->caption("Any one of the clues marked * could go.");
    return;
  }
  std::string names;
  for (const Cell cell : result.cells) {
    names.append(names.empty() ? "" : " ").append(puzzle.shape().name_of(cell));
  }
  reply.give({{"verdict", verdict}, {"redundant", names.empty() ? Value() : Value(names)}});
}

}  // namespace

MinimizeOptions minimize_options(const Options& options) {
  return {options.whole("seed"), parse_symmetry(options.text("symmetry")), budget_of(options)};
}

Operation minimize_operation() {
  return {
      "minimize",
      "Remove redundant clues",
      "Removes clues, in a random order, until each one left is needed for the solution to be "
      "unique. Other seeds give other results, with more or fewer clues.",
      {{"nonagrid minimize --symmetry rotate180 draft.txt", "Thins a draft, keeping its symmetry."},
       {"nonagrid minimize --check puzzles.txt", "Names the clues that could go."}},
      {whole("seed", "S", "Sets the order in which clues are tried", "0"),
       choice("symmetry", "NAME", "Remove a clue only with its images", kSymmetries, "none"),
       flag("check", "Change nothing, but say whether each puzzle is minimal")},
      {{"",
        answered_by(minimize_one, {.new_puzzle_column = "minimal"}, minimize_all),
        {{"clues", "whole", kInGrid | kInData, "How many are left"}}},
       {"check",
        answered_by(find_redundant),
        {{"verdict", "text", kInLine, "The status"},
         {"redundant", "text", kInAll, "The clues that could go, with spaces between them"}}}}};
}

}  // namespace nonagrid::api
