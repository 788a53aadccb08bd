#include <fmt/core.h>

#include "io/escape.hpp"
#include "io/formats/candidates.hpp"
#include "io/formats/formats.hpp"
#include "io/grid/repair.hpp"
#include "io/rules_text.hpp"
#include "io/syntax/literal.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kSudokuKind = "ipuz.org/sudoku";

void add_ipuz_rules(std::string_view object, Rules& rules) {
  const std::string_view kinds = member(object, "kind");
  for (const std::string_view value : is_list(kinds) ? grid_values(kinds) : std::vector{kinds}) {
    const std::string kind = text_of(value);
    const std::size_t at = kind.find(kSudokuKind);
    const std::string name =
        at == kNowhere ? kind : kind.substr(at, kind.find('#', at) - at).substr(kSudokuKind.size());
    if (name == "/latinsquare") {
      rules.latin = true;
    } else if (name == "/diagonalsudoku") {
      add_named_rules(rules, "x");
    } else if (name == "/hypersudoku") {
      add_named_rules(rules, "windoku");
    } else if (!name.empty() && name != "/wordoku") {
      throw Error(fmt::format("the ipuz kind {} is not supported", in_quotes(name)));
    }
  }
  for (const std::string_view key : {"zones", "cages"}) {
    if (!values_of(member(object, key), 1).empty()) {
      throw Error(fmt::format("ipuz {} are not supported", key));
    }
  }
  rules.latin |= member(object, "boxes") == "false";
}

// A cell's style, wherever it is defined, may draw a rule.
void note_ipuz_styles(std::string_view object, Puzzle& puzzle) {
  const auto has_key = [object](std::string_view key) {
    const std::size_t at = object.find(fmt::format("\"{}\"", key));
    return at != kNowhere && trim(object.substr(at + key.size() + 2)).starts_with(':');
  };
  if (!contains(object, "\"style")) return;
  for (const std::string_view key : {"lessthan", "greaterthan", "equal"}) {
    if (!has_key(key)) continue;
    throw Error(fmt::format(
        "the ipuz style {} is not supported; write the signs as .GreaterThan constraints", key));
  }
  for (const std::string_view key :
       {"barred", "dotted", "dashed", "shapebg", "highlight", "color", "mark"}) {
    if (has_key(key))
      add_unapplied(fmt::format("Cells have the ipuz style {}.", key), puzzle.unapplied_rules);
  }
}

// A cell is its value, or an object that holds it under `key`. A list is of pencil marks.
struct IpuzGrid {
  std::vector<Row> rows;
  std::vector<std::string_view> marks;

  IpuzGrid(std::string_view object, std::string_view name, std::string_view key) {
    const std::string empty = text_of(member(object, "empty"));
    for (const std::string_view cells : grid_values(member(object, name))) {
      Row& row = rows.emplace_back(Row{Row::Kind::cells});
      for (std::string_view cell : grid_values(cells)) {
        if (is_object(cell)) cell = member(cell, member(cell, key).empty() ? "value" : key);
        marks.push_back(is_list(cell) ? cell : "");
        const Word word = is_list(cell) ? "" : plain_word(text_of(cell));
        // By default the number 0 is empty, even where "0" is a symbol.
        row.cells.push_back(word == empty || (cell == "0" && empty.empty()) ? "." : word);
      }
    }
  }

  Record read(const Settings& settings) {
    if (rows.empty()) throw Error("the ipuz file has no rows");
    return read_rows(std::move(rows), settings);
  }
};

std::vector<DigitSet> read_ipuz_marks(std::span<const std::string_view> cells, int side,
                                      std::string_view symbols) {
  std::vector<DigitSet> marks(cells.size());
  for (std::size_t cell = 0; cell < cells.size(); cell++) {
    for (const std::string_view value : grid_values(cells[cell])) {
      const std::string text = text_of(value);
      int digit = side;
      while (digit > 0 && symbol_of(static_cast<Digit>(digit), symbols) != text) digit--;
      if (digit == 0) throw Error(fmt::format("{} is not a pencil mark", in_quotes(text)));
      marks[cell].insert(digit);
    }
  }
  return marks;
}

std::string ipuz_value(Digit digit, std::string_view symbols) {
  return digit == 0 || symbols.empty() ? std::to_string(digit)
                                       : '"' + symbol_of(digit, symbols) + '"';
}

std::string ipuz_rows(const Grid& grid, std::span<const DigitSet> marks, std::string_view symbols) {
  std::string text = "[";
  for (Cell cell = 0; cell < grid.size(); cell++) {
    text += cell == 0 ? "\n    [" : cell % grid.side() == 0 ? "],\n    [" : ", ";
    if (marks.empty() || marks[cell].empty() || grid[cell] != 0) {
      text += ipuz_value(grid[cell], symbols);
      continue;
    }
    for (const Digit mark : marks[cell]) {
      text.append(mark == marks[cell].lowest() ? "[" : ", ").append(ipuz_value(mark, symbols));
    }
    text += ']';
  }
  return text + "]\n  ]";
}

}  // namespace

bool is_ipuz(std::string_view object) {
  return contains(object, "ipuz.org") && contains(member(object, "kind"), "ipuz.org");
}

Record read_ipuz(std::string_view object, const Settings& settings) {
  Settings own = settings;
  add_ipuz_rules(object, own.rules);
  const std::string charset = text_of(member(object, "charset"));
  if (own.symbols.empty() && charset != "123456789") {
    own.symbols = symbols_named(charset);
  }
  Record record = IpuzGrid(object, "puzzle", "given").read(own);
  Position& position = *record.position;
  note_ipuz_styles(object, position.puzzle);
  own.box = position.puzzle.shape();
  own.symbols = record.symbols;
  record.title = text_of(member(object, "title"));
  if (IpuzGrid saved(object, "saved", "guess"); !saved.rows.empty()) {
    set_entries(saved.read(own).position->puzzle.clues, position);
    set_marks(read_ipuz_marks(saved.marks, own.side(), own.symbols), position);
  }
  const Record solved =
      or_malformed([&] { return IpuzGrid(object, "solution", "value").read(own); });
  if (solved.position) record.solution = solved.position->puzzle.clues;
  return record;
}

std::string write_ipuz(const Position& position, const WriteOptions& options) {
  std::string text = R"({
  "version": "http://ipuz.org/v2",
  "kind": ["http://ipuz.org/sudoku#1"],
)";
  if (!options.title.empty()) {
    append_json_string(options.title, text += "  \"title\": ");
    text += ",\n";
  }
  if (!options.symbols.empty()) text += fmt::format("  \"charset\": \"{}\",\n", options.symbols);
  text +=
      "  \"boxes\": true,\n  \"puzzle\": " + ipuz_rows(position.puzzle.clues, {}, options.symbols);
  if (position.entries || !position.marks.empty()) {
    text += ",\n  \"saved\": " + ipuz_rows(position.digits(), position.marks, options.symbols);
  }
  return text + "\n}\n";
}

}  // namespace nonagrid::io
