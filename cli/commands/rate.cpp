#include "job.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid::cli {
namespace {

class RateCommand : public Command, Job {
 public:
  Exit run(const Settings& settings) override {
    const std::vector<Column> columns = {{"rating"},      {"er", kInData}, {"ep", kInData},
                                         {"ed", kInData}, {"level"},       {"technique"}};
    return run_job(*this, {.columns = columns, .most_items = 64}, settings);
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Rating rating = rate(item.puzzle(), {.budget = reply.budget()});
    if (rating.status != Status::unique) return reply.fail(rating.status);
    const bool is_full = rating.er == Difficulty{};
    reply.set_status(rating.status);
    reply.row({to_string(rating), Literal{to_string(rating.er)}, Literal{to_string(rating.ep)},
               Literal{to_string(rating.ed)}, to_string(rating.level()),
               is_full ? "none" : to_string(rating.hardest)});
  }
};

}  // namespace

Entry rate_entry() {
  return {"rate",
          "Rate puzzles on the Sudoku Explainer scale",
          "Writes ER/EP/ED (the hardest step, the hardest up to the first digit placed, and the "
          "first step), the level and the hardest technique. Only a classic 9x9 with exactly one "
          "solution gets a rating.",
          {{"nonagrid rate examples/escargot.txt", "Rates one puzzle."},
           {"nonagrid rate puzzles.csv -o rated.csv", "Adds the ratings to a table."}},
          make_command<RateCommand>};
}

}  // namespace nonagrid::cli
