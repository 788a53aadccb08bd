#include "nonagrid/check.hpp"

#include <algorithm>
#include <mutex>

#include "api/operation.hpp"
#include "nonagrid/score.hpp"

namespace nonagrid::api {
namespace {

void check_grid(const Item& item, Reply& reply) {
  const Grid digits = item.position().digits();
  const Check result = check(item.puzzle(), digits);
  const std::string_view name = to_string(result.progress);
  const int empty = digits.size() - digits.filled_count();
  reply.set_status(name, result.progress == Progress::solved ? Exit::good : Exit::bad_answer);
  if (Display* display = reply.display()) {
    display->draw(item.position(), highlighted(result.clashes, DrawOptions::Tone::clash));
    display->caption(fmt::format(
        "{}, and {}.", empty == 0 ? "Filled" : counted(empty, "empty cell"),
        result.clashes.empty() ? "no rule is broken" : "the cells marked ! break a rule"));
  } else {
    reply.give({{"result", name},
                {"empty_cells", empty},
                {"clashes", cell_list(result.clashes, digits.shape())}});
  }
  if (result.progress == Progress::conflict) {
    reply.say(broken_rule(result, item), Message::fault);
    suggest_boxes(digits, item, reply);
  }
  if (item.index() == 0 && empty > 0 && item.items.batch.table() && item.record().solution) {
    reply.say("this checks the puzzles as they stand; --answer-column judges their solutions");
  }
}

class JudgeAnswers : public Task {
 public:
  JudgeAnswers(const Options& options, Host&)
      : Task({.needs_unique = false,
              .answers = options.all("answers"),
              .answers_column = std::string(options.text("answer-column"))}) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    Accuracy accuracy;
    judge_item(item, reply, accuracy);
    add(accuracy, item.items.batch);
  }

  void answer_all(const Items& items, Reply& reply) const override {
    Accuracy accuracy;
    reply.to_each(items, [&](const Item& item) { judge_item(item, reply, accuracy); });
    add(accuracy, items.batch);
  }

  void judge_item(const Item& item, Reply& reply, Accuracy& accuracy) const {
    const Puzzle& puzzle = item.puzzle();
    std::string storage;
    std::string_view text;
    if (item.offset < item.items.answers.size()) text = item.items.answers[item.offset];
    if (plan.answers.empty()) text = item.own_answer(storage);

    const Score result = score(puzzle, text, {item.symbols(), item.items.budget});
    accuracy.add(puzzle, result);
    if (!result.cause.empty())
      reply.say(fmt::format("{}: {}", to_string(result.verdict), result.cause), Message::fault);
    if (!has_solution(result.solution.status)) {
      reply.say(fmt::format("the puzzle's own status is {}, so its cells are not scored",
                            to_string(result.solution.status)));
    }
    reply.set_status(to_string(result.verdict),
                     result.verdict == Verdict::correct ? Exit::good : Exit::bad_answer);
    reply.display() ? draw(item, result, *reply.display()) : give(puzzle, result, reply);
  }

  void add(const Accuracy& accuracy, const Batch& batch) const {
    const std::scoped_lock lock(mutex_);
    accuracy_ += accuracy;
    if (const Table* table = batch.table();
        plan.answers.empty() && table && table->answer_column >= 0) {
      column_ = table->columns[table->answer_column];
    }
  }

  std::vector<std::string> summary() const override {
    std::vector<std::string> lines = accuracy_.summary();
    if (!column_.empty()) lines.insert(lines.begin(), "column scored: " + column_);
    return lines;
  }

  static void give(const Puzzle& puzzle, const Score& result, Reply& reply) {
    if (!reply.wants("valid")) return reply.give({{"result", to_string(result.verdict)}});
    const std::optional<Grid>& solution = result.solution.grid;
    const auto if_solved = [&](const Value& value) { return solution ? value : Value(); };
    reply.give({{"filled", result.answer.is_filled()},
                {"valid", result.valid},
                {"wrong_cells", if_solved(static_cast<int>(result.wrong.size()))},
                {"true_solution", solution ? Value(&*solution) : Value()},
                {"differences", if_solved(cell_list(result.wrong, puzzle.shape()))}},
               result.cause);
  }

  static void draw(const Item& item, const Score& result, Display& display) {
    const Puzzle& puzzle = item.puzzle();
    const bool readable = result.verdict != Verdict::unreadable;
    auto highlights = highlighted(result.wrong, DrawOptions::Tone::contrast);
    if (readable) {
      const Check rules = check(puzzle, result.answer);
      auto marked = highlights;
      std::erase_if(marked, [&](const auto& mark) { return result.answer[mark.spot.cell] == 0; });
      for (const Cell cell : rules.clashes) marked.push_back({{cell}, DrawOptions::Tone::clash});
      display.draw(filled_in(puzzle, result.answer), marked);
      display.caption(fmt::format(
          "The answer is {}, and it is {}.", result.answer.is_filled() ? "filled" : "not filled",
          rules.clashes.empty() ? "valid" : "not valid: " + broken_rule(rules, item)));
      if (result.verdict == Verdict::clue_changed) display.caption("It does not keep the clues.");
      if (result.verdict == Verdict::unverified)
        display.caption("The rules that were not applied are unchecked.");
    } else {
      display.draw({puzzle});
      display.caption(fmt::format("The answer is unreadable: {}.", result.cause));
      highlights.clear();
    }
    if (result.wrong.empty()) return;
    display.caption(readable ? fmt::format("The solution differs in the {} marked *:",
                                           counted(result.wrong.size(), "cell"))
                             : "The solution:");
    display.draw_aside(filled_in(puzzle, *result.solution.grid), highlights);
  }

  mutable std::mutex mutex_;
  mutable Accuracy accuracy_;
  mutable std::string column_;
};

}  // namespace

Operation check_operation() {
  return {"check",
          "Check grids against the rules, or judge answers",
          "Applies the rules to each grid as it stands: solved, incomplete or conflict. With "
          "answers, it gives each the first that applies of unreadable, clue-changed, conflict, "
          "incomplete, unverified and correct, and then the accuracy. An answer may be a model's "
          "whole reply, whose final grid is used. Any valid solution is correct.",
          {{"nonagrid check puzzles.txt --answers predictions.txt", "Scores a file of answers."},
           {"nonagrid check results.csv --answer-column prediction -o scored.csv",
            "Scores a column, and adds the verdicts to the table."},
           {"nonagrid check my-grid.txt", "Marks the cells that break a rule."}},
          {{"answers", Option::Type::puzzles, "FILE", "Judge answer N of FILE against puzzle N"},
           text("answer-column", "NAME",
                "The column or JSON key that holds the answers: of FILE, or else of the input")},
          {{"",
            answered_by(check_grid, {.needs_unique = false}),
            {{"result", "text", kInLine, "The status"},
             {"empty_cells", "whole", kInData, "How many cells have no digit"},
             {"clashes", "cell[]", kInJson, "The cells that break a rule"}}},
           {"answers answer-column",
            start<JudgeAnswers>,
            {{"result", "text", kInLine, "The status"},
             {"filled", "flag", kInData, "The answer has no empty cell"},
             {"valid", "flag", kInData, "The answer breaks no rule"},
             {"wrong_cells", "whole", kInData, "In how many cells it differs from the solution"},
             {"true_solution", "grid", kInData, "The puzzle's solution"},
             {"differences", "cell[]", kInJson, "The cells that differ"}}}}};
}

}  // namespace nonagrid::api
