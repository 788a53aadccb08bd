#include "io/settings.hpp"

#include <fmt/core.h>

#include "io/rules_text.hpp"
#include "io/text.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid::io {
namespace {

void check_sides_agree(const Settings& settings) {
  if (!settings.symbols.empty() && std::ssize(settings.symbols) != settings.side()) {
    throw Error(fmt::format("{}x{} boxes need {} symbols, not {}", settings.box->box_rows,
                            settings.box->box_columns, settings.side(), settings.symbols.size()));
  }
}

}  // namespace

Settings::Settings(const ReadOptions& options) : ReadOptions(options) {
  if (box) box = Grid(*box).shape();  // throws if it is out of range
  symbols = symbols_named(options.symbols);
  check_sides_agree(*this);
}

Settings Settings::with_tags(std::string_view text) const {
  Settings tagged = *this;
  if (!has_tags(text)) return tagged;
  std::string storage;
  for (const std::string_view word : split(tidy(text, storage), " \t,;\"")) {
    if (!box && word.starts_with(kBoxTag) && contains(word.substr(kBoxTag.size()), 'x')) {
      tagged.box = box_named(word.substr(kBoxTag.size()));
    } else if (symbols.empty() && word.starts_with(kSymbolsTag)) {
      tagged.symbols = symbols_named(word.substr(kSymbolsTag.size()));
    }
  }
  check_sides_agree(tagged);
  return tagged;
}

Settings Settings::for_field() const {
  Settings inner;
  inner.box = box;
  inner.symbols = symbols;
  inner.rules = rules;
  inner.depth = depth + 1;
  inner.reads_solutions = reads_solutions;
  return inner;
}

std::size_t find_tags(std::string_view text) {
  const std::size_t at = std::min(text.find(kBoxTag), text.find(kSymbolsTag));
  return at == 0 || (at != kNowhere && is_space(text[at - 1])) ? at : kNowhere;
}

bool has_tags(std::string_view text) {
  return contains(text, '=') && (find_tags(text) != kNowhere || has_rules_tag(text));
}

void reshape(Shape shape, Grid& grid) {
  Grid reshaped(shape);
  std::ranges::copy(grid, reshaped.begin());
  grid = std::move(reshaped);
}

Record with_options(Record record, const Settings& settings) {
  Position& position = *record.position;
  const int side = position.puzzle.clues.side();
  if (settings.side() != 0 && settings.side() != side) {
    throw Error(fmt::format("the puzzle is {0}x{0}, expected {1}x{1}", side, settings.side()));
  }
  if (settings.box && settings.box != position.puzzle.shape()) {
    reshape(*settings.box, position.puzzle.clues);
    if (position.entries) reshape(*settings.box, *position.entries);
  }
  if (settings.box) record.box_is_assumed = false;
  if (!settings.symbols.empty()) record.symbols = settings.symbols;
  if (record.symbols == std::string_view("123456789").substr(0, side)) record.symbols.clear();
  position.puzzle.rules.add_all(settings.rules);
  if (position.puzzle.rules.is_plain()) return record;
  if (const std::string defect = find_defect(position.puzzle); !defect.empty()) throw Error(defect);
  return record;
}

}  // namespace nonagrid::io

namespace nonagrid {

std::string symbols_named(std::string_view ranges) {
  std::string symbols;
  for (std::size_t i = 0; i < ranges.size(); i++) {
    const char first = ranges[i];
    if (i + 2 < ranges.size() && ranges[i + 1] == '-' && ranges[i + 2] > first) i += 2;
    for (int code = 0; code <= ranges[i] - first; code++) {
      const char symbol = static_cast<char>(first + code);
      if (!io::is_alphanumeric(symbol)) {
        throw Error(
            fmt::format("the symbols {} are not all letters and digits", in_quotes(ranges)));
      }
      if (io::contains(symbols, symbol)) {
        throw Error(fmt::format("the symbols {} hold '{}' twice", in_quotes(ranges), symbol));
      }
      symbols += symbol;
    }
  }
  return symbols;
}

Shape box_named(std::string_view text) {
  const std::string lower = io::lowercase(text);
  const std::vector<std::string_view> sizes = io::cut(lower, 'x');
  const std::optional<int> rows = to_number(sizes.front());
  const std::optional<int> columns = to_number(sizes.back());
  if (sizes.size() != 2 || !rows || !columns) {
    throw Error(fmt::format("expected a box such as 2x3, found {}", in_quotes(text)));
  }
  return Grid(Shape{*rows, *columns}).shape();
}

InputFormat input_format_named(std::string_view name) {
  constexpr std::pair<InputFormat, std::string_view> kNames[] = {
      {InputFormat::automatic, "auto"},
      {InputFormat::line, "line lines sdm sukaku hodoku"},
      {InputFormat::grid, "grid grids sdk ss pencil-marks"},
      {InputFormat::table, "csv tsv"},
      {InputFormat::json, "json jsonl ipuz array"},
      {InputFormat::opensudoku, "opensudoku"},
  };
  std::string known;
  for (const auto& [format, names] : kNames) {
    for (const std::string_view candidate : split(names, " ")) {
      if (candidate == io::lowercase(name)) return format;
      known.append(known.empty() ? "" : ", ").append(candidate);
    }
  }
  throw Error(fmt::format("unknown input format {}; use one of {}", in_quotes(name), known));
}

}  // namespace nonagrid
