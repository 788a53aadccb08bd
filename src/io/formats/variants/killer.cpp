// The one-line killer and jigsaw formats, all 9x9.
#include <fmt/core.h>

#include <map>

#include "io/formats/variants/variants.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::io {
namespace {

constexpr int kKillerCells = 81;

void require_81(std::string_view format, std::size_t cells) {
  if (cells != kKillerCells) {
    throw Error(fmt::format("the {} string has {} cells, expected 81", format, cells));
  }
}

Error fault_at(Cell cell, std::string_view fault) {
  return Error(fmt::format("{} {}", kClassicShape.name_of(cell), fault));
}

// Cages under any labels, kept in the order of their first cells.
class Cages {
 public:
  // A sum of 0 stands for none.
  void add(Cell cell, int label, int sum) {
    const auto [place, is_new] = places_.try_emplace(label, cages_.size());
    if (is_new) cages_.push_back({"cage", {}});
    Constraint& cage = cages_[place->second];
    const std::vector<int> values(sum == 0 ? 0 : 1, sum);
    if (!is_new && cage.values != values) throw fault_at(cell, "has another sum than its cage");
    cage.values = values;
    cage.cells.push_back(cell);
  }

  std::vector<Constraint> take() { return std::move(cages_); }

 private:
  std::map<int, std::size_t> places_;
  std::vector<Constraint> cages_;
};

// The cell that a short killer's symbol points to, or `cell` itself if it is not a pointer.
Cell pointed_from(Cell cell, char symbol) {
  constexpr std::string_view kCompass = "`^'< >,v.";
  const std::size_t direction = kCompass.find(symbol);
  if (direction == std::string_view::npos) return cell;
  const int row = cell / 9 + static_cast<int>(direction) / 3 - 1;
  const int column = cell % 9 + static_cast<int>(direction) % 3 - 1;
  if (row < 0 || row > 8 || column < 0 || column > 8) {
    throw fault_at(cell, "points out of the grid");
  }
  return kClassicShape.cell_at(row, column);
}

}  // namespace

Puzzle read_long_killer(std::string_view text) {
  const std::size_t mark = text.find(":k:");
  const std::string_view header = text.substr(0, mark);
  if (mark == std::string_view::npos || (header != "3x3:" && header != "3x3:d")) {
    throw Error(
        fmt::format("a long killer starts with 3x3::k: or 3x3:d:k:, not {}", in_quotes(text)));
  }
  const std::vector<std::string_view> numbers = split(text.substr(mark + 3), ":");
  require_81("long killer", numbers.size());
  Cages cages;
  for (Cell cell = 0; cell < kKillerCells; cell++) {
    const int number = read_number(numbers[cell]);
    if (number < 0) throw fault_at(cell, "has a negative number");
    if (number >= 256) cages.add(cell, number % 256, number / 256);
  }
  Puzzle puzzle;
  puzzle.rules.constraints = cages.take();
  if (header.ends_with('d')) add_named_rules(puzzle.rules, "x");
  return puzzle;
}

Puzzle read_short_killer(std::string_view text) {
  constexpr std::string_view kSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
  require_81("short killer", text.size());
  Cages cages;
  for (Cell cell = 0; cell < kKillerCells; cell++) {
    Cell head = cell;
    for (int steps = 0; pointed_from(head, text[head]) != head; steps++) {
      if (steps == kKillerCells) throw fault_at(cell, "points round in a circle, to no sum");
      head = pointed_from(head, text[head]);
    }
    const std::size_t sum = kSums.find(text[head]);
    if (sum == std::string_view::npos) {
      throw fault_at(head, fmt::format("holds {}, which is neither a sum nor a pointer",
                                       in_quotes(text.substr(head, 1))));
    }
    cages.add(cell, head, static_cast<int>(sum));
  }
  Puzzle puzzle;
  puzzle.rules.constraints = cages.take();
  return puzzle;
}

// "=n" starts a cage with the sum n, and "+i" joins the cage that starts at cell i. A cage of one
// cell is a clue.
Puzzle read_sumocue(std::string_view text) {
  const std::size_t start = std::min(text.find_first_of("=+"), text.size());
  const std::string_view header = text.substr(0, start);
  if (header != "SumoCueV1" && header != "SumoCueV1D") {
    throw Error(fmt::format("unsupported SumoCue header {}", in_quotes(header)));
  }
  const std::vector<std::string_view> entries = split(text.substr(start), "=+");
  require_81("SumoCue", entries.size());
  const auto starts_cage = [&](Cell cell) {
    return text[entries[cell].begin() - text.begin() - 1] == '=';
  };
  const auto number_at = [&](Cell cell) {
    return read_number(entries[cell].substr(0, entries[cell].find('J')));
  };
  Cages cages;
  std::vector<int> regions;
  for (Cell cell = 0; cell < kKillerCells; cell++) {
    const Cell head = starts_cage(cell) ? cell : number_at(cell);
    if (head < 0 || head >= kKillerCells || !starts_cage(head)) {
      throw fault_at(cell, fmt::format("joins cell {}, where no cage starts", head));
    }
    cages.add(cell, head, number_at(head));
    if (const std::size_t mark = entries[cell].find('J'); mark != std::string_view::npos) {
      regions.push_back(read_number(entries[cell].substr(mark + 1)));
    }
  }
  Puzzle puzzle;
  if (header.ends_with('D')) add_named_rules(puzzle.rules, "x");
  for (Constraint& cage : cages.take()) {
    if (cage.cells.size() > 1) {
      puzzle.rules.constraints.push_back(std::move(cage));
    } else if (!cage.values.empty()) {
      puzzle.clues[cage.cells[0]] = checked_digit(cage.values[0], cage.cells[0], kClassicShape);
    }
  }
  if (regions.size() % kKillerCells != 0) {
    throw Error(fmt::format("{} cells have a region, expected 81", regions.size()));
  }
  if (!regions.empty()) set_regions(puzzle, regions);
  return puzzle;
}

}  // namespace nonagrid::io
