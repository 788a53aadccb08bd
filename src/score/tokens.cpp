#include "score/tokens.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "io/text.hpp"

namespace nonagrid::scoring {
namespace {

using io::is_alphanumeric, io::is_digit, io::is_lower, io::kNowhere;

// A tag or LaTeX argument ends within this many bytes, so that an unclosed one costs little.
constexpr std::size_t kLongestMarkup = 200;

constexpr bool is_letter(char c) { return is_lower(static_cast<char>(c | ' ')); }
constexpr bool is_space(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_cross(char c) { return c == 'x' || c == 'X'; }
constexpr bool is_quote_or_star(char c) { return c == '"' || c == '\'' || c == '*'; }
constexpr bool continues_character(char c) { return (c & 0xC0) == 0x80; }

// A name in either case, as a number that a switch can take. It has room for twelve letters.
constexpr std::uint64_t key(std::string_view name) {
  constexpr int kBits = 5;
  std::uint64_t packed = 0;
  if (name.size() * kBits > 64) return 0;
  for (const char c : name) packed = packed << kBits | (c & ((1 << kBits) - 1));
  return packed;
}

constexpr int value_of(std::string_view digits) {
  if (digits.empty() || digits.size() > 2) return kStray;
  return digits.size() == 1 ? digits[0] - '0' : 10 * (digits[0] - '0') + digits[1] - '0';
}

constexpr Token mark(char c) { return {Token::Kind::mark, Piece::mark(c)}; }
constexpr Token kRowEnd{Token::Kind::mark, Piece::kRowEnd};

// Each family of models has tags of its own for reasoning, but their names have these parts.
constexpr std::string_view kReasoningStems[] = {"think", "thought", "reason",  "scratch",
                                                "analy", "reflect", "monolog", "channel"};
constexpr std::size_t kShortestStem = 5;

struct ReasoningTag {
  std::string_view stem = {};  // Empty if there is no such tag.
  bool closes = false;
  std::size_t end = 0;
};

// The one whose name begins at `at`, as in "[/THINK]" or "<|begin_of_thought|>".
ReasoningTag reasoning_tag(std::string_view text, std::size_t at, std::string_view close) {
  const std::string_view rest = text.substr(at, kLongestMarkup);
  const auto is_in_name = [](char c) { return is_alphanumeric(c) || io::contains("/|_:-", c); };
  const std::size_t size = std::ranges::find_if_not(rest, is_in_name) - rest.begin();
  if (size < kShortestStem) return {};
  const std::size_t length = rest.find(close);
  if (length == kNowhere || (length != size && !io::contains(rest.substr(0, length), "=\"")))
    return {};
  const std::string name = io::lowercase(rest.substr(0, size));
  const auto has = [&](std::string_view part) { return io::contains(name, part); };
  const auto* const stem = std::ranges::find_if(kReasoningStems, has);
  if (stem == std::end(kReasoningStems)) return {};
  const std::size_t end = at + length + close.size();
  // Every channel but the final one is reasoning.
  const bool ends_channel =
      name == "channel|" || (name == "|channel|" && text.substr(end).starts_with("final"));
  return {*stem, has("/") || has("end") || ends_channel, end};
}

}  // namespace

template <bool belongs(char)>
std::string_view Tokens::take() {
  const char* const begin = text_.data() + at_;
  const char* end = begin;
  for (const char* const last = text_.data() + text_.size(); end != last && belongs(*end);) end++;
  at_ += end - begin;
  return {begin, end};
}

Tokens::Tokens(std::string_view reply, int side, std::string_view symbols)
    : text_(reply),
      side_(side),
      reads_numbers_(symbols.empty() && side > 9),
      has_letters_(std::ranges::any_of(symbols, is_letter)),
      has_small_letters_(std::ranges::any_of(symbols, is_lower)) {
  if (symbols.empty()) symbols = std::string_view("123456789").substr(0, side);
  digits_.fill(kStray);
  digits_['0'] = 0;
  for (const int other_case : {'a' ^ 'A', 0}) {
    for (Digit digit = 1; const std::uint8_t symbol : symbols) {
      digits_[is_letter(static_cast<char>(symbol)) ? symbol ^ other_case : symbol] = digit++;
    }
  }
}

Token Tokens::next(Piece& piece) {
  while (at_ < text_.size()) {
    if (text_[at_] == ' ' && at_ + 1 < text_.size()) at_++;
    const char c = text_[at_];
    if (!is_letter(c) && take_plain_cells(piece)) continue;
    const Token token = is_letter(c) || is_digit(c) ? alphanumeric()
                        : (c & 0x80) != 0           ? beyond_ascii()
                                                    : punctuation(text_[at_++]);
    if (token.kind == Kind::word) words_++;
    if (token.kind == kNothing.kind || (token.kind == Kind::word && last_ == Kind::word)) continue;
    last_ = token.kind;
    if (token.kind == Kind::mark) {
      piece.items.push_back(token.number);
    } else if (token.kind != Kind::cells || add_cells(token, piece)) {
      return token;
    }
  }
  return {Kind::end};
}

// Lone digits and dots, and the separators among them, in a quick loop. Says if it took any.
bool Tokens::take_plain_cells(Piece& piece) {
  const std::string_view text = text_;
  std::size_t at = at_;
  for (; at + 2 < text.size(); at += 1 + (text[at + 1] == ' ')) {
    const char c = text[at];
    const char after = text[at + 1];
    const bool is_lone = after == ' ' || after == ',' || after == '|' || after == '\n';
    if (!is_lone) break;
    if (is_digit(c) && digit_of(c) != kStray && !reads_numbers_) {
      piece.items.push_back(digit_of(c));
      piece.filled++;
      piece.spaced++;
      last_ = Kind::cells;
    } else if (c == '.' && last_ != Kind::word) {
      piece.items.push_back(mark('.').number);
      last_ = Kind::mark;
    } else if (after != ' ' ||
               !(c == ',' || c == '&' || (c == '|' && text[at + 2] > ' ' && text[at + 2] != '|'))) {
      break;
    }
  }
  return std::exchange(at_, at) != at;
}

// Says whether they are a whole grid.
bool Tokens::add_cells(const Token& token, Piece& piece) const {
  const bool is_grid = std::ssize(token.text) >= side_ * side_;
  if (is_grid) piece.clear();
  if (token.text.size() > 1 || (peek() == '.' && is_digit(peek(1)))) piece.has_number = true;
  if (token.text.empty()) piece.items.push_back(token.number);
  piece.filled += std::max(1, static_cast<int>(token.text.size()));
  const auto first = piece.items.insert(piece.items.end(), token.text.begin(), token.text.end());
  std::transform(first, piece.items.end(), first, [this](char symbol) -> Digit {
    return digit_of(symbol) == kStray && is_cross(symbol) ? 0 : digit_of(symbol);
  });
  return is_grid;
}

Token Tokens::alphanumeric() {
  const std::string_view letters = take<is_letter>();
  if (!has_letters_ && !is_digit(peek()) && !is_cross(letters[0]))
    return label_or_word(letters, {});
  const std::string_view digits = take<is_digit>();
  const bool is_mixed = !digits.empty() && !take<is_alphanumeric>().empty();
  if (letters.empty() && !is_mixed) return number(digits);
  const std::string_view word(letters.begin(), text_.begin() + at_);
  const bool is_long = std::ssize(word) >= side_ && (!digits.empty() || is_cross(word[0]));
  const bool may_be_cells = !reads_numbers_ && (has_letters_ || is_long) && has_symbols(word);
  const bool is_among_dots = (at_ > word.size() && text_[at_ - word.size() - 1] == '.') ||
                             (peek() == '.' && peek(1) > ' ');
  if (may_be_cells && (is_long || is_among_dots)) return {Kind::cells, 0, word};
  const Token token = is_mixed ? Token{Kind::word} : label_or_word(letters, digits);
  return may_be_cells && token.kind != Kind::row_label && token.kind != Kind::house_label
             ? Token{Kind::cells, 0, word}
             : token;
}

bool Tokens::has_symbols(std::string_view word) const {
  const auto is_symbol = [&](char c) { return digit_of(c) != kStray; };
  if (std::ssize(word) >= side_) {
    // A few stray letters make a damaged grid, not a word.
    const auto cells =
        std::ranges::count_if(word, [&](char c) { return is_symbol(c) || is_cross(c); });
    return cells * 4 >= std::ssize(word) * 3;
  }
  // Where letters are symbols, "a" and "face" in a sentence are still words.
  const bool is_prose = is_lower(word.back()) && std::ranges::none_of(word, is_digit) &&
                        (last_ == Kind::word || (word.size() > 1 && !has_small_letters_));
  return !is_prose && std::ranges::all_of(word, is_symbol);
}

Token Tokens::label_or_word(std::string_view name, std::string_view digits) {
  const Kind announcement = digits.empty() ? Kind::announcement : Kind::word;
  Kind label = Kind::house_label;
  switch (key(name)) {
    case key("r"):
    case key("row"): label = Kind::row_label; break;
    case key("c"):
    case key("col"):
    case key("column"):
    case key("box"):
    case key("block"): break;
    case key("answer"):
    case key("final"): checking_until_ = kNone; return {announcement};
    case key("solution"):
    case key("grid"): checking_until_--; return {announcement};
    case key("is"): return {last_ == Kind::announcement ? announcement : Kind::word, 1};
    case key("check"):
    case key("verify"):
    case key("verifying"):
    case key("verification"):
    case key("confirm"):
    case key("explanation"):
    case key("columns"):
    case key("boxes"): checking_until_ = words_ + 1 + kWordsInOpening; return {Kind::word};
    case key("rows"): checking_until_++; return {Kind::word};  // A heading within a check.
    case key("and"):
      return last_ == Kind::cells && is_digit(peek(1)) && ends_line(2) ? kNothing
                                                                       : Token{Kind::word};
    case key("values"):
    case key("cells"): return peek() == '"' ? kNothing : Token{Kind::word};  // A row's key in JSON.
    case key("null"):
    case key("none"): return mark('.');
    case key("x"): return digits.empty() ? mark('x') : Token{Kind::word};
    default: return {Kind::word};
  }
  const std::size_t word_end = at_;
  if (digits.empty() && name.size() > 1 && (skip(" ") || skip("_") || skip("\": ")))
    digits = take<is_digit>();
  if (value_of(digits) != kStray && !is_letter(peek())) return {label, value_of(digits)};
  at_ = word_end;
  return {Kind::word};
}

Token Tokens::number(std::string_view digits) {
  const int value = value_of(digits);
  Token cells{Kind::cells, 0, digits};
  if (reads_numbers_) {
    cells = {Kind::cells, value > side_ ? kStray : value};
  } else if (digit_of('1') == kStray && digits != "0") {
    cells = {Kind::word};
  }
  if (digits.size() > 2 || peek() == ' ' || peek() == ',') return cells;
  const std::size_t end = at_;
  const char before = end > digits.size() ? text_[end - digits.size() - 1] : '\n';
  const bool may_be_item = last_ == Kind::line_end && (before == '\n' || is_space(before));
  if (may_be_item && (skip(". ") || skip(") "))) return {Kind::row_label, value};
  // A float.
  if (before != '.' && digit_of('0') == 0 && peek(2) != '.' && !is_digit(peek(2)) && skip(".0"))
    return cells;
  // "1-9" names the digits.
  if (value == 1 && before != '-' && (skip("-") || skip("–")) &&
      value_of(take<is_digit>()) == side_ && peek() != '-' && !is_letter(peek())) {
    return {Kind::word};
  }
  at_ = end;
  take<is_quote_or_star>();
  const bool is_label = peek() == ':';
  at_ = end;
  return is_label ? Token{Kind::row_label, value} : cells;
}

Token Tokens::punctuation(char c) {
  const char before = at_ > 1 ? text_[at_ - 2] : '\n';
  switch (c) {
    case '\r':
    case '\n':
      if (c == '\r') skip("\n");
      checking_until_ = std::min(checking_until_, words_);
      take<is_space>();
      return {Kind::line_end, peek() == '\n' || peek() == '\r' || peek() == '`'};
    case '-': return is_digit(peek()) ? dash(before) : skip(">") ? Token{Kind::arrow} : mark('-');
    case '[': return is_letter(peek()) || peek() == '/' ? reasoning("[", "]") : kNothing;
    case '.':
      if (last_ == Kind::word) checking_until_ = kNone;
      return mark('.');
    case '_': return mark('_');
    case '?': return mark('?');
    case '*': return mark('*');
    case '|': return !take<is_space>().empty() && peek() == '|' ? mark('|') : kNothing;
    case ',': return peek() == ',' ? mark('|') : kNothing;
    case '&': skip("nbsp;"); return kNothing;
    case ';':
    case '/': return kRowEnd;
    case ']':
    case '"': return peek() == ',' ? kRowEnd : kNothing;
    case ':': return is_space(before) || before == '-' ? kNothing : Token{Kind::colon};
    case '~':
      // What is struck out, or a part of a variant's string such as its regions.
      return take<is_alphanumeric>().empty() ? kNothing : Token{Kind::word};
    case '#':
    case '=': return {Kind::remark};
    case '(': {
      const bool follows_cell =
          before == ' ' && last_ == Kind::cells && text_[at_ - 3] != ',' && text_[at_ - 3] != ')';
      const bool may_be_cell = is_digit(peek()) && peek(1) == ')';
      return follows_cell && (!may_be_cell || ends_line(2)) ? Token{Kind::remark, may_be_cell}
                                                            : kNothing;
    }
    case '\\': return command();
    case '<': return tag();
    case '`':
      // A fence's language.
      if (skip("``") && is_lower(peek())) take<is_lower>();
      return kNothing;
    case '\x1b': skip_group('[', 'm'); return kNothing;
    default: return kNothing;
  }
}

// Between a "-" and a digit. It is a sign if it and the number are a whole item of a list.
Token Tokens::dash(char before) {
  const std::size_t size = reads_numbers_ && is_digit(peek(1)) ? 2 : 1;
  const bool starts_item =
      io::contains(",[&\"", before) || (is_space(before) && last_ == Kind::cells);
  if (!starts_item || !(ends_line(size) || io::contains(" ,])}&\\\"", peek(size))))
    return mark('-');
  at_ += size;
  return {Kind::cells, kStray};
}

Token Tokens::beyond_ascii() {
  const std::size_t begin = at_++;
  take<continues_character>();
  const std::string_view character = text_.substr(begin, at_ - begin);
  // UTF-8 sorts as its code points do.
  const auto is_in = [&](std::string_view first, std::string_view last) {
    return first <= character && character <= last;
  };
  if (character == "·" || character == "□") return mark('.');
  if (character == "◁") return reasoning("◁", "▷");
  if (character == "：") return {Kind::colon};
  if (is_in("←", "⇿")) return {Kind::arrow};
  if (is_in("０", "９") && !reads_numbers_)
    return {Kind::cells, digit_of(static_cast<char>('0' + (character.back() & 15)))};
  // Spaces and signs; punctuation, borders and shapes; full-width forms and emoji.
  const bool is_sign = is_in("\u00A0", "¿") || is_in("\u2000", "\u303F") || character >= "\uFE00";
  return is_sign ? kNothing : Token{Kind::word};
}

// After a backslash: an escape of JSON, or a command of LaTeX.
Token Tokens::command() {
  if (skip("\\")) {
    if (is_digit(peek(1)) && text_.substr(at_, 8).find("pt]") != kNowhere) skip_group('[', ']');
    return kRowEnd;
  }
  if (skip(";") || skip(":")) return kNothing;
  if (peek() == 'n' && !is_lower(peek(1))) return {Kind::line_end, skip("n") && peek() == '\\'};
  const std::string_view name = take<is_letter>();
  if (name == "boxed" && peek(2) != '}' && peek(3) != '}') return {Kind::announcement, 1};
  if (name == "cdot" || name == "square") return mark('.');
  if (name == "to" || name == "implies" || name.ends_with("arrow")) return {Kind::arrow};
  if (name == "begin" || name == "end") {
    while (skip_group('{', '}')) continue;
    return {Kind::line_end, 1};
  }
  // Their first argument is not text.
  if (name.ends_with("color") || name.ends_with("space") || name == "cline" || name == "phantom") {
    skip_group('{', '}');
  }
  return kNothing;
}

// After a "<".
[[gnu::noinline]] Token Tokens::tag() {
  const std::string_view rest = text_.substr(at_, kLongestMarkup);
  std::string_view inside = rest.substr(0, rest.find('>'));
  if (inside.size() == rest.size()) return kNothing;
  const std::size_t end = at_ + inside.size() + 1;
  const bool closes = inside.starts_with('/');
  inside.remove_prefix(closes ? 1 : 0);
  const std::string_view name = inside.substr(0, std::min(inside.find(' '), inside.find('/')));
  const bool has_attributes = inside.find("=\"") != kNowhere || inside.ends_with('/');
  if (name.empty() || !(is_letter(name[0]) || name[0] == '|') ||
      (name != inside && !has_attributes) || inside.find('\n') != kNowhere) {
    return kNothing;
  }
  if (name.size() >= kShortestStem && name != "answer") {
    if (const Token token = reasoning("<", ">"); token.kind != kNothing.kind) return token;
  }
  if (skip_tag("<", end)) return {Kind::word};
  switch (key(name)) {
    case key("br"):
    case key("tr"):
    case key("p"):
    case key("li"): return {Kind::line_end};
    case key("answer"):
    case key("final_answer"): break;
    default: return kNothing;
  }
  if (closes) return {Kind::answer_ends};
  at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
  if (!skip("...")) skip("and ");
  if (skip("</") && skip(name) && skip(">")) return {Kind::word};  // An empty pair.
  at_ = end;
  return {Kind::restart, 0, "the answer tags hold no grid"};
}

// After `open`. If a tag of reasoning begins there, passes it and all that it encloses.
[[gnu::noinline]] Token Tokens::reasoning(std::string_view open, std::string_view close) {
  const ReasoningTag first = reasoning_tag(text_, at_, close);
  if (first.stem.empty()) return kNothing;
  if (skip_tag(open, first.end)) return {Kind::word};
  if (first.closes) return {Kind::restart, 0, "the reply has no grid after its reasoning"};
  if (lacks_closing_tag_) return {Kind::word};
  for (std::size_t at = at_; (at = text_.find(open, at)) != kNowhere;) {
    at += open.size();
    const ReasoningTag last = reasoning_tag(text_, at, close);
    if (!last.closes || last.stem != first.stem) continue;
    at_ = last.end;
    return {Kind::word};
  }
  // In a reply that was not cut short, the closing tag was only forgotten. "[Analysis]" is a
  // heading.
  lacks_closing_tag_ =
      text_.ends_with("</answer>") || (open == "[" && !text_.substr(0, at_).ends_with("[THINK]"));
  if (lacks_closing_tag_) return {Kind::word};
  at_ = text_.size();
  return {Kind::restart, 0, "the reply ends inside its reasoning"};
}

// From after `open` to `end`. Says whether the reply only speaks of the tag.
bool Tokens::skip_tag(std::string_view open, std::size_t end) {
  const bool is_quoted = text_.substr(0, at_ - open.size()).ends_with('`');
  at_ = end;
  return is_quoted || skip(" tag");
}

bool Tokens::skip(std::string_view prefix) {
  const bool is_there = text_.substr(at_).starts_with(prefix);
  if (is_there) at_ += prefix.size();
  return is_there;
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
