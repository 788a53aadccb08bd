#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "nonagrid/digits.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::symmetry {

// Digits index tables here, so a stray one must not get in.
template <std::size_t Size>
void require_digits_up_to(int side, std::span<const Digit, Size> digits) {
  Digit highest = 0;
  for (const Digit digit : digits) highest = std::max(highest, digit);
  if (highest > side) {
    throw Error(fmt::format("a cell holds {}, but the digits end at {}", highest, side));
  }
}

}  // namespace nonagrid::symmetry
