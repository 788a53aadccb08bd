// A view of Python's `Grids`, for threads that do not hold the GIL.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "interrupt.hpp"
#include "nonagrid/chunks.hpp"
#include "options.hpp"
#include "py_grid.hpp"

namespace nonagrid::python {

// Calls `work(first, size, budget)` on chunks of `count` rows, in parallel and without the GIL.
template <class Work>
void in_parallel(std::size_t count, std::size_t grain, const api::Options& options,
                 const Work& work) {
  // After a Ctrl-C that the program chose to survive, finished chunks are not done again.
  std::vector<char> finished(count / grain + 1);
  run_released(api::budget_of(options), [&](const Budget& budget) {
    parallel_chunks(count, grain, api::threads_of(options),
                    [&](std::size_t first, std::size_t size) {
                      if (finished[first / grain] || is_cancelled(budget)) return;
                      work(first, size, budget);
                      finished[first / grain] = !is_cancelled(budget);
                    });
  });
}

// Flat rows, whose 81 digits are all there is to them, lie in one array. Each of the others is a
// `PyGrid`, or holds no puzzle.
class Rows {
 public:
  explicit Rows(nb::handle grids);

  std::size_t size() const { return cells_.size(); }
  // By row, with null for one that holds no puzzle.
  const std::map<std::size_t, const PyGrid*>& others() const { return others_; }
  // Nothing if the row holds no puzzle.
  std::optional<PyGrid> at(std::size_t row) const;

  // Calls `flat(first, cells, budget)` for runs of flat rows, and `other(row, given, budget)`
  // for each other puzzle.
  template <class Flat, class Other>
  void for_each_run(std::size_t grain, const api::Options& options, const Flat& flat,
                    const Other& other) const {
    const auto work = [&](std::size_t first, std::size_t count, const Budget& budget) {
      const std::size_t end = first + count;
      for (auto next = others_.lower_bound(first); !is_cancelled(budget); ++next) {
        const std::size_t stop = next == others_.end() ? end : std::min(next->first, end);
        if (first < stop) flat(first, cells_.part(first, stop - first), budget);
        if (stop == end) break;
        try {
          if (next->second != nullptr) other(stop, *next->second, budget);
        } catch (const Error& error) {
          throw Error(in_row(stop, error.what()));
        }
        first = stop + 1;
      }
    };
    // A variant can take as long as thousands of flat rows.
    in_parallel(size(), other_puzzles_ * grain > size() ? 1 : grain, options, work);
  }

  // Calls `each(row, given, budget)` for every puzzle.
  template <class Each>
  void for_each_puzzle(std::size_t grain, const api::Options& options, const Each& each) const {
    const auto flat = [&](std::size_t first, std::span<const Cells> run, const Budget& budget) {
      PyGrid given;
      for (std::size_t i = 0; i < run.size() && !is_cancelled(budget); i++) {
        given.position.puzzle.clues.cells() = run[i];
        each(first + i, given, budget);
      }
    };
    for_each_run(grain, options, flat, each);
  }

  static std::string in_row(std::size_t row, const char* message);

 private:
  Array<const Cells> cells_;
  nb::dict owners_;  // keeps those grids alive
  std::map<std::size_t, const PyGrid*> others_;
  std::size_t other_puzzles_ = 0;
};

}  // namespace nonagrid::python
