#include "api/operation.hpp"

namespace nonagrid::api {
namespace {

// Marks the unmarked cells, and rubs out the marks that a digit has since ruled out.
Position with_fresh_marks(Position position) {
  const Position fresh = with_all_marks({position.puzzle, position.entries});
  for (std::size_t cell = 0; cell < position.marks.size(); cell++) {
    position.marks[cell] &= fresh.marks[cell];
  }
  return with_all_marks(position);
}

void inspect_one(const Item& item, Reply& reply) {
  Position position = item.position();
  if (item.options().has("marks")) position = with_fresh_marks(position);
  if (Display* display = reply.display()) return display->draw(position);
  const Grid& clues = position.puzzle.clues;
  const Grid entries = position.entries.value_or(Grid(clues.shape()));
  std::vector<DigitSet> marks = position.marks;
  marks.resize(clues.size());
  const std::vector<std::string> rules = describe_rules(position.puzzle);
  const Shape box = clues.shape();
  reply.give({{"side", clues.side()},
              {"box", fmt::format("{}x{}", box.box_rows, box.box_columns)},
              {"clue_count", clues.filled_count()},
              {"classic", position.puzzle.is_classic()},
              {"title", item.record().title},
              {"symbols", item.symbols()},
              {"rules", list_of(rules)},
              {"clues", list_of(clues)},
              {"entries", list_of(entries)},
              {"marks", marks_list(marks)}});
}

}  // namespace

Operation inspect_operation() {
  return {"inspect",
          "Show what was read: size, rules, digits and pencil marks",
          "Says how each puzzle was understood, and solves nothing. A line has its side, its boxes "
          "and its number of clues; JSON has everything.",
          {{"nonagrid inspect --format json killer.txt", "Gives the rules in sentences."},
           {"nonagrid inspect --marks --format grid game.sdk", "Fills in the pencil marks."}},
          {flag("marks", "Bring the pencil marks of every empty cell up to date")},
          {{"",
            answered_by(inspect_one, {.needs_unique = false}),
            {{"side", "whole", kInAll, "The number of rows"},
             {"box", "text", kInAll, "The rows and columns of a box, such as 2x3"},
             {"clue_count", "whole", kInAll, "The number of clues"},
             {"classic", "flag", kInData, "It is a 9x9 under the plain rules"},
             {"title", "text", kInData, "Its title, or empty"},
             {"symbols", "text", kInData, "The character for each digit, or empty for numbers"},
             {"rules", "text[]", kInJson, "A sentence for each rule beyond the plain ones"},
             {"clues", "whole[]", kInJson, "Each cell's clue, or 0"},
             {"entries", "whole[]", kInJson, "The player's digit in each cell, or 0"},
             {"marks", "whole[][]", kInJson, "The player's pencil marks in each cell"}}}}};
}

}  // namespace nonagrid::api
