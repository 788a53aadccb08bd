// The grid format, which is for people but also reads back: each result has one grid, and anything
// else that could be taken for cells is a comment.
#include <thread>
#include <utility>

#include "formats/formats.hpp"
#include "nonagrid/draw_text.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

// Pencil marks can be read only in a classic grid that has some in every empty cell.
bool reads_back(const Position& position) {
  const std::vector<DigitSet>& marks =
      position.marks.empty() ? position.puzzle.candidates : position.marks;
  if (marks.empty()) return true;
  const Grid digits = position.digits();
  for (Cell cell = 0; cell < digits.size(); cell++) {
    if (digits[cell] == 0 && marks[cell].empty()) return false;
  }
  return position.puzzle.is_classic();
}

// A variant's line does not say what its symbols are, and rows of unusual letters may read as
// words.
bool needs_symbols_named(const Puzzle& puzzle, const std::string& symbols, std::string_view text) {
  if (symbols.empty()) return false;
  if (!puzzle.rules.is_plain()) return true;
  return symbols != default_symbols(puzzle.clues.side()) && !read_one(text).position;
}

class GridReply : public api::Reply, api::Display {
 public:
  explicit GridReply(const Style& style) : Reply(style.plan, Format::grid), style_(style) {}

 private:
  Display* display() override { return this; }
  bool is_terminal() const override { return style_.is_terminal; }
  void begin_item() override { is_drawn_ = is_animating_ = false; }

  void draw_heading() {
    if (std::exchange(is_drawn_, true) || item_->index() > 0) text_ += '\n';
    const std::string title = item_->has_record() ? printable(item_->record().title) : "";
    caption(fmt::format("Puzzle {}{}: {}", item_->index() + 1,
                        title.empty() ? "" : fmt::format(" ({})", title), status_));
  }

  // A puzzle that a task made of the item's is as little under those rules as that one.
  Position with_unapplied_rules(Position position) const {
    const std::string_view rules = item_->unapplied_rules();
    position.puzzle.unapplied_rules = is_terminal() ? printable_lines(rules) : rules;
    return position;
  }

  void draw(const Position& given, api::Highlights highlights) override {
    const Position position = with_unapplied_rules(given);
    draw_heading();
    const std::string symbols(item_->symbols());
    const std::string drawing =
        draw_text(position, {symbols, std::move(highlights)}, style_.has_colour);
    Puzzle puzzle = position.puzzle;
    if (!reads_back(position)) {
      puzzle.clues = position.digits();
      text_ += to_line(puzzle, symbols) + '\n';
      return caption(drawing);
    }
    puzzle.candidates.clear();
    const std::string line = to_line(puzzle, symbols);
    std::string comments;
    if (line != to_line(puzzle.clues, symbols)) comments = fmt::format("# puzzle: {}\n", line);
    if (needs_symbols_named(puzzle, symbols, comments + drawing)) {
      comments += "# symbols=" + symbols + '\n';
    }
    text_.append(comments).append(drawing);
  }

  void draw_aside(const Position& position, api::Highlights highlights) override {
    const DrawOptions options{.symbols = std::string(item_->symbols()),
                              .highlights = std::move(highlights),
                              .caption = false};
    caption(draw_text(with_unapplied_rules(position), options, style_.has_colour));
  }

  void caption(std::string_view text) override {
    flush_if_large();
    if (text == "\n") return void(text_ += text);
    for (const std::string_view line : split(text, "\n")) {
      text_.append(!is_terminal() && !line.starts_with("# ") ? "# " : "").append(line) += '\n';
    }
  }

  void show_frame(const Position* position, api::Highlights highlights, std::string_view text,
                  std::chrono::steady_clock::time_point time) override {
    std::this_thread::sleep_until(time);
    // Clearing the screen for every frame would flicker.
    text_ += std::exchange(is_animating_, position) && position ? "\x1b[H" : "\x1b[H\x1b[2J";
    if (!position) return;
    text_ += draw_text(with_unapplied_rules(*position),
                       {std::string(item_->symbols()), std::move(highlights)}, style_.has_colour);
    text_ += fmt::format("\x1b[J{}\n", text);
    flush();
  }

  // The puzzle that was made, or else the first grid among the members; and the fields below it.
  void write(const api::Result& result) override {
    std::optional<Grid> digits;
    for (const api::Member& member : result.members) {
      if (const auto* grid = std::get_if<const Grid*>(&member.value)) digits = **grid;
      if (const auto* cells = std::get_if<const Cells*>(&member.value)) digits = Grid(**cells);
      if (digits) break;
    }
    const Puzzle& puzzle = result.made ? *result.made : item_->puzzle();
    draw(digits && !result.made ? api::filled_in(puzzle, *digits) : Position{puzzle}, {});
    for (const std::string_view field : fields_) {
      const api::Value& value = result[field];
      if (api::holds_one_of<std::monostate, const Grid*, const Cells*>(value)) continue;
      std::string line = fmt::format("{}: ", field);
      api::append_text(value, item_->symbols(), ' ', line);
      caption(printable(line));
    }
  }

  void write_failure(Status status, const api::Result& result) override {
    if (status == Status::malformed || !item_->has_puzzle()) {
      draw_heading();
      if (!is_terminal()) text_.append("-\t").append(result.status) += '\n';
      return;
    }
    const Puzzle& puzzle = item_->puzzle();
    draw({puzzle}, api::highlighted(check(puzzle).clashes, DrawOptions::Tone::clash));
    if (status == Status::conflict) caption("The clues marked ! break a rule.");
    if (status == Status::unsolvable) caption("No clues clash, yet there is no solution.");
    if (status == Status::multiple) caption("It has more than one solution.");
  }

  const Style& style_;
  bool is_drawn_ = false;
  bool is_animating_ = false;
};

}  // namespace

std::unique_ptr<api::Reply> make_grid_reply(const Style& style) {
  return std::make_unique<GridReply>(style);
}

}  // namespace nonagrid::cli
