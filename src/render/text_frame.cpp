#include "render/text_frame.hpp"

#include <vector>

namespace nonagrid::render {
namespace {

// By its arms: 1 for up, 2 for down, 4 for left and 8 for right. No border has a loose end.
constexpr std::string_view kJunctions[] = {" ", " ", " ", "│", " ", "┘", "┐", "┤",
                                           " ", "└", "┌", "├", "─", "┴", "┬", "┼"};

class TextFrame {
 public:
  TextFrame(const Layout& layout, std::span<const int> areas, std::span<const Inked> cells,
            int margin)
      : layout_(layout),
        areas_(areas),
        cells_(cells),
        margin_(margin),
        widths_(layout.columns()),
        has_gutter_(layout.columns()) {
    std::vector<bool> has_plain_edge(layout.columns());
    bool is_regular = true;
    for (Cell cell = 0; cell < std::ssize(cells); cell++) {
      const int row = layout.row_of(cell);
      const int column = layout.column_of(cell);
      widths_[column] = std::max(widths_[column], cells[cell].width);
      if (has_border_before(row, column)) {
        has_gutter_[column] = true;
      } else if (layout.is_live(cell)) {
        has_plain_edge[column] = true;
      }
      is_regular = is_regular && !(has_gutter_[column] && has_plain_edge[column]);
    }
    // Uneven spacing would look like a border where there is none.
    if (!is_regular) has_gutter_.assign(layout.columns(), true);
  }

  std::string draw() const {
    std::string text;
    for (int row = 0; row < layout_.rows(); row++) text += border_above(row) + line_of(row);
    return text + border_above(layout_.rows());
  }

 private:
  // All that lies outside the grid is one more area.
  static constexpr int kOutside = Layout::kNotLive;
  int area_at(int row, int column) const {
    return layout_.has_cell_at(row, column) ? areas_[layout_.cell_at(row, column)] : kOutside;
  }
  bool has_border_before(int row, int column) const {
    return area_at(row, column - 1) != area_at(row, column);
  }
  bool has_border_above(int row, int column) const {
    return area_at(row - 1, column) != area_at(row, column);
  }

  // At the top left corner of a cell.
  std::string_view junction(int row, int column) const {
    return kJunctions[(has_border_before(row - 1, column) ? 1 : 0) +
                      (has_border_before(row, column) ? 2 : 0) +
                      (has_border_above(row, column - 1) ? 4 : 0) +
                      (has_border_above(row, column) ? 8 : 0)];
  }

  // Empty if no border runs there.
  std::string border_above(int row) const {
    std::string text;
    bool is_needed = false;
    for (int column = 0; column < layout_.columns(); column++) {
      const bool has_border = has_border_above(row, column);
      is_needed = is_needed || has_border;
      if (has_gutter_[column]) text += junction(row, column);
      const int width = widths_[column] + (has_gutter_[column] ? margin_ : 0);
      for (int i = 0; i < width; i++) text += has_border ? "─" : " ";
    }
    return is_needed ? text.append(junction(row, layout_.columns())) + '\n' : "";
  }

  std::string line_of(int row) const {
    std::string text;
    for (int column = 0; column < layout_.columns(); column++) {
      if (has_gutter_[column]) {
        text.append(has_border_before(row, column) ? "│" : " ").append(margin_, ' ');
      }
      const Inked& cell = cells_[layout_.cell_at(row, column)];
      text.append(cell.text).append(widths_[column] - cell.width, ' ');
    }
    return text + (has_border_before(row, layout_.columns()) ? "│\n" : "\n");
  }

  const Layout& layout_;
  std::span<const int> areas_;
  std::span<const Inked> cells_;
  int margin_;
  std::vector<int> widths_;
  std::vector<bool> has_gutter_;  // Whether there is room for a border before the column.
};

}  // namespace

std::string framed(const Layout& layout, std::span<const int> areas, std::span<const Inked> cells,
                   int margin) {
  return TextFrame(layout, areas, cells, margin).draw();
}

}  // namespace nonagrid::render
