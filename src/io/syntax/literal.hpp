// The shape that JSON shares with the array and dictionary literals of Python, Java, C and their
// like. It is walked in place, so a document takes no memory beyond its text.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nonagrid::io {

// Where a literal opens in `line`, at its start or after such as "int[][] board = "; or `kNowhere`.
std::size_t find_literal(std::string_view line);

// Of the string that `text` starts with; `kNowhere` if it is not closed.
std::size_t string_length(std::string_view text);

// Follows brackets from an opening one, outside strings and comments.
class Nesting {
 public:
  // How much of `text` goes up to the closing bracket, or `kNowhere` if it is still open.
  std::size_t scan(std::string_view text);
  int deepest() const { return deepest_; }
  // A line ended inside a string, or a brace met a bracket.
  bool is_broken() const { return is_broken_; }

 private:
  int depth_ = 0;
  int deepest_ = 0;
  // A bit for each open bracket, set for a brace.
  std::uint64_t braces_ = 0;
  bool is_broken_ = false;
};

// Both as they were written, with their quotes. An item of a list has no key.
struct Item {
  std::string_view key;
  std::string_view value;
};

// The items between the outer brackets of a literal.
class Items {
 public:
  explicit Items(std::string_view literal) : rest_(literal.substr(1, literal.size() - 2)) {}
  std::optional<Item> next();
  // A bracket or a quote among the items so far has no partner.
  bool is_broken() const { return is_broken_; }

 private:
  void skip_separators();
  std::string_view take_value();

  std::string_view rest_;
  bool is_broken_ = false;
};

bool is_string(std::string_view value);
bool is_object(std::string_view value);
bool is_list(std::string_view value);
bool is_null(std::string_view value);

// Up to `limit` of a list's values; none for anything else.
std::vector<std::string_view> values_of(std::string_view list, std::size_t limit);
// All those of a list or an object; none for anything else.
std::vector<Item> items_in(std::string_view value);
std::string object_of(std::span<const Item> members);
// A string's content, nothing for a null, and any other value as it was written.
std::string text_of(std::string_view value);
// The value as one line of JSON; a string if it is not valid JSON.
std::string json_of(std::string_view value);
// The value under a key of an object, or empty.
std::string_view member(std::string_view object, std::string_view key);

}  // namespace nonagrid::io
