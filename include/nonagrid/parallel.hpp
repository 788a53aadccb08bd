#pragma once

#include <cstddef>
#include <functional>

namespace nonagrid {

/// `requested` if it is positive, else the number of cores that this process may use.
int thread_count(int requested = 0);

/// Calls `work` for each index below `count`, on up to `thread_count(threads)` threads, of which
/// the caller's is one. If a call throws, no more begin and the exception is passed on.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace nonagrid
