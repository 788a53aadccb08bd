#include "api/operation.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid::api {
namespace {

void rate_one(const Item& item, Reply& reply) {
  const Rating rating = rate(item.puzzle(), {.budget = item.items.budget});
  if (rating.status != Status::unique) return reply.fail(rating.status);
  reply.set_status(rating.status);
  reply.give({{"rating", to_string(rating)},
              {"er", rating.er},
              {"ep", rating.ep},
              {"ed", rating.ed},
              {"level", to_string(rating.level())},
              {"technique", rating.technique(to_string)}});
}

}  // namespace

Operation rate_operation() {
  return {"rate",
          "Rate puzzles on the Sudoku Explainer scale",
          "Writes ER/EP/ED (the hardest step, the hardest up to the first digit placed, and the "
          "first step), the level and the hardest technique. Only a classic 9x9 with exactly one "
          "solution gets a rating.",
          {{"nonagrid rate examples/escargot.txt", "Rates one puzzle."},
           {"nonagrid rate puzzles.csv -o rated.csv", "Adds the ratings to a table."}},
          {},
          {{"",
            answered_by(rate_one, {.most_items = 64}),
            {{"rating", "text", kInAll, "ER/EP/ED"},
             {"er", "number", kInData, "The hardest step"},
             {"ep", "number", kInData, "The hardest up to the first digit placed"},
             {"ed", "number", kInData, "The first step"},
             {"level", "text", kInAll, "easy, medium, hard or diabolical"},
             {"technique", "text", kInAll, "That of the hardest step"}}}}};
}

}  // namespace nonagrid::api
