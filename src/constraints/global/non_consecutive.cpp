// Neighbours are never consecutive.
#include "constraints/global/grid_wide.hpp"

namespace nonagrid::kinds {

struct NonConsecutive : NeighbourBan {
  NonConsecutive()
      : NeighbourBan({.name = "non-consecutive",
                      .order = 6,
                      .iss = {"AntiConsecutive"},
                      .switches = {{"non-consecutive"}},
                      .legend = "Cells that share an edge never hold consecutive digits."}) {}

  std::string fault(const Placed&, int low, int high) const override {
    return high == low + 1 ? "hold consecutive digits" : "";
  }
  bool allows(const Placed&, int a, int b) const override { return std::abs(a - b) != 1; }
};

void register_non_consecutive(Registry& registry) { registry.add<NonConsecutive>(); }

}  // namespace nonagrid::kinds
