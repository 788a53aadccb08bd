#pragma once

#include <map>
#include <vector>

#include "nonagrid/layout.hpp"

namespace nonagrid {

// Each cell's box, numbered as `number_regions` would.
inline std::vector<int> box_regions(Shape shape) {
  std::vector<int> regions(shape.cell_count());
  for (Cell cell = 0; cell < shape.cell_count(); cell++) regions[cell] = shape.box_of(cell);
  return regions;
}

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
