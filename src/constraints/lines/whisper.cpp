// Each digit differs from the next by at least the value.
#include "constraints/lines/line.hpp"

namespace nonagrid::kinds {

struct Whisper : Line {
  Whisper()
      : Line({.name = "whisper line",
              .order = 24,
              .iss = {"Whisper"},
              .fpuzzles = {"whispers"},
              .legend = "Neighbours on a green line differ by at least {values}.",
              .statement = "Along {cells}, neighbours differ by at least {values}.",
              .form = {.value_count = {1, 1}, .value = {0, kMaxSide}}},
             {Layer::medium_line,
              {.name = "whisper", .stroke = 0x86d19a, .width = 15, .round = true}}) {}

  bool holds(DigitsOnCells digits, const Placed& line) const override {
    return all_steps(digits, [&](int a, int b) { return std::abs(a - b) >= line.values[0]; });
  }
  void lower(const Placed& line, Primitives& out) const override {
    const int gap = line.values[0];
    if (gap == 0) return;
    const int apart = out.relation([&](int a, int b) { return a + gap <= b || b + gap <= a; });
    for (std::size_t i = 1; i < line.cells.size(); i++) {
      out.add(Different{line.cells[i - 1], line.cells[i]});
      out.add_related(line.cells[i - 1], line.cells[i], apart);
    }
  }

  // With no number, the gap is 5 in Interactive Sudoku Solver, and half the side in f-puzzles.
  void read_iss(const IssItem& item, Rules& rules) const override {
    Constraint line = item.value_and_cells(*this);
    line.values.resize(1, 5);
    rules.add(std::move(line));
  }
  void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const override {
    std::vector<int> gap = item.values();
    gap.resize(1, (item.layout.digit_count() + 1) / 2);
    for (const std::vector<Cell>& line : item.lines()) rules.add({*this, line, gap});
  }

  // One legend cannot serve lines with different gaps.
  Depiction draw(const Placed& line, Picture& picture) const override {
    std::set<int>& gaps = picture.claimed("whisper gaps");
    if (gaps.empty()) {
      for (const Constraint& other : line.scene.puzzle.rules.constraints) {
        if (other.kind == *this) gaps.insert(other.values[0]);
      }
    }
    Line::draw(line, picture);
    return drawn_if(is_drawable(line), gaps.size() == 1);
  }
};

void register_whisper(Registry& registry) { registry.add<Whisper>(); }

}  // namespace nonagrid::kinds
