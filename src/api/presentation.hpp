// The pieces of messages and captions that several operations share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/reply.hpp"
#include "io/text.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/step.hpp"

namespace nonagrid::api {

/// Such as "1 puzzle" and "2 puzzles".
std::string counted(std::uint64_t number, std::string_view noun);
std::string joined(const std::vector<std::string_view>& words, std::string_view separator = ", ");
/// Breaks each line at spaces to fit the width, and ends it in a newline.
std::string wrapped(std::string_view text, std::size_t width, std::string_view indent = {});
/// Such as "; did you mean 'solve'?", or empty if none of `known` is close to `typed`.
std::string suggestion(std::string_view typed, const std::vector<std::string_view>& known);

/// Of operations or options.
std::vector<std::string_view> names_in(const auto& table) {
  std::vector<std::string_view> names;
  names.reserve(table.size());
  for (const auto& entry : table) names.push_back(entry.name);
  return names;
}

/// The check's message, which says how the item's symbols are numbered if they are not digits.
std::string broken_rule(const Check& check, const Item& item);
/// Says which other boxes would give these clues one solution, if the item's were assumed.
void suggest_boxes(const Grid& clues, const Item& item, Reply& reply);
/// Steps name digits by number, so this gives a notice if the item has other symbols.
void mention_symbols(const Item& item, Reply& reply);

Highlights highlighted(std::span<const Cell> cells, DrawOptions::Tone tone);
/// A puzzle with `grid` as the player's digits.
Position filled_in(const Puzzle& puzzle, const Grid& grid);

/// A line for each, as "Technique: text".
std::string steps_as_text(std::span<const Step> steps);
/// Numbers and tells each step under its pencil marks. Of a run of singles, it draws the first.
void draw_steps(std::span<const Step> steps, const Puzzle& puzzle, Display& display);
/// Fits a terminal of 80 columns, after the "# " of a comment.
inline constexpr std::size_t kCaptionWidth = 78;

}  // namespace nonagrid::api
