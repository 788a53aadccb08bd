#include "nonagrid/write.hpp"

#include <fmt/core.h>

#include "io/candidates.hpp"
#include "io/cells.hpp"
#include "io/ipuz.hpp"
#include "io/opensudoku.hpp"
#include "io/text.hpp"
#include "io/variants/variants.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid {
namespace {

using io::Word;

constexpr std::pair<std::string_view, OutputFormat> kOutputNames[] = {
    {"line lines sdm", OutputFormat::line},
    {"grid grids", OutputFormat::grid},
    {"sdk", OutputFormat::sdk},
    {"ss", OutputFormat::ss},
    {"opensudoku", OutputFormat::opensudoku},
    {"ipuz", OutputFormat::ipuz},
    {"pencil-marks pencil-mark pencilmarks pencilmark pm", OutputFormat::pencil_marks},
    {"sukaku", OutputFormat::sukaku},
};

std::string_view main_name(std::string_view names) { return names.substr(0, names.find(' ')); }

bool has_usual_boxes(Shape shape) { return shape == Shape::for_side(shape.side()); }

std::vector<Word> words_of(const Grid& grid, std::string_view symbols) {
  std::vector<Word> words;
  words.reserve(grid.size());
  for (const Digit digit : grid) words.push_back(symbol_of(digit, symbols));
  return words;
}

// What a reader must be told besides the cells, such as " box=2x6".
std::string tags_for(const Grid& grid, std::string_view symbols) {
  const Shape shape = grid.shape();
  std::string tags;
  if (!has_usual_boxes(shape) || shape.box_rows == 1) {
    tags += fmt::format(" {}{}x{}", io::kBoxTag, shape.box_rows, shape.box_columns);
  }
  if (symbols.empty()) return tags;
  const auto is_guessed = [&](io::Spacing spacing) {
    const Record guess = io::or_malformed([&] {
      return io::read_words(words_of(grid, symbols), spacing, io::Settings({.box = shape}));
    });
    return guess.position && guess.position->puzzle.clues == grid && guess.notices.empty();
  };
  // Rows that repeat their letters read as words.
  const bool resembles_prose = check(Puzzle{grid}).progress == Progress::conflict;
  const bool resembles_sukaku = grid.size() == io::kSukakuLength && std::ranges::max(grid) <= 9;
  if (!is_guessed(io::Spacing::none) || !is_guessed(io::Spacing::separators) || resembles_sukaku ||
      resembles_prose) {
    tags += fmt::format(" {}{}", io::kSymbolsTag, symbols);
  }
  return tags;
}

// Columns of words with borders between the boxes, and around them.
std::string bordered(std::span<const Word> words, Shape shape, bool aligns_left) {
  const int side = shape.side();
  std::vector<std::size_t> widths(side);
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    widths[cell % side] = std::max(widths[cell % side], words[cell].size());
  }
  if (!aligns_left) widths.assign(side, std::ranges::max(widths));
  std::string border = "+-";
  for (int column = 0; column < side; column++) {
    border.append(widths[column] + 1, '-');
    if ((column + 1) % shape.box_columns == 0) border += column + 1 == side ? "+\n" : "+-";
  }
  std::string text = border;
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    const int column = cell % side;
    const std::string padding(widths[column] - words[cell].size(), ' ');
    if (column % shape.box_columns == 0) text += "| ";
    text += aligns_left ? words[cell] + padding : padding + words[cell];
    text += column + 1 == side ? " |\n" : " ";
    if ((cell + 1) % (side * shape.box_rows) == 0) text += border;
  }
  return text;
}

// Control characters become spaces, so that a title stays one comment.
std::string comment(std::string_view opener, std::string_view text) {
  if (io::trim(text).empty()) return {};
  std::string line = fmt::format("{} {}", opener, io::trim(text));
  std::ranges::replace_if(
      line, [](char c) { return (c & 0xe0) == 0; }, ' ');
  return line + '\n';
}

std::string write_grid(const Puzzle& puzzle, const WriteOptions& options) {
  const bool needs_puzzle = !puzzle.rules.is_plain() || !puzzle.candidates.empty();
  return comment("#D", options.title) +
         comment("# puzzle:", needs_puzzle ? to_line(puzzle, options.symbols) : "") +
         comment("#", tags_for(puzzle.clues, options.symbols)) +
         bordered(words_of(puzzle.clues, options.symbols), puzzle.shape(), false);
}

std::string sdk_rows(const Grid& grid, std::string_view symbols) {
  const std::string cells = to_line(grid, symbols);
  std::string text;
  for (Cell start = 0; start < grid.size(); start += grid.side()) {
    text.append(cells, start, grid.side()) += '\n';
  }
  return text;
}

std::string write_sdk(const Position& position, const WriteOptions& options) {
  const Grid& clues = position.puzzle.clues;
  const std::string symbols =
      options.symbols.empty() ? default_symbols(clues.side()) : std::string(options.symbols);
  if (clues.side() > 9 && symbols.empty()) {
    throw Error("sdk cannot hold a grid above 35x35; use grid or line");
  }
  if (clues.side() != 9 && !position.marks.empty()) {
    throw Error("sdk holds pencil marks only for a 9x9; use ipuz");
  }
  std::string text = comment("#D", options.title) + comment("#C", tags_for(clues, symbols));
  if (!position.entries && position.marks.empty()) return text + sdk_rows(clues, symbols);
  text +=
      "[Puzzle]\n" + sdk_rows(clues, symbols) + "[State]\n" + sdk_rows(position.digits(), symbols);
  if (!position.marks.empty()) text += "[PencilMarks]\n";
  for (std::size_t cell = 0; cell < position.marks.size(); cell++) {
    text += io::to_string(position.marks[cell]) + (cell % 9 == 8 ? '\n' : ',');
  }
  return text;
}

std::string ss_rows(const Grid& grid) {
  const std::string cells = to_line(grid);
  std::string text;
  for (Cell start = 0; start < 81; start += 3) {
    if (start == 27 || start == 54) text += "-----------\n";
    text.append(cells, start, 3) += start % 9 == 6 ? '\n' : '|';
  }
  return text;
}

// Moves cannot say which marks a player has written, so marks take the clipboard's form.
std::string write_ss(const Position& position) {
  std::string text = ss_rows(position.puzzle.clues);
  const Grid digits = position.digits();
  if (!position.marks.empty()) {
    return text + '\n' + ss_rows(digits) + '\n' +
           bordered(io::pencil_mark_words(digits, position.marks), kClassicShape, true);
  }
  if (position.entries) text += '\n';
  for (const Cell cell : differences(digits, position.puzzle.clues)) {
    text += fmt::format("I{:02}{}\n", cell, digits[cell]);
  }
  return text;
}

std::string write_pencil_marks(const Puzzle& puzzle) {
  const std::vector<DigitSet> candidates =
      puzzle.candidates.empty() ? io::allowed_digits(puzzle.clues) : puzzle.candidates;
  return bordered(io::pencil_mark_words(puzzle.clues, candidates), kClassicShape, true);
}

void check_fits(const Position& position, OutputFormat format) {
  const Puzzle& puzzle = position.puzzle;
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  if (!position.marks.empty() && std::ssize(position.marks) != puzzle.clues.size()) {
    throw Error("the player's pencil marks are not the puzzle's size");
  }
  if (format == OutputFormat::line || format == OutputFormat::grid) return;
  const std::string_view name = main_name(kOutputNames[static_cast<int>(format)].first);
  const bool has_any_size = format == OutputFormat::sdk || format == OutputFormat::ipuz;
  const Shape shape = puzzle.shape();
  if (!puzzle.rules.is_plain()) {
    throw Error(fmt::format("{} cannot hold this puzzle's rules; use line or grid", name));
  }
  if (!has_any_size && shape.side() != 9) {
    throw Error(fmt::format("{} holds only 9x9 puzzles; use line or grid", name));
  }
  if (!has_usual_boxes(shape) || shape.box_rows == 1) {
    throw Error(fmt::format("{} cannot hold {}x{} boxes; use line or grid", name, shape.box_rows,
                            shape.box_columns));
  }
  if (!puzzle.candidates.empty() && keeps_progress(format)) {
    throw Error(fmt::format(
        "{} cannot hold this puzzle's candidates; use sukaku, pencil-marks or line", name));
  }
}

}  // namespace

std::string default_symbols(int side) {
  constexpr std::string_view kSymbols = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return std::string(side > 9 && side <= std::ssize(kSymbols) ? kSymbols.substr(0, side) : "");
}

std::string to_line(const Grid& grid, std::string_view symbols) {
  if (!symbols.empty() && std::ssize(symbols) != grid.side()) {
    throw Error(
        fmt::format("a {0}x{0} grid needs {0} symbols, not {1}", grid.side(), symbols.size()));
  }
  std::string line;
  if (grid.side() == 9 && symbols.empty()) {
    line.resize(grid.size());
    write_cells(grid.cells(), line.data());
    return line;
  }
  for (const Digit digit : grid) {
    if (symbols.empty() && grid.side() > 9 && !line.empty()) line += ' ';
    line += symbol_of(digit, symbols);
  }
  return line;
}

std::string to_line(const Puzzle& puzzle, std::string_view symbols) {
  if (puzzle.rules.is_plain() && puzzle.candidates.empty()) {
    return to_line(puzzle.clues, symbols) + tags_for(puzzle.clues, symbols);
  }
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  return puzzle.is_classic() ? io::write_sukaku(puzzle) : variants::write_iss(puzzle);
}

std::string rules_field(const Puzzle& puzzle, std::string_view) {
  const Puzzle bare{Grid(puzzle.shape()), {}, puzzle.rules};
  if (!puzzle.rules.is_plain()) return variants::write_iss(bare);
  return std::string(io::trim(tags_for(bare.clues, {})));
}

std::optional<OutputFormat> output_format_named(std::string_view name) {
  for (const auto& [names, format] : kOutputNames) {
    if (std::ranges::count(split(names, " "), io::lowercase(name)) > 0) return format;
  }
  return std::nullopt;
}

std::string output_format_names() {
  std::string list;
  for (const auto& [names, format] : kOutputNames) {
    list.append(list.empty() ? "" : ", ").append(main_name(names));
  }
  return list;
}

bool keeps_progress(OutputFormat format) {
  return format == OutputFormat::sdk || format == OutputFormat::ss ||
         format == OutputFormat::opensudoku || format == OutputFormat::ipuz;
}

Framing framing_of(OutputFormat format) {
  switch (format) {
    case OutputFormat::line:
    case OutputFormat::sukaku:
    case OutputFormat::ipuz: return {};
    // Without the comment, a grid that extends the one before would be read as a player's digits.
    case OutputFormat::ss: return {.separator = "\n# next puzzle\n"};
    case OutputFormat::opensudoku:
      return {
          .opening =
              "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Puzzles</name>\n",
          .closing = "</opensudoku>\n"};
    default: return {.separator = "\n"};
  }
}

std::string write_entry(const Position& position, OutputFormat format,
                        const WriteOptions& options) {
  check_fits(position, format);
  switch (format) {
    case OutputFormat::line: return to_line(position.puzzle, options.symbols) + '\n';
    case OutputFormat::grid: return write_grid(position.puzzle, options);
    case OutputFormat::sdk: return write_sdk(position, options);
    case OutputFormat::ss: return write_ss(position);
    case OutputFormat::opensudoku: return io::game_element(io::game_data(position));
    case OutputFormat::ipuz: return io::write_ipuz(position, options);
    case OutputFormat::pencil_marks: return write_pencil_marks(position.puzzle);
    case OutputFormat::sukaku: return io::write_sukaku(position.puzzle) + '\n';
  }
  throw Error("unknown output format");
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
