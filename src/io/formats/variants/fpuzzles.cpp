// f-puzzles documents, with the constraints that David Clamage's SudokuSolver added to them.
#include "model/notation/fpuzzles.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "io/formats/variants/variants.hpp"
#include "io/rules_text.hpp"
#include "io/syntax/literal.hpp"
#include "model/kind.hpp"
#include "model/notation/iss.hpp"
#include "model/regions.hpp"
#include "nonagrid/stream.hpp"

namespace nonagrid::io {
namespace {

// Keys that state no rule. Fog hides clues from the player, but takes none away.
constexpr std::string_view kOtherKeys[] = {"size",          "grid",
                                           "title",         "author",
                                           "ruleset",       "metadata",
                                           "solution",      "highlightConflicts",
                                           "disabledlogic", "truecandidatesoptions",
                                           "fogofwar",      "foglight",
                                           "triggereffect", "negative foglight"};

// Keys of free drawings, which may stand for rules that only the text states.
constexpr std::string_view kDrawingKeys[] = {"line", "text", "circle", "rectangle", "cage"};

class FpuzzlesReader {
 public:
  using Json = nlohmann::json;

  explicit FpuzzlesReader(const Json& document) : document_(document) {}

  Record read() {
    within("grid", [&] { read_grid(); });
    // What a grid-wide rule means can depend on the signs that are drawn, so those come first.
    for (const bool grid_wide : {false, true}) {
      for (const auto& item : document_.items()) {
        within(item.key(), [&] { read_key(item.key(), item.value(), grid_wide); });
      }
    }
    if (regions_ != box_regions(shape())) finish_regions();
    record_.title = text_of("title", "title");
    note_unapplied(text_of("ruleset", "rules"));
    return std::move(record_);
  }

 private:
  template <class Read>
  static void within(std::string_view key, Read read) {
    try {
      read();
    } catch (const Json::exception&) {
      throw Error(fmt::format("the puzzle's {} is not as f-puzzles writes it", in_quotes(key)));
    } catch (const Error& error) {
      throw Error(fmt::format("in {}: {}", in_quotes(key), error.what()));
    }
  }

  const Json& field(const Json& object, const char* key) const {
    return object.contains(key) ? object[key] : missing_;
  }

  static bool is_unset(const Json& value) {
    return value.empty() || value == false ||
           (value.is_string() && value.get_ref<const std::string&>().empty());
  }

  // Numbers are written both bare and in quotes.
  static int number_of(const Json& value) {
    return read_number(value.is_number() ? value.dump() : value.get<std::string>());
  }

  // SudokuPad keeps such text in "metadata", under keys of its own.
  std::string text_of(const char* key, const char* metadata_key) const {
    const Json& own = field(document_, key);
    const Json& value = is_unset(own) ? field(field(document_, "metadata"), metadata_key) : own;
    return value.is_string() ? value.get<std::string>() : is_unset(value) ? "" : value.dump();
  }

  std::vector<Cell> cells_of(const Json& names) const {
    std::vector<Cell> cells;
    if (names.is_null()) return cells;
    for (const Json& name : names.get_ref<const Json::array_t&>()) {
      cells.push_back(read_cell(name.get<std::string>(), puzzle_.clues.layout()));
    }
    return cells;
  }

  DigitSet digits_of(const Json& numbers, Cell cell) const {
    DigitSet digits;
    for (const Json& number : numbers) {
      digits.insert(checked_digit(number_of(number), cell, shape()));
    }
    return digits;
  }

  Shape shape() const { return puzzle_.shape(); }

  void read_grid() {
    const int side = number_of(document_.at("size"));
    if (side < 1 || side > kMaxSide) {
      throw Error(fmt::format("the size is {}, expected 1 to {}", side, kMaxSide));
    }
    puzzle_.clues = Grid(Shape::for_side(side));
    const Json& rows = document_.at("grid");
    const auto fits = [&](const Json& list) { return list.is_array() && std::ssize(list) == side; };
    if (!fits(rows) || !std::all_of(rows.begin(), rows.end(), fits)) {
      throw Error(fmt::format("expected {0} rows of {0} cells", side));
    }
    std::vector<int> regions = box_regions(shape());
    for (Cell cell = 0; cell < shape().cell_count(); cell++) {
      const Json& square = rows[cell / side][cell % side];
      if (!square.is_object()) {
        throw Error(fmt::format("{} is not an object", shape().name_of(cell)));
      }
      if (square.contains("region")) {
        regions[cell] = square["region"].is_null() ? kNoRegion : number_of(square["region"]);
      }
      read_square(square, cell);
    }
    regions_ = std::move(regions);
  }

  void read_square(const Json& square, Cell cell) {
    Position& position = *record_.position;
    const int cell_count = shape().cell_count();
    if (!is_unset(field(square, "c")) || !is_unset(field(square, "cArray"))) {
      drawings_.insert("coloured cells");
    }
    if (const Json& value = field(square, "value"); !is_unset(value) && value != 0) {
      const bool given = field(square, "given") == true;
      if (!given && !position.entries) position.entries.emplace(shape());
      (given ? puzzle_.clues : *position.entries)[cell] =
          checked_digit(number_of(value), cell, shape());
    }
    if (const DigitSet digits = digits_of(field(square, "givenPencilMarks"), cell);
        !digits.empty()) {
      puzzle_.candidates.resize(cell_count, DigitSet::all(shape().side()));
      puzzle_.candidates[cell] = digits;
    }
    if (const DigitSet digits = digits_of(field(square, "centerPencilMarks"), cell);
        !digits.empty()) {
      position.marks.resize(cell_count);
      position.marks[cell] = digits;
    }
  }

  void read_key(const std::string& key, const Json& value, bool grid_wide) {
    if (is_unset(value) || std::ranges::count(kOtherKeys, key) != 0) return;
    if (std::ranges::count(kDrawingKeys, key) != 0) {
      if (grid_wide && !std::all_of(value.begin(), value.end(), [&](const Json& drawing) {
            return is_accounted_for(drawing);
          })) {
        drawings_.insert(key + "s");
      }
      return;
    }
    if (key == "negative") {
      for (const Json& name : value) {
        read_key("negative " + name.get<std::string>(), true, grid_wide);
      }
      return;
    }
    const Kind* const kind = find_kind(&Kind::Traits::fpuzzles, key);
    if (kind == nullptr) {
      throw Error("unsupported constraint" +
                  (key.starts_with("negative ") ? " " + in_quotes(key) : ""));
    }
    if (kind->is_grid_wide() != grid_wide) return;
    if (grid_wide) {
      if (value.get<bool>()) kind->read_fpuzzles({key, puzzle_.clues.layout()}, puzzle_.rules);
      return;
    }
    for (const Json& entry : value.get_ref<const Json::array_t&>()) {
      const FpuzzlesItem item = item_of(key, entry);
      if (item.listed_lines) lines_.insert(item.lines().begin(), item.lines().end());
      kind->read_fpuzzles(item, puzzle_.rules);
    }
  }

  FpuzzlesItem item_of(std::string_view key, const Json& entry) const {
    FpuzzlesItem item{key, puzzle_.clues.layout(), cells_of(field(entry, "cells")),
                      cells_of(field(entry, "cloneCells"))};
    if (entry.contains("lines")) {
      item.listed_lines.emplace();
      for (const Json& line : entry["lines"].get_ref<const Json::array_t&>()) {
        // A stray click leaves a line of one cell.
        if (line.size() > 1 || !line.is_array()) item.listed_lines->push_back(cells_of(line));
      }
    }
    item.cell = entry.value("cell", "");
    if (const Json& value = field(entry, "value"); !is_unset(value)) {
      item.value = value.is_number() ? value.dump() : value.get<std::string>();
    }
    for (const Json& digit : field(entry, "values")) item.digits.push_back(number_of(digit));
    return item;
  }

  // A kind that f-puzzles itself lacks is saved twice: under its key, and as a free drawing.
  bool is_accounted_for(const Json& drawing) const {
    if (!drawing.contains("fromConstraint") && !drawing.contains("isNewConstraint")) return false;
    const Json& lines = field(drawing, "lines");
    return !lines.empty() && std::all_of(lines.begin(), lines.end(), [&](const Json& line) {
      return line.size() < 2 || lines_.contains(cells_of(line));
    });
  }

  void note_unapplied(const std::string& rules_text) {
    std::string& unapplied = puzzle_.unapplied_rules;
    if (states_further_rules(rules_text)) unapplied = rules_text;
    if (!drawings_.empty()) {
      unapplied += fmt::format("{}Drawings that may stand for rules: {}.",
                               unapplied.empty() ? "" : " ", fmt::join(drawings_, ", "));
    }
    if (rules_text.empty() && drawings_.empty()) return;
    record_.notices.emplace_back() =
        fmt::format("the puzzle has {}; only its machine-readable constraints were applied",
                    rules_text.empty() ? "drawings that may stand for rules" : "a rules text");
  }

  void finish_regions() {
    for (const Constraint& rule : puzzle_.rules.constraints) {
      if (!rule.kind->traits.follows_boxes) continue;
      throw Error(
          fmt::format("unsupported constraint: {} with irregular regions", to_string(rule.kind)));
    }
    if (std::count(regions_.begin(), regions_.end(), kNoRegion) == 0) {
      return set_regions(puzzle_, regions_);
    }
    puzzle_.rules.latin = true;
    std::map<int, std::vector<Cell>> pieces;
    for (Cell cell = 0; cell < shape().cell_count(); cell++) {
      if (regions_[cell] != kNoRegion) pieces[regions_[cell]].push_back(cell);
    }
    for (const auto& [label, cells] : pieces) puzzle_.rules.add({"extra region", cells});
  }

  static constexpr int kNoRegion = -1;

  const Json& document_;
  const Json missing_;
  Record record_{Position{}};
  Puzzle& puzzle_ = record_.position->puzzle;
  std::vector<int> regions_;
  std::set<std::vector<Cell>> lines_;
  std::set<std::string> drawings_;
};

}  // namespace

Record read_fpuzzles(std::string_view json) {
  Nesting nesting;
  nesting.scan(json);
  if (nesting.deepest() > kMaxNesting) {
    throw Error(fmt::format("the f-puzzles document is nested more than {} deep", kMaxNesting));
  }
  const nlohmann::json document = nlohmann::json::parse(json, nullptr, false);
  if (!document.is_object()) throw Error("the f-puzzles document is not valid JSON");
  return FpuzzlesReader(document).read();
}

}  // namespace nonagrid::io
