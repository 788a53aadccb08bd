#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace nonagrid {

/// How long a search may run, for each puzzle. When it runs out, the status is `timeout`.
struct Budget {
  std::optional<std::chrono::duration<double>> time = {};
  /// Another thread, or a signal handler, may set this to end the search early.
  const std::atomic<bool>* cancel = nullptr;
};

}  // namespace nonagrid
