// The names and ranges in which options are written.
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "io/text.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/generate.hpp"
#include "nonagrid/read.hpp"
#include "support/words.hpp"

namespace nonagrid {
namespace {

constexpr std::array<std::string_view, 7> kSymmetryNames = {
    "none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "dihedral"};

// Stands for the end that a range such as "30-" leaves open.
constexpr int kOpenEnd = 9999;

std::optional<int> read_whole(std::string_view text) {
  unsigned value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return std::min<unsigned>(value, kOpenEnd);
}

// "7.2", "7.20" and "7" are 72, 72 and 70.
std::optional<int> read_tenths(std::string_view text) {
  const std::size_t point = text.find('.');
  const std::optional<int> whole = read_whole(text.substr(0, point));
  std::string_view fraction = point == std::string_view::npos ? "0" : text.substr(point + 1);
  while (fraction.size() > 1 && fraction.back() == '0') fraction.remove_suffix(1);
  const std::optional<int> tenths = fraction.size() == 1 ? read_whole(fraction) : std::nullopt;
  if (!whole || !tenths) return std::nullopt;
  return std::min(10 * *whole + *tenths, kOpenEnd);
}

Range<int> read_range(std::string_view text, std::optional<int> (*read)(std::string_view),
                      std::string_view expected) {
  const std::size_t dash = text.find('-');
  const std::string_view first = io::trim(text.substr(0, dash));
  const std::string_view last =
      dash == std::string_view::npos ? first : io::trim(text.substr(dash + 1));
  const std::optional<int> low = first.empty() ? 0 : read(first);
  const std::optional<int> high = last.empty() ? kOpenEnd : read(last);
  if (!low || !high || (first.empty() && last.empty())) {
    throw Error(fmt::format("'{}' is not {}", text, expected));
  }
  if (*low > *high) throw Error(fmt::format("'{}' runs backwards: put the lower end first", text));
  return {*low, *high};
}

}  // namespace

std::string_view to_string(Symmetry symmetry) { return kSymmetryNames[static_cast<int>(symmetry)]; }

std::string_view to_string(Outcome outcome) {
  constexpr std::string_view kNames[] = {"made", "unreached", "timeout"};
  return kNames[static_cast<int>(outcome)];
}

Symmetry parse_symmetry(std::string_view name) {
  const auto found = std::ranges::find(kSymmetryNames, name);
  if (found != kSymmetryNames.end()) return static_cast<Symmetry>(found - kSymmetryNames.begin());
  throw Error(
      fmt::format("unknown symmetry '{}'; choose from {}", name, fmt::join(kSymmetryNames, ", ")));
}

Range<int> parse_clue_range(std::string_view text) {
  return read_range(text, read_whole, "a number of clues or a range, such as 24 or 22-25");
}

Range<Difficulty> parse_rating_range(std::string_view text) {
  const auto [low, high] =
      read_range(text, read_tenths, "a rating or a range, such as 7.2, 2.6-4.4 or 8.5-");
  return {{low}, {high}};
}

std::vector<Cell> parse_pattern(std::string_view text) {
  // An x may be part of a title and a # may start a comment, so they are cells only if need be.
  std::string cause;
  for (const std::string_view marks : {"", "xX", "xX#"}) {
    std::string marked(text);
    std::ranges::replace_if(
        marked, [&](char c) { return io::contains(marks, c); }, '1');
    const Record record = read_one(marked);
    if (record.position && record.position->puzzle.shape() == kClassicShape) {
      return differences(record.position->puzzle.clues, Grid());
    }
    if (marks != "xX#") cause = record.position ? "a pattern is a 9x9 grid" : record.error;
  }
  throw Error(cause);
}

void GenerateOptions::add_rules(std::string_view names) {
  for (const std::string_view piece : split(names, ",")) {
    const std::string name = io::lowercase(io::trim(piece));
    if (name == "jigsaw" || name == "killer") {
      (name == "jigsaw" ? jigsaw : killer) = true;
      continue;
    }
    try {
      add_named_rules(rules, name);
    } catch (const Error& error) {
      throw Error(fmt::format("{}; generate also takes jigsaw and killer", error.what()));
    }
  }
}

}  // namespace nonagrid
