// What the clues beside the grid have in common. Their cells run from the clue's end.
#pragma once

#include "constraints/kit.hpp"

namespace nonagrid::kinds {

struct OutsideClue : Kind {
  using Kind::Kind;

  Form form(const Layout&) const override {
    return {.value_count = {1, 1}, .value = {0, Form::kGreatestTotal}};
  }

  // The lines that start at this cell and cross the grid, along a diagonal or not.
  static std::vector<std::vector<Cell>> lines_from(Cell first, const Layout& layout,
                                                   bool diagonal) {
    const int row = layout.row_of(first);
    const int column = layout.column_of(first);
    std::vector<std::vector<Cell>> lines;
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        if (std::abs(down) + std::abs(right) == (diagonal ? 2 : 1) &&
            !layout.has_cell_at(row - down, column - right)) {
          lines.push_back(layout.ray(row, column, down, right));
        }
      }
    }
    return lines;
  }
  static bool crosses_grid(const Placed& clue, bool diagonal) {
    return std::ranges::count(lines_from(clue.cells[0], clue.layout, diagonal),
                              clue.constraint.cells) != 0;
  }
  // None if the cell that it draws is not at the edge.
  static std::vector<Cell> random_line(const Layout& layout, bool diagonal, Random& random) {
    const auto lines = lines_from(random.below(layout.cell_count()), layout, diagonal);
    return lines.empty() ? std::vector<Cell>{} : lines[random.below(std::ssize(lines))];
  }

  std::string label(const Placed& clue) const override {
    const std::string first = clue.layout.name_of(clue.cells[0]);
    const std::string last = " to " + clue.layout.name_of(clue.cells.back());
    return fmt::format("{}{} ({})", first, clue.cells.size() > 1 ? last : "", clue.values[0]);
  }
};

}  // namespace nonagrid::kinds
