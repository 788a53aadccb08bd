// Telling the variant formats apart, and from everything else.
#include "io/formats/variants/variants.hpp"

#include <fmt/core.h>

#include "io/detection/line_kind.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

enum class Notation : std::uint8_t {
  none,
  iss,
  iss_link,
  long_killer,
  short_killer,
  sumocue,
  fpuzzles,
};

std::ptrdiff_t count_of(std::string_view text, std::string_view symbols) {
  return std::ranges::count_if(text, [symbols](char c) { return contains(symbols, c); });
}

// ".~R1C1_5", ".Cage~3~R1C1" or ".AntiKnight"; but not ".A..b", ".~~~~." or "...Done".
bool is_iss_word(std::string_view word) {
  if (word.size() < 4 || (word[0] != '.' && word[0] != '~')) return false;
  if (contains(word, "~")) return std::ranges::any_of(word, is_upper) || contains(word, "~r");
  const std::string_view name = word.substr(1, word.find('.', 1) - 1);
  return name.size() >= 7 && is_upper(name[0]) && is_lower(name[1]) &&
         std::ranges::count_if(name, is_lower) >= 5 && std::ranges::count_if(name, is_upper) <= 3;
}

Notation notation_of(std::string_view word) {
  if (is_iss_word(word)) return Notation::iss;
  if (contains(word, "?q=.") || contains(word, "&q=.")) return Notation::iss_link;
  if (word.starts_with("SumoCue") && contains(word, "=")) return Notation::sumocue;
  if (word.size() > 20 && word.substr(1, 1) == "x" && word.substr(3, 1) == ":" &&
      count_of(word, ":") > 9) {
    return Notation::long_killer;
  }
  if (word.size() < 24) return Notation::none;
  // Every packed document starts with `{"`, which is "N4I".
  if (contains(word, "?load=") || contains(word, "fpuzzlesN4I") || contains(word, "fpuzN4I") ||
      word.starts_with("N4Ig") || (contains(word, "f-puzzles.com") && contains(word, "?id="))) {
    return Notation::fpuzzles;
  }
  const std::ptrdiff_t pointers = count_of(word, "<>^`v");
  const bool has_sums = count_of(word, "<>^v-=+|*") < std::ssize(word);
  const bool is_killer =
      word.size() >= 60 && word.size() <= 100 && pointers >= 9 && has_sums && !contains(word, "/");
  return is_killer ? Notation::short_killer : Notation::none;
}

// The first word of a line that is in one of the notations.
std::pair<Notation, std::string_view> find_notation(std::string_view line) {
  for (const std::string_view word : split(line, kBlanks)) {
    if (word.starts_with('#')) break;
    if (const Notation notation = notation_of(word); notation != Notation::none) {
      return {notation, word};
    }
  }
  return {Notation::none, {}};
}

std::string decode_percents(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); i++) {
    const auto code = text[i] == '%' ? to_number(text.substr(i + 1, 2), 16) : std::nullopt;
    decoded += code ? static_cast<char>(*code) : text[i];
    if (code) i += 2;
  }
  return decoded;
}

// The constraints of every line, without blanks, comments, a title before or fields after a tab.
std::string join_iss(std::string_view text) {
  std::string joined;
  for (const std::string_view line : split(text, "\r\n")) {
    for (const std::string_view field : split(line.substr(0, line.find('#')), "\t")) {
      bool started = false;
      for (const std::string_view word : split(field, " ")) {
        started |= contains(word, "~") || is_iss_word(word);
        if (!started) continue;
        if (word[0] != '.' && word[0] != '~' && !joined.ends_with('~')) {
          throw Error(fmt::format("expected '.' before {}", in_quotes(word)));
        }
        joined += word;
      }
    }
  }
  return joined;
}

// Whether a line of constraints is enough for a puzzle: it has several, with cells among them, or
// as many clues as a 9x9 needs.
bool stands_alone(std::string_view line) {
  const std::string_view text = line.substr(0, line.find('#'));
  const std::vector<std::string_view> items = split(text, ". \t\r\n");
  const auto is_constraint = [](std::string_view item) {
    return contains(item, "~") || is_upper(item[0]);
  };
  return count_of(text, "_") >= kFewestClues ||
         (std::ranges::count_if(items, is_constraint) > 1 &&
          (contains(text, "~R") || contains(text, "~C") || contains(text, "~r")));
}

// A line that starts with the grid's size and ends with a full stop is a whole puzzle.
bool is_closed(std::string_view line) {
  return line.starts_with(".Shape~") && line.substr(0, line.find_first_of("\t\r\n")).ends_with('.');
}

Record read_iss_lines(std::string_view text) {
  Record record{Position{read_iss(join_iss(text))}};
  const std::vector<std::string_view> lines = split(text, "\r\n");
  const auto looks_whole = [](std::string_view line) {
    return line[0] == '.' && stands_alone(line);
  };
  if (std::ranges::count_if(lines, looks_whole) > 1) {
    record.notices.push_back(fmt::format(
        "{} lines were read as one puzzle; if they are several, put blank lines between them",
        lines.size()));
  }
  return record;
}

Record read_fpuzzles_link(std::string_view link) {
  if (contains(link, "?id=")) {
    throw Error("an f-puzzles ?id= link holds no puzzle; open it and copy the long ?load= link");
  }
  const std::size_t load = link.find("?load=");
  const std::size_t start = load == kNowhere ? link.find("N4I") : load + 6;
  return read_fpuzzles(decompress_json(decode_percents(link.substr(start))));
}

Record read_any(std::string_view text) {
  if (is_fpuzzles_json(text)) return read_fpuzzles(text);
  const auto [notation, word] = find_notation(text);
  switch (notation) {
    case Notation::iss: return read_iss_lines(text);
    case Notation::iss_link: {
      const std::string_view query = word.substr(word.find("q=.") + 2);
      return {Position{read_iss(decode_percents(query.substr(0, query.find_first_of("&#"))))}};
    }
    case Notation::long_killer: return {Position{read_long_killer(word)}};
    case Notation::short_killer: return {Position{read_short_killer(word)}};
    case Notation::sumocue: return {Position{read_sumocue(word)}};
    // The packed text marks its own end, and may hold spaces.
    case Notation::fpuzzles: return read_fpuzzles_link(text.substr(word.begin() - text.begin()));
    case Notation::none: break;
  }
  throw Error(fmt::format("{} is in no known variant format", in_quotes(text)));
}

// Whether a line may be the rest of a string of constraints.
bool may_go_on_with(std::string_view line) {
  const Notation notation = find_notation(line).first;
  return notation == Notation::iss ? !is_closed(line)
                                   : notation == Notation::none && contains(line, "~R");
}

// The lines of a string of constraints.
class OpenVariant : public OpenRecord {
 public:
  using OpenRecord::OpenRecord;

  Step take(Line line) override {
    std::string storage;
    const std::string_view text = tidy(line.text, storage);
    if (is_comment(trim(text))) return Step::goes_on;
    if (text_.empty()) {
      starts_with_fragment_ = !stands_alone(text);
    } else if (!continues(text)) {
      return Step::ended_before;
    }
    has_shape_ |= contains(text, ".Shape~");
    follows_fragment_ = !stands_alone(text);
    if (text_.size() <= kMaxRecordBytes) text_.append(text_.empty() ? "" : "\n").append(line.text);
    return Step::goes_on;
  }

  void close() override {
    output_.add(Span::Kind::line, {output_.keep(std::move(text_)), first_line_});
    output_.attach(heading_);
  }

 private:
  bool continues(std::string_view line) const {
    return may_go_on_with(line) && !(has_shape_ && line.starts_with(".Shape~")) &&
           !has_rules_field(line, output_.settings()) &&
           (starts_with_fragment_ || follows_fragment_ || is_space(line[0]) || !stands_alone(line));
  }

  // A first line that is no puzzle alone shows that the string was laid out over several.
  bool starts_with_fragment_ = false;
  bool follows_fragment_ = false;
  bool has_shape_ = false;
};

}  // namespace

bool is_variant(std::string_view line) { return find_notation(line).first != Notation::none; }

bool may_continue(std::string_view line) {
  const Notation notation = find_notation(line).first;
  return notation == Notation::iss ? !is_closed(line)
                                   : notation == Notation::none && contains(line, "~");
}

std::unique_ptr<OpenRecord> open_variant(std::uint64_t line, SharedHeading heading,
                                         Output& output) {
  return std::make_unique<OpenVariant>(output, line, std::move(heading));
}

bool has_clues(std::string_view text) {
  const auto is_clue = [](std::string_view item) { return std::ranges::count(item, '_') == 1; };
  return std::ranges::any_of(split(text, "~. \t"), is_clue);
}

bool is_fpuzzles_json(std::string_view json) {
  const auto skip = [](std::string_view text, std::string_view symbols) {
    return text.substr(std::min(text.find_first_not_of(symbols), text.size()));
  };
  const std::size_t grid = json.find("\"grid\"");
  // Its grid is made of objects, where other programs' grids are made of numbers.
  return skip(json, kBlanks).starts_with('{') && grid != kNowhere && contains(json, "\"size\"") &&
         skip(json.substr(grid + 6), ": \t\r\n[").starts_with('{');
}

Record read_variant(std::string_view text, const Settings& settings) {
  Record record = read_any(text);
  const Puzzle& puzzle = record.position->puzzle;
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  record.symbols = default_symbols(puzzle.clues.side());
  return with_options(std::move(record), settings);
}

Digit checked_digit(int number, Cell cell, Shape shape) {
  if (number >= 1 && number <= shape.side()) return static_cast<Digit>(number);
  throw Error(fmt::format("{} is given {}, but the digits are 1 to {}", shape.name_of(cell), number,
                          shape.side()));
}

}  // namespace nonagrid::io
