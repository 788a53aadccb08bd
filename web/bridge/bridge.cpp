// The library's public API as one function from JSON to JSON. src/protocol.ts gives the type of
// each request and reply.
#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "nonagrid/book.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/draw_step.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/generate.hpp"
#include "nonagrid/logic.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/solve.hpp"
#include "nonagrid/trace.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid {
namespace {

using Json = nlohmann::json;
using Tone = DrawOptions::Tone;

// In the order of `Tone`.
constexpr std::string_view kTones[] = {"area", "pattern", "contrast", "placed", "removed", "clash"};

Json json_of(DigitSet digits) {
  Json list = Json::array();
  for (const Digit digit : digits) list.push_back(digit);
  return list;
}

Json json_of(const std::vector<DigitSet>& marks, int cell_count) {
  Json list = Json::array();
  for (Cell cell = 0; cell < cell_count; cell++) {
    list.push_back(json_of(marks.empty() ? DigitSet{} : marks[cell]));
  }
  return list;
}

Json json_of(const Grid& grid) { return std::vector<int>(grid.begin(), grid.end()); }

Json json_of(Candidate candidate) { return {{"cell", candidate.cell}, {"digit", candidate.digit}}; }

Json json_of(const std::vector<Candidate>& candidates) {
  Json list = Json::array();
  for (const Candidate candidate : candidates) list.push_back(json_of(candidate));
  return list;
}

Json game_of(const Position& position, std::string_view symbols, std::string_view title) {
  const Puzzle& puzzle = position.puzzle;
  return {{"puzzle", to_line(puzzle)},
          {"title", title},
          {"symbols", symbols},
          {"side", puzzle.clues.side()},
          {"classic", puzzle.is_classic()},
          {"clues", json_of(puzzle.clues)},
          {"entries", json_of(position.entries.value_or(Grid(puzzle.shape())))},
          {"marks", json_of(position.marks, puzzle.clues.size())}};
}

std::string text_at(const Json& object, const char* key) { return object.value(key, ""); }

Rules rules_in(const Json& request) {
  Rules rules;
  if (const auto names = text_at(request, "rules"); !names.empty()) add_named_rules(rules, names);
  return rules;
}

Puzzle puzzle_in(const Json& request) { return read_puzzle(text_at(request.at("game"), "puzzle")); }

Position position_in(const Json& request) {
  const Json& game = request.at("game");
  Position position{puzzle_in(request)};
  Grid& entries = position.entries.emplace(position.puzzle.shape());
  position.marks.resize(entries.size());
  for (Cell cell = 0; cell < entries.size(); cell++) {
    if (position.puzzle.clues[cell] != 0) continue;
    entries[cell] = game.at("entries").at(cell);
    for (const int digit : game.at("marks").at(cell)) position.marks[cell].insert(digit);
  }
  return position;
}

// `position` under the title and symbols of the request's game.
Json changed_game(const Json& request, const Position& position) {
  const Json& game = request.at("game");
  return game_of(position, text_at(game, "symbols"), text_at(game, "title"));
}

Json scene_of(const DrawOptions& drawing) {
  const auto spot = [](DrawOptions::Spot at) { return json_of(Candidate{at.cell, at.digit}); };
  Json highlights = Json::array();
  for (const auto& [at, tone] : drawing.highlights) {
    highlights.push_back({{"spot", spot(at)}, {"tone", kTones[static_cast<int>(tone)]}});
  }
  Json links = Json::array();
  for (const auto& [from, to, strong] : drawing.links) {
    links.push_back({{"from", spot(from)}, {"to", spot(to)}, {"strong", strong}});
  }
  return {{"highlights", highlights}, {"links", links}};
}

Json json_of(const Step& step) {
  DrawOptions drawing = drawing_of(step);
  for (const Candidate placed : step.placements) {
    drawing.highlights.push_back({{placed.cell}, Tone::placed});
  }
  Json scene = scene_of(drawing);
  scene["entries"] = json_of(step.grid);
  scene["marks"] = json_of(step.candidates, step.grid.size());
  return {{"technique", to_string(step.technique)},
          {"text", step.text},
          {"placements", json_of(step.placements)},
          {"eliminations", json_of(step.eliminations)},
          {"scene", scene}};
}

Json json_of(const std::vector<Step>& steps) {
  Json list = Json::array();
  for (const Step& step : steps) list.push_back(json_of(step));
  return list;
}

Json on_read(const Json& request, std::string_view text) {
  ReadOptions options{.symbols = text_at(request, "symbols"), .rules = rules_in(request)};
  if (const auto box = text_at(request, "box"); !box.empty()) options.box = box_named(box);
  const std::vector<Record> records = read_all(text, options);
  const std::size_t index = request.value("index", 0);
  if (index >= records.size()) throw Error("there is no puzzle with that number");
  const Record& record = records[index];
  return {
      {"count", records.size()},
      {"line", record.line},
      {"error", record.error},
      {"notices", record.notices},
      {"game", record.position ? game_of(*record.position, record.symbols, record.title) : Json()}};
}

Json on_blank(const Json& request) {
  const Puzzle puzzle{.clues = Grid(Shape::for_side(request.at("side"))),
                      .rules = rules_in(request)};
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  return game_of({puzzle}, default_symbols(puzzle.clues.side()), "");
}

Json on_generate(const Json& request) {
  GenerateOptions options{.seed = request.at("seed"),
                          .symmetry = Symmetry::rotate180,
                          .level = parse_level(text_at(request, "level")),
                          .shape = Shape::for_side(request.at("side"))};
  if (const auto rules = text_at(request, "rules"); !rules.empty()) options.add_rules(rules);
  const Generated made = generate(options);
  if (made.outcome != Outcome::made) throw Error("no such puzzle was found; try again");
  return game_of({made.puzzle}, default_symbols(options.shape.side()), "");
}

Json on_set_clue(const Json& request) {
  Position position = position_in(request);
  const Cell cell = request.at("cell");
  position.puzzle.clues[cell] = request.at("digit");
  (*position.entries)[cell] = 0;
  return changed_game(request, position);
}

// Marks the unmarked cells, and rubs out the marks that a digit has since ruled out.
Json on_mark_all(const Json& request) {
  Position position = position_in(request);
  const Position fresh = with_all_marks({position.puzzle, position.entries});
  for (std::size_t cell = 0; cell < fresh.marks.size(); cell++) {
    position.marks[cell] &= fresh.marks[cell];
  }
  return changed_game(request, with_all_marks(position));
}

Json on_draw(const Json& request) {
  const auto spot_of = [](const Json& spot) {
    return DrawOptions::Spot{spot.at("cell"), spot.at("digit")};
  };
  const Position position = position_in(request);
  DrawOptions options{.symbols = text_at(request.at("game"), "symbols"), .caption = false};
  for (const Json& item : request.at("highlights")) {
    const auto tone = std::ranges::find(kTones, text_at(item, "tone")) - kTones;
    options.highlights.push_back({spot_of(item.at("spot")), static_cast<Tone>(tone)});
  }
  for (const Json& link : request.at("links")) {
    options.links.push_back({spot_of(link.at("from")), spot_of(link.at("to")), link.at("strong")});
  }
  const Check state = check(position.puzzle, position.digits());
  for (const Cell cell : state.clashes) options.highlights.push_back({{cell}, Tone::clash});
  return {{"svg", draw_svg(position, options)},
          {"rules", describe_rules(position.puzzle)},
          {"progress", to_string(state.progress)},
          {"clashes", state.clashes},
          {"message", state.message}};
}

Json on_page(const Json& request) {
  const Json& game = request.at("game");
  const BookEntry entry{1,
                        position_in(request),
                        {.level = parse_level(text_at(request, "level"))},
                        text_at(game, "title"),
                        text_at(game, "symbols")};
  return book_svg({&entry, 1});
}

Json on_solve(const Json& request) {
  const Puzzle puzzle = puzzle_in(request);
  const Solution solution = solve(puzzle);
  return {{"status", to_string(solution.status)},
          {"solution", solution.grid ? json_of(*solution.grid) : Json()},
          {"message", solution.status == Status::conflict ? check(puzzle).message : ""}};
}

Json on_rate(const Json& request) {
  const Rating rating = rate(puzzle_in(request));
  return {{"rating", to_string(rating.er)},
          {"level", to_string(rating.level())},
          {"hardest", to_string(rating.hardest)}};
}

Json on_hint(const Json& request) {
  const Hint given = hint(position_in(request), {request.at("depth").get<HintDepth>()});
  DrawOptions drawing = drawing_of(given.houses);
  for (const Mistake& mistake : given.mistakes) {
    drawing.highlights.push_back({{mistake.candidate.cell}, Tone::clash});
  }
  return {{"status", to_string(given.status)},
          {"text", given.text},
          {"scene", scene_of(drawing)},
          {"steps", json_of(given.steps)}};
}

Json on_explain(const Json& request) {
  const Explanation explanation = explain(puzzle_in(request));
  return {{"status", to_string(explanation.status)}, {"steps", json_of(explanation.steps)}};
}

// A search cannot be paused, so each stretch of it is found by searching again from the start.
Json on_trace(const Json& request) {
  constexpr std::string_view kKinds[] = {"place", "undo", "dead-end"};
  const std::uint64_t stride = request.at("stride");
  const std::size_t count = request.at("count");
  std::uint64_t next = request.at("after").get<std::uint64_t>() + stride;
  std::uint64_t number = 0;
  std::uint64_t tally[std::size(kKinds)] = {};
  Json frames = Json::array();
  const Trace end = trace(puzzle_in(request), [&](const TraceStep& step, const Grid& grid) {
    tally[static_cast<int>(step.kind)]++;
    if (++number != next) return true;
    next += stride;
    frames.push_back({{"number", number},
                      {"entries", json_of(grid)},
                      {"depth", step.depth},
                      {"placed", tally[0]},
                      {"undone", tally[1]},
                      {"step",
                       {{"kind", kKinds[static_cast<int>(step.kind)]},
                        {"spot", json_of(Candidate{step.cell, step.digit})},
                        {"row", json_of(step.in_row)},
                        {"column", json_of(step.in_column)},
                        {"box", json_of(step.in_box)},
                        {"tried", json_of(step.tried)}}}});
    return frames.size() < count;
  });
  if (frames.size() < count) {
    frames.push_back({{"number", number},
                      {"entries", json_of(end.grid)},
                      {"depth", end.placed - end.undone},
                      {"placed", end.placed},
                      {"undone", end.undone},
                      {"status", to_string(end.status)}});
  }
  return frames;
}

Json dispatch(std::string_view name, const Json& request, std::string_view bytes) {
  constexpr std::pair<std::string_view, Json (*)(const Json&)> kHandlers[] = {
      {"blank", on_blank},      {"generate", on_generate}, {"setClue", on_set_clue},
      {"markAll", on_mark_all}, {"draw", on_draw},         {"page", on_page},
      {"solve", on_solve},      {"rate", on_rate},         {"hint", on_hint},
      {"explain", on_explain},  {"trace", on_trace}};
  if (name == "read") return on_read(request, bytes);
  for (const auto& [known, handler] : kHandlers) {
    if (name == known) return handler(request);
  }
  throw Error("unknown request");
}

}  // namespace
}  // namespace nonagrid

// Replies {"value": ...} or {"error": "..."}, which the caller frees. A file's bytes come beside
// the request, because they need not be text.
extern "C" char* call(const char* request, const char* bytes, std::size_t size) {
  using nonagrid::Json;
  Json reply;
  try {
    const Json message = Json::parse(request);
    reply["value"] = nonagrid::dispatch(nonagrid::text_at(message, "name"), message.at("request"),
                                        {bytes, size});
  } catch (const std::exception& error) {
    reply = {{"error", error.what()}};
  }
  return strdup(reply.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
}
