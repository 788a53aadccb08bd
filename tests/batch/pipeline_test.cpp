#include "nonagrid/pipeline.hpp"

#include <gtest/gtest.h>

#include <future>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

namespace nonagrid {
namespace {

// The numbers below `length`. Each passes through the three hooks.
struct NumberStream {
  int length = 0;
  std::function<void(int)> on_read = [](int) {};
  std::function<void(int)> on_work = [](int) {};
  std::function<void(int)> on_write = [](int) {};
  bool writes_early = false;
  bool more_at_hand = true;

  int next = 0;
  int parcels = 0;
  std::vector<int> written = {};

  void run(int threads, std::size_t most_items = 16);
};

class NumberParcel : public Parcel {
 public:
  explicit NumberParcel(NumberStream& stream) : stream_(stream) { stream.parcels++; }

  Intake read(std::size_t wanted) override {
    taken_.clear();
    while (taken_.size() < wanted && stream_.next < stream_.length) {
      stream_.on_read(stream_.next);
      taken_.push_back(stream_.next++);
    }
    return {taken_.size(), stream_.more_at_hand};
  }
  void work(const std::function<void()>& write_early) override {
    for (const int number : taken_) {
      stream_.on_work(number);
      results_.push_back(number);
      if (stream_.writes_early && number % 3 == 0) write_early();
    }
  }
  void write() override {
    for (const int number : results_) {
      stream_.on_write(number);
      stream_.written.push_back(number);
    }
    results_.clear();
  }

 private:
  NumberStream& stream_;
  std::vector<int> taken_, results_;
};

void NumberStream::run(int threads, std::size_t most_items) {
  run_pipeline([&] { return std::make_unique<NumberParcel>(*this); }, {threads, most_items});
}

std::vector<int> numbers_below(int end) {
  std::vector<int> numbers(end);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

bool arrives(std::promise<void>& event) {
  return event.get_future().wait_for(std::chrono::seconds(30)) == std::future_status::ready;
}

TEST(Pipeline, KeepsTheOrderInFewParcels) {
  for (const int threads : {1, 2, 7}) {
    for (const int length : {0, 1, 3000}) {
      for (const bool writes_early : {false, true}) {
        NumberStream stream{.length = length, .writes_early = writes_early};
        stream.on_work = [](int number) {
          if (number % 500 == 1) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        };
        stream.run(threads);
        EXPECT_EQ(stream.written, numbers_below(length));
        EXPECT_LE(stream.parcels, threads == 1 ? 1 : threads + 32);
      }
    }
  }
}

TEST(Pipeline, StartsNoThreadUnlessThereIsWorkForIt) {
  NumberStream stream{.length = 100, .more_at_hand = false};
  stream.on_work = [own = std::this_thread::get_id()](int) {
    EXPECT_EQ(std::this_thread::get_id(), own);
  };
  stream.run(4);
}

TEST(Pipeline, SharesOutEvenTwoItems) {
  std::promise<void> second_done;
  NumberStream stream{.length = 2};
  stream.on_work = [&](int number) {
    if (number == 1) return second_done.set_value();
    EXPECT_TRUE(arrives(second_done));
  };
  stream.run(2);
}

TEST(Pipeline, WritesWhileAReadWaits) {
  std::promise<void> first_written;
  NumberStream stream{.length = 2};
  stream.on_read = [&](int number) { EXPECT_TRUE(number == 0 || arrives(first_written)); };
  stream.on_write = [&](int number) {
    if (number == 0) first_written.set_value();
  };
  stream.run(2);
}

TEST(Pipeline, WritesExactlyWhatPrecedesAFailure) {
  for (const auto stage :
       {&NumberStream::on_read, &NumberStream::on_work, &NumberStream::on_write}) {
    for (const bool writes_early : {false, true}) {
      NumberStream stream{.length = 1000, .writes_early = writes_early};
      stream.*stage = [](int number) {
        if (number == 200) throw std::length_error("first");
        if (number > 200) throw std::range_error("later");
      };
      EXPECT_THROW(stream.run(4, 1), std::length_error);
      EXPECT_EQ(stream.written, numbers_below(200));
    }
  }
}

}  // namespace
}  // namespace nonagrid
