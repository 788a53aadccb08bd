#include "option.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace nonagrid::cli {
namespace {

// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector distance(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); i++) {
    for (std::size_t j = 0; j <= b.size(); j++) {
      std::size_t& best = distance[i][j] = std::max(i, j);
      if (i == 0 || j == 0) continue;
      best = std::min({distance[i - 1][j] + 1, distance[i][j - 1] + 1,
                       distance[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        best = std::min(best, distance[i - 2][j - 2] + 1);
      }
    }
  }
  return distance[a.size()][b.size()];
}

}  // namespace

std::function<void(std::string_view)> store(bool& flag) {
  return [&flag](std::string_view) { flag = true; };
}

std::function<void(std::string_view)> store(std::string& text) {
  return [&text](std::string_view value) { text = value; };
}

std::function<void(std::string_view)> store(std::uint64_t& number, std::uint64_t least) {
  return [&number, least](std::string_view value) { number = whole_number(value, least); };
}

std::function<void(std::string_view)> store(std::optional<std::uint64_t>& number,
                                            std::uint64_t least) {
  return [&number, least](std::string_view value) { number = whole_number(value, least); };
}

std::uint64_t whole_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::result_out_of_range || number > most) {
    throw Failure(fmt::format("'{}' is more than {}", text, most));
  }
  if (error != std::errc{} || end != text.data() + text.size() || number < least) {
    throw Failure(fmt::format("'{}' is not a whole number of at least {}", text, least));
  }
  return number;
}

double positive_number(std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number) || number <= 0) {
    throw Failure(fmt::format("'{}' is not a number above 0", text));
  }
  return number;
}

std::string suggestion(std::string_view typed, const std::vector<std::string_view>& known) {
  std::string_view closest;
  std::size_t least = typed.size() > 3 ? 3 : 2;
  for (const std::string_view name : known) {
    const bool abbreviates = typed.size() > 2 && name.starts_with(typed);
    const std::size_t distance = abbreviates ? 1 : edit_distance(typed, name);
    if (distance < least) {
      least = distance;
      closest = name;
    }
  }
  return closest.empty() ? "" : fmt::format("; did you mean '{}'?", closest);
}

}  // namespace nonagrid::cli
