// Every thread does the same: read a parcel, work on it, and write whatever has become due. No
// thread is set aside for input or output, so a parcel is usually written from the cache it was
// read into, and a thread that waits for input holds back no result.
#include "nonagrid/pipeline.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "nonagrid/parallel.hpp"

namespace nonagrid {
namespace {

// Long enough to hide the locks and system calls, short enough to share out a file's last items.
constexpr std::chrono::duration<double> kParcelTime = std::chrono::milliseconds(4);
constexpr std::size_t kParcelGrowth = 8;
// Lets the other threads run ahead of one slow item.
constexpr std::size_t kSpareParcels = 32;

class Pipeline {
 public:
  Pipeline(const std::function<std::unique_ptr<Parcel>()>& make_parcel,
           const PipelineOptions& options)
      : make_parcel_(make_parcel),
        threads_(thread_count(options.threads)),
        most_items_(std::max<std::size_t>(options.most_items, 1)) {}

  void run() {
    serve();
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Slot {
    std::unique_ptr<Parcel> parcel;
    std::size_t items = 0;
    bool done = false;
    std::exception_ptr failure;
  };
  // Unwinds a parcel whose turn will never come.
  struct Abandoned {};

  void serve() {
    Slot* last = nullptr;
    while (Slot* slot = read_next(last)) {
      const auto start = std::chrono::steady_clock::now();
      if (slot->items > 0) attempt(*slot, [&] { slot->parcel->work([&] { write_early(*slot); }); });
      finish(*slot, std::chrono::steady_clock::now() - start);
      last = slot;
    }
  }

  // The end of the stream, and a failure to read, take their places in the order as empty slots.
  Slot* read_next(const Slot* last) {
    const std::lock_guard one_reader(reading_);
    if (ended_) return nullptr;
    std::unique_lock lock(state_);
    changed_.wait(lock, [&] { return failure_ || queue_.size() < threads_ + kSpareParcels; });
    ended_ = failure_ != nullptr;
    if (ended_) return nullptr;
    Slot& slot = take_slot(last);
    const std::size_t wanted = wanted_;
    lock.unlock();

    Parcel::Intake intake;
    attempt(slot, [&] {
      if (!slot.parcel) slot.parcel = make_parcel_();
      intake = slot.parcel->read(wanted);
    });
    slot.items = intake.items;
    ended_ = intake.items == 0;
    if (!ended_ && intake.more) add_helper();
    return &slot;
  }

  // Prefers the slot that this thread had last, whose buffers are in its core's cache.
  Slot& take_slot(const Slot* last) {
    if (idle_.empty()) idle_.push_back(&slots_.emplace_back());
    if (const auto own = std::find(idle_.begin(), idle_.end(), last); own != idle_.end()) {
      std::swap(*own, idle_.back());
    }
    Slot& slot = *queue_.emplace_back(idle_.back());
    idle_.pop_back();
    slot.done = false;
    return slot;
  }

  void add_helper() {
    if (helpers_.size() + 1 >= threads_) return;
    try {
      helpers_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      threads_ = helpers_.size() + 1;  // The system allows no more; these will do the work.
    }
  }

  void write_early(Slot& slot) {
    std::unique_lock lock(state_);
    changed_.wait(lock, [&] { return failure_ || queue_.front() == &slot; });
    if (failure_) throw Abandoned{};
    lock.unlock();
    slot.parcel->write();
  }

  void finish(Slot& slot, std::chrono::duration<double> taken) {
    std::unique_lock lock(state_);
    const double growth = std::min<double>(kParcelGrowth, kParcelTime / taken);
    wanted_ = std::clamp<std::size_t>(growth * slot.items, 1, most_items_);
    slot.done = true;
    // A slot stays at the front while it is written, so only one thread gets past this point.
    if (failure_ || queue_.front() != &slot) return;
    while (!failure_ && !queue_.empty() && queue_.front()->done) {
      Slot& due = *queue_.front();
      lock.unlock();
      if (due.items > 0 && !due.failure) attempt(due, [&] { due.parcel->write(); });
      lock.lock();
      failure_ = due.failure;
      queue_.pop_front();
      idle_.push_back(&due);
      changed_.notify_all();
    }
  }

  template <class Step>
  static void attempt(Slot& slot, const Step& step) {
    try {
      step();
    } catch (...) {
      slot.failure = std::current_exception();
    }
  }

  const std::function<std::unique_ptr<Parcel>()>& make_parcel_;

  std::mutex reading_;  // Guards the next three.
  std::size_t threads_;
  std::vector<std::thread> helpers_;
  bool ended_ = false;

  std::mutex state_;  // Guards the rest.
  std::condition_variable changed_;
  std::deque<Slot> slots_;
  std::deque<Slot*> queue_;  // In stream order, from reading until written.
  std::vector<Slot*> idle_;
  std::size_t most_items_;
  std::size_t wanted_ = 1;
  std::exception_ptr failure_;
};

}  // namespace

void run_pipeline(const std::function<std::unique_ptr<Parcel>()>& make_parcel,
                  const PipelineOptions& options) {
  Pipeline(make_parcel, options).run();
}

}  // namespace nonagrid
