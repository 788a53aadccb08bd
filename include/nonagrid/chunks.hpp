#pragma once

#include <algorithm>
#include <cstddef>

#include "nonagrid/parallel.hpp"

namespace nonagrid {

/// The fewest puzzles for which `solve_many` and its like run at full speed.
inline constexpr std::size_t kBulkGrain = 512;

/// Shares `count` items among threads, as `parallel_for` does, by calling `work(first, size)` on
/// consecutive chunks of them. Each `first` is a multiple of `grain`.
template <class Work>
void parallel_chunks(std::size_t count, std::size_t grain, int threads, const Work& work) {
  constexpr std::size_t kChunksPerThread = 8;  // so that the threads end at about the same time
  constexpr std::size_t kMostGrains = 64;
  const std::size_t workers = count > grain ? thread_count(threads) : 1;
  const std::size_t grains =
      workers == 1 ? kMostGrains : count / grain / workers / kChunksPerThread;
  const std::size_t size = grain * std::clamp<std::size_t>(grains, 1, kMostGrains);
  parallel_for((count + size - 1) / size, threads, [&](std::size_t chunk) {
    work(chunk * size, std::min(size, count - chunk * size));
  });
}

}  // namespace nonagrid
