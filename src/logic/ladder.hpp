// The techniques in the order in which they are tried.
#pragma once

#include <span>

#include "logic/search.hpp"

namespace nonagrid::logic {

struct Rung {
  // The techniques that it can find are these two, and any between them.
  Technique first;
  Technique last;
  void (*find)(Search&);
  // The least difficulty of its moves, if that is not `first`'s own.
  int tenths = 0;

  int least_difficulty() const { return tenths != 0 ? tenths : base_difficulty(first).tenths; }
  bool finds(Technique technique) const { return first <= technique && technique <= last; }
};

// Their least difficulties never fall. The rating skips those that are not rated.
std::span<const Rung> ladder();

}  // namespace nonagrid::logic
