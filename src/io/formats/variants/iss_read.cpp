// Interactive Sudoku Solver strings. The meaning of each constraint is that of sigh's solver.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "io/formats/variants/variants.hpp"
#include "model/kind.hpp"
#include "model/notation/iss.hpp"

namespace nonagrid::io {
namespace {

using Words = std::span<const std::string_view>;

// The grid's size comes first, wherever it is written.
Shape find_shape(const std::vector<std::string_view>& items) {
  std::optional<int> side;
  for (const std::string_view item : items) {
    if (!item.starts_with("Shape~")) continue;
    const std::vector<std::string_view> words = split(item, "~x");
    const int rows = words.size() < 3 ? 0 : read_number(words[1]);
    const bool usual_digits =
        words.size() == 3 ||
        (words.size() == 4 && (words[3] == words[1] || words[3] == fmt::format("1-{}", rows)));
    if (!usual_digits || words[1] != words[2] || rows < 1 || rows > kMaxSide) {
      throw Error(fmt::format("{} is not supported: a grid is NxN with the digits 1 to N, up to {}",
                              in_quotes(item), kMaxSide));
    }
    if (side && side != rows) throw Error("the puzzle has two different Shape constraints");
    side = rows;
  }
  return Shape::for_side(side.value_or(9));
}

class IssReader {
 public:
  explicit IssReader(Shape shape) : shape_(shape), puzzle_{Grid(shape)} {}

  void read(std::string_view item) {
    const std::vector<std::string_view> words = split(item, "~");
    if (item.starts_with('~')) return read_givens(words);
    const std::string_view name = words[0];
    const Words arguments = Words(words).subspan(1);
    if (name == "Shape") return;
    if (name == "Given") return read_givens(arguments);
    if (item == fmt::format("RegionSize~{}", shape_.side())) return;
    const Kind* const kind = find_kind(&Kind::Traits::iss, name);
    if (kind == nullptr && name != "NoBoxes" && name != "Jigsaw") {
      throw Error(fmt::format("unsupported constraint {}", in_quotes(name)));
    }
    try {
      const IssItem parts{name, arguments, puzzle_.clues.layout()};
      kind != nullptr ? kind->read_iss(parts, puzzle_.rules) : read_regions(parts);
    } catch (const Error& error) {
      throw Error(fmt::format("in {}: {}", in_quotes(item), error.what()));
    }
  }

  Puzzle finish() {
    finish_candidates();
    finish_jigsaw();
    return std::move(puzzle_);
  }

 private:
  void read_givens(Words givens) {
    for (const std::string_view given : givens) {
      const std::vector<std::string_view> words = split(given, "_");
      if (words.size() < 2) {
        throw Error(fmt::format("expected a clue such as R1C2_4, found {}", in_quotes(given)));
      }
      const Cell cell = read_cell(words[0], puzzle_.clues.layout());
      DigitSet digits;
      for (const std::string_view word : Words(words).subspan(1)) {
        digits.insert(checked_digit(read_number(word), cell, shape_));
      }
      if (words.size() > 2) {
        marks_.emplace_back(cell, digits);
      } else if (puzzle_.clues[cell] == 0 || puzzle_.clues[cell] == digits.lowest()) {
        puzzle_.clues[cell] = digits.lowest();
      } else {
        throw Error(fmt::format("{} has two different clues", shape_.name_of(cell)));
      }
    }
  }

  void read_regions(const IssItem& item) {
    if (item.name == "NoBoxes") {
      item.require_arguments(0, 0);
      puzzle_.rules.latin = true;
      return;
    }
    item.require_arguments(1, 2);
    const std::string_view layout = item.arguments.back();
    if (std::ssize(layout) != shape_.cell_count()) {
      throw Error(
          fmt::format("the layout has {} cells, expected {}", layout.size(), shape_.cell_count()));
    }
    layouts_.emplace_back(layout.begin(), layout.end());
  }

  // A kind such as the odd cell has no name here: it is written as the cell's candidates.
  void finish_candidates() {
    std::vector<Constraint> rules;
    for (const auto& [cell, digits] : marks_) {
      for (const Kind* kind : registered_kinds()) {
        if (kind->allowed_digits(puzzle_.clues.layout()) != digits) continue;
        rules.push_back({*kind, {cell}});
        break;
      }
    }
    if (rules.size() == marks_.size()) return puzzle_.rules.add_all({.constraints = rules});
    puzzle_.candidates.assign(shape_.cell_count(), DigitSet::all(shape_.side()));
    for (const auto& [cell, digits] : marks_) puzzle_.candidates[cell] &= digits;
  }

  // Jigsaw pieces come on top of the boxes, unless there are none. One symbol of a layout may mark
  // all the cells that are in no piece.
  void finish_jigsaw() {
    bool has_regions = !puzzle_.rules.latin && shape_.box_rows > 1;
    for (const std::vector<int>& layout : layouts_) {
      std::map<int, std::vector<Cell>> pieces;
      for (Cell cell = 0; cell < shape_.cell_count(); cell++) pieces[layout[cell]].push_back(cell);
      const std::size_t others = std::erase_if(
          pieces, [&](const auto& piece) { return std::ssize(piece.second) != shape_.side(); });
      if (others > 1) {
        throw Error(fmt::format("the Jigsaw's pieces must have {} cells each", shape_.side()));
      }
      if (others == 0 && !has_regions) {
        set_regions(puzzle_, layout);
        has_regions = true;
      } else {
        for (const auto& [symbol, cells] : pieces) puzzle_.rules.add({"extra region", cells});
      }
    }
  }

  Shape shape_;
  Puzzle puzzle_;
  std::vector<std::pair<Cell, DigitSet>> marks_;
  std::vector<std::vector<int>> layouts_;
};

}  // namespace

Puzzle read_iss(std::string_view text) {
  const std::vector<std::string_view> items = split(text, ".");
  IssReader reader(find_shape(items));
  for (const std::string_view item : items) reader.read(item);
  return reader.finish();
}

}  // namespace nonagrid::io
