// Where everything goes on the pages of a book. Lengths are in points.
#include "render/book_layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "nonagrid/error.hpp"
#include "render/grid_picture.hpp"
#include "render/styles.hpp"
#include "render/typeset.hpp"

namespace nonagrid::render {
namespace {

constexpr double kMargin = 50;
constexpr double kGutter = 28;
constexpr double kHeadRule = 72;    // from the top of the page
constexpr double kFootRoom = 58;    // for the page number
constexpr double kHeading = 21;     // above each grid
constexpr double kLevelWidth = 84;  // of the heading, for the level or status
constexpr int kLevelCount = static_cast<int>(Level::diabolical) + 1;

struct Arrangement {
  int columns;
  int rows;

  std::size_t per_page() const { return columns * rows; }
  std::size_t pages_for(std::size_t count) const { return (count + per_page() - 1) / per_page(); }
};

// How much room the most demanding puzzle needs, as the side of a plain grid that needs as much.
int demand_of(std::span<const BookEntry> entries) {
  int demand = 0;
  for (const BookEntry& entry : entries) {
    const Puzzle& puzzle = entry.position.puzzle;
    const auto has_cells = [](const Constraint& rule) { return !rule.cells.empty(); };
    const bool has_small_print =
        std::ranges::any_of(puzzle.rules.constraints, has_cells) || !puzzle.candidates.empty();
    const Layout& layout = puzzle.clues.layout();
    demand =
        std::max(demand, std::max(layout.rows(), layout.columns()) * (has_small_print ? 4 : 3) / 3);
  }
  return demand;
}

Arrangement arrange_puzzles(std::span<const BookEntry> entries, const BookOptions& options) {
  const int demand = demand_of(entries);
  int suitable = entries.size() == 2 || demand > 9 ? 2 : 4;
  if (entries.size() == 1 || demand > 16) suitable = 1;
  switch (const int per_page = options.per_page.value_or(suitable)) {
    case 1: return {1, 1};
    case 2: return {1, 2};
    case 4: return {2, 2};
    case 6: return {2, 3};
    default: throw Error(fmt::format("a page holds 1, 2, 4 or 6 puzzles, not {}", per_page));
  }
}

Arrangement arrange_answers(std::span<const BookEntry> entries) {
  const int demand = demand_of(entries);
  if (demand <= 9) return {3, 4};
  if (demand <= 16) return {2, 3};
  return demand <= 25 ? Arrangement{1, 2} : Arrangement{1, 1};
}

std::string capitalised(std::string_view word) {
  return static_cast<char>(word[0] - 'a' + 'A') + std::string(word.substr(1));
}

// What a reader must know before starting on a puzzle that is not sound.
std::string_view warning_for(const BookEntry& entry) {
  if (!entry.position.puzzle.unapplied_rules.empty()) return "Some rules not applied";
  switch (entry.grade.status.value_or(Status::unique)) {
    case Status::multiple: return "Several solutions";
    case Status::unsolvable:
    case Status::conflict: return "No solution";
    default: return {};
  }
}

void require_printable(std::span<const BookEntry> entries, const BookOptions& options) {
  if (entries.empty()) throw Error("there are no puzzles to print");
  if (entries.size() > kMaxBookPuzzles) {
    throw Error(fmt::format("a book holds at most {} puzzles", kMaxBookPuzzles));
  }
  if (options.title.size() > kMaxTitleBytes) {
    throw Error(fmt::format("the book's title is longer than {} bytes", kMaxTitleBytes));
  }
  for (const BookEntry& entry : entries) {
    require_drawable(entry.position, {.symbols = entry.symbols});
    if (entry.title.size() > kMaxTitleBytes) {
      throw Error(fmt::format("the title of puzzle {} is longer than {} bytes", entry.number,
                              kMaxTitleBytes));
    }
  }
}

class BookLayout {
 public:
  BookLayout(Pages& canvas, std::span<const BookEntry> entries, const BookOptions& options)
      : canvas_(canvas),
        entries_(entries),
        options_(options),
        paper_(size_of(options.paper)),
        puzzles_(arrange_puzzles(entries, options)),
        answers_(arrange_answers(entries)),
        has_captions_(std::ranges::any_of(entries, [](const BookEntry& entry) {
          return !describe_rules(entry.position.puzzle).empty();
        })) {}

  void draw() {
    if (options_.cover) draw_cover();
    for (std::size_t i = 0; i < entries_.size(); i++) draw_puzzle(i, slot(i, puzzles_, "Puzzle"));
    if (!options_.answers) return;
    for (std::size_t i = 0; i < entries_.size(); i++) draw_answer(i, slot(i, answers_, "Answer"));
  }

 private:
  void draw_cover() {
    canvas_.new_page();
    const double middle = paper_.x / 2;
    const double rule = 0.4 * paper_.y;
    const TextBlock title = fit_text(options_.title, 44, {paper_.x - 2 * kMargin, rule - 120});
    title.draw(canvas_, style::kTitle, Align::centre, {middle, rule - title.height() - 16});
    canvas_.line(style::kRule, {{middle - 90, rule}, {middle + 90, rule}});
    canvas_.text(style::kAside, {17}, {middle, rule + 34},
                 fmt::format("{} puzzle{}{}", entries_.size(), entries_.size() == 1 ? "" : "s",
                             options_.answers ? ", with answers" : ""));
    for (int i = 0; i < 9; i++) {
      const int row = i / 3;
      const Box square{middle - 25 + 18 * (i % 3), 0.68 * paper_.y + 18 * row, 14, 14};
      canvas_.rectangle(i % 2 == 0 ? style::kFullPip : style::kRule, square);
    }
  }

  // The place of the entry at `index`, on a new page if it is the first there.
  Box slot(std::size_t index, Arrangement arrangement, std::string_view noun) {
    const int place = static_cast<int>(index % arrangement.per_page());
    if (place == 0) {
      const std::size_t last = std::min(index + arrangement.per_page(), entries_.size()) - 1;
      start_page(last == index ? fmt::format("{} {}", noun, entries_[index].number)
                               : fmt::format("{}s {}–{}", noun, entries_[index].number,
                                             entries_[last].number));
    }
    const double width = (paper_.x - 2 * kMargin + kGutter) / arrangement.columns;
    const double height = (paper_.y - kHeadRule - kFootRoom) / arrangement.rows;
    const int row = place / arrangement.columns;
    return {kMargin + place % arrangement.columns * width, kHeadRule + row * height + 14,
            width - kGutter, height - 14};
  }

  void start_page(const std::string& contents) {
    canvas_.new_page();
    const double right = paper_.x - kMargin;
    const TextBlock title = fit_text(options_.title, 17, {right - kMargin - 110, 32});
    title.draw(canvas_, style::kTitle, Align::left, {kMargin, kHeadRule - 4 - title.height()});
    canvas_.text(style::kAside, {11, Align::right}, {right, kHeadRule - 8}, contents);
    canvas_.line(style::kRule, {{kMargin, kHeadRule}, {right, kHeadRule}});
    canvas_.text(style::kCaption, {10.5}, {paper_.x / 2, paper_.y - 34}, std::to_string(++page_));
  }

  void draw_puzzle(std::size_t index, Box slot) {
    const BookEntry& entry = entries_[index];
    const double reference_height = options_.answers ? 12 : 0;
    const double room = slot.height - kHeading - reference_height;
    const double text_width = std::min(slot.width, 1.2 * room);
    const RulesPicture rules(entry.position.puzzle, entry.symbols);
    const TextBlock caption = fit_text(canvas_.within_fonts(rules.caption()),
                                       slot.width > 300 ? 10 : 8, {text_width, 0.25 * room});
    const double caption_height = caption.lines.empty() ? 0 : caption.height() + 5;
    const double side = std::min(slot.width, room - caption_height);
    const double drop = has_captions_ ? 0 : 0.4 * (room - side);  // the same for a whole row
    const Box grid{slot.centre().x - side / 2, slot.top + kHeading + drop, side, side};

    draw_heading(entry, grid);
    draw_fitted(entry.position, rules, entry, grid);
    caption.draw(canvas_, style::kCaption, Align::centre, {grid.centre().x, grid.bottom() + 5});
    if (options_.answers) {
      const std::size_t page =
          puzzles_.pages_for(entries_.size()) + index / answers_.per_page() + 1;
      canvas_.text(style::kAside, {7.5, Align::right},
                   {grid.right(), grid.bottom() + caption_height + 10},
                   fmt::format("Answer on page {}", page));
    }
  }

  void draw_heading(const BookEntry& entry, Box grid) {
    const double baseline = grid.top - 6;
    const std::string number = std::to_string(entry.number);
    canvas_.text(style::kTitle, {15, Align::left}, {grid.left, baseline}, number);

    const std::string_view warning = warning_for(entry);
    if (entry.grade.level && warning.empty()) {
      draw_level(*entry.grade.level, {grid.right(), baseline});
    } else if (!warning.empty()) {
      canvas_.text(style::kAside, {10, Align::right}, {grid.right(), baseline}, warning);
    }
    const double indent = 15 * width_of(number) + 6;
    const double taken = indent + (entry.grade.level || !warning.empty() ? kLevelWidth : 0);
    const TextBlock title = fit_text(entry.title, 11, {std::max(grid.width - taken, 20.0), 24});
    title.draw(canvas_, style::kCaption, Align::left,
               {grid.left + indent, baseline + 0.25 * title.size - title.height()});
  }

  void draw_level(Level level, Point right) {
    constexpr double kStep = 7.5;
    for (int pip = 0; pip < kLevelCount; pip++) {
      canvas_.circle(pip <= static_cast<int>(level) ? style::kFullPip : style::kRule,
                     right - Point{3 + kStep * (kLevelCount - 1 - pip), 3}, 2.4);
    }
    canvas_.text(style::kAside, {10.5, Align::right}, right - Point{kStep * kLevelCount + 4, 0},
                 capitalised(to_string(level)));
  }

  void draw_answer(std::size_t index, Box slot) {
    constexpr double kAnswerHeading = 14;
    const BookEntry& entry = entries_[index];
    const double side = std::min(slot.width, slot.height - kAnswerHeading);
    const Box grid{slot.centre().x - side / 2, slot.top + kAnswerHeading, side, side};
    canvas_.text(style::kTitle, {11, Align::left}, {grid.left, grid.top - 4},
                 std::to_string(entry.number));
    std::string_view note = warning_for(entry);
    if (note.empty() && !entry.grade.solution) note = "Not solved";
    if (!note.empty()) {
      canvas_.text(style::kAside, {8.5, Align::right}, {grid.right(), grid.top - 4}, note);
    }
    const Puzzle& puzzle = entry.position.puzzle;
    draw_fitted({puzzle, entry.grade.solution}, RulesPicture(puzzle, entry.symbols), entry, grid);
  }

  void draw_fitted(const Position& position, const RulesPicture& rules, const BookEntry& entry,
                   Box place) {
    const Box extent = rules.picture().extent();
    const double scale = place.width / std::max(extent.width, extent.height);
    canvas_.enter(place.centre() - extent.centre() * scale, scale);
    draw_grid(canvas_, position, rules, {.symbols = entry.symbols});
    canvas_.leave();
  }

  Pages& canvas_;
  std::span<const BookEntry> entries_;
  const BookOptions& options_;
  Point paper_;
  Arrangement puzzles_;
  Arrangement answers_;
  bool has_captions_;
  int page_ = 0;
};

}  // namespace

void draw_book(Pages& canvas, std::span<const BookEntry> entries, const BookOptions& options) {
  require_printable(entries, options);
  BookLayout(canvas, entries, options).draw();
}

}  // namespace nonagrid::render
