// The library's types as parts of a result, and results as text. Each is described once.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "api/task.hpp"
#include "nonagrid/draw.hpp"
#include "nonagrid/step.hpp"

namespace nonagrid::api {

/// In the order of `DrawOptions::Tone`.
inline constexpr std::string_view kToneNames[] = {"area",   "pattern", "contrast",
                                                  "placed", "removed", "clash"};

/// `give(item, take)` passes `take` the value of each item, which must outlive the list.
template <class Range, class Give>
List list_of(const Range& items, Give give) {
  return {[&items, give](const Take& take) {
    for (const auto& item : items) give(item, take);
  }};
}

List cell_list(const std::vector<Cell>& cells, Shape shape = {});
List digit_list(const DigitSet& digits);
List digit_list(const Grid& grid);
List marks_list(const std::vector<DigitSet>& marks);
List house_list(const std::vector<NamedHouse>& houses);
/// With `scenes`, each also has all that is needed to draw it.
List step_list(const std::vector<Step>& steps, bool scenes);
List highlight_list(const std::vector<DrawOptions::Highlight>& highlights);

/// The result's `puzzle`.
Value puzzle_of(const Result& result, const Item& item);

/// Grids are written in the symbols.
void append_json(const Value& value, std::string_view symbols, std::string& out);
/// Without quotes, and with `newline` between `Lines`. Lists and objects are written as JSON.
void append_text(const Value& value, std::string_view symbols, char newline, std::string& out);

}  // namespace nonagrid::api
