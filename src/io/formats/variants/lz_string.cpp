// Unpacks Pieroxy's lz-string, an LZW code over UTF-16 whose code words widen as it goes.
#include <fmt/core.h>

#include "io/formats/variants/variants.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::io {
namespace {

constexpr std::size_t kLongestUnpacked = std::size_t{32} << 20;

class Base64Bits {
 public:
  explicit Base64Bits(std::string_view text) : text_(text) {}

  // Each symbol gives its highest bit first, and a number takes its lowest first.
  std::uint32_t read(int width) {
    std::uint32_t number = 0;
    for (int i = 0; i < width; i++) {
      if (bits_left_ == 0) load();
      number |= (symbol_ >> --bits_left_ & 1U) << i;
    }
    return number;
  }

 private:
  void load() {
    constexpr std::string_view kAlphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (text_.empty()) throw Error("the f-puzzles link is cut short");
    // Web forms turn '+' into a space, and the form meant for addresses has '-' for '/'.
    const std::size_t value = kAlphabet.find(text_[0] == ' '   ? '+'
                                             : text_[0] == '-' ? '/'
                                                               : text_[0]);
    if (value == std::string_view::npos) {
      throw Error(fmt::format("the f-puzzles link is damaged at {}", in_quotes(text_)));
    }
    symbol_ = static_cast<std::uint32_t>(value);
    bits_left_ = 6;
    text_.remove_prefix(1);
  }

  std::string_view text_;
  std::uint32_t symbol_ = 0;
  int bits_left_ = 0;
};

std::u16string unpack(std::string_view base64) {
  enum Code : std::uint32_t { kByteFollows, kWideFollows, kEnd, kFirstPhrase };
  // A phrase is a stretch of what has been unpacked.
  struct Phrase {
    std::size_t start;
    std::size_t length;
  };
  Base64Bits bits(base64);
  std::u16string text;
  std::vector<Phrase> phrases;
  std::optional<Phrase> previous;
  while (true) {
    const std::size_t start = text.size();
    const std::uint32_t code = bits.read(std::bit_width(phrases.size() + kFirstPhrase));
    if (code == kEnd) return text;
    if (code < kEnd) {
      text += static_cast<char16_t>(bits.read(code == kByteFollows ? 8 : 16));
      phrases.push_back({start, 1});
    }
    // It ends with the first unit of this code, which may be that very phrase.
    if (previous) phrases.push_back({previous->start, previous->length + 1});
    if (code > kEnd) {
      if (code - kFirstPhrase >= phrases.size()) throw Error("the f-puzzles link is damaged");
      const Phrase phrase = phrases[code - kFirstPhrase];
      for (std::size_t i = 0; i < phrase.length; i++) text += text[phrase.start + i];
    }
    if (text.size() > kLongestUnpacked) {
      throw Error("the f-puzzles link unpacks to more than 32 MiB");
    }
    previous = {start, text.size() - start};
  }
}

}  // namespace

std::string decompress_json(std::string_view base64) {
  std::string json;
  // Whatever is not ASCII stands in a string, where an escape means the same.
  for (const char16_t unit : unpack(base64)) {
    if (unit < 0x80) {
      json += static_cast<char>(unit);
    } else {
      json += fmt::format("\\u{:04x}", static_cast<unsigned>(unit));
    }
  }
  return json;
}

}  // namespace nonagrid::io
