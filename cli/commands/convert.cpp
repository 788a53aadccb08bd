#include <fmt/core.h>

#include "job.hpp"

namespace nonagrid::cli {
namespace {

class ConvertCommand : public Command, Job {
 public:
  std::vector<Option> options() override {
    return {
        {"--to", "FORMAT",
         fmt::format("{}, csv or json (default: by the extension of -o)", output_format_names()),
         [this](std::string_view name) { set_target(name); }}};
  }

  Exit run(const Settings& given) override {
    Settings settings = given;
    if (table_format_) {
      settings.format = table_format_;
    } else if (!file_format_ && !settings.format) {
      file_format_ = output_format_named(extension_of(settings.output));
    }
    if (file_format_ == OutputFormat::line) {
      file_format_.reset();
      settings.format = Format::line;
    }
    return run_job(
        *this, {.needs_unique = false, .new_puzzle_column = "line", .file_format = file_format_},
        settings);
  }

 private:
  void set_target(std::string_view name) {
    file_format_ = output_format_named(name);
    table_format_ = file_format_ ? std::nullopt : format_named(name);
    if (!file_format_ && !table_format_) {
      throw Failure(fmt::format("'{}' is not one of {}, csv, json", name, output_format_names()));
    }
  }

  void answer(const Item& item, Reply& reply) const override {
    reply.set_status("converted", Exit::good);
    if (!file_format_ && reply.format() == Format::line && item.is_plain()) {
      char line[sizeof(Cells) + 1];
      *write_cells(item.batch().cells()[item.offset()], line) = '\n';
      return reply.write({line, sizeof line});
    }
    const Position& position = item.position();
    if (file_format_) {
      reply.write(
          write_entry(position, *file_format_, {item.record().symbols, item.record().title}));
      if (keeps_progress(*file_format_)) return;
    } else if (reply.format() == Format::grid) {
      return reply.draw(position);
    } else {
      reply.puzzle_row(position.puzzle);
    }
    if (position.digits() != position.puzzle.clues || !position.marks.empty()) {
      reply.say("this format holds the puzzle, but not the player's digits and marks; sdk does");
    }
  }

  std::optional<OutputFormat> file_format_;
  std::optional<Format> table_format_;
};

}  // namespace

Entry convert_entry() {
  return {"convert",
          "Write puzzles in another format",
          "Writes each puzzle in another format, from which it reads back equal. A puzzle whose "
          "size or rules the format cannot hold is refused.",
          {{"nonagrid convert puzzles.sdm -o puzzles.opensudoku", "Makes a file for the app."},
           {"nonagrid convert --to line forum-post.txt", "Puts each pasted grid on one line."}},
          make_command<ConvertCommand>};
}

}  // namespace nonagrid::cli
