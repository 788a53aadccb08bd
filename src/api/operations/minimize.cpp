#include "api/operation.hpp"

namespace nonagrid::api {
namespace {

class RemoveRedundant : public Task {
 public:
  explicit RemoveRedundant(const Options& options)
      : Task({.new_puzzle_column = "minimal"}), options_(minimize_options(options)) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    give(minimize(item.puzzle(), {options_.seed, options_.symmetry, item.items.budget}), reply);
  }

  void answer_all(const Items& items, Reply& reply) const override {
    std::vector<Cells> minimized(items.size);
    std::vector<Status> statuses(items.size);
    minimize_many(items.batch.cells(), minimized, statuses, options_);
    for (std::size_t i = 0; i < items.size; i++) {
      reply.to(items, i, [&](const Item& item) {
        item.flat() ? give({statuses[i], {Grid(minimized[i])}}, reply) : answer(item, reply);
      });
    }
  }

  static void give(const Minimized& result, Reply& reply) {
    if (result.status != Status::unique) return reply.fail(result.status);
    reply.set_status(result.status);
    reply.give(result.puzzle, {{"clues", result.puzzle.clues.filled_count()}});
  }

  MinimizeOptions options_;
};

class FindRedundant : public Task {
 public:
  explicit FindRedundant(const Options& options) : symmetry_(minimize_options(options).symmetry) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Puzzle& puzzle = item.puzzle();
    const Redundancy result = find_redundant_clues(puzzle, {0, symmetry_, item.items.budget});
    if (result.status != Status::unique) return reply.fail(result.status);
    const std::string_view verdict = result.is_minimal() ? "minimal" : "redundant";
    reply.set_status(verdict, result.is_minimal() ? Exit::good : Exit::bad_answer);
    if (Page* page = reply.page()) {
      page->draw({puzzle}, highlighted(result.cells, DrawOptions::Tone::contrast));
      if (!result.is_minimal()) page->caption("Any one of the clues marked * could go.");
      return;
    }
    std::string names;
    for (const Cell cell : result.cells) {
      names.append(names.empty() ? "" : " ").append(puzzle.shape().name_of(cell));
    }
    reply.give({{"verdict", verdict}, {"redundant", names.empty() ? Value() : Value(names)}});
  }

  Symmetry symmetry_;
};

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
      {{"", start<RemoveRedundant>, {{"clues", "whole", kInGrid | kInData, "How many are left"}}},
       {"check",
        start<FindRedundant>,
        {{"verdict", "text", kInLine, "The status"},
         {"redundant", "text", kInAll, "The clues that could go, with spaces between them"}}}}};
}

}  // namespace nonagrid::api
