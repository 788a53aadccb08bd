#include "nonagrid/check.hpp"

#include <algorithm>

#include "api/operation.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::api {
namespace {

class CheckGrids : public Task {
  void answer(const Item& item, Reply& reply) const override {
    const Grid digits = item.position().digits();
    const Check result = check(item.puzzle(), digits);
    const std::string_view name = to_string(result.progress);
    const int empty = digits.size() - digits.filled_count();
    reply.set_status(name, result.progress == Progress::solved ? Exit::good : Exit::bad_answer);
    if (Page* page = reply.page()) {
      page->draw(item.position(), highlighted(result.clashes, DrawOptions::Tone::clash));
      page->caption(fmt::format(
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
};

class JudgeAnswers : public Task {
 public:
  explicit JudgeAnswers(const Options& options)
      : Task({.answers = options.all("answers"),
              .answers_column = std::string(options.text("answer-column"))}) {}

 private:
  struct Score {
    std::atomic<std::uint64_t> puzzles, correct, cells, wrong_cells, blanks, wrong_blanks;
  };
  struct Judgement {
    Verdict verdict = Verdict::unreadable;
    /// Empty if the answer is unreadable.
    Grid answer;
    /// A correct answer is its own; otherwise it is absent if the puzzle has none.
    std::optional<Grid> solution = {};
    std::vector<Cell> wrong = {};
  };

  void answer(const Item& item, Reply& reply) const override {
    const Puzzle& puzzle = item.puzzle();
    std::string storage;
    std::string_view text;
    if (item.offset < item.items.answers.size()) text = item.items.answers[item.offset];
    if (plan.answers.empty()) text = item.own_answer(storage);

    Judgement result{.answer = Grid(puzzle.shape())};
    if (std::optional<Grid> grid = read_answer(text, puzzle.shape(), item.symbols())) {
      result.verdict = judge(puzzle, *grid);
      result.answer = std::move(*grid);
    }
    const bool correct = result.verdict == Verdict::correct;
    const Solution truth = correct ? Solution{Status::solved, result.answer}
                                   : solve(puzzle, {.budget = item.items.budget});
    result.solution = truth.grid;
    if (truth.grid) {
      result.wrong = differences(result.answer, *truth.grid);
    } else {
      reply.say(fmt::format("the puzzle's own status is {}, so its cells are not scored",
                            to_string(truth.status)));
    }
    add_to_score(puzzle, result);
    reply.set_status(to_string(result.verdict), correct ? Exit::good : Exit::bad_answer);
    reply.page() ? draw(item, result, *reply.page()) : give(puzzle, result, reply);
  }

  std::vector<std::string> summary() const override {
    const auto share = [](std::uint64_t part, std::uint64_t whole) {
      // Rounded down, so that 100% means all.
      const std::uint64_t basis_points = whole == 0 ? 0 : part * 10000 / whole;
      return fmt::format("{}.{:02}% ({} of {})", basis_points / 100, basis_points % 100, part,
                         whole);
    };
    return {"puzzle accuracy: " + share(score_.correct, score_.puzzles),
            fmt::format("cell accuracy: {}; without the clues, {}",
                        share(score_.cells - score_.wrong_cells, score_.cells),
                        share(score_.blanks - score_.wrong_blanks, score_.blanks))};
  }

  void add_to_score(const Puzzle& puzzle, const Judgement& result) const {
    score_.puzzles++;
    if (result.verdict == Verdict::correct) score_.correct++;
    if (!result.solution) return;
    score_.cells += puzzle.clues.size();
    score_.blanks += puzzle.clues.size() - puzzle.clues.filled_count();
    if (result.wrong.empty()) return;
    score_.wrong_cells += result.wrong.size();
    score_.wrong_blanks += std::count_if(result.wrong.begin(), result.wrong.end(),
                                         [&](Cell cell) { return puzzle.clues[cell] == 0; });
  }

  static void give(const Puzzle& puzzle, const Judgement& result, Reply& reply) {
    if (!reply.wants("valid")) return reply.give({{"result", to_string(result.verdict)}});
    const bool valid = result.verdict == Verdict::clue_changed
                           ? check(puzzle, result.answer).progress != Progress::conflict
                           : result.verdict >= Verdict::incomplete;
    const auto if_solved = [&](const Value& value) { return result.solution ? value : Value(); };
    reply.give({{"filled", result.answer.is_filled()},
                {"valid", valid},
                {"wrong_cells", if_solved(static_cast<int>(result.wrong.size()))},
                {"true_solution", result.solution ? Value(&*result.solution) : Value()},
                {"differences", if_solved(cell_list(result.wrong, puzzle.shape()))}});
  }

  static void draw(const Item& item, const Judgement& result, Page& page) {
    const Puzzle& puzzle = item.puzzle();
    const bool readable = result.verdict != Verdict::unreadable;
    auto highlights = highlighted(result.wrong, DrawOptions::Tone::contrast);
    if (readable) {
      const Check rules = check(puzzle, result.answer);
      auto marked = highlights;
      std::erase_if(marked, [&](const auto& mark) { return result.answer[mark.spot.cell] == 0; });
      for (const Cell cell : rules.clashes) marked.push_back({{cell}, DrawOptions::Tone::clash});
      page.draw(filled_in(puzzle, result.answer), marked);
      page.caption(fmt::format(
          "The answer is {}, and it is {}.", result.answer.is_filled() ? "filled" : "not filled",
          rules.clashes.empty() ? "valid" : "not valid: " + broken_rule(rules, item)));
      if (result.verdict == Verdict::clue_changed) page.caption("It does not keep the clues.");
    } else {
      page.draw({puzzle});
      page.caption("The answer is missing, or is not a grid of this size.");
      highlights.clear();
    }
    if (result.wrong.empty()) return;
    page.caption(readable ? fmt::format("The solution differs in the {} marked *:",
                                        counted(result.wrong.size(), "cell"))
                          : "The solution:");
    page.draw_aside(filled_in(puzzle, *result.solution), highlights);
  }

  mutable Score score_{};
};

}  // namespace

Operation check_operation() {
  return {"check",
          "Check grids against the rules, or judge answers",
          "Applies the rules to each grid as it stands: solved, incomplete or conflict. With "
          "answers, it gives each the first that applies of unreadable, clue-changed, conflict, "
          "incomplete and correct, and then the accuracy. Any valid solution is correct.",
          {{"nonagrid check puzzles.txt --answers predictions.txt", "Scores a file of answers."},
           {"nonagrid check results.csv --answer-column prediction -o scored.csv",
            "Scores a column, and adds the verdicts to the table."},
           {"nonagrid check my-grid.txt", "Marks the cells that break a rule."}},
          {{"answers", Option::Type::puzzles, "FILE", "Judge answer N of FILE against puzzle N"},
           text("answer-column", "NAME",
                "The column or JSON key that holds the answers: of FILE, or else of the input")},
          {{"",
            start<CheckGrids>,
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
