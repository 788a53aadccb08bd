#include "api/operation.hpp"

namespace nonagrid::api {
namespace {

std::string_view target_named(std::string_view name) {
  if (output_format_named(name) || format_named(name)) return name;
  throw Error(fmt::format("'{}' is not one of {}, csv, json", name, output_format_names()));
}

class Convert : public Task {
 public:
  Convert(const Options& options, Host& host)
      : Task({.needs_unique = false, .new_puzzle_column = "line"}) {
    const std::string_view to =
        options.has("to") || host.format ? options.text("to") : std::string_view(host.extension);
    plan.file_format = output_format_named(to).value_or(OutputFormat::line);
    plan.format = output_format_named(to) ? Format::line : format_named(to);
    if (plan.file_format != OutputFormat::line) plan.format = Format::file;
    if (plan.format != Format::file) plan.omits = "file";
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    reply.set_status("converted");
    const Position& position = item.position();
    if (plan.format == Format::file) {
      const auto write_it = reply.wants("entry") ? write_entry : write;
      const std::string text =
          write_it(position, plan.file_format, {item.symbols(), item.record().title});
      reply.give({{"entry", text}, {"file", text}});
      if (keeps_progress(plan.file_format)) return;
    } else if (Display* display = reply.display()) {
      return display->draw(position);
    } else {
      reply.give(position.puzzle);
    }
    if (position.digits() != position.puzzle.clues || !position.marks.empty()) {
      reply.say("this format holds the puzzle, but not the player's digits and marks; sdk does");
    }
  }

  void answer_all(const Items& items, Reply& reply) const override {
    for (std::size_t i = 0; i < items.size; i++) {
      const std::span cells = items.batch.cells().subspan(i, 1);
      if (items.batch.is_plain(i) && reply.give_grids(cells, "converted")) continue;
      reply.to(items, i, [&](const Item& item) { answer(item, reply); });
    }
  }
};

}  // namespace

Operation convert_operation() {
  return {"convert",
          "Write puzzles in another format",
          "Writes each puzzle in another format, from which it reads back equal. A puzzle whose "
          "size or rules the format cannot hold is refused.",
          {{"nonagrid convert puzzles.sdm -o puzzles.opensudoku", "Makes a file for the app."},
           {"nonagrid convert --to line forum-post.txt", "Puts each pasted grid on one line."}},
          {parsed<target_named>("to", "FORMAT",
                                "line, grid, sdk, ss, opensudoku, ipuz, pencil-marks, sukaku, csv "
                                "or json (default: by the extension of -o)")},
          {{"",
            start<Convert>,
            {{"entry", "text", in(Format::file), "The puzzle's part of a file of many"},
             {"file", "text", kInJson, "A whole file, if `to` names a format of file"}}}}};
}

}  // namespace nonagrid::api
