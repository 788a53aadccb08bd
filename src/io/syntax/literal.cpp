#include "io/syntax/literal.hpp"

#include <nlohmann/json.hpp>

#include "io/escape.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

constexpr bool opens(char c) { return c == '[' || c == '{' || c == '('; }
constexpr bool closes(char c) { return c == ']' || c == '}' || c == ')'; }
constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

// Such as "easy: [" in JavaScript.
bool starts_with_key(std::string_view text) {
  const auto end =
      std::ranges::find_if(text, [](char c) { return !is_alphanumeric(c) && c != '_'; });
  return end != text.end() && *end == ':';
}

// Of the comment that `text` starts with, or 0.
std::size_t comment_length(std::string_view text) {
  if (text[0] != '#' && text[0] != '%' && text[0] != '/') return 0;
  const bool is_block = text.starts_with("/*");
  if (text[0] == '/' && !is_block && !text.starts_with("//")) return 0;
  for (std::size_t i = 1; i < text.size(); i++) {
    if (text[i] == '\n') return i;
    if (is_block && i > 2 && text[i] == '/' && text[i - 1] == '*') return i + 1;
  }
  return text.size();
}

}  // namespace

std::size_t string_length(std::string_view text) {
  for (std::size_t end = 0; (end = text.find(text[0], end + 1)) != kNowhere;) {
    if (text[end - 1] != '\\') return end + 1;
    const std::size_t backslashes = end - 1 - text.find_last_not_of('\\', end - 1);
    if (backslashes % 2 == 0) return end + 1;
  }
  return kNowhere;
}

std::size_t find_literal(std::string_view line) {
  constexpr std::size_t kLongestPrefix = 200;
  const std::string_view head = line.substr(0, kLongestPrefix);
  if (!contains(head, '[') && !contains(head, '{')) return kNowhere;
  for (std::size_t at = head.find_first_of("[{"); at != kNowhere;
       at = head.find_first_of("[{", at + 1)) {
    const std::string_view before = trim(line.substr(0, at));
    const std::string_view after = trim(line.substr(at + 1));
    const bool is_subscript =
        line[at] == '[' && at > 0 && (is_alphanumeric(line[at - 1]) || line[at - 1] == ']');
    const bool is_value = before.empty() || contains(before, '=') || before.ends_with('(') ||
                          before.ends_with(':') ||
                          (is_letter(before[0]) && !contains(before, "..") &&
                           (after.empty() || opens(after[0]) || is_quote(after[0])));
    const bool holds_data =
        after.empty() || opens(after[0]) || is_quote(after[0]) || is_cell_character(after[0]) ||
        (comment_length(after) > 0 && !consists_of(after, "#123456789 ")) ||
        is_null(after.substr(0, 4)) || (line[at] == '{' && starts_with_key(after));
    if (is_value && holds_data && !is_subscript && !contains(before, '|')) return at;
  }
  return kNowhere;
}

std::size_t Nesting::scan(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); i++) {
    const char c = text[i];
    if (opens(c)) {
      deepest_ = std::max(deepest_, ++depth_);
      braces_ = braces_ << 1 | (c == '{');
    } else if (closes(c)) {
      is_broken_ = (braces_ & 1) != (c == '}');
      if (is_broken_) break;
      braces_ >>= 1;
      if (--depth_ == 0) return i + 1;
    } else if (is_quote(c)) {
      const std::size_t length = string_length(text.substr(i));
      is_broken_ = length == kNowhere;
      if (is_broken_) break;
      i += length - 1;
    } else if (c == '/' || c == '#' || c == '%') {
      i += std::max<std::size_t>(comment_length(text.substr(i)), 1) - 1;
    }
  }
  return kNowhere;
}

void Items::skip_separators() {
  while (!rest_.empty()) {
    const std::size_t length =
        is_space(rest_[0]) || rest_[0] == ',' || rest_[0] == ';' ? 1 : comment_length(rest_);
    if (length == 0) return;
    rest_.remove_prefix(length);
  }
}

std::string_view Items::take_value() {
  skip_separators();
  if (rest_.empty()) return {};
  // Go gives the type of each row.
  if (rest_.starts_with("[]int{")) rest_.remove_prefix(2);
  std::size_t length = 1;
  if (opens(rest_[0])) {
    length = Nesting().scan(rest_);
  } else if (is_quote(rest_[0])) {
    length = string_length(rest_);
  } else {
    const auto ends_word = [](char c) {
      return is_space(c) || opens(c) || closes(c) || is_quote(c) || c == ',' || c == ';' ||
             c == ':' || c == '/' || c == '#' || c == '%';
    };
    while (length < rest_.size() && !ends_word(rest_[length])) length++;
    // Rust's "vec![...]" is the list in it.
    if (length < rest_.size() && opens(rest_[length])) {
      rest_.remove_prefix(length);
      length = Nesting().scan(rest_);
    }
  }
  is_broken_ |= length == kNowhere || closes(rest_[0]);
  const std::string_view value = rest_.substr(0, length);
  rest_.remove_prefix(value.size());
  return value;
}

std::optional<Item> Items::next() {
  const std::string_view first = take_value();
  if (first.empty()) return std::nullopt;
  while (!rest_.empty() && is_space(rest_[0])) rest_.remove_prefix(1);
  if (!rest_.starts_with(':')) return Item{{}, first};
  rest_.remove_prefix(1);
  return Item{first, take_value()};
}

bool is_string(std::string_view value) {
  return value.size() >= 2 && is_quote(value.front()) && value.back() == value.front();
}

bool is_object(std::string_view value) {
  if (value.size() < 2 || value[0] != '{') return false;
  const std::string_view inside = trim(value.substr(1));
  if (inside.empty() || opens(inside[0])) return false;
  const std::optional<Item> first = Items(value).next();
  return !first || !first->key.empty();
}

bool is_list(std::string_view value) {
  return value.size() >= 2 && opens(value[0]) && !is_object(value);
}

bool is_null(std::string_view value) {
  return value == "null" || value == "None" || value == "NaN";
}

std::vector<std::string_view> values_of(std::string_view list, std::size_t limit) {
  std::vector<std::string_view> values;
  if (!is_list(list)) return values;
  for (Items items(list); values.size() < limit;) {
    const std::optional<Item> item = items.next();
    if (!item) break;
    values.push_back(item->value);
  }
  return values;
}

std::vector<Item> items_in(std::string_view value) {
  std::vector<Item> all;
  if (!is_list(value) && !is_object(value)) return all;
  for (Items items(value); const std::optional<Item> item = items.next();) all.push_back(*item);
  return all;
}

std::string object_of(std::span<const Item> members) {
  std::string text;
  for (const auto& [key, value] : members) {
    text.append(text.empty() ? "{" : ", ").append(key).append(": ").append(value);
  }
  return text + '}';
}

std::string text_of(std::string_view value) {
  if (is_null(value)) return {};
  if (!is_string(value)) return std::string(value);
  const std::string_view content = value.substr(1, value.size() - 2);
  if (!contains(content, '\\')) return std::string(content);
  const auto decoded = nlohmann::json::parse('"' + std::string(content) + '"', nullptr, false);
  return decoded.is_string() ? decoded.get<std::string>() : std::string(content);
}

std::string json_of(std::string_view value) {
  std::string json;
  if (nlohmann::json::accept(value)) {
    json = value;
    std::ranges::replace_if(json, is_space, ' ');
  } else if (is_null(value)) {
    json = "null";
  } else {
    append_json_string(text_of(value), json);
  }
  return json;
}

std::string_view member(std::string_view object, std::string_view key) {
  if (!contains(object, key) && !contains(object, '\\')) return {};
  for (Items items(object); const std::optional<Item> item = items.next();) {
    const bool is_plain = is_string(item->key) && !contains(item->key, '\\');
    if (is_plain ? item->key.substr(1, item->key.size() - 2) == key : text_of(item->key) == key) {
      return item->value;
    }
  }
  return {};
}

}  // namespace nonagrid::io

namespace nonagrid {

void append_json_string(std::string_view text, std::string& out) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    out.append(1, '"').append(text) += '"';
  } else {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

}  // namespace nonagrid
