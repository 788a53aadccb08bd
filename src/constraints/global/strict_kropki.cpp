// With no dot between them, neighbours are not consecutive (value 1) or in the ratio 1:2 (value 2).
#include "constraints/global/grid_wide.hpp"

namespace nonagrid::kinds {

struct StrictKropki : NeighbourBan {
  static constexpr int kWhite = 1, kBlack = 2;

  // The names of the two halves are our own additions to Interactive Sudoku Solver's.
  StrictKropki()
      : NeighbourBan({.name = "strict Kropki",
                      .order = 7,
                      .iss = {"StrictKropki", "StrictWhiteDot", "StrictBlackDot"},
                      .fpuzzles = {"nonconsecutive", "negative ratio"},
                      .switches = {{"strict-kropki", {kWhite, kBlack}}},
                      .form = {.value_count = {1, 2}, .value = {kWhite, kBlack}}}) {}

  std::vector<KindName> exemptions() const override { return {"white dot", "black dot"}; }
  std::string fault(const Placed& rule, int low, int high) const override {
    if (high == low + 1 && rule.has_value(kWhite)) return "hold consecutive digits";
    if (high != 2 * low || !rule.has_value(kBlack)) return {};
    return "hold a digit and its double, with no dot between them";
  }
  bool allows(const Placed& rule, int a, int b) const override {
    return !(rule.has_value(kWhite) && std::abs(a - b) == 1) &&
           !(rule.has_value(kBlack) && (a == 2 * b || b == 2 * a));
  }

  void read_iss(const IssItem& item, Rules& rules) const override {
    item.require_arguments(0, 0);
    if (item.name != "StrictBlackDot") rules.add({*this, {}, {kWhite}});
    if (item.name != "StrictWhiteDot") rules.add({*this, {}, {kBlack}});
  }
  void write_iss(const Placed& rule, IssWriter& out) const override {
    if (rule.values.size() == 2) return out.add_second("StrictKropki");
    out.start(rule.has_value(kWhite) ? "StrictWhiteDot" : "StrictBlackDot");
  }
  // In f-puzzles a dot lifts "nonconsecutive", and a negative ratio is that of the puzzle's own
  // dots.
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    const bool is_white = item.key == "nonconsecutive";
    bool has_dots = false;
    for (const Constraint& other : rules.constraints) {
      has_dots |= other.kind == "white dot" || other.kind == "black dot";
      if (!is_white && other.kind == "black dot" && !other.values.empty() && other.values[0] != 2) {
        throw Error("unsupported constraint: negative ratios other than 2");
      }
    }
    if (is_white && !has_dots) return rules.add({"non-consecutive"});
    rules.add({*this, {}, {is_white ? kWhite : kBlack}});
  }

  static std::string for_each_colour(const Placed& rule, std::string white, std::string_view joint,
                                     const std::string& black) {
    if (rule.values.size() == 2) return white.append(joint).append(black);
    return rule.has_value(kWhite) ? white : black;
  }
  std::string legend(const Placed& rule) const override {
    return for_each_colour(rule, "Neighbours with no dot between them are not consecutive.", " ",
                           "Of neighbours with no dot between them, neither is twice the other.");
  }
  std::string label(const Placed& rule) const override {
    return for_each_colour(rule, "all white dots given", ", ", "all black dots given");
  }
};

void register_strict_kropki(Registry& registry) { registry.add<StrictKropki>(); }

}  // namespace nonagrid::kinds
