// The whole lines of a text, which end in LF, CRLF or CR.
#pragma once

#include <optional>

#include "io/framing/block.hpp"
#include "io/syntax/plain.hpp"
#include "io/text.hpp"

namespace nonagrid::io {

// Searches again only when the last find has been passed, so a character that does not occur costs
// one search in all.
class Finder {
 public:
  Finder(std::string_view text, char wanted)
      : text_(text), wanted_(wanted), found_(text.find(wanted)) {}
  std::size_t from(std::size_t start) {
    if (found_ < start) found_ = text_.find(wanted_, start);
    return found_;
  }

 private:
  std::string_view text_;
  char wanted_;
  std::size_t found_;
};

class Lines {
 public:
  Lines(std::string_view text, std::uint64_t first_number) : text_(text), number_(first_number) {}

  // Passes over lines for as long as `take` accepts them.
  template <class Take>
  void take_while(const Take& take) {
    while (true) {
      const std::size_t next_return = carriage_return_.from(start_);
      const std::size_t end = std::min(next_return, line_feed_.from(start_));
      if (end == kNowhere || !take(Line{{text_.data() + start_, end - start_}, number_})) return;
      number_++;
      start_ = end + 1 + (end == next_return && line_feed_.from(end) == end + 1);
    }
  }
  std::optional<Line> next() {
    std::optional<Line> first;
    take_while([&](Line line) { return !first && (first = line); });
    return first;
  }
  // The commonest file, 81 cells a line, needs no search for the ends of its lines.
  [[gnu::flatten]] void take_plain_lines(Output& output) {
    std::size_t start = start_;
    std::uint64_t number = number_;
    for (const std::string_view text = text_; start + kPlainLength + 2 <= text.size();) {
      const std::string_view cells(text.data() + start, kPlainLength);
      const std::size_t end = start + kPlainLength + (text[start + kPlainLength] == '\r');
      if (text[end] != '\n' || !starts_with_plain_cells(cells)) break;
      output.add(Span::Kind::plain, {cells, number++});
      start = end + 1;
    }
    start_ = start;
    number_ = number;
  }

  void skip(std::size_t length, std::uint64_t line_count) {
    start_ += length;
    number_ += line_count;
  }

  // For the line that is being offered to `take`.
  bool has_quotes(Line line) { return quote_.from(start_) < start_ + line.text.size(); }
  std::string_view rest() const { return text_.substr(start_); }
  std::uint64_t number() const { return number_; }

 private:
  std::string_view text_;
  std::size_t start_ = 0;
  std::uint64_t number_;
  Finder line_feed_{text_, '\n'};
  Finder carriage_return_{text_, '\r'};
  Finder quote_{text_, '"'};
};

}  // namespace nonagrid::io
