#include "api/values.hpp"

#include <fmt/format.h>

#include "io/escape.hpp"
#include "nonagrid/draw_step.hpp"

namespace nonagrid::api {
namespace {

// A candidate or a spot.
constexpr auto give_candidate = [](const auto& candidate, const Take& take) {
  take(Object{{"cell", CellName{candidate.cell}}, {"digit", candidate.digit}});
};

void give_mark(const Mark& mark, const Take& take) {
  constexpr std::string_view kRoles[] = {"pattern", "extra", "on", "off"};
  take(Object{{"cell", CellName{mark.candidate.cell}},
              {"digit", mark.candidate.digit},
              {"role", kRoles[static_cast<int>(mark.role)]}});
}

// Of a step or of a drawing.
constexpr auto give_link = [](const auto& link, const Take& take) {
  give_candidate(link.from, [&](const Value& from) {
    give_candidate(link.to, [&](const Value& to) {
      take(Object{{"from", from}, {"to", to}, {"strong", link.strong}});
    });
  });
};

void give_step(const Step& step, const Value& scene, const Take& take) {
  take(Object{{"technique", step.technique},
              {"difficulty", step.difficulty},
              {"text", step.text},
              {"placements", list_of(step.placements, give_candidate)},
              {"eliminations", list_of(step.eliminations, give_candidate)},
              {"houses", house_list(step.houses)},
              {"cells", cell_list(step.cells)},
              {"digits", list_of(step.digits)},
              {"marks", list_of(step.marks, give_mark)},
              {"links", list_of(step.links, give_link)},
              {scene.index() == 0 ? "" : "scene", scene}});
}

// Rows are written by the million, so this builds no tree. Only text needs the JSON library.
struct ValueWriter {
  std::string_view symbols;
  // What stands between lines, or 0 for JSON.
  char newline;
  std::string& out;

  void operator()(std::monostate) const { out += newline ? "" : "null"; }
  void operator()(bool flag) const { out += flag ? "true" : "false"; }
  void operator()(std::integral auto number) const {
    const fmt::format_int digits(number);
    out.append(digits.data(), digits.size());
  }
  void operator()(double number) const { out += fmt::format("{}", number); }
  void operator()(Difficulty difficulty) const { out += to_string(difficulty); }
  void operator()(std::string_view text) const {
    newline ? void(out += text) : append_json_string(text, out);
  }
  void operator()(Lines lines) const {
    (*this)(lines.text);
    if (!newline) return;
    std::size_t at = out.size() - lines.text.size();
    while ((at = out.find('\n', at)) != std::string::npos) out[at++] = newline;
  }
  void operator()(Technique technique) const { (*this)(to_string(technique)); }
  void operator()(CellName name) const { (*this)(std::string_view(name.shape.name_of(name.cell))); }
  void operator()(const Cells* cells) const {
    char text[sizeof(Cells) + 2];
    text[0] = *write_cells(*cells, text + 1) = '"';
    newline ? out.append(text + 1, sizeof(Cells)) : out.append(text, sizeof text);
  }
  void operator()(const Grid* grid) const { (*this)(std::string_view(to_line(*grid, symbols))); }
  void operator()(const Puzzle* puzzle) const {
    if (is_flat(*puzzle, symbols)) return (*this)(&puzzle->clues.cells());
    (*this)(std::string_view(to_line(*puzzle, symbols)));
  }
  void operator()(const List& list) const {
    out += '[';
    list.for_each([this](const Value& item) {
      if (out.back() != '[') out += ',';
      append_json(item, symbols, out);
    });
    out += ']';
  }
  void operator()(Object members) const {
    out += '{';
    for (const auto& [name, value] : members) {
      if (name.empty()) continue;
      out.append(out.back() == '{' ? "\"" : ",\"").append(name).append("\":");
      append_json(value, symbols, out);
    }
    out += '}';
  }
};

}  // namespace

List cell_list(const std::vector<Cell>& cells, Shape shape) {
  return list_of(cells, [shape](Cell cell, const Take& take) { take(CellName{cell, shape}); });
}

List marks_list(const std::vector<DigitSet>& marks) {
  return list_of(marks, [](const DigitSet& digits, const Take& take) { take(list_of(digits)); });
}

List house_list(const std::vector<House>& houses) {
  return list_of(houses, [](const House& house, const Take& take) { take(to_string(house)); });
}

List highlight_list(const std::vector<DrawOptions::Highlight>& highlights) {
  return list_of(highlights, [](const DrawOptions::Highlight& highlight, const Take& take) {
    take(Object{{"cell", CellName{highlight.spot.cell}},
                {"digit", highlight.spot.digit},
                {"tone", kToneNames[static_cast<int>(highlight.tone)]}});
  });
}

List step_list(const std::vector<Step>& steps, bool scenes) {
  return list_of(steps, [scenes](const Step& step, const Take& take) {
    if (!scenes) return give_step(step, {}, take);
    DrawOptions drawing = drawing_of(step);
    for (const Candidate placed : step.placements) {
      drawing.highlights.push_back({{placed.cell}, DrawOptions::Tone::placed});
    }
    give_step(step,
              Object{{"highlights", highlight_list(drawing.highlights)},
                     {"links", list_of(drawing.links, give_link)},
                     {"entries", list_of(step.grid)},
                     {"marks", marks_list(step.candidates)}},
              take);
  });
}

Value puzzle_of(const Result& result, const Item& item) {
  if (result.made) return result.made;
  if (const Cells* cells = item.flat()) return cells;
  return item.has_puzzle() ? Value(&item.puzzle()) : Value();
}

void append_json(const Value& value, std::string_view symbols, std::string& out) {
  std::visit(ValueWriter{symbols, 0, out}, value);
}

void append_text(const Value& value, std::string_view symbols, char newline, std::string& out) {
  std::visit(ValueWriter{symbols, newline, out}, value);
}

}  // namespace nonagrid::api
