#pragma once

#include <map>
#include <vector>

namespace nonagrid {

// Numbers regions from 0 in order of appearance, whatever their labels were.
inline std::vector<int> number_regions(const std::vector<int>& labels) {
  std::map<int, int> numbers;
  std::vector<int> regions;
  regions.reserve(labels.size());
  for (const int label : labels) {
    regions.push_back(numbers.try_emplace(label, numbers.size()).first->second);
  }
  return regions;
}

}  // namespace nonagrid
