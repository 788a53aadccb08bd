#include "nonagrid/write.hpp"

#include <fmt/core.h>

#include "io/formats/apps/simple_sudoku.hpp"
#include "io/formats/candidates.hpp"
#include "io/formats/formats.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid {
namespace {

enum class Holds : std::uint8_t { classics, usual_boxes, anything };

struct Writer {
  // The main name comes first.
  std::string_view names;
  std::string (*write)(const Position&, const WriteOptions&);
  Holds holds;
  // The formats that keep a player's marks have no place for a puzzle's own candidates.
  bool keeps_progress;
  Framing framing = {.separator = "\n"};

  std::string_view name() const { return names.substr(0, names.find(' ')); }
};

std::string write_line(const Position& position, const WriteOptions& options) {
  return to_line(position.puzzle, options.symbols) + '\n';
}

std::string write_sukaku_line(const Position& position, const WriteOptions&) {
  return io::write_sukaku(position.puzzle) + '\n';
}

// In the order of `OutputFormat`.
constexpr Writer kWriters[] = {
    {"line lines sdm", write_line, Holds::anything, false, {}},
    {"grid grids", io::write_grid, Holds::anything, false},
    {"sdk", io::write_sdk, Holds::usual_boxes, true},
    // Without the comment, a grid that extends the one before would be read as a player's digits.
    {"ss", io::write_ss, Holds::classics, true, {.separator = "\n# next puzzle\n"}},
    {"opensudoku",
     io::write_game,
     Holds::classics,
     true,
     {.opening =
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Puzzles</name>\n",
      .closing = "</opensudoku>\n"}},
    {"ipuz", io::write_ipuz, Holds::usual_boxes, true, {}},
    {"pencil-marks pencil-mark pencilmarks pencilmark pm", io::write_pencil_marks, Holds::classics,
     false},
    {"sukaku", write_sukaku_line, Holds::classics, false, {}},
};

const Writer& writer_of(OutputFormat format) {
  const auto index = static_cast<std::size_t>(format);
  if (index >= std::size(kWriters)) throw Error("unknown output format");
  return kWriters[index];
}

void check_fits(const Position& position, const Writer& writer) {
  const Puzzle& puzzle = position.puzzle;
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  if (!position.marks.empty() && std::ssize(position.marks) != puzzle.clues.size()) {
    throw Error("the player's pencil marks are not the puzzle's size");
  }
  if (writer.holds == Holds::anything) return;
  const std::string_view name = writer.name();
  const Shape shape = puzzle.shape();
  if (!puzzle.rules.is_plain() || !puzzle.unapplied_rules.empty()) {
    throw Error(fmt::format("{} cannot hold this puzzle's rules; use line or grid", name));
  }
  if (writer.holds == Holds::classics && shape.side() != 9) {
    throw Error(fmt::format("{} holds only 9x9 puzzles; use line or grid", name));
  }
  if (!io::has_usual_boxes(shape)) {
    throw Error(fmt::format("{} cannot hold {}x{} boxes; use line or grid", name, shape.box_rows,
                            shape.box_columns));
  }
  if (!puzzle.candidates.empty() && writer.keeps_progress) {
    throw Error(fmt::format(
        "{} cannot hold this puzzle's candidates; use sukaku, pencil-marks or line", name));
  }
}

}  // namespace

std::optional<OutputFormat> output_format_named(std::string_view name) {
  for (const Writer& writer : kWriters) {
    if (std::ranges::count(split(writer.names, " "), io::lowercase(name)) > 0) {
      return static_cast<OutputFormat>(&writer - kWriters);
    }
  }
  return std::nullopt;
}

std::string output_format_names() {
  std::string list;
  for (const Writer& writer : kWriters) list.append(list.empty() ? "" : ", ").append(writer.name());
  return list;
}

bool keeps_progress(OutputFormat format) { return writer_of(format).keeps_progress; }

Framing framing_of(OutputFormat format) { return writer_of(format).framing; }

std::string write_entry(const Position& position, OutputFormat format,
                        const WriteOptions& options) {
  check_fits(position, writer_of(format));
  return writer_of(format).write(position, options);
}

std::string write(const Position& position, OutputFormat format, const WriteOptions& options) {
  const Framing framing = framing_of(format);
  return fmt::format("{}{}{}", framing.opening, write_entry(position, format, options),
                     framing.closing);
}

std::string write_placeholder(Status status, OutputFormat format) {
  const std::string_view name = to_string(status);
  if (format == OutputFormat::opensudoku) return io::game_element(fmt::format("- {}", name));
  if (format == OutputFormat::ipuz) {
    return fmt::format("{{\"puzzle\": null, \"status\": \"{}\"}}\n", name);
  }
  return fmt::format("-\t{}\n", name);
}

}  // namespace nonagrid
