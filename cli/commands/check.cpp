#include "nonagrid/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "job.hpp"
#include "nonagrid/solve.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

// Such as ["r1c1","r1c2"].
std::string json_cell_names(const std::vector<Cell>& cells, Shape shape) {
  std::string text = "[";
  for (const Cell cell : cells) {
    text += fmt::format("{}\"{}\"", text.size() > 1 ? "," : "", shape.name_of(cell));
  }
  return text + "]";
}

class CheckGrids : public Job {
 public:
  static std::vector<Column> columns() {
    return {{"result", kInLine}, {"empty_cells", kInData}, {"clashes", kInJson}};
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Grid digits = item.position().digits();
    const Check result = check(item.puzzle(), digits);
    const std::string_view name = to_string(result.progress);
    const std::uint64_t empty = digits.size() - digits.filled_count();
    reply.set_status(name, result.progress == Progress::solved ? Exit::good : Exit::bad_answer);
    if (reply.format() == Format::grid) {
      reply.draw(item.position(), highlighted(result.clashes, DrawOptions::Tone::clash));
      reply.caption(fmt::format(
          "{}, and {}.", empty == 0 ? "Filled" : counted(empty, "empty cell"),
          result.clashes.empty() ? "no rule is broken" : "the cells marked ! break a rule"));
    } else {
      reply.row({name, empty, Literal{json_cell_names(result.clashes, digits.shape())}});
    }
    if (result.progress == Progress::conflict) {
      reply.complain(reply.broken_rule(result));
      reply.suggest_box(digits);
    }
    if (item.index() == 0 && empty > 0 && item.batch().table() && item.record().solution) {
      reply.say("this checks the puzzles as they stand; --answer-column judges their solutions");
    }
  }
};

class JudgeAnswers : public Job {
 public:
  explicit JudgeAnswers(bool from_file) : from_file_(from_file) {}

  static std::vector<Column> columns() {
    return {{"result", kInLine},      {"filled", kInData},        {"valid", kInData},
            {"wrong_cells", kInData}, {"true_solution", kInData}, {"differences", kInJson}};
  }

  void summarise() const {
    const auto share = [](std::uint64_t part, std::uint64_t whole) {
      // Rounded down, so that 100% means all.
      const std::uint64_t basis_points = whole == 0 ? 0 : part * 10000 / whole;
      return fmt::format("{}.{:02}% ({} of {})", basis_points / 100, basis_points % 100, part,
                         whole);
    };
    say("puzzle accuracy: " + share(score_.correct, score_.puzzles));
    say(fmt::format("cell accuracy: {}; without the clues, {}",
                    share(score_.cells - score_.wrong_cells, score_.cells),
                    share(score_.blanks - score_.wrong_blanks, score_.blanks)));
  }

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
    if (item.answer()) text = *item.answer();
    if (!from_file_) text = item.batch().answer(item.offset(), storage);

    Judgement result{.answer = Grid(puzzle.shape())};
    if (std::optional<Grid> grid = read_answer(text, puzzle.shape(), item.symbols())) {
      result.verdict = judge(puzzle, *grid);
      result.answer = std::move(*grid);
    }
    const bool correct = result.verdict == Verdict::correct;
    const Solution truth = correct ? Solution{Status::solved, result.answer}
                                   : solve(puzzle, {.budget = reply.budget()});
    result.solution = truth.grid;
    if (truth.grid) {
      result.wrong = differences(result.answer, *truth.grid);
    } else {
      reply.say(fmt::format("the puzzle's own status is {}, so its cells are not scored",
                            to_string(truth.status)));
    }
    add_to_score(puzzle, result);
    reply.set_status(to_string(result.verdict), correct ? Exit::good : Exit::bad_answer);
    reply.format() == Format::grid ? draw(puzzle, result, reply) : give(puzzle, result, reply);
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

  static bool is_valid(const Puzzle& puzzle, const Judgement& result) {
    if (result.verdict != Verdict::clue_changed) return result.verdict >= Verdict::incomplete;
    return check(puzzle, result.answer).progress != Progress::conflict;
  }

  static void give(const Puzzle& puzzle, const Judgement& result, Reply& reply) {
    const std::string_view name = to_string(result.verdict);
    if (reply.format() == Format::line) return reply.row({name});
    const bool filled = result.answer.is_filled();
    if (!result.solution) return reply.row({name, filled, is_valid(puzzle, result)});
    reply.row({name, filled, is_valid(puzzle, result), std::uint64_t{result.wrong.size()},
               &*result.solution, Literal{json_cell_names(result.wrong, puzzle.shape())}});
  }

  static void draw(const Puzzle& puzzle, const Judgement& result, Reply& reply) {
    const bool readable = result.verdict != Verdict::unreadable;
    auto highlights = highlighted(result.wrong, DrawOptions::Tone::contrast);
    if (readable) {
      const Check rules = check(puzzle, result.answer);
      auto marked = highlights;
      std::erase_if(marked, [&](const auto& mark) { return result.answer[mark.spot.cell] == 0; });
      for (const Cell cell : rules.clashes) marked.push_back({{cell}, DrawOptions::Tone::clash});
      reply.draw(filled_in(puzzle, result.answer), marked);
      reply.caption(fmt::format(
          "The answer is {}, and it is {}.", result.answer.is_filled() ? "filled" : "not filled",
          rules.clashes.empty() ? "valid" : "not valid: " + reply.broken_rule(rules)));
      if (result.verdict == Verdict::clue_changed) reply.caption("It does not keep the clues.");
    } else {
      reply.draw({puzzle});
      reply.caption("The answer is missing, or is not a grid of this size.");
      highlights.clear();
    }
    if (result.wrong.empty()) return;
    reply.caption(readable ? fmt::format("The solution differs in the {} marked *:",
                                         counted(result.wrong.size(), "cell"))
                           : "The solution:");
    reply.draw_aside(filled_in(puzzle, *result.solution), highlights);
  }

  bool from_file_;
  mutable Score score_{};
};

class CheckCommand : public Command {
 public:
  std::vector<Option> options() override {
    return {{"--answers", "FILE", "Judge answer N of FILE against puzzle N", store(answers_)},
            {"--answer-column", "NAME",
             "The column or JSON key that holds the answers: of FILE, or else of the input",
             store(column_)}};
  }

  Exit run(const Settings& given) override {
    if (answers_.empty() && column_.empty()) {
      return run_job(CheckGrids(), {.columns = CheckGrids::columns()}, given);
    }
    if (answers_ == "-" && std::count(given.inputs.begin(), given.inputs.end(), "-") > 0) {
      throw Failure("the puzzles and the answers cannot both come from standard input");
    }
    Settings settings = given;
    if (answers_.empty()) settings.read.answer_column = column_;
    const JudgeAnswers job(!answers_.empty());
    const Exit exit = run_job(
        job, {.columns = JudgeAnswers::columns(), .answers = answers_, .answers_column = column_},
        settings);
    job.summarise();
    return exit;
  }

 private:
  std::string answers_;
  std::string column_;
};

}  // namespace

Entry check_entry() {
  return {"check",
          "Check grids against the rules, or judge answers",
          "Applies the rules to each grid as it stands: solved, incomplete or conflict. With "
          "answers, it gives each the first that applies of unreadable, clue-changed, conflict, "
          "incomplete and correct, and then the accuracy. Any valid solution is correct.",
          {{"nonagrid check puzzles.txt --answers predictions.txt", "Scores a file of answers."},
           {"nonagrid check results.csv --answer-column prediction -o scored.csv",
            "Scores a column, and adds the verdicts to the table."},
           {"nonagrid check my-grid.txt", "Marks the cells that break a rule."}},
          make_command<CheckCommand>};
}

}  // namespace nonagrid::cli
