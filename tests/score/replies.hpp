// The ways in which models write a grid, and what they write around it.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid::test {

using Rows = std::vector<std::vector<std::string>>;

inline Rows rows_of(const Grid& grid, std::string_view symbols = {}, std::string_view blank = ".") {
  Rows rows(grid.side());
  for (Cell cell = 0; cell < grid.size(); cell++) {
    const int digit = grid[cell];
    rows[cell / grid.side()].push_back(digit == 0        ? std::string(blank)
                                       : symbols.empty() ? std::to_string(digit)
                                                         : std::string(1, symbols[digit - 1]));
  }
  return rows;
}

// In `row`, {0} is the cells, {1} the row's number and {2} its index.
struct Style {
  std::string_view opening, row, between_rows, between_cells, closing = "";
  std::string_view cell = "{}";
  std::string_view between_boxes = between_cells;
  std::string_view between_bands = between_rows;
  // In `opening`, {} is the numbers of the columns.
  bool has_header() const { return opening.find("{}") != std::string_view::npos; }
};

inline std::string written(const Rows& rows, const Style& style, Shape shape = {}) {
  std::string text(style.opening);
  if (style.has_header()) {
    std::string header = "1";
    for (int i = 2; i <= shape.side(); i++) header += fmt::format("{}{}", style.between_cells, i);
    text.replace(text.find("{}"), 2, header);
  }
  for (std::size_t row = 0; row < rows.size(); row++) {
    if (row > 0) text += row % shape.box_rows == 0 ? style.between_bands : style.between_rows;
    std::string cells;
    for (std::size_t i = 0; i < rows[row].size(); i++) {
      if (i > 0) cells += i % shape.box_columns == 0 ? style.between_boxes : style.between_cells;
      cells += fmt::format(fmt::runtime(style.cell), rows[row][i]);
    }
    text += fmt::format(fmt::runtime(style.row), cells, row + 1, row);
  }
  return text + std::string(style.closing);
}

inline constexpr Style kSpaced{"", "{0}", "\n", " "};

inline constexpr Style kStyles[] = {
    kSpaced,
    {"", "{0}", "", ""},
    {"", "{0}", "", "", "."},
    {"", "{0}", " ", " "},
    {"", "{0}", "\n", ""},
    {"", "{0}", "\r\n", "\t"},
    {"", "{0}", "\n\n", ", "},
    {"", "{0}", " / ", ""},
    {"", "{0}", "\n", "-"},
    {"", "{0}", "\n", " ", "", "{}", "  ", "\n\n"},
    {"**", "{0}", "", "", "**."},
    {"`", "{0}", "", "", "`"},
    {"", "**{0}**", "  \n", " "},
    {"", "> {0}", "\n", " "},
    {"```text\n", "{0}", "\n", " ", "\n```", "{}", " | ", "\n------+-------+------\n"},
    {"+-------+-------+\n", "| {0} |", "\n", " ", "\n+-------+", "{}", " | ", "\n+=======+\n"},
    {"┌───┬───┐\n", "│ {0} │", "\n├───┼───┤\n", " │ ", "\n└───┴───┘", "{}", " ║ "},
    {"", "{0}", "\n", " ", "", "\x1b[1;32m{}\x1b[0m"},
    {"", "{0}", "\n", " ", "", "[{}]"},
    {"| | | |\n|---|---|---|\n", "| {0} |", "\n", " | "},
    {"| {} |\n|:-:|:-:|:-:|\n", "| {0} |", "\n", " | ", "", "**{}**"},
    {"|   | {} |\n|---|---|\n", "| **{1}** | {0} |", "\n", " | "},
    {"| Row | {} |\n|---|---|\n", "| R{1} | {0} |", "\n", " | "},
    {"| | C1 | C2 | C3 |\n|---|---|\n", "| **Row {1}** | {0} |", "\n", " | "},
    {"    {}\n", "{1} | {0}", "\n", " "},
    {"", "Row {1}: {0}", "\n", " "},
    {"", "Row {2}: [{0}]", "\n", ", "},
    {"", "Row {1}: {0}", ", ", ""},
    {"", "- **Row {1}:** {0} ✓", "\n", ", "},
    {"", "Row {1}:\n{0}", "\n\n", " "},
    {"", "Row {1} is {0}.", "\nThat fixes 2 more cells.\n", ", "},
    {"", "第{1}行：{0}", "\n", "、"},
    {"", "Zeile {1}: {0}", "\n", " "},
    {"", "{1}. {0}", "\n", " "},
    {"", "{1}) {0}", "\n", ""},
    {"", "{0} ({1})", "\n", " "},
    {"", "* {0}", "\n", " "},
    {"", "- {0}", "\n", ""},
    {"[", "[{0}]", ", ", ", ", "]"},
    {"[", "[{0}]", ", ", ", ", "]", "{}.0"},
    {"(", "({0})", ", ", ", ", ")"},
    {"[", "{0}", "; ", " ", "]"},
    {"```python\nsolution = np.array([", "[{0}],  # row {1}", "\n    ", ", ", "\n])\n```"},
    {"int[][] grid = {\n", "  {{{0}}}", ",\n", ", ", "\n};"},
    {"{\"solution\": [", "[{0}]", ",", ",", "], \"confidence\": 0.95}"},
    {"```json\n{\n  \"grid\": [\n", "    [\n      {0}\n    ]", ",\n", ",\n      ", "\n  ]\n}\n```"},
    {"{\"answer\": [", "\"{0}\"", ", ", "", "]}"},
    {"[", "[{0}]", ", ", ", ", "]", "\"{}\""},
    {"{\"answer\": \"", "{0}", "\\n", " ", "\"}"},
    {"{", "\"row_{1}\": [{0}]", ", ", ", ", "}"},
    {"{", "\"{1}\": [{0}]", ", ", ", ", "}"},
    {"{\n", "  \"row{1}\": [\n    {0}\n  ]", ",\n", ",\n    ", "\n}"},
    {"[\n", "  {{\n    \"row\": {1},\n    \"values\": [\n      {0}\n    ]\n  }}", ",\n",
     ",\n      ", "\n]"},
    {"\\begin{matrix}", "{0}", "\\\\\n", " & ", "\\end{matrix}", "\\boxed{{{}}}"},
    {"$\\boxed{", "{0}", "", "", "}$"},
    {"\\[\n\\boxed{\\begin{array}{|*{9}{c|}}\n\\hline\n", "{0}", " \\\\ \\hline\n", " & ",
     "\n\\end{array}}\n\\]"},
    {"$$\\begin{bmatrix}", "{0}", "\\\\[2pt]", "&", "\\end{bmatrix}$$", "\\mathbf{{{}}}"},
    {"\\begin{tabular}{ccc|ccc}", "{0}", "\\\\ \\cline{1-9}\n", " & ", "\\end{tabular}",
     "\\textcolor{{red}}{{{}}}"},
    {"\\begin{aligned}", "&\\text{{Row {1}: }} {0}", "\\\\\n", "\\;", "\\end{aligned}"},
    {"<table border=\"1\">\n", "<tr>{0}</tr>", "\n", "", "\n</table>", "<td class=\"c1\">{}</td>"},
    {"<answer>", "{0}", "<br>", " ", "</answer>"},
    {"<ANSWER>\n", "{0}", "\n", "", "\n</ANSWER><|im_end|>"},
};

}  // namespace nonagrid::test
