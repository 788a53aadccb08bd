#include <algorithm>
#include <string_view>
#include <vector>

#include "nonagrid/draw_text.hpp"
#include "render/grid_picture.hpp"
#include "render/text_frame.hpp"
#include "render/text_legend.hpp"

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

using render::Inked;

class TextDrawing {
 public:
  TextDrawing(const Position& position, const DrawOptions& options, bool colour)
      : position_(position),
        symbols_(options.symbols),
        digits_(position.digits()),
        marks_(position.marks.empty() ? position.puzzle.candidates : position.marks),
        highlights_(digits_.size()),
        colour_(colour) {
    for (const DrawOptions::Highlight& highlight : options.highlights) add(highlight);
    brackets_ = !colour && (position.entries || !marks_.empty());
    symbol_width_ = static_cast<int>(symbol_of(digits_.side(), symbols_).size());
  }

  std::string draw() const {
    const Layout layout = position_.puzzle.layout();
    std::vector<int> regions;
    std::vector<Inked> cells;
    cells.reserve(digits_.size());
    for (Cell cell = 0; cell < digits_.size(); cell++) {
      Inked inked = digits_[cell] == 0 && !marks_.empty() ? draw_marks(cell) : draw_digit(cell);
      if (!marks_.empty()) inked.add(" ");
      if (!layout.is_live(cell)) inked = {};
      regions.push_back(layout.region_of(cell));
      inked.pad_to(symbol_width_ + (brackets_ ? 3 : 2));
      cells.push_back(std::move(inked));
    }
    return render::framed(layout, regions, cells, brackets_ ? 1 : 0);
  }

 private:
  void add(const DrawOptions::Highlight& highlight) {
    const auto [cell, digit] = highlight.spot;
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
    const DigitSet marks = marks_[cell] & DigitSet::all(digits_.side());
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

  const Position& position_;
  std::string_view symbols_;
  Grid digits_;
  std::vector<DigitSet> marks_;
  std::vector<std::vector<DrawOptions::Highlight>> highlights_;
  bool colour_;
  bool brackets_ = false;
  int symbol_width_ = 1;
};

}  // namespace

std::string draw_text(const Position& position, const DrawOptions& options, bool colour) {
  render::require_drawable(position, options);
  const std::string grid = TextDrawing(position, options, colour).draw();
  return options.caption ? grid + render::text_legend(position.puzzle) : grid;
}

}  // namespace nonagrid
