#include "nonagrid/generate.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>

#include "files/file.hpp"
#include "job.hpp"
#include "making.hpp"
#include "nonagrid/logic.hpp"
#include "nonagrid/parallel.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

struct Request {
  GenerateOptions options;
  std::uint64_t start = 0;
  bool with_solution = false;
  bool with_rating = false;
};

class MakePuzzles : public Job {
 public:
  explicit MakePuzzles(const Request& request) : request_(request) {}

  std::vector<Column> columns() const {
    const unsigned rated = request_.with_rating ? kInLine | kInGrid | kInData : 0;
    return {{"solution", request_.with_solution ? kInLine | kInData : 0},
            {"rating", rated},
            {"level", rated},
            {"technique", rated}};
  }

 private:
  void answer_all(const Items& items, Reply& reply) const override {
    if (!request_.options.is_classic()) return Job::answer_all(items, reply);
    std::vector<Cells> puzzles(items.size), solutions(items.size);
    const GeneratedCount count =
        generate_many(options_for(reply), request_.start + items.first_index, puzzles, solutions);
    for (std::size_t i = 0; i < items.size; i++) {
      reply.to(i, [&](const Item& item) {
        if (i < count.made) return give({Grid(puzzles[i])}, Grid(solutions[i]), reply);
        i == count.made ? give_up(count.outcome, item, reply) : answer(item, reply);
      });
    }
  }

  void answer(const Item& item, Reply& reply) const override try {
    const Generated made = generate(options_for(reply), request_.start + item.index());
    if (made.outcome != Outcome::made) return give_up(made.outcome, item, reply);
    give(made.puzzle, made.solution, reply);
  } catch (const Error& error) {
    throw Failure(error.what());
  }

  GenerateOptions options_for(const Reply& reply) const {
    GenerateOptions options = request_.options;
    options.budget = reply.budget();
    return options;
  }

  void give(const Puzzle& puzzle, const Grid& solution, Reply& reply) const {
    reply.set_status(Status::unique);
    if (request_.with_rating) {
      const Rating rating = rate(puzzle);
      reply.puzzle_row(puzzle, {&solution, to_string(rating), to_string(rating.level()),
                                to_string(rating.hardest)});
    } else {
      reply.puzzle_row(puzzle, {&solution});
    }
    if (request_.with_solution && reply.format() == Format::grid) {
      reply.caption("Solution:");
      reply.draw_aside(filled_in(puzzle, solution));
    }
  }

  void give_up(Outcome outcome, const Item& item, Reply& reply) const {
    if (outcome == Outcome::timeout) return reply.fail(Status::timeout);
    reply.stop(fmt::format(
        "gave up after making {}: the search for the next did not reach the target, which may be "
        "impossible; widen it, raise --effort, or pass over it with --start {}",
        counted(item.index(), "puzzle"), request_.start + item.index() + 1));
  }

  const Request& request_;
};

class GenerateCommand : public Command {
 public:
  std::vector<Option> options() override {
    GenerateOptions& wanted = request_.options;
    return {
        {"-n,--count", "N", "How many puzzles to make (default 1)", store(count_)},
        seed_option(seed_),
        {"--start", "K", "Skip the seed's first K puzzles, to split a job", store(request_.start)},
        symmetry_option("The symmetry of the clues or cages", wanted.symmetry),
        {"--level",
         "NAME",
         "How hard the puzzles are",
         [&](std::string_view name) { wanted.level = parse_level(name); },
         {"easy", "medium", "hard", "diabolical"}},
        {"--rating", "LOW-HIGH", "The rating, such as 7.2, 2.6-4.4 or 8.5-",
         [&](std::string_view text) { wanted.rating = parse_rating_range(text); }},
        {"--clues", "LOW-HIGH", "The number of clues, such as 21 or 30-35",
         [&](std::string_view text) { wanted.clues = parse_clue_range(text); }},
        {"--technique", "NAME", "A technique that the puzzles need, such as swordfish",
         [&](std::string_view name) { wanted.technique = technique_named(name); }},
        {"--pattern", "FILE", "Put clues just where this grid has a digit or an x",
         store(pattern_)},
        {"--size", "N", "The side of the grid, 4 to 16 (default 9)", store(side_, 1)},
        {"--rules", "LIST", "Extra rules, such as x,windoku,jigsaw,killer",
         [&](std::string_view names) { wanted.add_rules(names); }},
        {"--full", "", "Make full grids instead of puzzles", store(wanted.full)},
        {"--solution", "", "Also write each puzzle's solution", store(request_.with_solution)},
        {"--rate", "", "Also write its rating, level and hardest technique",
         store(request_.with_rating)},
        {"--effort", "TIMES", "Search this many times as long before giving up (default 1)",
         [&](std::string_view text) { wanted.effort = positive_number(text); }}};
  }

  Exit run(const Settings& settings) override {
    GenerateOptions& wanted = request_.options;
    std::string symbols = symbols_named(settings.read.symbols);
    wanted.shape = choose_shape(settings.read.box, symbols);
    if (!pattern_.empty()) wanted.pattern = read_pattern();
    validate(wanted);
    if (request_.with_rating && (wanted.full || !wanted.is_classic())) {
      throw Failure("--rate is for classic 9x9 puzzles only");
    }
    wanted.seed = seed_or_draw(seed_);

    const MakePuzzles job(request_);
    const std::size_t batch = batch_size(wanted);
    const std::uint64_t share = count_ / thread_count(settings.threads);
    return run_job(
        job,
        {.columns = job.columns(),
         .item_count = count_,
         .symbols = symbols.empty() ? default_symbols(wanted.shape.side()) : symbols,
         .least_items = static_cast<std::size_t>(std::clamp<std::uint64_t>(share, 1, batch)),
         .most_items = batch},
        settings);
  }

 private:
  static Technique technique_named(std::string_view name) {
    if (const std::optional<Technique> technique = parse_technique(name)) return *technique;
    std::vector<std::string_view> known;
    for (const Technique technique : all_techniques()) known.push_back(id_of(technique));
    const std::string advice = suggestion(name, known);
    throw Failure(fmt::format("unknown technique '{}'{}", name,
                              advice.empty() ? "; choose from " + joined(known) : advice));
  }

  Shape choose_shape(std::optional<Shape> box, std::string_view symbols) const {
    const std::uint64_t implied = box ? box->side() : (symbols.empty() ? 9 : symbols.size());
    const std::uint64_t side = side_.value_or(implied);
    if ((box && side != implied) || (!symbols.empty() && side != symbols.size())) {
      throw Failure("--size, --box and --symbols must agree on the side of the grid");
    }
    if (side > kMaxSide) throw Failure(fmt::format("--size is at most {}", kMaxGeneratedSide));
    return box.value_or(Shape::for_side(static_cast<int>(side)));
  }

  std::vector<Cell> read_pattern() const {
    std::string text = pattern_;
    // Like a puzzle, a pattern may be typed in place of a path.
    if (identity_of(pattern_) || pattern_ == "-" || pattern_.size() < sizeof(Cells)) {
      const Descriptor file(pattern_ == "-" ? kStandardInput : open(pattern_.c_str(), O_RDONLY));
      if (file.get() < 0) fail_with_errno(pattern_);
      text.clear();
      for (std::array<char, 4096> buffer; text.size() <= kMaxRecordBytes;) {
        const std::optional<std::size_t> size = read_some(file.get(), buffer);
        if (!size) fail_with_errno(pattern_);
        if (*size == 0) break;
        text.append(buffer.data(), *size);
      }
    }
    try {
      return parse_pattern(text);
    } catch (const Error& error) {
      throw Failure(fmt::format("{}: {}", pattern_, error.what()));
    }
  }

  Request request_;
  std::uint64_t count_ = 1;
  std::optional<std::uint64_t> seed_, side_;
  std::string pattern_;
};

}  // namespace

Entry generate_entry() {
  return {"generate",
          "Make new puzzles, to order",
          "Every puzzle has exactly one solution, and is minimal for its symmetry unless --clues "
          "asks for many or --pattern is given. Puzzle K of a seed is the same on every machine. "
          "Rare targets are found by local search, which gives up by itself if it cannot reach "
          "them.",
          {{"nonagrid generate -n 100 --level hard --symmetry rotate180 --seed 7",
            "Makes puzzles for a book."},
           {"nonagrid generate -n 1000000 --solution --rate -o data.csv", "Makes a data set."},
           {"nonagrid generate --technique swordfish", "Makes an exercise."},
           {"nonagrid generate --size 6 --rules killer", "Makes a small killer."}},
          make_command<GenerateCommand>,
          {.input = false}};
}

}  // namespace nonagrid::cli
