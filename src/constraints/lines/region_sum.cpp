// The same sum on each pass through a box or jigsaw region.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct RegionSumLine : Line {
  RegionSumLine()
      : Line({.name = "region-sum line",
              .order = 27,
              .iss = {"RegionSumLine"},
              .fpuzzles = {"regionsumline"},
              .legend = "A dashed blue line has the same sum on each pass through a box.",
              .statement = "Along {cells}, each pass through a box has one sum."},
             {Layer::narrow_line,
              {.name = "region-sum", .stroke = 0x8cc6f0, .width = 12, .round = true, .dash = 18}}) {
  }

  std::string_view defect(const Placed& line) const override {
    const auto has_region = [&](Cell cell) { return line.layout.region_of(cell) >= 0; };
    return std::ranges::all_of(line.cells, has_region) ? "" : "needs a grid with boxes or regions";
  }

  bool holds(DigitsOnCells digits, const Placed& line) const override {
    const auto region_at = [&](std::size_t i) { return line.layout.region_of(line.cells[i]); };
    Reach common(digits, line);
    common.least = 0;
    for (std::size_t start = 0, end = 0; start < digits.size(); start = end) {
      while (end < digits.size() && region_at(end) == region_at(start)) end++;
      if (!common.narrow_to({digits.subspan(start, end - start), line})) return false;
    }
    return true;
  }
  void lower(const Placed& line, Primitives& out) const override {
    std::vector<std::vector<Cell>> passes;
    int region = Layout::kNoRegion;
    for (const Cell cell : line.cells) {
      if (line.layout.region_of(cell) != region) passes.emplace_back();
      region = line.layout.region_of(cell);
      passes.back().push_back(cell);
    }
    // The shortest pass limits the sum from above, and the longest from below.
    std::ranges::stable_sort(passes, {}, &std::vector<Cell>::size);
    for (std::size_t i = 1; i < passes.size(); i++) {
      out.add_sum(passes[i], 0, passes[0]);
      if (i > 1) out.add_sum(passes[i], 0, passes[i - 1]);
    }
  }
};

void register_region_sum(Registry& registry) { registry.add<RegionSumLine>(); }

}  // namespace nonagrid::kinds
