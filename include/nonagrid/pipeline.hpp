// Works through a stream of any length on all cores, in bounded memory, and keeps its order.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace nonagrid {

/// A few consecutive items of a stream, and their results. A parcel is read, worked on and written,
/// and then used again, so that its buffers stay allocated and in the cache.
class Parcel {
 public:
  struct Intake {
    /// How many items were taken; 0 ends the stream.
    std::size_t items = 0;
    /// More items are at hand, so another thread would find work.
    bool more = false;
  };

  virtual ~Parcel() = default;

  /// Takes the next items, about `wanted` of them. One parcel reads at a time.
  virtual Intake read(std::size_t wanted) = 0;

  /// Many parcels work at once. One whose results outgrow its memory calls `write_early`, which
  /// waits until all earlier parcels are written and then calls `write`.
  virtual void work(const std::function<void()>& write_early) = 0;

  /// Hands on the results made since the last call. One parcel writes at a time, in stream order.
  virtual void write() = 0;
};

struct PipelineOptions {
  /// 0 means all available. The caller's thread is one, and the others start only when there is
  /// work for them.
  int threads = 0;
  /// Parcels start with one item, and grow towards this many for as long as they are done quickly.
  std::size_t most_items = 1024;
};

/// Runs the stream to its end, through a few parcels for each thread. If a parcel throws, the
/// parcels before it are still written, none after it is, and the exception is passed on.
void run_pipeline(const std::function<std::unique_ptr<Parcel>()>& make_parcel,
                  const PipelineOptions& options = {});

}  // namespace nonagrid
