#include "api/operation.hpp"
#include "nonagrid/book.hpp"

namespace nonagrid::api {
namespace {

class Print : public Task {
 public:
  Print(const Options& options, Host& host)
      : Task({.needs_unique = false, .format = Format::none, .most_items = 64}),
        options_(options),
        book_{.title = std::string(options.text("title")),
              .paper = options.text("paper") == "letter" ? Paper::letter : Paper::a4,
              .cover = options.has("cover"),
              .answers = options.has("answers")},
        write_book_(book_svg) {
    if (options.has("per-page")) book_.per_page = static_cast<int>(options.whole("per-page"));
    const bool grid_only = options.has("grid-only");
    std::string_view kind = options.has("to") ? options.text("to") : host.extension;
    if (kind.empty() && (grid_only || !host.write_pdf)) kind = "svg";
    if (kind != "pdf" && kind != "svg") {
      throw Error("say what to make: -o book.pdf, -o book.svg, --to pdf or --to svg");
    }
    if (grid_only && (kind != "svg" || book_.answers || book_.cover)) {
      throw Error("--grid-only makes an SVG picture, with neither --answers nor --cover");
    }
    plan.is_binary = kind == "pdf";
    if (plan.is_binary) write_book_ = host.write_pdf;
    if (!write_book_) throw Error("only the command writes PDF; ask for svg");
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    if (item.index() >= kMaxBookPuzzles) {
      throw Failure(fmt::format("a book holds at most {} puzzles", kMaxBookPuzzles));
    }
    BookEntry entry{.number = static_cast<std::size_t>(item.index() + 1),
                    .position = item.position(),
                    .grade = grade(item.puzzle(), book_, item.items.budget),
                    .title = options_.has("no-titles") ? "" : item.record().title,
                    .symbols = std::string(item.symbols())};
    if (options_.has("marks")) {
      entry.position = with_all_marks(entry.position);
    } else if (!options_.has("as-played")) {
      entry.position = {item.puzzle()};
    }
    if (const std::optional<Status> status = entry.grade.status) {
      if (status == Status::malformed) return reply.fail(*status);
      reply.set_status(*status);
      if (status == Status::multiple) reply.say("the puzzle has several solutions");
      if (status == Status::unsolvable) reply.say("the puzzle has no solution");
      if (status == Status::timeout) reply.say("the time ran out, so only the puzzle is printed");
    }
    reply.in_order([this, entry = std::move(entry)]() mutable {
      entries_.push_back(std::move(entry));
      return true;
    });
  }

  std::string document() const override {
    if (!options_.has("grid-only")) return write_book_(entries_, book_);
    if (entries_.size() != 1) {
      throw Error(fmt::format("--grid-only draws one puzzle, not {}", entries_.size()));
    }
    return draw_svg(entries_[0].position, {.symbols = entries_[0].symbols});
  }

  const Options& options_;
  BookOptions book_;
  decltype(&book_svg) write_book_;
  mutable std::vector<BookEntry> entries_;  // It changes only in `in_order`.
};

}  // namespace

Operation print_operation() {
  return {"print",
          "Make a book of puzzles, as PDF or SVG",
          "Lays the puzzles out on numbered pages, each with its level or its rules. Any size and "
          "variant can be printed.",
          {{"nonagrid generate -n 100 --level hard | nonagrid print --answers -o book.pdf",
            "Makes a book, with the answers at the back."},
           {"nonagrid print --marks --paper letter game.sdk -o game.pdf",
            "Prints a game in progress, with pencil marks."},
           {"nonagrid print --grid-only killer.txt -o grid.svg", "Draws one grid as a picture."}},
          {choice("to", "KIND", "Default: by the extension of -o", "pdf svg"),
           choice("per-page", "N", "Puzzles on a page (default: what suits them)", "1 2 4 6"),
           choice("paper", "SIZE", "The size of a page", "a4 letter", "a4"),
           text("title", "TEXT", "Heads every page", "Sudoku"), flag("cover", "Add a title page"),
           flag("answers", "Add the solutions at the back"),
           flag("marks", "Add pencil marks, and any digits of the player's"),
           flag("as-played", "Add the player's digits and pencil marks as they stand"),
           flag("no-titles", "Leave out the puzzles' own titles"),
           flag("grid-only", "Draw one puzzle as SVG, with no page")},
          {{"", start<Print>}},
          /*takes_puzzles=*/true,
          /*makes_document=*/true};
}

}  // namespace nonagrid::api
