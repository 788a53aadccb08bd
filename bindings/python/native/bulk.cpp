// The calls that take a `Grids`. They fill in arrays that Python's side has made, and leave the
// entries of a row without a puzzle as they were.
#include "module.hpp"
#include "nonagrid/equivalence.hpp"
#include "nonagrid/write.hpp"
#include "results.hpp"
#include "rows.hpp"

namespace nonagrid::python {
namespace {

using Run = std::span<const Cells>;

// Makes a grid for each row: by `flat(first, run, made, budget)` in `cells`, and for the other rows
// by `other(row, given, budget)`, whose grids it gives by row, with None where there is none.
template <class Flat, class Other>
nb::dict make_grids(nb::handle grids, nb::handle cells, const api::Options& options,
                    const Flat& flat, const Other& other) {
  const Rows rows(grids);
  const Array<Cells> made(cells);
  // All the keys are there first, so that threads may set different rows at once.
  std::map<std::size_t, std::optional<PyGrid>> others;
  for (const auto& entry : rows.others()) others[entry.first] = std::nullopt;
  rows.for_each_run(
      kBulkGrain, options,
      [&](std::size_t first, Run run, const Budget& budget) {
        flat(first, run, made.part(first, run.size()), budget);
      },
      [&](std::size_t row, const PyGrid& given, const Budget& budget) {
        others.at(row) = other(row, given, budget);
      });
  nb::dict by_row;
  for (auto& [row, grid] : others) {
    by_row[nb::int_(row)] = grid ? nb::cast(std::move(*grid)) : nb::none();
  }
  return by_row;
}

nb::dict solve_rows(nb::handle grids, nb::handle cells, nb::handle codes, nb::handle keywords) {
  const api::Options options = options_for("solve", keywords);
  const Array<Status> statuses(codes);
  const bool takes_any = options.has("any");
  return make_grids(
      grids, cells, options,
      [&](std::size_t first, Run run, std::span<Cells> made, const Budget& budget) {
        solve_many(run, made, statuses.part(first, run.size()), {takes_any, budget});
      },
      [&](std::size_t row, const PyGrid& given, const Budget& budget) {
        const auto [status, grid] = solve(given.puzzle(), {takes_any, budget});
        statuses[row] = status;
        return grid ? std::optional(given.filled_with(*grid)) : std::nullopt;
      });
}

void count_rows(nb::handle grids, nb::handle codes, nb::handle numbers, nb::handle flags,
                nb::handle keywords) {
  const api::Options options = options_for("count", keywords);
  const Array<Status> statuses(codes);
  const Array<std::uint64_t> solutions(numbers);
  const Array<bool> at_limit(flags);
  const std::uint64_t most = options.whole("limit");
  const auto keep = [&](std::size_t first, std::span<const Count> counts) {
    std::ranges::transform(counts, &statuses[first], &Count::status);
    std::ranges::transform(counts, &solutions[first], &Count::solutions);
    std::ranges::transform(counts, &at_limit[first], &Count::at_limit);
  };
  const Rows rows(grids);
  // A few sparse grids can each take long.
  const bool is_few = most > 2 && rows.size() < kBulkGrain;
  rows.for_each_run(
      is_few ? 1 : kBulkGrain, options,
      [&](std::size_t first, Run run, const Budget& budget) {
        // In parts whose results stay in the cache.
        std::vector<Count> counts;
        for (std::size_t done = 0; done < run.size(); done += counts.size()) {
          counts.resize(std::min(8 * kBulkGrain, run.size() - done));
          count_many(run.subspan(done, counts.size()), counts, {most, budget});
          keep(first + done, counts);
        }
      },
      [&](std::size_t row, const PyGrid& given, const Budget& budget) {
        keep(row, std::array{count(given.puzzle(), {most, budget})});
      });
}

void check_rows(nb::handle grids, nb::handle codes, nb::handle keywords) {
  const Array<Progress> progress(codes);
  const auto each = [&](std::size_t row, const PyGrid& given, const Budget&) {
    progress[row] = check(given.puzzle(), given.position.digits()).progress;
  };
  Rows(grids).for_each_puzzle(kBulkGrain, options_for("check", keywords), each);
}

void judge_rows(nb::handle grids, nb::handle answer_grids, nb::handle codes, nb::handle keywords) {
  const Rows answers(answer_grids);
  const Array<Verdict> verdicts(codes);
  const auto each = [&](std::size_t row, const PyGrid& given, const Budget&) {
    const std::optional<PyGrid> answer = answers.at(row);
    verdicts[row] = answer ? judge(given.puzzle(), answer->position.digits()) : Verdict::unreadable;
  };
  Rows(grids).for_each_puzzle(kBulkGrain, options_for("check", keywords), each);
}

// For each rated row: ER, EP and ED in tenths, the level, and the technique or one past the last.
void rate_rows(nb::handle grids, nb::handle codes, nb::handle numbers, nb::handle keywords) {
  const api::Options options = options_for("rate", keywords);
  const Array<Status> statuses(codes);
  const Array<std::array<std::int32_t, 5>> values(numbers);
  const auto keep = [&](std::size_t row, const Rating& rating) {
    const auto technique = std::ranges::find(all_techniques(), rating.technique(), id_of);
    statuses[row] = rating.status;
    values[row] = {rating.er.tenths, rating.ep.tenths, rating.ed.tenths,
                   static_cast<int>(rating.level()),
                   static_cast<int>(technique - all_techniques().begin())};
  };
  Rows(grids).for_each_run(
      1, options,
      [&](std::size_t first, Run run, const Budget& budget) {
        std::vector<Rating> ratings(run.size());
        rate_many(run, ratings, {.budget = budget});
        for (const Rating& rating : ratings) keep(first++, rating);
      },
      [&](std::size_t row, const PyGrid& given, const Budget& budget) {
        keep(row, rate(given.puzzle(), {.budget = budget}));
      });
}

nb::tuple explain_rows(nb::handle grids, nb::handle keywords) {
  const api::Options options = options_for("explain", keywords);
  const Rows rows(grids);
  std::vector<Explanation> results(rows.size(), {Status::malformed});
  rows.for_each_puzzle(1, options, [&](std::size_t row, const PyGrid& given, const Budget& budget) {
    results[row] = explain(given.puzzle(), budget);
  });
  return tuple_of(results, [](const Explanation& result) { return to_python(result); });
}

nb::tuple hint_rows(nb::handle grids, nb::handle keywords) {
  const api::Options options = options_for("hint", keywords);
  const HintDepth depth = api::hint_options(options).depth;
  const Rows rows(grids);
  std::vector<Hint> results(rows.size(), {Status::malformed});
  rows.for_each_puzzle(1, options, [&](std::size_t row, const PyGrid& given, const Budget& budget) {
    results[row] = hint(given.position, {depth, budget});
  });
  return tuple_of(results, [&](const Hint& result) { return to_python(result, depth); });
}

// Makes what `generate_many` cannot, and gives the puzzles and their solutions by row.
nb::tuple generate_others(const GenerateOptions& wanted, const api::Options& options,
                          const Array<Outcome>& outcomes) {
  const std::uint64_t start = options.whole("start");
  std::vector<Generated> made(outcomes.size());
  in_parallel(made.size(), 1, options,
              [&](std::size_t first, std::size_t size, const Budget& budget) {
                GenerateOptions watched = wanted;
                watched.budget = budget;
                for (std::size_t row = first; row < first + size; row++) {
                  made[row] = generate(watched, start + row);
                }
              });
  const nb::dict puzzles, solutions;
  for (std::size_t row = 0; row < made.size(); row++) {
    outcomes[row] = made[row].outcome;
    if (made[row].outcome != Outcome::made) continue;
    const PyGrid puzzle{{std::move(made[row].puzzle)}, default_symbols(wanted.shape.side())};
    puzzles[nb::int_(row)] = puzzle;
    solutions[nb::int_(row)] = puzzle.filled_with(made[row].solution);
  }
  return nb::make_tuple(puzzles, solutions);
}

nb::tuple generate_rows(nb::handle puzzle_cells, nb::handle solution_cells, nb::handle codes,
                        nb::handle keywords) {
  const api::Options options = options_for("generate", keywords);
  const GenerateOptions wanted = api::generate_options(options);
  const std::uint64_t start = options.whole("start");
  const Array<Cells> puzzles(puzzle_cells), solutions(solution_cells);
  const Array<Outcome> outcomes(codes);
  if (!wanted.is_classic()) return generate_others(wanted, options, outcomes);
  const auto work = [&](std::size_t first, std::size_t size, const Budget& budget) {
    GenerateOptions watched = wanted;
    watched.budget = budget;
    // Each call stops at a puzzle that it fails to make.
    for (const std::size_t end = first + size; first < end && !is_cancelled(budget); first++) {
      const auto [made, outcome] =
          generate_many(watched, start + first, puzzles.part(first, end - first),
                        solutions.part(first, end - first));
      std::fill_n(&outcomes[first], made, Outcome::made);
      first += made;
      if (first < end) outcomes[first] = outcome;
    }
  };
  in_parallel(outcomes.size(), batch_size(wanted), options, work);
  return nb::make_tuple(nb::dict(), nb::dict());
}

nb::dict minimize_rows(nb::handle grids, nb::handle cells, nb::handle codes, nb::handle keywords) {
  const api::Options options = options_for("minimize", keywords);
  const MinimizeOptions wanted = api::minimize_options(options);
  const Array<Status> statuses(codes);
  return make_grids(
      grids, cells, options,
      [&](std::size_t first, Run run, std::span<Cells> made, const Budget& budget) {
        minimize_many(run, made, statuses.part(first, run.size()),
                      {wanted.seed, wanted.symmetry, budget});
      },
      [&](std::size_t row, const PyGrid& given, const Budget& budget) {
        const auto [status, puzzle] =
            minimize(given.puzzle(), {wanted.seed, wanted.symmetry, budget});
        statuses[row] = status;
        return PyGrid{{puzzle}, given.symbols};
      });
}

nb::dict canonical_rows(nb::handle grids, nb::handle cells, nb::handle keywords) {
  return make_grids(
      grids, cells, options_for("canonical", keywords),
      [](std::size_t, Run run, std::span<Cells> made, const Budget&) { canonical_many(run, made); },
      [](std::size_t, const PyGrid& given, const Budget&) {
        return PyGrid{{{canonical(given.puzzle())}}};
      });
}

nb::dict shuffle_rows(nb::handle grids, nb::handle cells, nb::handle keywords) {
  const api::Options options = options_for("shuffle", keywords);
  const std::uint64_t seed = options.whole("seed"), start = options.whole("start");
  return make_grids(
      grids, cells, options,
      [&](std::size_t first, Run run, std::span<Cells> made, const Budget&) {
        for (std::size_t i = 0; i < run.size(); i++) {
          made[i] = Transformation(seed, start + first + i)(run[i]);
        }
      },
      [&](std::size_t row, const PyGrid& given, const Budget&) {
        const Transformation transform(seed, start + row, given.puzzle().shape());
        return PyGrid{{transform(given.puzzle())}, given.symbols};
      });
}

}  // namespace

void bind_bulk_calls(nb::module_& module) {
  define(module, "solve_rows", solve_rows);
  define(module, "count_rows", count_rows);
  define(module, "check_rows", check_rows);
  define(module, "judge_rows", judge_rows);
  define(module, "rate_rows", rate_rows);
  define(module, "explain_rows", explain_rows);
  define(module, "hint_rows", hint_rows);
  define(module, "generate_rows", generate_rows);
  define(module, "minimize_rows", minimize_rows);
  define(module, "canonical_rows", canonical_rows);
  define(module, "shuffle_rows", shuffle_rows);
}

}  // namespace nonagrid::python
