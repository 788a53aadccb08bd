// What a kind does unless it says otherwise.
#include "model/kind.hpp"

#include <fmt/ranges.h>

#include <cassert>

#include "model/notation/fpuzzles.hpp"
#include "model/notation/iss.hpp"

namespace nonagrid {
namespace {

std::string filled_in(std::string_view sentence, const Placed& rule) {
  return fmt::format(fmt::runtime(sentence), fmt::arg("cells", rule.names()),
                     fmt::arg("values", fmt::join(rule.values, " ")));
}

}  // namespace

void Kind::check(const Placed& rule, const Grid& grid, const Blame& blame) const {
  constexpr std::size_t kMostCellsNamed = 9;
  const auto is_empty = [&](Cell cell) { return grid[cell] == 0; };
  assert(!rule.cells.empty());  // a kind that takes none has its own `check`, or only adds houses
  // With no digit written, an impossible constraint is no clash between clues.
  if (std::ranges::all_of(rule.cells, is_empty)) return;
  std::vector<int> digits;
  digits.reserve(rule.cells.size());
  for (const Cell cell : rule.cells) digits.push_back(grid[cell]);
  if (holds(digits, rule)) return;

  std::vector<Cell> filled = rule.constraint.cells;
  std::erase_if(filled, is_empty);
  std::vector<std::string> held;
  for (const Cell cell : std::span(filled).first(std::min(filled.size(), kMostCellsNamed))) {
    held.push_back(fmt::format("{} in {}", grid[cell], rule.layout.name_of(cell)));
  }
  if (held.size() < filled.size()) held.emplace_back("...");
  blame(filled, fmt::format("the {} at {} cannot hold {}", traits.name,
                            rule.layout.name_of(rule.cells[0]), fmt::join(held, ", ")));
}

void Kind::read_iss(const IssItem& item, Rules& rules) const {
  if (is_grid_wide()) item.require_arguments(0, 0);
  rules.add(item.value_and_cells(*this));
}

void Kind::write_iss(const Placed& rule, IssWriter& out) const {
  out.start(traits.iss.at(0)).numbers(rule.values).cells(rule.cells);
}

void Kind::read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const {
  rules.add(is_grid_wide() ? Constraint{*this} : Constraint{*this, item.cells, item.values()});
}

std::string Kind::legend(const Placed& rule) const { return filled_in(traits.legend, rule); }

std::string Kind::statement(const Placed& rule) const {
  return traits.statement.empty() ? legend(rule) : filled_in(traits.statement, rule);
}

std::string Kind::label(const Placed& rule) const {
  if (is_grid_wide()) return std::string(traits.name);
  const std::string cells = rule.names(rule.cells, "-");
  return rule.values.empty() ? cells : fmt::format("{} ({})", cells, fmt::join(rule.values, " "));
}

// The cells are a king's walk, which may stand still or come back.
Constraint Kind::sample(const Grid& filling, Random& random) const {
  constexpr int kLongestWalk = 6;
  if (is_grid_wide()) {
    return {*this, {}, traits.switches[random.below(std::ssize(traits.switches))].values};
  }
  const Layout& layout = filling.layout();
  const Form limits = form(layout);
  const auto draw_from = [&](Form::Limits range, int most) {
    const int choices = std::min(range.most, most) - range.least + 1;
    return range.least + random.below(std::max(choices, 1));
  };
  Constraint constraint{*this, {random.below(layout.cell_count())}};
  for (int steps = draw_from(limits.cells, kLongestWalk) - 1; steps > 0; steps--) {
    const int row = layout.row_of(constraint.cells.back()) + random.below(3) - 1;
    const int column = layout.column_of(constraint.cells.back()) + random.below(3) - 1;
    if (layout.has_cell_at(row, column)) constraint.cells.push_back(layout.cell_at(row, column));
  }
  constraint.values.resize(draw_from(limits.value_count, kLongestWalk));
  for (int& value : constraint.values) value = draw_from(limits.value, layout.digit_count());
  return constraint;
}

}  // namespace nonagrid
