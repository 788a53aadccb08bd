// The functions that take text. Those with results of a fixed shape call the library directly,
// since most take less time than it does to start an operation.
#include "boundary.hpp"
#include "nonagrid/draw.hpp"
#include "nonagrid/equivalence.hpp"
#include "nonagrid/progress.hpp"
#include "nonagrid/score.hpp"
#include "nonagrid/write.hpp"

// A function with C linkage is the same one in any namespace.
namespace nonagrid::c {
namespace {

std::vector<nonagrid_candidate> candidates_in_c(const std::vector<Candidate>& candidates) {
  std::vector<nonagrid_candidate> converted;
  converted.reserve(candidates.size());
  for (const auto [cell, digit] : candidates) converted.push_back({cell, digit});
  return converted;
}

void show(const std::string& reply, nonagrid_reply_visitor* visit, void* context) {
  visit(reply.c_str(), reply.size(), context);
}

}  // namespace

extern "C" {

nonagrid_code nonagrid_call(const char* operation, const char* request, const nonagrid_flag* cancel,
                            nonagrid_reply_visitor* visit, void* context, nonagrid_error* error) {
  return guarded(error, [&] {
    required(visit, "visit");
    show(api::call(required(operation, "operation"), required(request, "request"),
                   atomic_of(cancel)),
         visit, context);
  });
}

nonagrid_code nonagrid_describe(nonagrid_reply_visitor* visit, void* context,
                                nonagrid_error* error) {
  return guarded(error, [&] { show(api::describe(), required(visit, "visit"), context); });
}

nonagrid_code nonagrid_solve(const char* puzzle, const nonagrid_options* options,
                             nonagrid_status* status, nonagrid_text* solution,
                             nonagrid_error* error) {
  return guarded(error, [&] {
    required(status, "status");
    const nonagrid_options settings = or_default(options);
    const Record record = read_record(puzzle, settings);
    const Solution found = solve(record.position->puzzle, {settings.any, budget_of(settings)});
    *status = to_c(found.status);
    copy_out(found.grid ? to_line(*found.grid, record.symbols) : "", solution);
  });
}

nonagrid_code nonagrid_count(const char* puzzle, uint64_t limit, const nonagrid_options* options,
                             nonagrid_tally* tally, nonagrid_error* error) {
  return guarded(error, [&] {
    required(tally, "tally");
    const nonagrid_options settings = or_default(options);
    *tally = to_c(count(read_record(puzzle, settings).position->puzzle,
                        {limit, budget_of(settings), settings.threads}));
  });
}

nonagrid_code nonagrid_check(const char* puzzle, const char* answer,
                             const nonagrid_options* options, nonagrid_verdict* verdict,
                             nonagrid_text* reason, nonagrid_error* error) {
  return guarded(error, [&] {
    required(verdict, "verdict");
    const Record record = read_record(puzzle, or_default(options));
    const Puzzle& posed = record.position->puzzle;
    const auto [grid, cause] = answer != nullptr ? find_final_grid(answer, posed, record.symbols)
                                                 : FinalGrid{record.position->digits()};
    *verdict = to_c(grid ? judge(posed, *grid) : Verdict::unreadable);
    copy_out(*verdict == NONAGRID_BREAKS_RULE ? check(posed, *grid).message : cause, reason);
  });
}

nonagrid_code nonagrid_rate(const char* puzzle, const nonagrid_options* options,
                            nonagrid_rating* rating, nonagrid_error* error) {
  return guarded(error, [&] {
    required(rating, "rating");
    const nonagrid_options settings = or_default(options);
    *rating =
        to_c(rate(read_record(puzzle, settings).position->puzzle, {.budget = budget_of(settings)}));
  });
}

nonagrid_code nonagrid_explain(const char* puzzle, const nonagrid_options* options,
                               nonagrid_status* status, nonagrid_step_visitor* visit, void* context,
                               nonagrid_error* error) {
  return guarded(error, [&] {
    required(status, "status");
    required(visit, "visit");
    const nonagrid_options settings = or_default(options);
    const Explanation explanation =
        explain(read_record(puzzle, settings).position->puzzle, budget_of(settings));
    *status = to_c(explanation.status);
    for (const Step& step : explanation.steps) {
      const std::vector placements = candidates_in_c(step.placements);
      const std::vector eliminations = candidates_in_c(step.eliminations);
      const nonagrid_step shown{constant(id_of(step.technique)),
                                step.difficulty.value(),
                                step.text.c_str(),
                                placements.data(),
                                placements.size(),
                                eliminations.data(),
                                eliminations.size()};
      visit(&shown, context);
    }
  });
}

nonagrid_code nonagrid_hint(const char* puzzle, const char* progress, nonagrid_depth depth,
                            const nonagrid_options* options, nonagrid_status* status,
                            nonagrid_text* hint, nonagrid_error* error) {
  return guarded(error, [&] {
    required(status, "status");
    required(hint, "hint");
    if (static_cast<unsigned>(depth) > NONAGRID_HINT_STEP) throw Error("depth is out of range");
    const nonagrid_options settings = or_default(options);
    Position position = *read_record(puzzle, settings).position;
    if (progress != nullptr) {
      position = with_progress(position.puzzle, *read_record(progress, settings).position);
    }
    const Hint given =
        nonagrid::hint(position, {static_cast<HintDepth>(depth), budget_of(settings)});
    *status = to_c(given.status);
    copy_out(given.text, hint);
  });
}

nonagrid_code nonagrid_generate(const nonagrid_recipe* recipe, uint64_t index,
                                const nonagrid_options* options, nonagrid_text* puzzle,
                                nonagrid_text* solution, nonagrid_error* error) {
  return guarded(error, [&] {
    required(puzzle, "puzzle");
    const nonagrid_options settings = or_default(options);
    const GenerateOptions wanted = generate_options(recipe, settings);
    const std::string symbols =
        api::generated_symbols(is_given(settings.symbols) ? settings.symbols : "", wanted.shape);
    const Generated made = generate(wanted, index);
    require_made(made.outcome, index);
    const std::string solved = to_line(made.solution, symbols);
    // One failed call then tells the caller both lengths.
    if (solution != nullptr) solution->length = solved.size();
    copy_out(to_line(made.puzzle, symbols), puzzle);
    copy_out(solved, solution);
  });
}

nonagrid_code nonagrid_minimize(const char* puzzle, uint64_t seed, const nonagrid_options* options,
                                nonagrid_status* status, nonagrid_text* minimal,
                                nonagrid_error* error) {
  return guarded(error, [&] {
    required(status, "status");
    required(minimal, "minimal");
    const nonagrid_options settings = or_default(options);
    const Record record = read_record(puzzle, settings);
    const Minimized result =
        minimize(record.position->puzzle, {.seed = seed, .budget = budget_of(settings)});
    *status = to_c(result.status);
    copy_out(to_line(result.puzzle, record.symbols), minimal);
  });
}

nonagrid_code nonagrid_canonical(const char* puzzle, nonagrid_text* form, nonagrid_error* error) {
  return guarded(error, [&] {
    copy_out(to_line(canonical(read_record(puzzle, {}).position->puzzle)), required(form, "form"));
  });
}

nonagrid_code nonagrid_shuffle(const char* puzzle, uint64_t seed, uint64_t index,
                               const nonagrid_options* options, nonagrid_text* shuffled,
                               nonagrid_error* error) {
  return guarded(error, [&] {
    const Record record = read_record(puzzle, or_default(options));
    const Puzzle& given = record.position->puzzle;
    copy_out(to_line(Transformation(seed, index, given.shape())(given), record.symbols),
             required(shuffled, "shuffled"));
  });
}

nonagrid_code nonagrid_draw_svg(const char* puzzle, const nonagrid_options* options,
                                nonagrid_text* svg, nonagrid_error* error) {
  return guarded(error, [&] {
    const Record record = read_record(puzzle, or_default(options));
    copy_out(draw_svg(*record.position, {.symbols = record.symbols}), required(svg, "svg"));
  });
}

}  // extern "C"
}  // namespace nonagrid::c
