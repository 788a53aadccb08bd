#include "api/operation.hpp"
#include "nonagrid/equivalence.hpp"

namespace nonagrid::api {
namespace {

void give_form(const Item& item, Reply& reply) {
  reply.set_status("canonical");
  reply.give(Puzzle{item.flat() ? Grid(canonical(*item.flat())) : canonical(item.puzzle())});
}

}  // namespace

Operation canonical_operation() {
  const Plan plan = {.needs_unique = false, .new_puzzle_column = "canonical", .moves_cells = true};
  return {"canonical",
          "Write each puzzle's minimal lexicographic form",
          "Writes the least string, empty cells first, that any rearrangement and relabelling "
          "makes of each grid. Two puzzles are equivalent just when their forms are equal. It "
          "takes any classic 9x9 grid, whatever its number of solutions.",
          {{"nonagrid canonical puzzles.txt | sort | uniq -d", "Lists the forms that repeat."},
           {"nonagrid canonical data.csv -o keyed.csv",
            "Adds a column by which to split a data set without leaks."}},
          {},
          {{"", answered_by(give_form, plan)}}};
}

}  // namespace nonagrid::api
