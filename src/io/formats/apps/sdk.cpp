#include <fmt/core.h>

#include <map>

#include "io/formats/candidates.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/line_search.hpp"

namespace nonagrid::io {
namespace {

bool is_section_name(std::string_view line) {
  return line.size() > 3 && line.front() == '[' && line.back() == ']' &&
         std::ranges::all_of(line.substr(1, line.size() - 2), is_letter);
}

std::vector<DigitSet> read_sdk_marks(std::string_view text) {
  std::vector<DigitSet> marks;
  for (const std::string_view line : split(text, "\n")) {
    const std::vector<std::string_view> cells = cut(line, ',');
    if (cells.size() != 9 || !consists_of(line, "123456789, ")) {
      throw Error(
          fmt::format("row {} of [PencilMarks] is not nine lists of digits", marks.size() / 9 + 1));
    }
    for (const std::string_view cell : cells) marks.push_back(digits_in(cell));
  }
  if (marks.size() != 81) {
    throw Error(fmt::format("[PencilMarks] has {} rows, expected 9", marks.size() / 9));
  }
  return marks;
}

class OpenSections : public OpenRecord {
 public:
  using OpenRecord::OpenRecord;

  Step take(Line line) override {
    std::string storage;
    bytes_ += line.text.size();
    const bool is_taken = bytes_ <= kMaxRecordBytes && take_text(trim(tidy(line.text, storage)));
    return is_taken ? Step::goes_on : Step::ended_before;
  }

  // Sections with no [Puzzle] are the progress of a grid that has been given out.
  void close() override {
    if (!sections_.contains("[puzzle]")) return;
    const auto read = [this](const Settings& settings) { return read_sections(settings); };
    output_.add(read_under(heading_.get(), output_.settings(), read), first_line_);
  }

 private:
  struct Section {
    std::string text;
    std::size_t rows = 0;
  };

  bool take_text(std::string_view line) {
    if (is_section_name(line)) {
      const std::string name = lowercase(line);
      if (name == "[puzzle]" && !sections_.empty()) return false;
      current_ = name;
      sections_[name] = {};
      return true;
    }
    const bool follows_blank = std::exchange(follows_blank_, line.empty());
    if (line.empty()) return true;
    Section& section = sections_[current_];
    if (line.starts_with('#')) return section.rows == 0;
    const bool is_one_line = line.size() >= 81 && !find_cells(line, {}).empty();
    // A row too many damages the puzzle, and is no record of its own.
    const bool is_extra_row = current_ == "[puzzle]" && !follows_blank && line.size() == side_ &&
                              std::ranges::all_of(line, is_cell_character);
    if ((section.rows >= side_ && !is_extra_row) || read_status_line(line) ||
        (is_one_line && section.rows > 0))
      return false;

    const Row row = read_row(line, "");
    if (current_ == "[puzzle]" && section.rows == 0 && row.width() > 10) side_ = row.width();
    section.text.append(line) += '\n';
    const bool is_border =
        row.kind == Row::Kind::border || (row.is_filler() && row.width() != std::ssize(line));
    section.rows += is_one_line ? side_ : !is_border || contains(line, ',');
    return true;
  }

  Record read_sections(const Settings& settings) const {
    Record record = read_field(sections_.at("[puzzle]").text, settings);
    if (!record.position) return record;
    Position& position = *record.position;
    if (const auto state = sections_.find("[state]"); state != sections_.end()) {
      Settings like_puzzle = settings;
      like_puzzle.box = position.puzzle.shape();
      like_puzzle.symbols = record.symbols;
      const Record played = read_field(state->second.text, like_puzzle);
      if (!played.position) throw Error(fmt::format("in [State], {}", played.error));
      set_entries(played.position->puzzle.clues, position);
    }
    const auto marks = sections_.find("[pencilmarks]");
    if (marks != sections_.end() && position.puzzle.clues.side() == 9) {
      set_marks(read_sdk_marks(marks->second.text), position);
    }
    return record;
  }

  std::map<std::string, Section, std::less<>> sections_;
  std::string current_;
  std::size_t side_ = 9;
  std::size_t bytes_ = 0;
  bool follows_blank_ = false;
};

std::string sdk_rows(const Grid& grid, std::string_view symbols) {
  const std::string cells = to_line(grid, symbols);
  std::string text;
  for (Cell start = 0; start < grid.size(); start += grid.side()) {
    text.append(cells, start, grid.side()) += '\n';
  }
  return text;
}

}  // namespace

bool starts_sdk_sections(std::string_view line) {
  return is_section_name(line) &&
         is_listed(lowercase(line), " [puzzle] [state] [pencilmarks] [colours] ");
}

std::unique_ptr<OpenRecord> open_sdk_sections(std::uint64_t line, SharedHeading heading,
                                              Output& output) {
  return std::make_unique<OpenSections>(output, line, std::move(heading));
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
    text += to_string(position.marks[cell]) + (cell % 9 == 8 ? '\n' : ',');
  }
  return text;
}

}  // namespace nonagrid::io
