// Refusing at once the options that no puzzle can meet.
#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <cmath>

#include "generate/orbits.hpp"
#include "generate/request.hpp"
#include "model/primitives.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {
namespace generation {
namespace {

void require(bool holds, const char* otherwise) {
  if (!holds) throw Error(otherwise);
}

// The proven bounds for 4x4, 6x6, 8x8 and 9x9 (the last by McGuire, Tugemann and Civario). Where
// the rules treat all digits alike, two that no clue shows could change places.
int fewest_clues(const GenerateOptions& options) {
  const Shape shape = options.shape;
  const Puzzle empty{Grid(shape), {}, options.rules};
  if (!Primitives(empty).treat_digits_alike()) return 0;
  if (options.rules.is_plain() && !options.jigsaw &&
      std::min(shape.box_rows, shape.box_columns) > 1) {
    for (const auto& [side, clues] : {std::pair(4, 4), {6, 8}, {8, 14}, {9, 17}}) {
      if (shape.side() == side) return clues;
    }
  }
  return shape.side() - 1;
}

void validate_clue_counts(const GenerateOptions& options, Range<int> counts) {
  const int side = options.shape.side(), fewest = fewest_clues(options);
  if (counts.low > side * side) {
    throw Error(fmt::format("a {0}x{0} grid has only {1} cells for clues", side, side * side));
  }
  require(counts.low <= counts.high, "the range of clues is empty");
  if (counts.high < fewest) {
    throw Error(fmt::format("no {0}x{0} puzzle with fewer than {1} clues has a unique solution",
                            side, fewest));
  }
  const Orbits orbits(options.symmetry, options.shape);
  std::bitset<kMaxGeneratedSide* kMaxGeneratedSide + 1> possible = 1;
  for (int orbit = 0; orbit < orbits.size(); orbit++) possible |= possible << orbits[orbit].size();
  for (int count = std::max(fewest, counts.low); count <= counts.high; count++) {
    if (possible[count]) return;
  }
  throw Error(fmt::format("no puzzle with {} symmetry has that number of clues",
                          to_string(options.symmetry)));
}

void validate_pattern(const GenerateOptions& options) {
  std::bitset<81> cells;
  std::bitset<9> rows, columns;
  for (const Cell cell : *options.pattern) {
    require(cell >= 0 && cell < 81, "the pattern has a cell outside the grid");
    cells[cell] = rows[cell / 9] = columns[cell % 9] = true;
  }
  const int count = static_cast<int>(cells.count());
  const bool too_few = count < fewest_clues(options);
  if (too_few || !clues_allowed(options).contains(count)) {
    throw Error(fmt::format("the pattern has {} cells, {}", count,
                            too_few ? "but no puzzle with fewer than 17 clues has a unique solution"
                                    : "which is not the number of clues asked for"));
  }
  for (int line = 0; line < 9; line++) {
    const int next = line / 3 * 3 + (line + 1) % 3;
    if ((rows[line] || rows[next]) && (columns[line] || columns[next])) continue;
    throw Error(fmt::format(
        "the pattern leaves {} {} and {} empty, so they could change places in any solution",
        rows[line] || rows[next] ? "columns" : "rows", std::min(line, next) + 1,
        std::max(line, next) + 1));
  }
  for (const Cell cell : *options.pattern) {
    for (const Motion motion : motions_of(options.symmetry)) {
      const Cell image = motion.image_of(cell, kClassicShape);
      if (cells[image]) continue;
      throw Error(fmt::format("the pattern lacks {} symmetry: it has {} but not {}",
                              to_string(options.symmetry), kClassicShape.name_of(cell),
                              kClassicShape.name_of(image)));
    }
  }
}

// Below unique rectangles each technique has one value, but for the hidden single's two.
bool is_on_the_scale(Difficulty value) {
  if (value >= base_difficulty(Technique::unique_rectangle)) return value < kAnyRating.high;
  const auto has_value = [&](Technique technique) {
    return is_rated(technique) && base_difficulty(technique) == value;
  };
  constexpr Difficulty kHiddenSingleInLine = {15};
  return value == kHiddenSingleInLine ||
         std::any_of(all_techniques().begin(), all_techniques().end(), has_value);
}

void validate_logic(const GenerateOptions& options) {
  const Range<Difficulty> ratings = ratings_allowed(options);
  if (options.level && ratings.low > ratings.high) {
    throw Error(fmt::format("no {} puzzle has that rating", to_string(*options.level)));
  }
  Difficulty value = ratings.low;
  while (value <= ratings.high && !is_on_the_scale(value)) value.tenths++;
  require(value <= ratings.high,
          "no puzzle has that rating: the scale runs from 1.0 to 11.9, with gaps below 4.5");
  if (!options.technique) return;
  require(options.technique != Technique::trial_and_error, "no known puzzle needs trial and error");
  if (const Difficulty base = base_difficulty(*options.technique); base > ratings.high) {
    throw Error(fmt::format("a puzzle that needs {} is harder than that: it rates at least {}",
                            to_string(*options.technique), to_string(base)));
  }
}

}  // namespace
}  // namespace generation

void validate(const GenerateOptions& options) {
  using generation::require;
  const Puzzle empty = {Grid(options.shape), {}, options.rules};
  const int side = options.shape.side();
  if (side < 4 || side > kMaxGeneratedSide) {
    throw Error(fmt::format("puzzles are generated from 4x4 to {1}x{1}, not {0}x{0}", side,
                            kMaxGeneratedSide));
  }
  if (const std::string defect = find_defect(empty); !defect.empty()) throw Error(defect);
  require(options.effort > 0 && std::isfinite(options.effort), "the effort must be above 0");
  require(!options.jigsaw || (!options.rules.latin && options.rules.regions.empty()),
          "a jigsaw needs regions of its own, so it cannot be a Latin square or be given any");

  const bool by_logic = options.level || options.rating || options.technique;
  require(options.is_classic() || !(by_logic || options.pattern),
          "a level, rating, technique or pattern is for the classic 9x9 only");
  require(!options.full || !(by_logic || options.pattern || options.clues || options.killer),
          "a full grid has no level, rating, technique, pattern, cages or number of clues");
  require(!options.killer || !options.clues, "a killer has cages in place of clues");
  if (options.clues) generation::validate_clue_counts(options, generation::clues_allowed(options));
  if (options.pattern) generation::validate_pattern(options);
  if (by_logic) generation::validate_logic(options);
}

}  // namespace nonagrid
