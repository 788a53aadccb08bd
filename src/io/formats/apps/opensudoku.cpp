#include <fmt/core.h>

#include <pugixml.hpp>

#include "io/formats/candidates.hpp"
#include "io/formats/formats.hpp"

namespace nonagrid::io {
namespace {

struct GameFinder : pugi::xml_tree_walker {
  std::vector<std::string_view> games;

  bool for_each(pugi::xml_node& node) override {
    if (node.type() == pugi::node_element && depth() >= kMaxNesting) return false;
    if (std::string_view(node.name()) != "game") return true;
    games.emplace_back(node.attribute("data").value());
    return true;
  }
};

// Version 1 lists the notes, as in "1,5," or "-"; later ones give them as bits.
DigitSet read_notes(std::string_view text, int version) {
  if (version == 1 && consists_of(text, "123456789,-")) return digits_in(text);
  const int bits = to_number(text).value_or(-1);
  if (version == 1 || bits < 0 || bits > 511) {
    throw Error(fmt::format("{} is not a cell's notes", in_quotes(text)));
  }
  return DigitSet::from_bits(bits);
}

// "version: N", a line break, and then value|notes|editable| for each cell. Version 4 has two sets
// of notes, and version 5 a further field before `editable`.
Position read_saved_game(std::string_view data) {
  const std::size_t digit_at = data.find_first_not_of(' ', data.find(':') + 1);
  const int version = digit_at == kNowhere ? 0 : data[digit_at] - '0';
  if (version < 1 || version > 5) {
    throw Error(fmt::format("the game's {} is not supported", in_quotes(data.substr(0, 11))));
  }
  data = trim(data.substr(digit_at + 1));
  while (data.starts_with('&') && contains(data, ';')) data = trim(data.substr(data.find(';') + 1));
  if (data.starts_with("\\n")) data.remove_prefix(2);
  const std::vector<std::string_view> fields = split(data, "| \t\r\n");
  const std::size_t step = std::max(version, 3);
  if (fields.size() != 81 * step) {
    throw Error(fmt::format("the game has {} fields, expected {}", fields.size(), 81 * step));
  }
  Position position;
  Grid state;
  std::vector<DigitSet> marks(81);
  for (Cell cell = 0; cell < 81; cell++) {
    const std::span<const std::string_view> own = std::span(fields).subspan(cell * step, step);
    if (own.front().size() != 1 || !is_digit(own.front()[0]) ||
        (own.back() != "0" && own.back() != "1")) {
      throw Error(
          fmt::format("{} of the game is not value|notes|editable", kClassicShape.name_of(cell)));
    }
    state[cell] = static_cast<Digit>(own.front()[0] - '0');
    if (own.back() == "0") position.puzzle.clues[cell] = state[cell];
    marks[cell] = read_notes(own[1], version) | read_notes(own[version >= 4 ? 2 : 1], version);
  }
  set_entries(state, position);
  set_marks(std::move(marks), position);
  return position;
}

class OpenXml : public OpenRecord {
 public:
  using OpenRecord::OpenRecord;

  Step take(Line line) override {
    if (text_.size() + line.text.size() > kMaxDocumentBytes) refuse_large_document();
    text_.append(line.text) += '\n';
    return contains(line.text, "</opensudoku>") ? Step::ends_here : Step::goes_on;
  }

  void close() override {
    try {
      add_games(output_.keep(std::move(text_)));
    } catch (const Error& error) {
      output_.add(malformed(error.what()), first_line_);
    }
  }

 private:
  void add_games(std::string_view document) {
    if (const std::string foreign = foreign_format(document);
        !foreign.empty() && !contains(document, "<opensudoku"))
      throw Error(foreign);
    // Each tag takes up to 128 bytes of memory, and a file of games has a fifth as many.
    if (std::ranges::count(document, '<') > 2'000'000) {
      throw Error("the XML has more than two million tags");
    }
    // Parsed in place and with nothing unescaped, each value has the same offset as in the
    // document.
    std::string copy(document);
    pugi::xml_document xml;
    const pugi::xml_parse_result result =
        xml.load_buffer_inplace(copy.data(), copy.size(), pugi::parse_minimal, pugi::encoding_utf8);
    if (!result) {
      const auto line = std::ranges::count(document.substr(0, result.offset), '\n') + 1;
      throw Error(fmt::format("line {} of the XML: {}", line, lowercase(result.description())));
    }
    GameFinder finder;
    if (!xml.traverse(finder)) {
      throw Error(fmt::format("the XML is nested more than {} deep", kMaxNesting));
    }
    if (finder.games.empty()) {
      throw Error(
          fmt::format("this is XML with the root {}, and only OpenSudoku's is read; type the grid "
                      "as rows of digits",
                      in_quotes(xml.document_element().name())));
    }
    std::uint64_t line = first_line_;
    std::size_t counted = 0;
    for (const std::string_view data : finder.games) {
      const std::size_t start = data.empty() ? counted : data.data() - copy.data();
      line += std::ranges::count(document.substr(counted, start - counted), '\n');
      counted = start;
      output_.add(Span::Kind::game, {document.substr(start, data.size()), line});
      output_.attach(heading_);
    }
  }
};

}  // namespace

bool starts_xml(std::string_view line) {
  return line.starts_with("<?xml") || line.starts_with("<opensudoku") ||
         line.starts_with("<!DOCTYPE ksudoku");
}

std::unique_ptr<OpenRecord> open_xml(std::uint64_t line, SharedHeading heading, Output& output) {
  return std::make_unique<OpenXml>(output, line, std::move(heading));
}

Record read_game(std::string_view data, const Settings& settings) {
  if (data.size() > kMaxRecordBytes) return too_long();
  if (!trim(data).starts_with("version:")) return read_line(data, settings);
  return with_options({read_saved_game(data)}, settings);
}

std::string game_element(std::string_view data) {
  return fmt::format("  <game data=\"{}\"/>\n", data);
}

std::string write_game(const Position& position, const WriteOptions&) {
  const bool is_played = position.entries || !position.marks.empty();
  const Grid digits = position.digits();
  std::string data = is_played ? "version: 1&#10;" : "";
  for (Cell cell = 0; cell < digits.size(); cell++) {
    data += static_cast<char>('0' + digits[cell]);
    if (!is_played) continue;
    std::string notes;
    for (const Digit mark : position.marks.empty() ? DigitSet{} : position.marks[cell]) {
      notes += fmt::format("{},", mark);
    }
    data += fmt::format("|{}|{}|", notes.empty() ? "-" : notes,
                        position.puzzle.clues[cell] == 0 ? 1 : 0);
  }
  return game_element(data);
}

}  // namespace nonagrid::io
