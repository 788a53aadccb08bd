// The library's types as parts of a result, and results as text. Each is described once.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

#include "api/task.hpp"
#include "nonagrid/draw.hpp"
#include "nonagrid/step.hpp"

namespace nonagrid::api {

struct Member;
struct List;
using Object = std::initializer_list<Member>;
/// A cell, which JSON gives as "r4c7".
struct CellName {
  Cell cell;
  Shape shape = {};
};
/// Text that may have newlines, which a format with one line for each result replaces.
struct Lines {
  std::string_view text;
};
/// A view of a part of a result, which lasts only for the call that it is passed to. `{}` is none.
using Value = std::variant<std::monostate, bool, int, std::uint64_t, double, std::string_view,
                           Lines, Difficulty, Technique, CellName, const Cells*, const Grid*,
                           const Puzzle*, List, Object>;
using Take = std::function<void(const Value&)>;
/// It makes its items only when asked, so a format that does not show it pays nothing.
struct List {
  std::function<void(const Take&)> for_each;
};
/// One with no name is left out.
struct Member {
  std::string_view name;
  Value value;
};

inline const Value kNone;

template <class... Types>
bool holds_one_of(const Value& value) {
  return (std::holds_alternative<Types>(value) || ...);
}

struct Result {
  std::string_view status;
  /// The puzzle that the operation made, if it made one.
  const Puzzle* made = nullptr;
  Object members = {};
  /// Why there is no answer.
  std::string_view message = {};

  /// None if the result lacks it.
  const Value& operator[](std::string_view name) const {
    for (const auto& [own, value] : members) {
      // Rows come by the million, and equal names are nearly always one and the same literal.
      if (own.size() != name.size() || own.front() != name.front()) continue;
      if (own.data() == name.data() || own == name) return value;
    }
    return kNone;
  }
};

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

/// Of numbers or texts.
List list_of(const auto& items) {
  return list_of(items, [](const auto& item, const Take& take) { take(item); });
}

List cell_list(const std::vector<Cell>& cells, Shape shape = {});
List marks_list(const std::vector<DigitSet>& marks);
List house_list(const std::vector<House>& houses);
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
