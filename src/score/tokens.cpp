#include "score/tokens.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <string>

namespace nonagrid::scoring {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
// A tag or LaTeX argument ends within this many bytes, so that an unclosed one costs little.
constexpr std::size_t kLongestMarkup = 200;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_small(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_small(static_cast<char>(c | ' ')); }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_space(char c) { return c == ' ' || c == '\t'; }

// In either case.
inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) {
    return std::ranges::equal(word, name, [](char a, char b) { return (a | ' ') == (b | ' '); });
  });
}

int value_of(std::string_view digits) {
  int value = kStray;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

constexpr Token mark(char c) { return {Token::Kind::mark, static_cast<int>(kMarks.find(c))}; }

}  // namespace

Tokens::Tokens(std::string_view reply, int side, std::string_view symbols)
    : text_(reply),
      side_(side),
      reads_numbers_(symbols.empty() && side > 9),
      has_small_symbols_(std::ranges::any_of(symbols, is_small)) {
  if (symbols.empty()) symbols = std::string_view("123456789").substr(0, side);
  digits_.fill(kStray);
  digits_['0'] = 0;
  for (const int other_case : {' ', '\0'}) {
    for (Digit digit = 1; const std::uint8_t symbol : symbols) {
      digits_[is_letter(static_cast<char>(symbol)) ? symbol ^ other_case : symbol] = digit++;
    }
  }
}

Token Tokens::next() {
  while (at_ < text_.size()) {
    const char c = text_[at_];
    if (c == ' ') {
      at_++;
      continue;
    }
    const Token token = is_alphanumeric(c) ? alphanumeric()
                        : (c & 0x80) != 0  ? beyond_ascii()
                                           : punctuation(text_[at_++]);
    if (token.kind == kNothing.kind) continue;
    last_ = token.kind;
    return token;
  }
  return {Kind::end};
}

int Tokens::append_cells(const Token& token, std::vector<Digit>& cells) const {
  if (reads_numbers_) {
    cells.push_back(token.number > side_ ? kStray : token.number);
    return 1;
  }
  for (const char symbol : token.text) {
    const Digit digit = digit_of(symbol);
    cells.push_back(digit == kStray && (symbol | ' ') == 'x' ? 0 : digit);
  }
  return static_cast<int>(token.text.size());
}

Token Tokens::alphanumeric() {
  const std::string_view word = take_while(is_alphanumeric);
  const int size = static_cast<int>(word.size());
  int symbols = 0;
  int digits = 0;
  for (const char c : word) {
    symbols += digit_of(c) != kStray;
    digits += is_digit(c);
  }
  if (digits == size) return number(word, symbols == size || digit_of('1') != kStray);
  // Where letters are symbols, "a" and "face" in a sentence are still words.
  const bool looks_like_word = digits == 0 && is_small(word.back()) &&
                               (last_ == Kind::word || (size > 1 && !has_small_symbols_));
  const bool is_among_dots = (at_ > word.size() && text_[at_ - word.size() - 1] == '.') ||
                             (peek() == '.' && at_ + 1 < text_.size() && peek(1) > ' ');
  if (symbols == size && is_among_dots && !looks_like_word) return {Kind::cells, 0, word};
  if (size < side_ || digits == 0) {
    if (const Token token = label_or_word(word); token.kind != Kind::word) return token;
  }
  if (size == 1 && symbols == 0 && (word[0] | ' ') == 'x') return mark('x');
  if (reads_numbers_) return {Kind::word};
  if (size < side_) return {symbols < size || looks_like_word ? Kind::word : Kind::cells, 0, word};
  const auto crosses = std::ranges::count_if(word, [](char c) { return (c | ' ') == 'x'; });
  // A few stray letters make a damaged grid, not a word.
  return (symbols + crosses) * 4 >= size * 3 ? Token{Kind::cells, 0, word} : Token{Kind::word};
}

Token Tokens::label_or_word(std::string_view word) {
  const std::string_view name(word.begin(), std::ranges::find_if(word, is_digit));
  const bool is_row = is_one_of(name, {"r", "row"});
  if (is_row || is_one_of(name, {"c", "col", "column", "box", "block"})) {
    const std::size_t word_end = at_;
    std::string_view digits = word.substr(name.size());
    if (digits.empty() && name.size() > 1 && (skip(" ") || skip("_"))) {
      digits = take_while(is_alphanumeric);
    }
    if (!digits.empty() && digits.size() <= 2 && std::ranges::all_of(digits, is_digit)) {
      return {is_row ? Kind::row_label : Kind::house_label, value_of(digits)};
    }
    at_ = word_end;
  }
  if (is_one_of(word, {"null", "none"})) return mark('.');
  const bool announces = is_one_of(word, {"answer", "solution", "grid"}) ||
                         (last_ == Kind::announcement && word == "is");
  return {announces ? Kind::announcement : Kind::word};
}

Token Tokens::number(std::string_view digits, bool may_be_cells) {
  const Token cells{may_be_cells ? Kind::cells : Kind::word, value_of(digits), digits};
  if (digits.size() > 2) return cells;
  const std::size_t end = at_;
  const std::size_t begin = end - digits.size();
  const char before = begin > 0 ? text_[begin - 1] : '\n';
  const bool may_be_item = last_ == Kind::line_end && (before == '\n' || is_space(before));
  if (may_be_item && (skip(". ") || skip(") "))) return {Kind::row_label, cells.number};
  // "1-9" names the digits.
  if (digits == "1" && before != '-' && (skip("-") || skip("–")) &&
      value_of(take_while(is_alphanumeric)) == side_ && peek() != '-') {
    return {Kind::word};
  }
  at_ = end;
  take_while([](char c) { return c == '*' || c == '"' || c == '\''; });
  const bool is_label = peek() == ':';
  at_ = end;
  return is_label ? Token{Kind::row_label, cells.number} : cells;
}

Token Tokens::punctuation(char c) {
  const char before = at_ > 1 ? text_[at_ - 2] : '\n';
  switch (c) {
    case '\r':
    case '\n': {
      if (c == '\r') skip("\n");
      take_while(is_space);
      return {Kind::line_end, peek() == '\n' || peek() == '\r' || peek() == '`'};
    }
    case '-': return skip(">") ? Token{Kind::arrow} : mark('-');
    case '.': return mark('.');
    case '_': return mark('_');
    case '?': return mark('?');
    case '*': return mark('*');
    case '|': return !take_while(is_space).empty() && peek() == '|' ? mark('|') : kNothing;
    case ',': return peek() == ',' ? mark('|') : kNothing;
    case ';':
    case '/': return {Kind::row_end};
    case ']':
    case '"': return peek() == ',' ? Token{Kind::row_end} : kNothing;
    case ':': return is_space(before) || before == '-' ? kNothing : Token{Kind::colon};
    case '~':
      // What is struck out, or a part of a variant's string such as its regions.
      return take_while(is_alphanumeric).empty() ? kNothing : Token{Kind::word};
    case '#':
    case '=': return {Kind::remark};
    case '(':
      return before == ' ' && last_ == Kind::cells && text_[at_ - 3] != ',' &&
                     text_[at_ - 3] != ')' && !(peek(1) == ')' && is_digit(peek()))
                 ? Token{Kind::remark}
                 : kNothing;
    case '\\': return command();
    case '<': return tag();
    case '`':
      // A fence's language.
      if (skip("``") && is_small(peek())) take_while(is_small);
      return kNothing;
    case '\x1b': skip_group('[', 'm'); return kNothing;
    default: return kNothing;
  }
}

Token Tokens::beyond_ascii() {
  const std::size_t begin = at_++;
  take_while([](char c) { return (c & 0xC0) == 0x80; });
  const std::string_view character = text_.substr(begin, at_ - begin);
  // UTF-8 sorts as its code points do.
  const auto is_in = [&](std::string_view first, std::string_view last) {
    return first <= character && character <= last;
  };
  if (character == "·" || character == "□") return mark('.');
  if (character == "：") return {Kind::colon};
  if (is_in("←", "⇿")) return {Kind::arrow};
  if (is_in("０", "９")) {
    return {Kind::cells, character[2] & 15,
            std::string_view("0123456789").substr(character[2] & 15, 1)};
  }
  // Spaces and signs; punctuation, borders and shapes; full-width forms and emoji.
  const bool is_sign = is_in("\u00A0", "¿") || is_in("\u2000", "\u303F") || character >= "\uFE00";
  return is_sign ? kNothing : Token{Kind::word};
}

// After a backslash: an escape of JSON, or a command of LaTeX.
Token Tokens::command() {
  if (skip("\\")) {
    if (is_digit(peek(1)) && text_.substr(at_, 8).find("pt]") != kNowhere) skip_group('[', ']');
    return {Kind::row_end};
  }
  if (skip(";") || skip(":")) return kNothing;
  if (peek() == 'n' && !is_small(peek(1))) return {Kind::line_end, skip("n") && peek() == '\\'};
  const std::string_view name = take_while(is_letter);
  if (name == "boxed") return {Kind::announcement, 1};
  if (is_one_of(name, {"cdot", "square"})) return mark('.');
  if (is_one_of(name, {"to", "rightarrow", "implies"})) return {Kind::arrow};
  if (name == "begin" || name == "end") {
    while (skip_group('{', '}')) continue;
    return {Kind::line_end, 1};
  }
  // Their first argument is not text.
  if (name.ends_with("color") || is_one_of(name, {"cline", "hspace", "vspace", "phantom"})) {
    skip_group('{', '}');
  }
  return kNothing;
}

// After a "<".
Token Tokens::tag() {
  const std::string_view rest = text_.substr(at_, kLongestMarkup);
  std::string_view inside = rest.substr(0, rest.find('>'));
  if (inside.size() == rest.size()) return kNothing;
  const std::size_t end = at_ + inside.size() + 1;
  const bool closes = inside.starts_with('/');
  inside.remove_prefix(closes ? 1 : 0);
  const std::string_view name = inside.substr(0, inside.find_first_of(" /"));
  const bool has_attributes = inside.find("=\"") != kNowhere || inside.ends_with('/');
  if (name.empty() || !(is_letter(name[0]) || name[0] == '|') ||
      (name != inside && !has_attributes) || inside.find('\n') != kNowhere) {
    return kNothing;
  }
  const bool is_quoted = at_ > 1 && text_[at_ - 2] == '`';
  at_ = end;
  if (is_quoted || skip(" tag")) return {Kind::word};  // The reply only speaks of it.
  if (is_one_of(name, {"br", "tr", "p", "li"})) return {Kind::line_end};
  if (is_one_of(name, {"answer", "final_answer"})) {
    return {closes ? Kind::answer_ends : Kind::answer_begins};
  }
  if (!is_one_of(name, {"think", "thinking", "thought", "reasoning", "scratchpad"}))
    return kNothing;
  if (closes) return {Kind::reasoning_ends};
  if (is_past_reasoning_) return kNothing;
  const std::string closing = "</" + std::string(name) + ">";
  const std::size_t found = text_.find(closing, at_);
  // In a reply that was not cut short, the closing tag was only forgotten.
  is_past_reasoning_ = found == kNowhere && text_.ends_with("</answer>");
  if (is_past_reasoning_) return kNothing;
  at_ = found == kNowhere ? text_.size() : found + closing.size();
  return {found == kNowhere ? Kind::reasoning_is_cut : Kind::word};
}

bool Tokens::skip(std::string_view prefix) {
  const bool is_there = text_.substr(at_).starts_with(prefix);
  if (is_there) at_ += prefix.size();
  return is_there;
}

inline std::string_view Tokens::take_while(bool (*belongs)(char)) {
  const std::string_view rest = text_.substr(at_);
  const std::string_view taken(rest.begin(), std::ranges::find_if_not(rest, belongs));
  at_ += taken.size();
  return taken;
}

bool Tokens::skip_group(char open, char close) {
  if (peek() != open) return false;
  int depth = 0;
  for (std::size_t i = 0; i < kLongestMarkup; i++) {
    depth += (peek(i) == open) - (peek(i) == close);
    if (depth > 0) continue;
    at_ += i + 1;
    return true;
  }
  return false;
}

}  // namespace nonagrid::scoring
