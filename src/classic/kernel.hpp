#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "core/deadline.hpp"
#include "nonagrid/grid.hpp"
#include "solve/solvable.hpp"

namespace nonagrid::classic {

struct Kernel {
  std::string_view name;
  std::uint64_t (*search)(const CandidateMasks&, std::uint64_t limit, bool in_order, Deadline&,
                          const std::function<void(const Cells&)>&);
};

const Kernel& kernel();

}  // namespace nonagrid::classic
