#include <algorithm>
#include <string_view>
#include <vector>

#include "nonagrid/draw_text.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid {
namespace {

struct TextTone {
  std::string_view colour;  // ANSI "select graphic rendition" codes.
  std::string_view cell_sign;
  std::string_view before_mark;
  std::string_view after_mark;
};

// In the order of `DrawOptions::Tone`.
constexpr TextTone kTextTones[] = {
    {"4", "", "", ""},         {"1;34", "*", "(", ")"},  {"1;35", "*", "{", "}"},
    {"1;7;32", "*", "<", ">"}, {"1;7;31", "!", "-", ""}, {"1;7;31", "!", "-", ""},
};
constexpr std::string_view kClueColour = "1";
constexpr std::string_view kEntryColour = "36";

// Text that knows how many columns it takes on the screen.
struct Inked {
  std::string text;
  int width = 0;

  void add(std::string_view plain, std::string_view colour = {}) {
    if (!colour.empty()) text.append("\x1b[").append(colour).append("m");
    text += plain;
    if (!colour.empty()) text += "\x1b[0m";
    width += static_cast<int>(plain.size());
  }
  void pad_to(int columns) { add(std::string(std::max(columns - width, 0), ' ')); }
};

class TextDrawing {
 public:
  TextDrawing(const Position& position, const DrawOptions& options, bool colour)
      : position_(position),
        symbols_(options.symbols),
        digits_(position.digits()),
        shape_(digits_.shape()),
        marks_(position.marks.empty() ? position.puzzle.candidates : position.marks),
        highlights_(digits_.size()),
        colour_(colour) {
    if (!marks_.empty() && std::ssize(marks_) != digits_.size()) {
      throw Error("the pencil marks are not the grid's size");
    }
    if (!symbols_.empty() && std::ssize(symbols_) < shape_.side()) {
      throw Error("there are fewer symbols than digits");
    }
    if (*std::max_element(digits_.begin(), digits_.end()) > shape_.side()) {
      throw Error("a digit is too large for the grid");
    }
    for (const DrawOptions::Highlight& highlight : options.highlights) add(highlight);
    brackets_ = !colour && (position.entries || !marks_.empty());
    symbol_width_ = static_cast<int>(symbol_of(shape_.side(), symbols_).size());
    const Rules& rules = position.puzzle.rules;
    const bool has_boxes =
        !rules.latin && rules.regions.empty() && std::min(shape_.box_rows, shape_.box_columns) > 1;
    band_ = has_boxes ? shape_.box_rows : shape_.side();
    stack_ = has_boxes ? shape_.box_columns : shape_.side();
  }

  std::string draw() const {
    std::vector<Inked> cells;
    std::vector<int> widths(shape_.side(), symbol_width_ + (brackets_ ? 3 : 2));
    for (Cell cell = 0; cell < digits_.size(); cell++) {
      cells.push_back(digits_[cell] == 0 && !marks_.empty() ? draw_marks(cell) : draw_digit(cell));
      int& width = widths[shape_.column_of(cell)];
      width = std::max(width, cells.back().width + (marks_.empty() ? 0 : 1));
    }
    std::string text = border(widths, "┌", "┬", "┐");
    for (int row = 0; row < shape_.side(); row++) {
      if (row > 0 && row % band_ == 0) text += border(widths, "├", "┼", "┤");
      for (int column = 0; column < shape_.side(); column++) {
        if (column % stack_ == 0) text += brackets_ ? "│ " : "│";
        Inked& cell = cells[shape_.cell_at(row, column)];
        cell.pad_to(widths[column]);
        text += cell.text;
      }
      text += "│\n";
    }
    return text + border(widths, "└", "┴", "┘");
  }

 private:
  void add(const DrawOptions::Highlight& highlight) {
    const auto [cell, digit] = highlight.spot;
    if (cell < 0 || cell >= digits_.size() || digit > shape_.side()) {
      throw Error("a highlight lies outside the grid");
    }
    highlights_[cell].push_back(highlight);
    if (digit == 0) return;
    marks_.resize(digits_.size());
    marks_[cell].insert(digit);
  }

  // Of a pencil mark, or with digit 0, of the cell.
  const TextTone* tone_of(Cell cell, Digit digit) const {
    const TextTone* tone = nullptr;
    for (const DrawOptions::Highlight& highlight : highlights_[cell]) {
      if (highlight.spot.digit == digit) tone = &kTextTones[static_cast<int>(highlight.tone)];
    }
    return tone;
  }

  Inked draw_digit(Cell cell) const {
    const std::string symbol = symbol_of(digits_[cell], symbols_);
    const bool is_clue = position_.puzzle.clues[cell] != 0;
    const bool bracketed = brackets_ && (is_clue || !marks_.empty());
    const TextTone* tone = tone_of(cell, 0);
    std::string_view colour = is_clue ? kClueColour : kEntryColour;
    if (digits_[cell] == 0) colour = {};
    if (tone) colour = tone->colour;

    Inked inked;
    inked.pad_to(symbol_width_ - static_cast<int>(symbol.size()));
    inked.add(bracketed ? "[" : " ");
    inked.add(symbol, colour_ ? colour : "");
    if (bracketed) inked.add("]");
    if (tone) inked.add(tone->cell_sign);
    return inked;
  }

  Inked draw_marks(Cell cell) const {
    const DigitSet marks = marks_[cell] & DigitSet::all(shape_.side());
    const TextTone* cell_tone = tone_of(cell, 0);
    Inked inked;
    inked.add(" ");
    if (marks.empty()) inked.add(".");
    for (const Digit digit : marks) {
      if (symbol_width_ > 1 && digit != marks.lowest()) inked.add(",");
      const std::string symbol = symbol_of(digit, symbols_);
      const TextTone* tone = tone_of(cell, digit);
      if (tone && colour_) {
        inked.add(symbol, tone->colour);
      } else if (tone) {
        inked.add(std::string(tone->before_mark).append(symbol).append(tone->after_mark));
      } else {
        inked.add(symbol, colour_ && cell_tone ? kTextTones[0].colour : "");
      }
    }
    if (cell_tone) inked.add(cell_tone->cell_sign);
    return inked;
  }

  std::string border(const std::vector<int>& widths, std::string_view left, std::string_view middle,
                     std::string_view right) const {
    std::string text;
    for (int column = 0; column < shape_.side(); column++) {
      const bool starts_box = column % stack_ == 0;
      if (starts_box) text += column == 0 ? left : middle;
      for (int i = 0; i < widths[column] + (starts_box && brackets_ ? 1 : 0); i++) text += "─";
    }
    return text.append(right).append("\n");
  }

  const Position& position_;
  std::string_view symbols_;
  Grid digits_;
  Shape shape_;
  std::vector<DigitSet> marks_;
  std::vector<std::vector<DrawOptions::Highlight>> highlights_;
  bool colour_;
  bool brackets_ = false;
  int symbol_width_ = 1;
  int band_ = 0;   // Rows between borders.
  int stack_ = 0;  // Columns between borders.
};

}  // namespace

std::string draw_text(const Position& position, const DrawOptions& options, bool colour) {
  return TextDrawing(position, options, colour).draw();
}

}  // namespace nonagrid
