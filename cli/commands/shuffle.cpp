#include "job.hpp"
#include "making.hpp"
#include "nonagrid/equivalence.hpp"

namespace nonagrid::cli {
namespace {

class ShuffleCommand : public Command, Job {
 public:
  std::vector<Option> options() override {
    return {
        {"-n,--copies", "COPIES", "Write this many for each puzzle (default 1)", store(copies_, 1)},
        seed_option(seed_)};
  }

  Exit run(const Settings& settings) override {
    seed_ = seed_or_draw(seed_);
    return run_job(*this,
                   {.columns = {{"solution", kInLine | kInData}},
                    .needs_unique = false,
                    .new_puzzle_column = "shuffled",
                    .moves_cells = true,
                    .keeps_tables = true},
                   settings);
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Batch& batch = item.batch();
    const Puzzle puzzle =
        item.is_plain() ? Puzzle{Grid(batch.cells()[item.offset()])} : item.puzzle();
    // The line format of a table is its puzzles alone, and a column of predictions stays as it is.
    const Table* table = batch.table();
    const bool skips_solution = table && (table->solution_column < 0 ||
                                          (!reply.keeps_table() && reply.format() == Format::line));
    const std::optional<Grid> solution =
        skips_solution ? std::nullopt : solution_of(item, puzzle.shape());
    reply.set_status("shuffled", Exit::good);
    for (std::uint64_t copy = 0; copy < copies_; copy++) {
      // Asking for more copies leaves the earlier ones as they were.
      const Transformation transform(*seed_ + copy * kSeedStep, item.index(), puzzle.shape());
      const Puzzle moved = transform(puzzle);
      const Grid moved_solution = solution ? transform(*solution) : Grid();
      if (reply.keeps_table()) {
        const std::string answer = solution ? to_line(moved_solution, item.symbols()) : "";
        reply.table_row({to_line(moved, item.symbols()), answer});
      } else {
        reply.puzzle_row(moved, {solution ? Value(&moved_solution) : Value()});
      }
    }
  }

  static std::optional<Grid> solution_of(const Item& item, Shape shape) {
    std::string storage;
    const std::string_view text = item.batch().answer(item.offset(), storage);
    if (text.empty()) return std::nullopt;
    std::optional<Grid> solution = read_answer(text, shape, item.symbols());
    if (!solution) throw Error("the solution is unreadable, so the row cannot be shuffled");
    return solution;
  }

  // Odd and large, so that the copies of nearby seeds do not meet.
  static constexpr std::uint64_t kSeedStep = 0x9e3779b97f4a7c15;

  std::uint64_t copies_ = 1;
  std::optional<std::uint64_t> seed_;
};

}  // namespace

Entry shuffle_entry() {
  return {"shuffle",
          "Write random equivalent puzzles",
          "Rearranges each puzzle and relabels its digits, at random. A solution that comes with "
          "it is changed in the same way, and a table keeps all its columns. It takes any size, "
          "but no variant.",
          {{"nonagrid shuffle examples/escargot.txt", "Disguises a puzzle."},
           {"nonagrid shuffle -n 100 --seed 1 train.csv -o augmented.csv",
            "Makes a hundred rows of each row."}},
          make_command<ShuffleCommand>};
}

}  // namespace nonagrid::cli
