// The functions that take arrays of classic puzzles.
#include <algorithm>

#include "boundary.hpp"
#include "nonagrid/chunks.hpp"
#include "nonagrid/equivalence.hpp"

namespace nonagrid::c {
namespace {

nonagrid_options for_arrays(const nonagrid_options* options) {
  const nonagrid_options settings = or_default(options);
  if (is_given(settings.rules) || is_given(settings.box) || is_given(settings.symbols)) {
    throw Error("arrays hold classic puzzles only, so rules, box and symbols must be NULL");
  }
  return settings;
}

template <class T>
std::span<T> array_of(T* entries, std::size_t count, const char* name) {
  return {count > 0 ? required(entries, name) : entries, count};
}

std::span<const Cells> grids_of(const uint8_t* digits, std::size_t count, const char* name) {
  return array_of(reinterpret_cast<const Cells*>(digits), count, name);
}

std::span<Cells> grids_of(uint8_t* digits, std::size_t count, const char* name) {
  return array_of(reinterpret_cast<Cells*>(digits), count, name);
}

// Has `work(first, results)` fill in each chunk's results, and gives them their C form.
template <class Result, class InC, class Work>
void gather(std::span<InC> out, std::size_t grain, int threads, const Work& work) {
  parallel_chunks(out.size(), grain, threads, [&](std::size_t first, std::size_t size) {
    std::vector<Result> results(size);
    work(first, std::span(results));
    std::transform(results.begin(), results.end(), out.begin() + first,
                   [](const Result& result) { return to_c(result); });
  });
}

}  // namespace

extern "C" {

nonagrid_code nonagrid_solve_many(const uint8_t* puzzles, size_t count,
                                  const nonagrid_options* options, nonagrid_status* statuses,
                                  uint8_t* solutions, nonagrid_error* error) {
  return guarded(error, [&] {
    const nonagrid_options settings = for_arrays(options);
    const auto in = grids_of(puzzles, count, "puzzles");
    const auto out = grids_of(solutions, count, "solutions");
    gather<Status>(array_of(statuses, count, "statuses"), kBulkGrain, settings.threads,
                   [&](std::size_t first, std::span<Status> found) {
                     solve_many(in.subspan(first, found.size()), out.subspan(first, found.size()),
                                found, {settings.any, budget_of(settings)});
                   });
  });
}

nonagrid_code nonagrid_count_many(const uint8_t* puzzles, size_t count, uint64_t limit,
                                  const nonagrid_options* options, nonagrid_tally* tallies,
                                  nonagrid_error* error) {
  return guarded(error, [&] {
    const nonagrid_options settings = for_arrays(options);
    const auto in = grids_of(puzzles, count, "puzzles");
    gather<Count>(
        array_of(tallies, count, "tallies"), kBulkGrain, settings.threads,
        [&](std::size_t first, std::span<Count> found) {
          count_many(in.subspan(first, found.size()), found, {limit, budget_of(settings)});
        });
  });
}

nonagrid_code nonagrid_check_many(const uint8_t* puzzles, const uint8_t* answers, size_t count,
                                  const nonagrid_options* options, nonagrid_verdict* verdicts,
                                  nonagrid_error* error) {
  return guarded(error, [&] {
    const auto posed = grids_of(puzzles, count, "puzzles");
    const auto given = grids_of(answers, count, "answers");
    gather<Verdict>(array_of(verdicts, count, "verdicts"), kBulkGrain, for_arrays(options).threads,
                    [&](std::size_t first, std::span<Verdict> found) {
                      for (std::size_t i = 0; i < found.size(); i++) {
                        found[i] = judge({Grid(posed[first + i])}, Grid(given[first + i]));
                      }
                    });
  });
}

nonagrid_code nonagrid_rate_many(const uint8_t* puzzles, size_t count,
                                 const nonagrid_options* options, nonagrid_rating* ratings,
                                 nonagrid_error* error) {
  return guarded(error, [&] {
    const nonagrid_options settings = for_arrays(options);
    const auto in = grids_of(puzzles, count, "puzzles");
    gather<Rating>(array_of(ratings, count, "ratings"), 1, settings.threads,
                   [&](std::size_t first, std::span<Rating> found) {
                     rate_many(in.subspan(first, found.size()), found,
                               {.budget = budget_of(settings)});
                   });
  });
}

nonagrid_code nonagrid_generate_many(const nonagrid_recipe* recipe, uint64_t start, size_t count,
                                     const nonagrid_options* options, uint8_t* puzzles,
                                     uint8_t* solutions, nonagrid_error* error) {
  return guarded(error, [&] {
    const nonagrid_options settings = for_arrays(options);
    const GenerateOptions wanted = generate_options(recipe, settings);
    const auto out = grids_of(puzzles, count, "puzzles");
    const auto solved = grids_of(solutions, solutions != nullptr ? count : 0, "solutions");
    parallel_chunks(count, batch_size(wanted), settings.threads,
                    [&](std::size_t first, std::size_t size) {
                      const auto [made, outcome] =
                          generate_many(wanted, start + first, out.subspan(first, size),
                                        solved.empty() ? solved : solved.subspan(first, size));
                      require_made(outcome, start + first + made);
                    });
  });
}

nonagrid_code nonagrid_minimize_many(const uint8_t* puzzles, size_t count, uint64_t seed,
                                     const nonagrid_options* options, nonagrid_status* statuses,
                                     uint8_t* minimal, nonagrid_error* error) {
  return guarded(error, [&] {
    const nonagrid_options settings = for_arrays(options);
    const auto in = grids_of(puzzles, count, "puzzles");
    const auto out = grids_of(minimal, count, "minimal");
    gather<Status>(array_of(statuses, count, "statuses"), kBulkGrain, settings.threads,
                   [&](std::size_t first, std::span<Status> found) {
                     minimize_many(in.subspan(first, found.size()),
                                   out.subspan(first, found.size()), found,
                                   {.seed = seed, .budget = budget_of(settings)});
                   });
  });
}

nonagrid_code nonagrid_canonical_many(const uint8_t* puzzles, size_t count,
                                      const nonagrid_options* options, uint8_t* forms,
                                      nonagrid_error* error) {
  return guarded(error, [&] {
    const auto in = grids_of(puzzles, count, "puzzles");
    const auto out = grids_of(forms, count, "forms");
    parallel_chunks(count, kBulkGrain, for_arrays(options).threads,
                    [&](std::size_t first, std::size_t size) {
                      canonical_many(in.subspan(first, size), out.subspan(first, size));
                    });
  });
}

nonagrid_code nonagrid_shuffle_many(const uint8_t* puzzles, size_t count, uint64_t seed,
                                    uint64_t start, const nonagrid_options* options,
                                    uint8_t* shuffled, nonagrid_error* error) {
  return guarded(error, [&] {
    const auto in = grids_of(puzzles, count, "puzzles");
    const auto out = grids_of(shuffled, count, "shuffled");
    parallel_chunks(count, kBulkGrain, for_arrays(options).threads,
                    [&](std::size_t first, std::size_t size) {
                      for (std::size_t i = first; i < first + size; i++) {
                        out[i] = Transformation(seed, start + i)(in[i]);
                      }
                    });
  });
}

}  // extern "C"
}  // namespace nonagrid::c
