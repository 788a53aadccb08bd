#include "api/operation.hpp"
#include "nonagrid/equivalence.hpp"

namespace nonagrid::api {
namespace {

class Shuffle : public Task {
 public:
  Shuffle(const Options& options, Host& host)
      : Task({.needs_unique = false,
              .new_puzzle_column = "shuffled",
              .moves_cells = true,
              .keeps_input = true}),
        copies_(options.whole("copies")),
        start_(options.whole("start")),
        seed_(seed_or_draw(options, host)) {}

 private:
  // Odd and large, so that the copies of nearby seeds do not meet.
  static constexpr std::uint64_t kSeedStep = 0x9e3779b97f4a7c15;

  void answer(const Item& item, Reply& reply) const override {
    const Puzzle& puzzle = item.puzzle();
    // The line format of a table is its puzzles alone, and a column of predictions stays as it is.
    const Table* table = item.items.batch.table();
    std::string storage;
    const bool skips_solution =
        table && (table->solution_column < 0 || reply.wants("solution_on_line"));
    const std::string_view text = skips_solution ? "" : item.own_answer(storage);
    std::optional<Grid> solution;
    if (!text.empty()) solution = read_answer(text, puzzle.shape(), item.symbols());
    if (!text.empty() && !solution) {
      throw Error("the solution is unreadable, so the row cannot be shuffled");
    }
    reply.set_status("shuffled");
    for (std::uint64_t copy = 0; copy < copies_; copy++) {
      // Asking for more copies leaves the earlier ones as they were.
      const Transformation move(seed_ + copy * kSeedStep, start_ + item.index(), puzzle.shape());
      if (solution) {
        const Grid moved = move(*solution);
        reply.give(move(puzzle), {{"solution", &moved}, {"solution_on_line", &moved}});
      } else {
        reply.give(move(puzzle));
      }
    }
  }

  std::uint64_t copies_;
  std::uint64_t start_;
  std::uint64_t seed_;
};

}  // namespace

Operation shuffle_operation() {
  return {"shuffle",
          "Write random equivalent puzzles",
          "Rearranges each puzzle and relabels its digits, at random. A solution that comes with "
          "it is changed in the same way, and a table keeps all its columns. It takes any size, "
          "but no variant.",
          {{"nonagrid shuffle examples/escargot.txt", "Disguises a puzzle."},
           {"nonagrid shuffle -n 100 --seed 1 train.csv -o augmented.csv",
            "Makes a hundred rows of each row."}},
          {with_letter('n', whole("copies", "COPIES", "Write this many for each puzzle", "1", 1)),
           kSeedOption, whole("start", "K", "Go on as if K puzzles had come before", "0")},
          {{"",
            start<Shuffle>,
            {{"solution", "grid", kInData, "The solution that came with the puzzle, rearranged"},
             {"solution_on_line", "grid", kInLine,
              "The same, if it followed the puzzle on its line"}}}}};
}

}  // namespace nonagrid::api
