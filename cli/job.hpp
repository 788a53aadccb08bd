// A job answers one puzzle. `run_job` does the rest: reading, threads, order, formats, records
// that are not puzzles, messages, progress, the summary, -o and the exit code.
#pragma once

#include "command.hpp"
#include "item.hpp"
#include "plan.hpp"
#include "reply.hpp"

namespace nonagrid::cli {

/// Its functions are called on many threads at once.
class Job {
 public:
  virtual ~Job() = default;

  /// An `Error` makes the puzzle `malformed`, with that message. A `Failure` ends the run.
  virtual void answer(const Item& item, Reply& reply) const = 0;

  /// Override this to use one of the library's calls for many puzzles.
  virtual void answer_all(const Items& items, Reply& reply) const {
    for (std::size_t i = 0; i < items.size; i++) {
      reply.to(i, [&](const Item& item) { answer(item, reply); });
    }
  }
};

Exit run_job(const Job& job, const Plan& plan, const Settings& settings);

}  // namespace nonagrid::cli
