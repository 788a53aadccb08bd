#include "render/depiction.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "render/geometry.hpp"

namespace nonagrid::render {
namespace {

// An arrow may leave from any cell of its pill.
bool is_whole_pill_arrow(Shape shape, const Constraint& arrow) {
  const std::span<const Cell> pill = std::span(arrow.cells).first(arrow.values[0]);
  const std::span<const Cell> shaft = std::span(arrow.cells).subspan(arrow.values[0]);
  const auto touches_shaft = [&](Cell cell) {
    return is_unbroken(shape, std::array{cell, shaft[0]});
  };
  return is_unbroken(shape, pill) && is_unbroken(shape, shaft) &&
         std::ranges::any_of(pill, touches_shaft);
}

// Gives each place in the picture to the first constraint that asks for it.
class Depicter {
 public:
  explicit Depicter(const Puzzle& puzzle) : shape_(puzzle.shape()) {
    for (const Constraint& constraint : puzzle.rules.constraints) {
      if (constraint.kind == Kind::whisper) whisper_gaps_.insert(constraint.values[0]);
      if (constraint.kind == Kind::thermometer) claim(Kind::odd, constraint.cells[0]);  // its bulb
      if (constraint.kind == Kind::quadruple) covered_corners_.insert(constraint.cells.back());
    }
  }

  Depiction depict(const Constraint& constraint) {
    const std::span<const Cell> cells = constraint.cells;
    const bool is_line = cells.size() > 1 && is_unbroken(shape_, cells);
    switch (constraint.kind) {
      case Kind::cage:
      case Kind::sum:
        return drawn_if(is_connected(shape_, cells) && claim(Kind::cage, cells),
                        !covered_corners_.contains(std::ranges::min(cells)));
      case Kind::extra_region:
        return drawn_if(is_connected(shape_, cells) && claim(Kind::extra_region, cells));
      case Kind::pill_arrow: return drawn_if(is_whole_pill_arrow(shape_, constraint));
      case Kind::thermometer:
      case Kind::arrow:
      case Kind::between: return drawn_if(is_line);
      case Kind::whisper: return drawn_if(is_line, whisper_gaps_.size() == 1);
      case Kind::renban:
      case Kind::palindrome:
      case Kind::region_sum: return drawn_if(is_line, claim(constraint.kind, cells));
      case Kind::white_dot:
      case Kind::black_dot:
      case Kind::x:
      case Kind::v:
      case Kind::greater:
        return drawn_if(claim(Kind::white_dot, std::ranges::min(cells), std::ranges::max(cells)));
      case Kind::odd:
      case Kind::quadruple: return drawn_if(claim(constraint.kind, cells[0]));
      case Kind::clone: return Depiction::drawn_and_stated;
      default: return Depiction::drawn;
    }
  }

 private:
  using Kind = Constraint::Kind;

  static Depiction drawn_if(bool possible, bool clear = true) {
    if (!possible) return Depiction::stated;
    return clear ? Depiction::drawn : Depiction::drawn_and_stated;
  }

  // Whether the place was free. Kinds that would hide each other ask under one name.
  bool claim(Kind name, Cell cell, Cell neighbour = 0) {
    return taken_.emplace(name, cell, neighbour).second;
  }

  bool claim(Kind name, std::span<const Cell> cells) {
    const auto taken = [&](Cell cell) { return taken_.contains({name, cell, 0}); };
    if (std::ranges::any_of(cells, taken)) return false;
    bool distinct = true;
    for (const Cell cell : cells) distinct &= claim(name, cell);
    return distinct;
  }

  Shape shape_;
  std::set<int> whisper_gaps_;
  std::set<Cell> covered_corners_;  // where a cage's total would lie under a quadruple
  std::set<std::tuple<Kind, Cell, Cell>> taken_;
};

}  // namespace

std::vector<Depiction> depictions(const Puzzle& puzzle) {
  Depicter depicter(puzzle);
  std::vector<Depiction> all;
  all.reserve(puzzle.rules.constraints.size());
  for (const Constraint& constraint : puzzle.rules.constraints) {
    all.push_back(depicter.depict(constraint));
  }
  return all;
}

}  // namespace nonagrid::render
