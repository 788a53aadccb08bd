// Long work, without the GIL and under Ctrl-C.
#pragma once

#include <atomic>

#include "nonagrid/budget.hpp"
#include "values.hpp"

namespace nonagrid::python {

// Python's handler for SIGINT only makes a note for the interpreter. While one of these lives on
// the main thread, the signal also raises a flag that searches watch.
class InterruptWatch {
 public:
  // Asks Python which thread that is.
  static void prepare();

  // First runs Python's handlers for any signal that has come, and throws what they raise.
  InterruptWatch();
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;
  ~InterruptWatch();

  const std::atomic<bool>* flag() const { return flag_; }

 private:
  const std::atomic<bool>* flag_ = nullptr;
};

inline bool is_cancelled(const Budget& budget) {
  return budget.cancel != nullptr && *budget.cancel;
}

// Calls `work(budget)` without the GIL. If Ctrl-C cuts it short, but the program has a handler that
// raises nothing, it is called again.
template <class Work>
void run_released(Budget budget, const Work& work) {
  for (bool finished = false; !finished;) {
    const InterruptWatch watch;
    const nb::gil_scoped_release released;
    budget.cancel = watch.flag();
    work(budget);
    finished = !is_cancelled(budget);
  }
}

template <class Work>
auto result_released(const Budget& budget, const Work& work) {
  decltype(work(budget)) result{};
  run_released(budget, [&](const Budget& watched) { result = work(watched); });
  return result;
}

}  // namespace nonagrid::python
