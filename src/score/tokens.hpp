// Cuts a reply into the few kinds of token that matter for finding a grid. Markdown, LaTeX, HTML,
// JSON and drawn borders all come out as nothing, so that only cells and prose are left.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid::scoring {

inline constexpr int kNone = -1;
/// So many words may follow one that announces something, as in "solution = np.array(".
inline constexpr int kWordsInOpening = 4;

/// Stands for a character or number in a grid that is none of its digits.
inline constexpr Digit kStray = kMaxSide + 1;

/// Each may be an empty cell or mere decoration. A bar stands for an empty cell of a table.
inline constexpr std::string_view kMarks = "._x?-*|";

/// Cells and marks on one line, with no word among them.
struct Piece {
  /// An item is a cell's digit, or this for such as "]," and ";", or a mark.
  static constexpr Digit kRowEnd = kStray + 1;
  static constexpr Digit mark(char c) { return kRowEnd + 1 + kMarks.find(c); }

  std::vector<Digit> items;
  /// How many of them are cells.
  int filled = 0;
  /// How many are lone digits with a separator after them.
  int spaced = 0;
  /// Some are written together, as "24" or "2.4".
  bool has_number = false;

  void clear() {
    items.clear();
    filled = spaced = 0;
    has_number = false;
  }
};

struct Token {
  enum class Kind : std::uint8_t {
    end,
    cells,         ///< `text` has a symbol for each, or else `number` is the digit of one
    mark,          ///< `number` is its item in a `Piece`
    line_end,      ///< `number` is 1 if a blank line or a code fence follows
    word,          ///< prose
    announcement,  ///< a word such as "answer"; `number` is 1 if it needs no colon
    row_label,     ///< "Row 3", "R3", "3:" or "3.", with its `number`
    house_label,   ///< "Column 3" or "Box 3"
    colon,
    arrow,
    remark,  ///< "#", "=" or " (" after a row; `number` is 1 if it might be a cell, as "(5)"
    answer_ends,
    restart,  ///< A tag voids what came before it. `text` is the cause if no grid follows.
  };
  Kind kind;
  int number = 0;
  std::string_view text = {};
};

class Tokens {
 public:
  /// Empty `symbols` means numbers.
  Tokens(std::string_view reply, int side, std::string_view symbols);

  /// Adds cells and marks to `piece`, up to the next other token. Only a word that is a whole grid
  /// comes as `cells`, and it is then the whole piece.
  Token next(Piece& piece);
  std::size_t position() const { return at_; }
  /// How many words of prose have been passed. Several together are one token.
  int words() const { return words_; }
  /// A word such as "verify" is among the last few, in the same sentence and line.
  bool is_checking() const { return words_ <= checking_until_; }

 private:
  using Kind = Token::Kind;
  /// What the functions below give for markup.
  static constexpr Token kNothing{Kind::end};

  bool take_plain_cells(Piece& piece);
  bool add_cells(const Token& token, Piece& piece) const;
  Token alphanumeric();
  bool has_symbols(std::string_view word) const;
  Token label_or_word(std::string_view name, std::string_view digits);
  Token number(std::string_view digits);
  Token punctuation(char c);
  Token dash(char before);
  Token beyond_ascii();
  Token command();
  Token tag();
  Token reasoning(std::string_view open, std::string_view close);

  Digit digit_of(char symbol) const { return digits_[static_cast<std::uint8_t>(symbol)]; }
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  /// But for a full stop.
  bool ends_line(std::size_t ahead) const { return peek(ahead + (peek(ahead) == '.')) < ' '; }
  bool skip(std::string_view prefix);
  template <bool belongs(char)>
  std::string_view take();
  bool skip_tag(std::string_view open, std::size_t end);
  bool skip_group(char open, char close);

  std::string_view text_;
  int side_;
  bool reads_numbers_;
  bool has_letters_;
  bool has_small_letters_;
  std::array<Digit, 256> digits_{};
  std::size_t at_ = 0;
  int words_ = 0;
  int checking_until_ = kNone;
  Kind last_ = Kind::line_end;
  bool lacks_closing_tag_ = false;
};

}  // namespace nonagrid::scoring
