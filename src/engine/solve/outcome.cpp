#include "engine/solve/outcome.hpp"

#include "nonagrid/check.hpp"

namespace nonagrid {

std::optional<Status> find_fault(const Puzzle& puzzle) {
  if (!find_defect(puzzle).empty()) return Status::malformed;
  if (check(puzzle).progress == Progress::conflict) return Status::conflict;
  return std::nullopt;
}

}  // namespace nonagrid
