// Neighbours add up to 5 or 10 only across a V or an X.
#include "constraints/global/grid_wide.hpp"

namespace nonagrid::kinds {

struct StrictXv : NeighbourBan {
  StrictXv()
      : NeighbourBan(
            {.name = "strict XV",
             .order = 8,
             .iss = {"StrictXV"},
             .fpuzzles = {"negative xv"},
             .switches = {{"strict-xv"}},
             .legend = "Neighbours with no X or V between them add up to neither 5 nor 10."}) {}

  std::vector<KindName> exemptions() const override { return {"X", "V"}; }
  std::string fault(const Placed&, int low, int high) const override {
    if (low + high != 5 && low + high != 10) return {};
    return fmt::format("add up to {}, with no V or X between them", low + high);
  }
  bool allows(const Placed&, int a, int b) const override { return a != 5 - b && a != 10 - b; }

  std::string label(const Placed&) const override { return "all Xs and Vs given"; }
};

void register_strict_xv(Registry& registry) { registry.add<StrictXv>(); }

}  // namespace nonagrid::kinds
