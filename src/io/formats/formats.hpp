// The formats, one file each. A format may recognise its text, frame its records, parse one and
// write one. Parsers throw `Error` with the cause, which `read_under` makes a bad record.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/framing/framer.hpp"
#include "io/syntax/literal.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::io {

// No 9x9 with one solution has fewer.
inline constexpr int kFewestClues = 17;
inline constexpr std::size_t kMostCells = kMaxSide * kMaxSide;

using Reader = std::function<Record(const Settings&)>;

// What `read` gives under the tags of a heading, if there is one, and with its title and rules.
Record read_under(const Heading* heading, const Settings& settings, const Reader& read);

// The records of a text, up to `limit`.
std::vector<Record> read_records(std::string_view text, const Settings& settings,
                                 std::size_t limit);

// Parses a record in the format that its span names.
Record read_span(const Span& span, const Block& block);

// The one puzzle, in any layout, of a table's field, a JSON string or a section.
Record read_field(std::string_view text, const Settings& settings);
// A grid for a puzzle of this shape and symbols, such as a solution. Numbers will do for any
// alphabet.
Record read_grid(std::string_view text, Shape shape, std::string_view symbols);
// Gives a puzzle that was read the solution in `text`, if that is readable.
void add_solution(std::string_view text, const Settings& settings, Record& record);

// line.cpp: a puzzle on one line, perhaps with other text around it.

Record read_line(std::string_view line, const Settings& settings);
// Whether nothing after a plain 9x9, whose cells end at `end`, can change what the puzzle is.
bool is_plain_tail(std::string_view line, std::size_t end);
// A quick test, past a line's first 81 characters, for a tag or the dot that starts constraints.
inline bool may_hold_rules(std::string_view line) {
  Sixteen dots = {};
  Sixteen signs = {};
  for (std::size_t end = line.size(); end > kPlainLength; end -= sizeof(Sixteen)) {
    const char* const start = line.data() + end - sizeof(Sixteen);
    dots |= Sixteen((load_sixteen(start) == '.') & (load_sixteen(start - 1) <= ' '));
    signs |= Sixteen(load_sixteen(start) == '=');
  }
  return has_any(dots) || (has_any(signs) && has_tags(line));
}
// A result with no grid, from its status or its whole line, such as "-\tunsolvable".
std::optional<Record> read_status(std::string_view name);
std::optional<Record> read_status_line(std::string_view line);
inline bool has_usual_boxes(Shape shape) {
  return shape == Shape::for_side(shape.side()) && shape.box_rows > 1;
}
// What a reader must be told besides the cells, such as " box=2x6".
std::string tags_for(const Grid& grid, std::string_view symbols);

// variants/beside.cpp: rules that stand beside a grid.

// The constraints or the tag that follow a grid's cells on its line, as `rules_field` writes them.
bool has_rules_field(std::string_view line, const Settings& settings);
// A region for each cell, or constraints with no clues.
bool is_applicable_rule(std::string_view text);
bool is_layout(std::string_view text);
// A quick test that no solution passes: a layout's first cell touches another of its region, which
// cannot reach the far corner.
inline bool may_be_layout(std::string_view cells) {
  return cells.size() >= kPlainLength && (cells[0] == cells[1] || cells[0] == cells[9]) &&
         cells[0] != cells[kPlainLength - 1];
}
// What `read` gives under each of `rules` that can be applied. The others are kept as unapplied.
Record read_with_rules(const Reader& read, std::span<const std::string> rules,
                       const Settings& settings);

// grid.cpp: a row a line.

Record read_grid_rows(std::vector<Row> rows, const Heading* heading, const Settings& settings);
std::string write_grid(const Position& position, const WriteOptions& options);
// Columns of words with borders between the boxes, and around them.
std::string bordered(std::span<const Word> words, Shape shape, bool aligns_left);
std::vector<Word> words_of(const Grid& grid, std::string_view symbols);
// Whether `later` keeps every digit of `earlier`.
inline bool extends(const Grid& later, const Grid& earlier) {
  return std::ranges::equal(later, earlier, [](Digit a, Digit b) { return a == b || b == 0; });
}
// Whether a record is a grid in which a row, column or box repeats a digit, or is no grid.
bool is_faulty(const Record& record);
// Whether some two are puzzles of their own: not a solution, a mask or a player's progress.
bool has_different_puzzles(std::span<const Record> records);
// A line, or nothing for an empty text.
std::string comment(std::string_view opener, std::string_view text);

// table.cpp: CSV and TSV.

inline constexpr std::string_view kDelimiters = "\t,;|";

std::vector<std::string> names_in(std::string_view header, char delimiter);
// The delimiter under which a line is a row with a puzzle in one field; or 0.
char row_delimiter(std::string_view line, const Settings& settings);
// As in a table of one column.
bool is_one_puzzle(std::string_view row, const Settings& settings);
// A literal's commas are not a table's, unless it is in quotes.
bool holds_document(std::string_view line);
// An empty row, Markdown's rule or a spreadsheet's "sep=".
bool is_table_padding(std::string_view line);
void begin_table(std::string_view header, std::string_view row, char delimiter, Output& output);
// Takes every line as a row.
std::unique_ptr<Framer> table_framer(Output& output, std::string_view header, char delimiter);
// These are for a table whose rows may stand among other text.
bool is_table_row(std::string_view line, const Schema& schema);
void take_plain_rows(Lines& lines, Output& output);
std::unique_ptr<OpenRecord> open_table_row(std::uint64_t line, SharedHeading heading,
                                           Output& output);
// For the row after an empty one, which may have been a missing puzzle.
SharedHeading empty_row_notice(std::uint64_t line);
Record read_table_row(std::string_view row, const Schema& schema, const Settings& settings);

// cell_columns.cpp: a table in which a grid takes 81 columns.

// The columns in groups: the 81 of a grid, in reading order, or any other alone.
using ColumnGroups = std::vector<std::vector<std::size_t>>;
// Empty unless there are one or two grids, beside other columns or out of order.
ColumnGroups group_columns(std::string_view header, std::string_view row, char delimiter);
// The header or row with one field for each group, as in an ordinary table.
std::string join_groups(const ColumnGroups& groups, std::string_view row, char delimiter,
                        bool is_header);

// document.cpp: JSON, and the literals of programming languages.

// Where such a document or XML starts in a line, or `kNowhere`. A row in brackets is none.
std::size_t find_document(std::string_view line, const Settings& settings);
// For a line in which one starts at `start`.
std::unique_ptr<OpenRecord> open_document(Line line, std::size_t start, SharedHeading heading,
                                          Output& output);
// For JSON, JSON Lines and XML: every line is part of a document.
std::unique_ptr<Framer> document_framer(Output& output);
// For JSON Lines.
void take_object_lines(Lines& lines, Output& output);
[[noreturn]] void refuse_large_document();

// json_records.cpp: where the records of such a document are.

// So many of a list's grids show whether they are puzzles of their own.
inline constexpr std::size_t kMostCompared = 4;
// What is copied into the records must be bounded.
inline constexpr std::size_t kMostBytesAdded = 4 * kMaxDocumentBytes;

struct FoundRecord {
  std::string_view value;
  // If not empty, the object to read in its place, with the columns that stood elsewhere.
  std::string row;
  // It holds no puzzle, but stands where one should.
  bool is_gap;
};
std::vector<FoundRecord> find_records(std::string_view document, const Settings& settings);

// json_table.cpp and chat.cpp: rows that are kept in another shape than an object each.

struct JsonTable {
  // The values of the members that it was made from, in order.
  std::vector<std::string_view> sources = {};
  // Where each row stands, and its object.
  std::vector<std::pair<Item, std::string>> rows = {};
  std::size_t size = 0;
};
// As a data frame is saved. Both are empty for any other object.
JsonTable table_in(std::string_view object, const Settings& settings);
// The object, with the keys "puzzle" and "response" added.
JsonTable chat_in(std::string_view object, const Settings& settings);

// json.cpp: one record of such a document.

// An object of ipuz or f-puzzles.
bool has_own_format(std::string_view object);
// Any other, whose keys are columns.
inline bool is_row_object(std::string_view value) {
  return is_object(value) && !has_own_format(value);
}
// The rows or cells of a grid's list. Throws `Error` if there are more than `most`.
std::vector<std::string_view> grid_values(std::string_view list, std::size_t most = kMaxSide);
// A string or a list that is one grid, even a damaged one.
bool is_grid_value(std::string_view value, const Settings& settings);
// A list of one puzzle with its solution, number or rating. One that lacks a value may be just a
// list of puzzles, unless it `is_expected`.
bool is_tuple(std::string_view list, const Settings& settings, bool is_expected = false);
// The keys of a record become a table's columns, if it is an object with a puzzle in it.
void begin_json_table(std::string_view record, Output& output);
Record read_literal(std::string_view record, const Schema& schema, const Settings& settings);
// What an object's keys name as rules; none unless `is_row_object`.
std::vector<std::string> rules_inside(std::string_view value);
// The raw value of an object's answer, or empty.
std::string_view answer_in_object(std::string_view object, const Schema& schema);
// The bulk path: false unless the object holds a plain 9x9 under the table's key, and no rules.
bool read_plain_object(std::string_view object, const Schema& schema, Cells& cells);

// cell_list.cpp: a row, a column and a digit for each clue.

bool is_triple(const Row& row);
// Whether those three are among the names of some columns.
bool names_a_cell(std::span<const std::string> names);
bool is_cell_list(std::span<const Row> rows);
bool is_cell_list(std::string_view literal);
Record read_cell_list(std::span<const Row> rows, const Settings& settings);
Record read_cell_list(std::string_view literal, const Settings& settings);

// cell_table.cpp: the same under a header. The framer is null for any other line.

std::unique_ptr<Framer> cell_table_framer(Output& output, std::string_view header);

// apps/sdk.cpp: SadMan Sudoku's files with sections. One without them is an ordinary grid.

bool starts_sdk_sections(std::string_view line);
std::unique_ptr<OpenRecord> open_sdk_sections(std::uint64_t line, SharedHeading heading,
                                              Output& output);
std::string write_sdk(const Position& position, const WriteOptions& options);

// apps/opensudoku.cpp: XML with a <game data="..."/> for each puzzle.

bool starts_xml(std::string_view line);
std::unique_ptr<OpenRecord> open_xml(std::uint64_t line, SharedHeading heading, Output& output);
Record read_game(std::string_view data, const Settings& settings);
std::string game_element(std::string_view data);
std::string write_game(const Position& position, const WriteOptions& options);

// apps/ipuz.cpp: the open JSON format for puzzles (ipuz.org).

bool is_ipuz(std::string_view object);
Record read_ipuz(std::string_view object, const Settings& settings);
std::string write_ipuz(const Position& position, const WriteOptions& options);

// apps/solo.cpp: the game IDs of Solo, from Simon Tatham's Portable Puzzle Collection.

bool is_solo_id(std::string_view word);
// The ID that is the line, or that ends its link or follows "Game ID:"; or empty.
std::string_view find_solo_id(std::string_view line);
Record read_solo_id(std::string_view word, const Settings& settings);

// apps/foreign.cpp: what other programs write and nonagrid does not read.

bool is_link(std::string_view text);
// What the text is and a way forward; or empty.
std::string foreign_format(std::string_view text);
std::string why_not_a_puzzle(std::string_view text);

}  // namespace nonagrid::io
