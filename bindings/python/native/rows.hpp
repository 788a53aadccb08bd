// A view of Python's `Grids`, for threads that do not hold the GIL.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

#include "interrupt.hpp"
#include "nonagrid/chunks.hpp"
#include "options.hpp"
#include "sheet.hpp"

namespace nonagrid::python {

// Calls `work(first, size, budget)` on chunks of `count` rows, in parallel and without the GIL.
template <class Work>
void share_rows(std::size_t count, std::size_t grain, const api::Options& options,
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

// Plain rows lie in one array. Each of the others is a `Sheet`, or holds no puzzle.
class Rows {
 public:
  explicit Rows(nb::handle grids);

  std::size_t size() const { return cells_.size(); }
  // Nothing if the row holds no puzzle.
  std::optional<Sheet> at(std::size_t row) const;

  // Calls `plain(first, cells, budget)` for runs of plain rows, and `other(row, sheet, budget)`
  // for each other puzzle.
  template <class Plain, class Other>
  void share(std::size_t grain, const api::Options& options, const Plain& plain,
             const Other& other) const {
    const auto work = [&](std::size_t first, std::size_t count, const Budget& budget) {
      const std::size_t end = first + count;
      for (auto next = others_.lower_bound(first); !is_cancelled(budget); ++next) {
        const std::size_t stop = next == others_.end() ? end : std::min(next->first, end);
        if (first < stop) plain(first, cells_.part(first, stop - first), budget);
        if (stop == end) break;
        try {
          if (next->second != nullptr) other(stop, *next->second, budget);
        } catch (const Error& error) {
          throw Error(in_row(stop, error.what()));
        }
        first = stop + 1;
      }
    };
    // A variant can take as long as thousands of plain rows.
    share_rows(size(), sheet_count_ * grain > size() ? 1 : grain, options, work);
  }

  // Calls `each(row, sheet, budget)` for every puzzle.
  template <class Each>
  void share_singly(std::size_t grain, const api::Options& options, const Each& each) const {
    const auto plain = [&](std::size_t first, std::span<const Cells> run, const Budget& budget) {
      Sheet sheet;
      for (std::size_t i = 0; i < run.size() && !is_cancelled(budget); i++) {
        sheet.position.puzzle.clues.cells() = run[i];
        each(first + i, sheet, budget);
      }
    };
    share(grain, options, plain, each);
  }

  static std::string in_row(std::size_t row, const char* message);

 private:
  friend class NewSheets;

  Array<const Cells> cells_;
  nb::dict owners_;  // keeps the sheets alive
  std::map<std::size_t, const Sheet*> others_;
  std::size_t sheet_count_ = 0;
};

// A result for each row that is not plain. Threads may set different rows at once.
class NewSheets {
 public:
  explicit NewSheets(const Rows& rows);

  void set(std::size_t row, Sheet sheet) {
    sheets_.at(row) = std::make_unique<Sheet>(std::move(sheet));
  }
  // By row, with None for those not set.
  nb::dict take();

 private:
  std::map<std::size_t, std::unique_ptr<Sheet>> sheets_;
};

}  // namespace nonagrid::python
