// The calls that take one puzzle, and `call`, which runs any operation. The others have results of
// a fixed shape and use the library directly: most take less time than starting an operation does.
#include "interrupt.hpp"
#include "module.hpp"
#include "nonagrid/equivalence.hpp"
#include "nonagrid/progress.hpp"
#include "nonagrid/score.hpp"
#include "nonagrid/write.hpp"
#include "options.hpp"
#include "results.hpp"

namespace nonagrid::python {
namespace {

// Python's `Solution`. Making a `Grid` takes about as long as solving, so it waits to be asked.
struct PySolution {
  nb::object source;  // a str of 81 cells, or a `Grid`
  Solution solution;

  nb::object grid() const {
    return solution.grid ? nb::cast(py_grid_of(source).filled_with(*solution.grid)) : nb::none();
  }

  nb::object line() const {
    if (!solution.grid) return nb::none();
    if (nb::isinstance<nb::str>(source)) return nb::cast(to_line(*solution.grid));
    return nb::cast(to_line(*solution.grid, nb::cast<const PyGrid&>(source).symbols));
  }

  std::string unapplied_rules() const { return py_grid_of(source).puzzle().unapplied_rules; }

  nb::tuple fields() const { return nb::make_tuple(to_string(solution.status), grid()); }

  std::string svg() const {
    const PyGrid given = py_grid_of(source);
    Position position{given.puzzle()};
    if (solution.grid) position = with_progress(given.puzzle(), {{*solution.grid}});
    return PyGrid{position, given.symbols}.svg();
  }

  nb::tuple state() const {
    return nb::make_tuple(source, static_cast<int>(solution.status), grid());
  }

  static void restore(PySolution* solved, const nb::tuple& state) {
    Solution solution{static_cast<Status>(nb::cast<int>(state[1]))};
    if (!state[2].is_none()) solution.grid = py_grid_of(state[2]).puzzle().clues;
    new (solved) PySolution{state[0], solution};
  }
};

bool read_flat_puzzle(nb::handle source, Puzzle& puzzle) {
  return nb::isinstance<nb::str>(source) && read_cells(*as_text(source), puzzle.clues.cells());
}

Budget budget_of(nb::handle timeout) {
  if (timeout.is_none()) return {};
  return {std::chrono::duration<double>(positive_number(timeout, "timeout"))};
}

// This and `count_one` keep the GIL to find a few solutions of a flat grid. That ends within about
// a millisecond, and mostly sooner than the GIL can be released and Ctrl-C watched for.
PySolution solve_one(nb::handle source, nb::handle any, nb::handle timeout) {
  const SolveOptions options{static_cast<bool>(nb::bool_(any)), budget_of(timeout)};
  if (Puzzle puzzle; read_flat_puzzle(source, puzzle)) {
    return {nb::borrow(source), solve(puzzle, options)};
  }
  const nb::object grid = nb::cast(py_grid_of(source));
  const PyGrid& given = nb::cast<const PyGrid&>(grid);
  if (given.is_flat()) return {grid, solve(given.puzzle(), options)};
  return {grid, result_released(options.budget, [&](const Budget& budget) {
            return solve(given.puzzle(), {options.any, budget});
          })};
}

nb::object count_one(nb::handle source, nb::handle limit, nb::handle timeout, nb::handle threads) {
  constexpr std::uint64_t kFew = 8;
  const CountOptions options{limit.is_none() ? kNoLimit : whole_number(limit, "limit", 1),
                             budget_of(timeout), threads_in(threads)};
  if (Puzzle puzzle; read_flat_puzzle(source, puzzle)) {
    const Count few = count(puzzle, {std::min(options.limit, kFew), options.budget});
    if (!few.at_limit || options.limit <= kFew) return to_python(few);
  }
  const PyGrid given = py_grid_of(source);
  const auto work = [&](const Budget& budget) {
    return count(given.puzzle(), {options.limit, budget, options.threads});
  };
  return with_unapplied_rules(given, to_python(result_released(options.budget, work)));
}

nb::object check_one(nb::handle source) {
  const PyGrid given = py_grid_of(source);
  return with_unapplied_rules(
      given, to_python(check(given.puzzle(), given.position.digits()), given.puzzle().shape()));
}

std::string_view judge_one(nb::handle source, nb::handle answer) {
  const PyGrid given = py_grid_of(source);
  const std::optional<std::string_view> text = as_text(answer);
  return to_string(text ? judge(given.puzzle(), *text, given.symbols)
                        : judge(given.puzzle(), py_grid_of(answer).position.digits()));
}

nb::object rate_one(nb::handle source, nb::handle timeout) {
  const PyGrid given = py_grid_of(source);
  const auto work = [&](const Budget& budget) { return rate(given.puzzle(), {.budget = budget}); };
  return with_unapplied_rules(given, to_python(result_released(budget_of(timeout), work)));
}

nb::object explain_one(nb::handle source, nb::handle timeout) {
  const PyGrid given = py_grid_of(source);
  const auto work = [&](const Budget& budget) { return explain(given.puzzle(), budget); };
  return with_unapplied_rules(given, to_python(result_released(budget_of(timeout), work)));
}

nb::object hint_one(nb::handle source, nb::handle progress, nb::handle keywords) {
  const HintOptions options = api::hint_options(options_for("hint", keywords));
  PyGrid given = py_grid_of(source);
  if (!progress.is_none())
    given.position = with_progress(given.puzzle(), py_grid_of(progress).position);
  const auto work = [&](const Budget& budget) {
    return hint(given.position, {options.depth, budget});
  };
  return with_unapplied_rules(given,
                              to_python(result_released(options.budget, work), options.depth));
}

nb::tuple generate_one(nb::handle seed, nb::handle index, nb::handle recipe) {
  GenerateOptions options = api::generate_options(options_for("generate", recipe));
  options.seed = whole_number(seed, "seed");
  const std::uint64_t number = whole_number(index, "index");
  const Generated made = result_released(options.budget, [&](const Budget& budget) {
    options.budget = budget;
    return generate(options, number);
  });
  return nb::make_tuple(to_string(made.outcome),
                        PyGrid{{made.puzzle}, default_symbols(options.shape.side())});
}

nb::object minimize_one(nb::handle source, nb::handle keywords) {
  const MinimizeOptions options = api::minimize_options(options_for("minimize", keywords));
  const PyGrid given = py_grid_of(source);
  const auto [status, puzzle] = result_released(options.budget, [&](const Budget& budget) {
    return minimize(given.puzzle(), {options.seed, options.symmetry, budget});
  });
  return with_unapplied_rules(given, to_python(status, {{puzzle}, given.symbols}));
}

PyGrid canonical_one(nb::handle source) { return {{{canonical(py_grid_of(source).puzzle())}}}; }

PyGrid shuffle_one(nb::handle source, nb::handle seed, nb::handle index) {
  const PyGrid given = py_grid_of(source);
  const Transformation transform(whole_number(seed, "seed"), whole_number(index, "index"),
                                 given.puzzle().shape());
  return {{transform(given.puzzle())}, given.symbols};
}

// Gives JSON. Text may hold any number of puzzles.
std::string call_operation(nb::handle name, nb::handle source, nb::handle keywords) {
  api::Options options = options_for(text_of(name, "operation"), keywords);
  if (source.is_none() == options.operation().takes_puzzles) {
    raise_type_error(text_of(name, "operation") +
                     (source.is_none() ? " needs a puzzle" : " takes no puzzle"));
  }
  const std::optional<std::string_view> text = source.is_none() ? "" : as_text(source);
  Record record;
  if (nb::isinstance<nb::dict>(source)) {
    record = api::inspected_record(json_of(source), api::read_options(options));
  } else if (!text) {
    const auto keyword = [&](const char* key) { return keywords.attr("get")(key); };
    PyGrid given =
        py_grid_of(source, read_options_for(keyword("rules"), keyword("box"), keyword("symbols")));
    record = {.position = std::move(given.position), .symbols = std::move(given.symbols)};
  }
  return result_released({}, [&](const Budget& budget) {
    options.cancel = budget.cancel;
    return text ? api::call(options, *text) : api::call(options, record);
  });
}

void bind_solution(nb::module_& module) {
  nb::class_<PySolution>(module, "Solution", "What `solve` found. It unpacks as `status, grid`.")
      .def_prop_ro(
          "status", [](const PySolution& solved) { return to_string(solved.solution.status); },
          "Such as 'unique'.")
      .def_prop_ro("grid", &PySolution::grid, "The solution, or None if there is none.")
      .def_prop_ro("line", &PySolution::line, "Its cells as one line, without the rules, or None.")
      .def_prop_ro("unapplied_rules", &PySolution::unapplied_rules, "Those of the puzzle.")
      .def("_repr_svg_", &PySolution::svg)
      .def("__iter__", [](const PySolution& solved) { return nb::iter(solved.fields()); })
      .def("__repr__",
           [](const PySolution& solved) {
             return nb::str("Solution(status={!r}, grid={!r})").format(*solved.fields());
           })
      .def(
          "__eq__",
          [](const PySolution& a, const PySolution& b) { return a.fields().equal(b.fields()); },
          nb::is_operator())
      .def("__hash__", [](const PySolution& solved) { return nb::hash(solved.fields()); })
      .def("__getstate__", &PySolution::state)
      .def("__setstate__", &PySolution::restore);
}

}  // namespace

void bind_single_calls(nb::module_& module) {
  bind_solution(module);
  define(module, "call", call_operation);
  define(module, "solve", solve_one);
  define(module, "count", count_one);
  define(module, "check", check_one);
  define(module, "judge", judge_one);
  define(module, "rate", rate_one);
  define(module, "explain", explain_one);
  define(module, "hint", hint_one);
  define(module, "generate", generate_one);
  define(module, "minimize", minimize_one);
  define(module, "canonical", canonical_one);
  define(module, "shuffle", shuffle_one);
}

}  // namespace nonagrid::python
