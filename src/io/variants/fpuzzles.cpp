// f-puzzles documents, with the constraints that David Clamage's SudokuSolver added to them.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "io/literal.hpp"
#include "io/variants/readers.hpp"
#include "io/variants/text.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/stream.hpp"

namespace nonagrid::variants {
namespace {

template <class Value, std::size_t kSize>
const Value* look_up(const std::pair<std::string_view, Value> (&table)[kSize],
                     std::string_view key) {
  for (const auto& [name, value] : table) {
    if (name == key) return &value;
  }
  return nullptr;
}

constexpr std::pair<std::string_view, bool Rules::*> kFpuzzlesFlags[] = {
    {"diagonal+", &Rules::rising_diagonal},      {"diagonal-", &Rules::falling_diagonal},
    {"antiknight", &Rules::anti_knight},         {"antiking", &Rules::anti_king},
    {"disjointgroups", &Rules::disjoint_groups}, {"nonconsecutive", &Rules::strict_white_dots},
};

constexpr std::pair<std::string_view, Constraint::Kind> kFpuzzlesLists[] = {
    {"killercage", Constraint::Kind::cage},
    {"extraregion", Constraint::Kind::extra_region},
    {"littlekillersum", Constraint::Kind::little_killer},
    {"sandwichsum", Constraint::Kind::sandwich},
    {"thermometer", Constraint::Kind::thermometer},
    {"arrow", Constraint::Kind::arrow},
    {"renban", Constraint::Kind::renban},
    {"whispers", Constraint::Kind::whisper},
    {"palindrome", Constraint::Kind::palindrome},
    {"betweenline", Constraint::Kind::between},
    {"regionsumline", Constraint::Kind::region_sum},
    {"difference", Constraint::Kind::white_dot},
    {"ratio", Constraint::Kind::black_dot},
    {"xv", Constraint::Kind::x},
    {"odd", Constraint::Kind::odd},
    {"even", Constraint::Kind::even},
    {"minimum", Constraint::Kind::minimum},
    {"maximum", Constraint::Kind::maximum},
    {"quadruple", Constraint::Kind::quadruple},
    {"clone", Constraint::Kind::clone},
};

// Keys that state no rule, and whether they draw something.
constexpr std::pair<std::string_view, bool> kFpuzzlesOthers[] = {
    {"size", false},
    {"grid", false},
    {"title", false},
    {"author", false},
    {"ruleset", false},
    {"solution", false},
    {"highlightConflicts", false},
    {"disabledlogic", false},
    {"truecandidatesoptions", false},
    {"fogofwar", false},
    {"foglight", false},
    {"line", true},
    {"text", true},
    {"circle", true},
    {"rectangle", true},
    {"cage", true},
};

class FpuzzlesReader {
 public:
  using Json = nlohmann::json;

  explicit FpuzzlesReader(const Json& document) : document_(document) {}

  Variant read() {
    within("grid", [&] { read_grid(); });
    for (const auto& item : document_.items()) {
      within(item.key(), [&] { read_key(item.key(), item.value()); });
    }
    finish_rules();
    const Json& title = field(document_, "title");
    const Json& ruleset = field(document_, "ruleset");
    if (title.is_string()) variant_.title = title;
    if (!is_unset(ruleset) || has_drawings_) {
      variant_.notice =
          fmt::format("the puzzle has {}; only its machine-readable constraints were applied",
                      is_unset(ruleset) ? "drawings that may stand for rules" : "a rules text");
    }
    return std::move(variant_);
  }

 private:
  using Kind = Constraint::Kind;

  template <class Read>
  static void within(std::string_view key, Read read) {
    try {
      read();
    } catch (const Json::exception&) {
      throw Error(fmt::format("the puzzle's {} is not as f-puzzles writes it", quoted(key)));
    } catch (const Error& error) {
      throw Error(fmt::format("in {}: {}", quoted(key), error.what()));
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

  Cell cell_of(const Json& name) const { return read_cell(name.get<std::string>(), shape()); }

  std::vector<Cell> cells_of(const Json& names) const {
    std::vector<Cell> cells;
    for (const Json& name : names) cells.push_back(cell_of(name));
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

  void add(Kind kind, std::vector<Cell> cells, std::vector<int> values = {}) {
    puzzle_.rules.constraints.push_back({kind, std::move(cells), std::move(values)});
  }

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
    Position& position = variant_.position;
    const int cell_count = shape().cell_count();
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

  void read_key(const std::string& key, const Json& value) {
    if (is_unset(value)) return;
    if (const auto* const flag = look_up(kFpuzzlesFlags, key)) {
      puzzle_.rules.** flag = value.get<bool>();
    } else if (const Kind* const kind = look_up(kFpuzzlesLists, key)) {
      for (const Json& item : value.get_ref<const Json::array_t&>()) read_constraint(*kind, item);
    } else if (const bool* const draws = look_up(kFpuzzlesOthers, key)) {
      has_drawings_ |= *draws && std::any_of(value.begin(), value.end(), [](const Json& drawing) {
        return !drawing.contains("fromConstraint") && !drawing.contains("isNewConstraint");
      });
    } else if (key == "negative") {
      for (const Json& name : value) {
        if (name != "ratio" && name != "xv") {
          throw Error("unsupported constraint " + variants::quoted(name.get<std::string>()));
        }
        (name == "xv" ? puzzle_.rules.strict_xv : puzzle_.rules.strict_black_dots) = true;
      }
    } else {
      throw Error("unsupported constraint");
    }
  }

  void read_constraint(Kind kind, const Json& item) {
    const Json& value = field(item, "value");
    if (kind == Kind::x) return read_letter(value, cells_of(item.at("cells")));
    std::vector<int> values;
    if (!is_unset(value)) values.push_back(number_of(value));
    switch (kind) {
      case Kind::cage: std::erase(values, 0); [[fallthrough]];
      case Kind::extra_region:
      case Kind::white_dot:
      case Kind::black_dot: return add(kind, cells_of(item.at("cells")), values);
      case Kind::little_killer:  // An arrow with no number beside it says nothing.
        if (!values.empty()) add(kind, cells_of(item.at("cells")), values);
        return;
      case Kind::sandwich:
        if (!values.empty()) add(kind, line_from(item.at("cell")), values);
        return;
      case Kind::odd:
      case Kind::even:
      case Kind::minimum:
      case Kind::maximum: return add(kind, {cell_of(item.at("cell"))});
      case Kind::quadruple: {
        std::vector<Cell> cells = cells_of(item.at("cells"));
        std::sort(cells.begin(), cells.end());
        for (const Json& digit : field(item, "values")) values.push_back(number_of(digit));
        return add(kind, cells, values);
      }
      case Kind::clone: {
        std::vector<Cell> cells = cells_of(item.at("cells"));
        if (item.at("cloneCells").size() != cells.size()) throw Error("a clone differs in size");
        for (const Cell cell : cells_of(item.at("cloneCells"))) cells.push_back(cell);
        return add(kind, cells);
      }
      default:
        if (kind == Kind::whisper && values.empty()) values.push_back((shape().side() + 1) / 2);
        for (const Json& line : item.at("lines")) read_line(kind, item, cells_of(line), values);
    }
  }

  void read_line(Kind kind, const Json& item, std::vector<Cell> cells,
                 const std::vector<int>& values) {
    if (cells.size() < 2) return;  // what a single click leaves behind
    if (kind == Kind::renban && cells.front() == cells.back()) cells.pop_back();
    if (kind != Kind::arrow) return add(kind, std::move(cells), values);
    // An arrow's line starts in its circle or pill.
    std::vector<Cell> arrow = cells_of(item.at("cells"));
    const int pill = static_cast<int>(arrow.size());
    if (pill < 1 || pill > 3) {
      throw Error(fmt::format("a pill has {} cells, expected 1 to 3", pill));
    }
    std::sort(arrow.begin(), arrow.end());
    arrow.insert(arrow.end(), cells.begin() + 1, cells.end());
    pill == 1 ? add(kind, arrow) : add(Kind::pill_arrow, arrow, {pill});
  }

  void read_letter(const Json& letter, const std::vector<Cell>& cells) {
    if (letter == "X" || letter == "x") return add(Kind::x, cells);
    if (letter == "V" || letter == "v") return add(Kind::v, cells);
    throw Error("a mark is neither X nor V");
  }

  // The row or column that a clue outside the grid, such as "R0C4", looks along.
  std::vector<Cell> line_from(const std::string& name) const {
    const std::vector<std::string_view> numbers = split(name, "RC");
    const int side = shape().side();
    const auto inside = [&](int number) { return number >= 1 && number <= side; };
    for (std::size_t i = 0; i < 2 && numbers.size() == 2; i++) {
      const int along = read_number(numbers[i]);
      const int end = read_number(numbers[1 - i]);
      if (!inside(along) || (end != 0 && end != side + 1)) continue;
      std::vector<Cell> cells = whole_line(i == 0, along - 1, shape());
      if (end != 0) std::reverse(cells.begin(), cells.end());
      return cells;
    }
    throw Error(fmt::format("{} is not beside a row or column", variants::quoted(name)));
  }

  void finish_rules() {
    Rules& rules = puzzle_.rules;
    bool has_dots = false;
    for (const auto& [kind, cells, values] : rules.constraints) {
      has_dots |= kind == Kind::white_dot || kind == Kind::black_dot;
      if (rules.strict_black_dots && kind == Kind::black_dot && !values.empty() && values[0] != 2) {
        throw Error("unsupported constraint: negative ratios other than 2");
      }
    }
    if (!has_dots) std::swap(rules.non_consecutive, rules.strict_white_dots);
    if (regions_ != box_regions(shape())) finish_regions();
  }

  void finish_regions() {
    if (puzzle_.rules.disjoint_groups) {
      throw Error("unsupported constraint: disjoint groups with irregular regions");
    }
    if (std::count(regions_.begin(), regions_.end(), kNoRegion) == 0) {
      return set_regions(puzzle_, regions_);
    }
    puzzle_.rules.latin = true;
    std::map<int, std::vector<Cell>> pieces;
    for (Cell cell = 0; cell < shape().cell_count(); cell++) {
      if (regions_[cell] != kNoRegion) pieces[regions_[cell]].push_back(cell);
    }
    for (const auto& [label, cells] : pieces) add(Kind::extra_region, cells);
  }

  static constexpr int kNoRegion = -1;

  const Json& document_;
  const Json missing_;
  Variant variant_;
  Puzzle& puzzle_ = variant_.position.puzzle;
  std::vector<int> regions_;
  bool has_drawings_ = false;
};

}  // namespace

Variant read_fpuzzles(std::string_view json) {
  io::Nesting nesting;
  nesting.scan(json);
  if (nesting.deepest() > kMaxNesting) {
    throw Error(fmt::format("the f-puzzles document is nested more than {} deep", kMaxNesting));
  }
  const nlohmann::json document = nlohmann::json::parse(json, nullptr, false);
  if (!document.is_object()) throw Error("the f-puzzles document is not valid JSON");
  return FpuzzlesReader(document).read();
}

}  // namespace nonagrid::variants
