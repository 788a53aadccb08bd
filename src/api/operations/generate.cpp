#include "nonagrid/generate.hpp"

#include <algorithm>

#include "api/operation.hpp"
#include "nonagrid/logic.hpp"
#include "nonagrid/parallel.hpp"

namespace nonagrid::api {
namespace {

Technique technique_named(std::string_view name) {
  if (const std::optional<Technique> technique = parse_technique(name)) return *technique;
  std::vector<std::string_view> known;
  for (const Technique technique : all_techniques()) known.push_back(id_of(technique));
  const std::string advice = suggestion(name, known);
  throw Error(fmt::format("unknown technique '{}'{}", name,
                          advice.empty() ? "; choose from " + joined(known) : advice));
}

GenerateOptions with_rules(std::string_view names) {
  GenerateOptions options;
  options.add_rules(names);
  return options;
}

std::vector<std::string_view> generated_rule_names() {
  std::vector<std::string_view> names = rule_names();
  names.insert(names.begin(), {"jigsaw", "killer"});
  return names;
}

Shape shape_to_generate(const Options& options) {
  const std::optional<Shape> box = read_options(options).box;
  const std::size_t symbols = symbols_named(options.text("symbols")).size();
  const std::uint64_t implied = box ? box->side() : (symbols == 0 ? 9 : symbols);
  const std::uint64_t side = options.has("size") ? options.whole("size") : implied;
  if ((box && side != implied) || (symbols != 0 && side != symbols)) {
    throw Error("--size, --box and --symbols must agree on the side of the grid");
  }
  return box.value_or(Shape::for_side(static_cast<int>(side)));
}

class Generate : public Task {
 public:
  Generate(const Options& options, Host& host)
      : wanted_(generate_options(options)),
        start_(options.whole("start")),
        with_solution_(options.has("solution")),
        with_rating_(options.has("rate")) {
    if (with_rating_ && (wanted_.full || !wanted_.is_classic())) {
      throw Error("--rate is for classic 9x9 puzzles only");
    }
    wanted_.seed = seed_or_draw(options, host);
    plan.item_count = options.whole("count");
    plan.symbols = generated_symbols(options.text("symbols"), wanted_.shape);
    plan.most_items = batch_size(wanted_);
    if (plan.item_count <= 1) return;
    const std::uint64_t share = *plan.item_count / thread_count(threads_of(options));
    plan.least_items = std::clamp<std::uint64_t>(share, 1, plan.most_items);
  }

 private:
  void answer(const Item& item, Reply& reply) const override try {
    const Generated made = generate(within(item.items.budget), start_ + item.index());
    if (made.outcome != Outcome::made) return give_up(made.outcome, item, reply);
    give(made.puzzle, made.solution, reply);
  } catch (const Error& error) {
    throw Failure(error.what());
  }

  void answer_all(const Items& items, Reply& reply) const override {
    if (!wanted_.is_classic()) return Task::answer_all(items, reply);
    std::vector<Cells> puzzles(items.size), solutions(items.size);
    const GeneratedCount count =
        generate_many(within(items.budget), start_ + items.first_index, puzzles, solutions);
    reply.to_each(items, [&](const Item& item) {
      const std::size_t i = item.offset;
      if (i < count.made) return give({Grid(puzzles[i])}, Grid(solutions[i]), reply);
      i == count.made ? give_up(count.outcome, item, reply) : answer(item, reply);
    });
  }

  GenerateOptions within(const Budget& budget) const {
    GenerateOptions options = wanted_;
    options.budget = budget;
    return options;
  }

  void give(const Puzzle& puzzle, const Grid& solution, Reply& reply) const {
    reply.set_status(Status::unique);
    if (with_rating_) {
      const Rating rating = rate(puzzle);
      reply.give(puzzle, {{"solution", &solution},
                          {"rating", to_string(rating)},
                          {"level", to_string(rating.level())},
                          {"technique", rating.technique(to_string)}});
    } else {
      reply.give(puzzle, {{"solution", &solution}});
    }
    if (Display* display = reply.display(); display && with_solution_) {
      display->caption("Solution:");
      display->draw_aside(filled_in(puzzle, solution));
    }
  }

  void give_up(Outcome outcome, const Item& item, Reply& reply) const {
    if (outcome == Outcome::timeout) return reply.fail(Status::timeout);
    reply.stop(fmt::format(
        "gave up after making {}: the search for the next did not reach the target, which may be "
        "impossible; widen it, raise --effort, or pass over it with --start {}",
        counted(item.index(), "puzzle"), start_ + item.index() + 1));
  }

  GenerateOptions wanted_;
  std::uint64_t start_;
  bool with_solution_;
  bool with_rating_;
};

}  // namespace

std::string generated_symbols(std::string_view ranges, Shape shape) {
  return ranges.empty() ? default_symbols(shape.side()) : symbols_named(ranges);
}

GenerateOptions generate_options(const Options& options) {
  GenerateOptions wanted{.symmetry = parse_symmetry(options.text("symmetry")),
                         .full = options.has("full"),
                         .level = parse_level(options.text("level")),
                         .shape = shape_to_generate(options),
                         .effort = options.number("effort"),
                         .budget = budget_of(options)};
  if (options.has("seed")) wanted.seed = options.whole("seed");
  if (options.has("clues")) wanted.clues = parse_clue_range(options.text("clues"));
  if (options.has("rating")) wanted.rating = parse_rating_range(options.text("rating"));
  if (options.has("technique")) wanted.technique = technique_named(options.text("technique"));
  if (options.has("pattern")) wanted.pattern = parse_pattern(options.text("pattern"));
  for (const std::string& names : options.all("rules")) wanted.add_rules(names);
  validate(wanted);
  return wanted;
}

Operation generate_operation() {
  Option pattern = parsed<parse_pattern>("pattern", "FILE", "Put clues just at its digits and xs");
  pattern.type = Option::Type::puzzle;
  return {
      "generate",
      "Make new puzzles, to order",
      "Every puzzle has exactly one solution, and is minimal for its symmetry unless --clues "
      "asks for many or --pattern is given. Puzzle K of a seed is the same on every machine. "
      "Rare targets are found by local search, which gives up by itself if it cannot reach them.",
      {{"nonagrid generate -n 100 --level hard --symmetry rotate180 --seed 7",
        "Makes puzzles for a book."},
       {"nonagrid generate -n 1000000 --solution --rate -o data.csv", "Makes a data set."},
       {"nonagrid generate --technique swordfish", "Makes an exercise."},
       {"nonagrid generate --size 6 --rules killer", "Makes a small killer."}},
      {with_letter('n', whole("count", "N", "How many puzzles to make", "1")),
       kSeedOption,
       whole("start", "K", "Skip the seed's first K puzzles, to split a job", "0"),
       choice("symmetry", "NAME", "The symmetry of the clues or cages", kSymmetries, "none"),
       choice("level", "NAME", "How hard the puzzles are", "easy medium hard diabolical"),
       parsed<parse_rating_range>("rating", "LOW-HIGH", "The rating, such as 7.2, 2.6-4.4 or 8.5-",
                                  "-"),
       parsed<parse_clue_range>("clues", "LOW-HIGH", "The number of clues, such as 21 or 30-35",
                                "-"),
       parsed<technique_named>("technique", "NAME", "One that the puzzles need, such as swordfish"),
       pattern,
       whole("size", "N", "The side of the grid, 4 to 16 (default 9)", "", 1, kMaxGeneratedSide),
       with_names(
           generated_rule_names,
           parsed<with_rules>("rules", "LIST", "Extra rules, such as x,windoku,jigsaw,killer")),
       flag("full", "Make full grids instead of puzzles"),
       flag("solution", "Also write each puzzle's solution"),
       flag("rate", "Also write its rating, level and hardest technique"),
       {"effort", Option::Type::number, "TIMES", "How long to search before giving up", "1"}},
      {{"",
        start<Generate>,
        {{"solution", "grid", kInLine | kInData, "The puzzle's solution", "solution"},
         {"rating", "text", kInAll, "ER/EP/ED", "rate"},
         {"level", "text", kInAll, "easy, medium, hard or diabolical", "rate"},
         {"technique", "text", kInAll, "That of the hardest step", "rate"}}}},
      /*takes_puzzles=*/false};
}

}  // namespace nonagrid::api
