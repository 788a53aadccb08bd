#include <fmt/core.h>

#include "files/output.hpp"
#include "job.hpp"
#include "nonagrid/book.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

struct PrintOptions {
  BookOptions book;
  std::string kind;
  bool marks = false;
  bool no_titles = false;
  bool grid_only = false;
};

class CollectBookEntries : public Job {
 public:
  CollectBookEntries(const PrintOptions& options, std::vector<BookEntry>& entries)
      : options_(options), entries_(entries) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    if (item.index() >= kMaxBookPuzzles) {
      throw Failure(fmt::format("a book holds at most {} puzzles", kMaxBookPuzzles));
    }
    BookEntry entry{
        .number = item.index() + 1,
        .position = options_.marks ? with_all_marks(item.position()) : Position{item.puzzle()},
        .grade = grade(item.puzzle(), options_.book, reply.budget()),
        .title = options_.no_titles ? "" : item.record().title,
        .symbols = std::string(item.symbols())};
    if (const std::optional<Status> status = entry.grade.status) {
      if (status == Status::malformed) return reply.fail(*status);
      reply.set_status(*status);
      reply.explain(*status);
      if (status == Status::multiple) reply.say("the puzzle has several solutions");
      if (status == Status::unsolvable) reply.say("the puzzle has no solution");
      if (status == Status::timeout) reply.say("the time ran out, so only the puzzle is printed");
    }
    reply.in_order([this, entry = std::move(entry)]() mutable {
      entries_.push_back(std::move(entry));
      return true;
    });
  }

  const PrintOptions& options_;
  std::vector<BookEntry>& entries_;
};

class PrintCommand : public Command {
 public:
  std::vector<Option> options() override {
    BookOptions& book = options_.book;
    const auto set_per_page = [&](std::string_view text) {
      book.per_page = static_cast<int>(whole_number(text));
    };
    const auto set_paper = [&](std::string_view name) {
      book.paper = name == "letter" ? Paper::letter : Paper::a4;
    };
    return {
        {"--to", "KIND", "Default: by the extension of -o", store(options_.kind), {"pdf", "svg"}},
        {"--per-page",
         "N",
         "Puzzles on a page (default: what suits them)",
         set_per_page,
         {"1", "2", "4", "6"}},
        {"--paper", "SIZE", "Default: a4", set_paper, {"a4", "letter"}},
        {"--title", "TEXT", "Heads every page (default: Sudoku)", store(book.title)},
        {"--cover", "", "Add a title page", store(book.cover)},
        {"--answers", "", "Add the solutions at the back", store(book.answers)},
        {"--marks", "", "Add pencil marks, and any digits of the player's", store(options_.marks)},
        {"--no-titles", "", "Leave out the puzzles' own titles", store(options_.no_titles)},
        {"--grid-only", "", "Draw one puzzle as SVG, with no page", store(options_.grid_only)}};
  }

  Exit run(const Settings& settings) override {
    settle_kind(settings);
    Output output(settings);
    if (options_.kind == "pdf" && is_terminal(output.descriptor())) {
      throw Failure("a PDF cannot be shown on a terminal; add -o book.pdf");
    }
    std::vector<BookEntry> entries;
    const Exit exit = run_job(CollectBookEntries(options_, entries),
                              {.needs_unique = false, .silent = true, .most_items = 64}, settings);
    output.write(document_of(entries));
    output.commit();
    return exit;
  }

 private:
  void settle_kind(const Settings& settings) {
    std::string& kind = options_.kind;
    if (kind.empty()) kind = extension_of(settings.output);
    if (kind.empty() && options_.grid_only) kind = "svg";
    if (kind != "pdf" && kind != "svg") {
      throw Failure("say what to make: -o book.pdf, -o book.svg, --to pdf or --to svg");
    }
    if (options_.grid_only && (kind != "svg" || options_.book.answers || options_.book.cover)) {
      throw Failure("--grid-only makes an SVG picture, with neither --answers nor --cover");
    }
  }

  std::string document_of(const std::vector<BookEntry>& entries) const {
    if (options_.kind == "pdf") return book_pdf(entries, options_.book);
    if (!options_.grid_only) return book_svg(entries, options_.book);
    if (entries.size() != 1) {
      throw Failure(fmt::format("--grid-only draws one puzzle, not {}", entries.size()));
    }
    return draw_svg(entries[0].position, {.symbols = entries[0].symbols});
  }

  PrintOptions options_;
};

}  // namespace

Entry print_entry() {
  return {"print",
          "Make a book of puzzles, as PDF or SVG",
          "Lays the puzzles out on numbered pages, each with its level or its rules. Any size and "
          "variant can be printed.",
          {{"nonagrid generate -n 100 --level hard | nonagrid print --answers -o book.pdf",
            "Makes a book, with the answers at the back."},
           {"nonagrid print --marks --paper letter game.sdk -o game.pdf",
            "Prints a game in progress, with pencil marks."},
           {"nonagrid print --grid-only killer.txt -o grid.svg", "Draws one grid as a picture."}},
          make_command<PrintCommand>,
          {.format = false}};
}

}  // namespace nonagrid::cli
