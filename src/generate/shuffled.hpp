#pragma once

#include <numeric>
#include <vector>

#include "support/random.hpp"

namespace nonagrid::generation {

// 0 to `count` - 1, in a random order.
inline std::vector<int> shuffled_numbers(int count, Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  return numbers;
}

}  // namespace nonagrid::generation
