#pragma once

#include <cstdint>
#include <iterator>
#include <numeric>
#include <utility>
#include <vector>

namespace nonagrid {

// SplitMix64 (Steele, Lea and Flood). Unlike the standard library's distributions and shuffle, it
// gives the same numbers on every platform.
class Random {
 public:
  // Each item of a job has its own stream, so it does not matter which thread or machine makes it.
  explicit Random(std::uint64_t seed, std::uint64_t item = 0) : state_(mix(mix(seed) + item)) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  // From 0 to bound - 1.
  int below(int bound) { return static_cast<int>((next() >> 32) * bound >> 32); }

  template <class Range>
  void shuffle(Range&& range) {
    using std::swap;
    for (int i = static_cast<int>(std::size(range)); i > 1; i--) {
      swap(range[i - 1], range[below(i)]);
    }
  }

  // 0 to count - 1, shuffled.
  std::vector<int> order_of(int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    shuffle(numbers);
    return numbers;
  }

 private:
  static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  std::uint64_t state_;
};

}  // namespace nonagrid
