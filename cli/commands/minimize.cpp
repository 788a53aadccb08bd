#include "job.hpp"
#include "making.hpp"
#include "nonagrid/generate.hpp"

namespace nonagrid::cli {
namespace {

class RemoveRedundant : public Job {
 public:
  explicit RemoveRedundant(const MinimizeOptions& options) : options_(options) {}

 private:
  void answer_all(const Items& items, Reply& reply) const override {
    std::vector<Cells> minimized(items.size);
    std::vector<Status> statuses(items.size);
    minimize_many(items.batch.cells(), minimized, statuses, options_);
    for (std::size_t i = 0; i < items.size; i++) {
      reply.to(i, [&](const Item& item) {
        item.is_plain() ? give({statuses[i], {Grid(minimized[i])}}, reply) : answer(item, reply);
      });
    }
  }

  void answer(const Item& item, Reply& reply) const override {
    give(minimize(item.puzzle(), {options_.seed, options_.symmetry, reply.budget()}), reply);
  }

  static void give(const Minimized& result, Reply& reply) {
    if (result.status != Status::unique) return reply.fail(result.status);
    reply.set_status(result.status);
    reply.puzzle_row(result.puzzle,
                     {static_cast<std::uint64_t>(result.puzzle.clues.filled_count())});
  }

  MinimizeOptions options_;
};

class FindRedundant : public Job {
 public:
  explicit FindRedundant(Symmetry symmetry) : symmetry_(symmetry) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Puzzle& puzzle = item.puzzle();
    const Redundancy result = find_redundant_clues(puzzle, {0, symmetry_, reply.budget()});
    if (result.status != Status::unique) return reply.fail(result.status);
    const std::string_view verdict = result.is_minimal() ? "minimal" : "redundant";
    reply.set_status(verdict, result.is_minimal() ? Exit::good : Exit::bad_answer);
    std::string names;
    for (const Cell cell : result.cells) {
      names.append(names.empty() ? "" : " ").append(puzzle.shape().name_of(cell));
    }
    if (reply.format() == Format::grid) {
      reply.draw({puzzle}, highlighted(result.cells, DrawOptions::Tone::contrast));
      if (!names.empty()) reply.caption("Any one of the clues marked * could go.");
    } else {
      reply.row({verdict, names.empty() ? Value() : Value(names)});
    }
  }

  Symmetry symmetry_;
};

class MinimizeCommand : public Command {
 public:
  std::vector<Option> options() override {
    return {
        {"--seed", "S", "Sets the order in which clues are tried (default 0)",
         store(options_.seed)},
        symmetry_option("Remove a clue only together with its images", options_.symmetry),
        {"--check", "", "Change nothing, but say whether each puzzle is minimal", store(check_)}};
  }

  Exit run(const Settings& settings) override {
    if (check_) {
      return run_job(FindRedundant(options_.symmetry),
                     {.columns = {{"verdict", kInLine}, {"redundant"}}}, settings);
    }
    options_.budget = settings.budget;
    return run_job(RemoveRedundant(options_),
                   {.columns = {{"clues", kInGrid | kInData}}, .new_puzzle_column = "minimal"},
                   settings);
  }

 private:
  MinimizeOptions options_;
  bool check_ = false;
};

}  // namespace

Entry minimize_entry() {
  return {
      "minimize",
      "Remove redundant clues",
      "Removes clues, in a random order, until each one left is needed for the solution to be "
      "unique. Other seeds give other results, with more or fewer clues.",
      {{"nonagrid minimize --symmetry rotate180 draft.txt", "Thins a draft, keeping its symmetry."},
       {"nonagrid minimize --check puzzles.txt", "Names the clues that could go."}},
      make_command<MinimizeCommand>};
}

}  // namespace nonagrid::cli
