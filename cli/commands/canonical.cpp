#include "job.hpp"
#include "nonagrid/equivalence.hpp"

namespace nonagrid::cli {
namespace {

class CanonicalCommand : public Command, Job {
 public:
  Exit run(const Settings& settings) override {
    return run_job(*this,
                   {.needs_unique = false, .new_puzzle_column = "canonical", .moves_cells = true},
                   settings);
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    reply.set_status("canonical", Exit::good);
    reply.puzzle_row({item.is_plain() ? Grid(canonical(item.batch().cells()[item.offset()]))
                                      : canonical(item.puzzle())});
  }
};

}  // namespace

Entry canonical_entry() {
  return {"canonical",
          "Write each puzzle's minimal lexicographic form",
          "Writes the least string, empty cells first, that any rearrangement and relabelling "
          "makes of each grid. Two puzzles are equivalent just when their forms are equal. It "
          "takes any classic 9x9 grid, whatever its number of solutions.",
          {{"nonagrid canonical puzzles.txt | sort | uniq -d", "Lists the forms that repeat."},
           {"nonagrid canonical data.csv -o keyed.csv",
            "Adds a column by which to split a data set without leaks."}},
          make_command<CanonicalCommand>};
}

}  // namespace nonagrid::cli
