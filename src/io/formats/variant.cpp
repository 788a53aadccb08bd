#include <fmt/core.h>

#include <map>

#include "io/detection/line_kind.hpp"
#include "io/formats/formats.hpp"
#include "io/rules_text.hpp"
#include "io/syntax/line_search.hpp"
#include "io/variants/readers.hpp"

namespace nonagrid::io {
namespace {

// The lines of a string of constraints.
class OpenVariant : public OpenRecord {
 public:
  using OpenRecord::OpenRecord;

  Step take(Line line) override {
    std::string storage;
    const std::string_view text = tidy(line.text, storage);
    if (is_comment(trim(text))) return Step::goes_on;
    if (text_.empty()) {
      first_ = text;
    } else if (!continues(text)) {
      return Step::ended_before;
    }
    previous_ = text;
    has_shape_ |= contains(text, ".Shape~");
    if (text_.size() <= kMaxRecordBytes) text_.append(text_.empty() ? "" : "\n").append(line.text);
    return Step::goes_on;
  }

  void close() override {
    output_.add(Span::Kind::line, {output_.keep(std::move(text_)), first_line_});
    output_.attach(heading_);
  }

 private:
  // A first line that is no puzzle alone shows that the string was laid out over several.
  bool continues(std::string_view line) const {
    return (variants::continues_variant(previous_, line) ||
            variants::continues_variant(first_, line)) &&
           !(has_shape_ && line.starts_with(".Shape~")) &&
           !has_rules_field(line, output_.settings());
  }

  std::string first_;
  std::string previous_;
  bool has_shape_ = false;
};

// A number for each cell's region, if `text` is a layout. Unlike a solution, a layout has runs of
// one symbol; and unlike a puzzle, it has no symbol far more often than the others.
std::vector<int> regions_in(std::string_view text) {
  if (text.size() > 8 * kMaxSide * kMaxSide) return {};
  std::vector<std::string_view> words = words_in(text);
  if (side_for(words.size()) < 4) {
    words.clear();
    for (const char& c : text) {
      if (is_alphanumeric(c)) words.emplace_back(&c, 1);
    }
  }
  const int side = side_for(words.size());
  if (side < 4 || text.find_first_of("._~") != kNowhere || words.front() == words.back()) return {};
  std::map<std::string_view, std::pair<int, int>> symbols;  // its number, and how often it occurs
  std::vector<int> regions;
  int runs = 0;
  for (const std::string_view word : words) {
    auto& [region, count] = symbols.try_emplace(word, std::ssize(symbols), 0).first->second;
    if (++count > side + 1) return {};
    runs += regions.empty() || region != regions.back();
    regions.push_back(region);
  }
  const bool is_layout = 4 * runs < 3 * side * side && std::ssize(symbols) <= side + 1;
  return is_layout ? regions : std::vector<int>{};
}

bool are_constraints(std::string_view text) {
  return text.starts_with('.') && variants::is_variant(text);
}

void add_constraints(std::string_view text, Record& record) {
  Puzzle& puzzle = record.position->puzzle;
  const int side = puzzle.clues.side();
  const std::string shape = contains(text, ".Shape~") ? "" : fmt::format(".Shape~{0}x{0}", side);
  const Puzzle rules = variants::read_variant(shape + std::string(text)).position.puzzle;
  if (rules.clues.side() != side) {
    throw Error(
        fmt::format("the rules are for a {0}x{0}, not a {1}x{1}", rules.clues.side(), side));
  }
  for (Cell cell = 0; cell < rules.clues.size(); cell++) {
    if (rules.clues[cell] == 0) continue;
    if (puzzle.clues[cell] != 0 && puzzle.clues[cell] != rules.clues[cell]) {
      throw Error(fmt::format("the grid and its rules differ in {}", rules.shape().name_of(cell)));
    }
    puzzle.clues[cell] = rules.clues[cell];
  }
  if (!rules.candidates.empty()) puzzle.candidates = rules.candidates;
  Settings more;
  more.rules = rules.rules;
  if (rules.shape() != Shape::for_side(side)) more.box = rules.shape();
  record = with_options(std::move(record), more);
  record.box_is_assumed = false;
}

}  // namespace

std::unique_ptr<OpenRecord> open_variant(std::uint64_t line, SharedHeading heading,
                                         Output& output) {
  return std::make_unique<OpenVariant>(output, line, std::move(heading));
}

Record read_variant_text(std::string_view text, const Settings& settings) {
  variants::Variant variant = variants::read_variant(text);
  Record record{.position = std::move(variant.position), .title = std::move(variant.title)};
  if (!variant.notice.empty()) record.notices.push_back(std::move(variant.notice));
  record.symbols = default_symbols(record.position->puzzle.clues.side());
  return with_options(std::move(record), settings);
}

bool has_rules_field(std::string_view line, const Settings& settings) {
  if (has_rules_tag(line)) return true;
  const std::size_t tags = find_tags(line);
  if (tags != kNowhere && tags > 0 && line[tags - 1] == '\t') return true;
  return find_constraints_after_cells(line, settings) != kNowhere;
}

bool is_layout(std::string_view text) { return !regions_in(text).empty(); }

bool is_applicable_rule(std::string_view text) {
  return is_layout(text) || (are_constraints(text) && !contains(text, '_'));
}

Record read_with_rules(const Reader& read, std::span<const std::string> rules,
                       const Settings& settings) {
  // A prime side is read only if it needs no boxes.
  const auto replaces_boxes = [](const std::string& text) {
    return is_layout(text) || contains(text, ".NoBoxes");
  };
  Settings own = settings;
  const bool has_own_boxes = std::ranges::any_of(rules, replaces_boxes);
  own.rules.latin |= has_own_boxes;
  Record record = read(own);
  if (!record.position) return record;
  if (has_own_boxes) record.position->puzzle.rules.latin = settings.rules.latin;
  for (const std::string& text : rules) {
    Puzzle& puzzle = record.position->puzzle;
    if (const std::vector<int> regions = regions_in(text); !regions.empty()) {
      if (std::ssize(regions) != puzzle.clues.size()) {
        throw Error("the jigsaw's layout is not of its grid's size");
      }
      variants::set_regions(puzzle, regions);
      record.box_is_assumed = false;
      record = with_options(std::move(record), {});
    } else if (are_constraints(text)) {
      add_constraints(text, record);
    } else if (states_further_rules(text)) {
      add_unapplied(text, puzzle.unapplied_rules);
    }
  }
  return record;
}

}  // namespace nonagrid::io
