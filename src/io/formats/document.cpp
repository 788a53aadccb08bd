// Frames a JSON document or a literal, and finds the records anywhere in it.
#include <fmt/core.h>

#include <deque>

#include "io/detection/line_kind.hpp"
#include "io/escape.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/line_search.hpp"
#include "io/syntax/literal.hpp"

namespace nonagrid::io {
namespace {

// The values around a record are copied into it, so what they add must be bounded.
constexpr std::size_t kMostValuesKept = 16;
constexpr std::size_t kMostBytesAdded = 4 * kMaxDocumentBytes;
// So many of a list's grids show whether they are puzzles of their own.
constexpr std::size_t kMostCompared = 4;

// The way to a record, by its last step: an object with its other values, or a key that was
// followed.
struct Path {
  const Path* parent = nullptr;
  int depth = 0;
  std::string_view key = {};
  std::vector<Item> values = {};
};

struct Entry {
  std::string_view value;
  const Path* path;
  // It holds no puzzle, but stands where one should.
  bool is_gap = false;
  std::string_view solution = {};
};

// Such as "p1" and "p2", or "easy" and "hard".
bool are_alike(std::string_view key, std::string_view other) {
  const std::string names[] = {text_of(key), text_of(other)};
  return without_digits(names[0]) == without_digits(names[1]) ||
         std::ranges::all_of(names, names_a_level);
}

bool is_missing(std::string_view value) {
  return is_null(value) ||
         (!is_list(value) && !is_object(value) && tells_of_failure(text_of(value)));
}

// These hold for every record beside them.
bool holds_rules(const Item& item) {
  return names_rules(text_of(item.key)) || is_layout(item.value);
}

class RecordFinder {
 public:
  explicit RecordFinder(const Settings& settings) : settings_(settings) {}

  std::vector<Entry> find(std::string_view document) {
    walk(document, &paths_.emplace_back());
    return std::move(found_);
  }

 private:
  // What one member of an object gave: `found_[begin]` up to `found_[end]`.
  struct Member {
    Item item;
    const Path* path;
    std::size_t begin;
    std::size_t end;
  };

  void walk(std::string_view value, const Path* path) {
    if (is_object(value)) return walk_object(value, path);
    if (is_grid_value(value, settings_)) return found_.push_back({value, path});
    if (!is_list(value)) return;
    const std::size_t begin = found_.size();
    bool has_record = false;
    std::size_t gaps = 0;
    for (Items items(value); const std::optional<Item> item = items.next();) {
      const std::size_t before = found_.size();
      if (is_tuple(item->value, settings_)) {
        found_.push_back({item->value, path});
      } else {
        walk(item->value, path);
      }
      has_record |= found_.size() > before;
      // A long list of numbers must not cost memory for each.
      if (found_.size() == before && (has_record || ++gaps <= kMaxRecordBytes)) {
        found_.push_back({item->value, path, true});
      }
    }
    if (!has_record) found_.resize(begin);
  }

  // An object is one record if it names its puzzle or solution, or holds one puzzle. Otherwise, or
  // if it holds further puzzles, it is a map.
  void walk_object(std::string_view object, const Path* path) {
    if (has_own_format(object)) return found_.push_back({object, path});
    const bool is_named = has_named_puzzle(object);
    if (is_named && !may_hold_more(object)) return found_.push_back({object, path});
    Path& own = paths_.emplace_back(Path{path, path->depth + 1});
    const std::size_t begin = found_.size();
    std::vector<Member> members;
    for (Items items(object); const std::optional<Item> item = items.next();) {
      const Path* key = &paths_.emplace_back(Path{&own, own.depth + 1, item->key});
      const std::size_t before = found_.size();
      if (!holds_rules(*item)) walk(item->value, key);
      members.push_back({*item, key, before, found_.size()});
    }
    if ((is_named || is_one_record(members)) && !has_several(members, is_named)) {
      found_.resize(begin);
      return found_.push_back({object, path});
    }
    if (found_.size() == begin) return;
    std::vector<Entry> entries = entries_of(members, own);
    found_.resize(begin);
    found_.insert(found_.end(), entries.begin(), entries.end());
  }

  bool has_named_puzzle(std::string_view object) {
    for (Items items(object); const std::optional<Item> item = items.next();) {
      // The records of a long list are alike.
      if (item->key == puzzle_key_ && is_string(item->value) &&
          item->value.size() == kPlainLength + 2)
        return true;
      if (item->key != puzzle_key_ && !names_a_puzzle(text_of(item->key), settings_)) continue;
      puzzle_key_ = item->key;
      if (is_grid_value(item->value, settings_)) return true;
    }
    return false;
  }

  bool names_an_answer(std::string_view key) const {
    const std::string name = text_of(key);
    return !names_a_puzzle(name, settings_) && names_a_grid(name, settings_);
  }

  // A quick test for `has_several`.
  bool may_hold_more(std::string_view object) const {
    const std::string_view stem = puzzle_key_.substr(0, puzzle_key_.size() - 1);
    for (Items items(object); const std::optional<Item> item = items.next();) {
      const bool is_nested = item->value.starts_with('[') || item->value.starts_with('{');
      if (item->key == puzzle_key_ || (!is_nested && !item->key.starts_with(stem))) continue;
      if (!names_an_answer(item->key)) return true;
    }
    return false;
  }

  // Beside a named puzzle, one grid under another kind of name is a column, such as "canonical".
  bool has_several(std::span<const Member> members, bool is_named) const {
    if (settings_.answers || !settings_.column.empty()) return false;
    std::vector<Record> records;
    for (const Member& member : members) {
      const bool is_column = names_an_answer(member.item.key) ||
                             (is_named && is_grid(member) &&
                              !names_a_puzzle(without_digits(text_of(member.item.key)), settings_));
      const std::size_t end = std::min(member.end, member.begin + kMostCompared);
      for (std::size_t i = member.begin; i < end && !is_column; i++) {
        records.push_back(read_literal(found_[i].value, {}, settings_));
      }
    }
    return has_different_puzzles(records);
  }

  bool is_grid(const Member& member) const {
    return member.end == member.begin + 1 && found_[member.begin].value == member.item.value &&
           !is_object(member.item.value);
  }
  bool are_solutions(const Member& member) const {
    return std::all_of(
        found_.begin() + member.begin, found_.begin() + member.end,
        [](const Entry& entry) { return !is_object(entry.value) && looks_filled(entry.value); });
  }

  bool is_one_record(std::span<const Member> members) const {
    const Member* first_grid = nullptr;
    int puzzles = 0;
    bool is_named = false;
    bool has_solution = false;
    for (const Member& member : members) {
      const bool names_grid = names_a_grid(text_of(member.item.key), settings_);
      is_named |= names_grid && !is_object(member.item.value);
      if (member.begin == member.end) continue;
      if (!first_grid && is_grid(member)) first_grid = &member;
      has_solution |= names_grid && is_grid(member);
      if (!are_solutions(member) && (!names_grid || !is_grid(member)))
        puzzles += is_grid(member) ? 1 : 2;
    }
    if (!first_grid) return is_named && members.front().begin == members.back().end;
    const auto is_alike = [&](const Member& member) {
      return are_alike(member.item.key, first_grid->item.key);
    };
    return (puzzles <= 1 || has_solution) && std::ranges::count_if(members, is_alike) == 1;
  }

  // Full grids under keys of their own are the solutions of the others, if there are as many.
  std::vector<Entry> entries_of(std::span<const Member> members, Path& object) const {
    const auto holder =
        std::ranges::find_if(members, [](const Member& m) { return m.begin < m.end; });
    std::vector<Entry> all;
    std::vector<Entry> puzzles;
    std::vector<Entry> solutions;
    for (const Member& member : members) {
      const bool is_empty = member.begin == member.end;
      const std::vector<Entry> own =
          is_empty ? gaps_in(member, *holder)
                   : std::vector(found_.begin() + member.begin, found_.begin() + member.end);
      if (own.empty() && (object.values.size() < kMostValuesKept || holds_rules(member.item))) {
        object.values.push_back(member.item);
      }
      all.insert(all.end(), own.begin(), own.end());
      std::vector<Entry>& kind = !is_empty && are_solutions(member) ? solutions : puzzles;
      kind.insert(kind.end(), own.begin(), own.end());
    }
    const auto is_solved = [&](const Entry& puzzle, const Entry& solution) {
      return puzzle.is_gap || extends_text(solution.value, puzzle.value);
    };
    // One that is named so belongs to the first puzzle.
    const bool is_single = solutions.size() == 1 && !puzzles.empty() &&
                           names_a_grid(text_of(solutions[0].path->key), settings_);
    if (!std::ranges::equal(std::span(puzzles).first(is_single ? 1 : puzzles.size()), solutions,
                            is_solved))
      return all;
    for (std::size_t i = 0; i < solutions.size(); i++) puzzles[i].solution = solutions[i].value;
    return puzzles;
  }

  // The places of missing puzzles in a member that has none, beside `holder`, which has.
  std::vector<Entry> gaps_in(const Member& member, const Member& holder) const {
    const std::string_view value = member.item.value;
    const bool is_alike = are_alike(member.item.key, holder.item.key);
    const bool holds_one = found_[holder.begin].value == holder.item.value;
    if (holds_one || !is_list(value)) {
      const bool is_gap = (is_alike && value != "[]") || (is_grid(holder) && is_missing(value));
      return std::vector<Entry>(is_gap, {value, member.path, true});
    }
    std::vector<Entry> gaps;
    for (const std::string_view each : values_of(value, kMaxRecordBytes)) {
      if (!is_alike && !is_null(each)) return {};
      gaps.push_back({each, member.path, true});
    }
    return gaps;
  }

  bool extends_text(std::string_view solution, std::string_view puzzle) const {
    const Record full = read_literal(solution, {}, settings_);
    const Record part = read_literal(puzzle, {}, settings_);
    return !full.position || !part.position ||
           extends(full.position->puzzle.clues, part.position->puzzle.clues);
  }

  const Settings& settings_;
  std::deque<Path> paths_;
  std::vector<Entry> found_;
  std::string_view puzzle_key_ = "\n";
};

const Path* common_path(std::span<const Entry> entries) {
  const Path* common = entries[0].path;
  for (const Entry& entry : entries) {
    for (const Path* own = entry.path; own != common;) {
      const Path*& deeper = own->depth >= common->depth ? own : common;
      deeper = deeper->parent;
    }
  }
  return common;
}

// The keys from `common` to the entry, such as "easy.3".
std::string key_of(const Entry& entry, const Path* common) {
  std::string key;
  for (const Path* step = entry.path; step != common; step = step->parent) {
    if (!step->key.empty()) key.insert(0, text_of(step->key) + (key.empty() ? "" : "."));
  }
  return key;
}

// The entry as an object with its key, its solution, any rules around it, and the values that tell
// it from the others. Empty if there is nothing to add.
std::string with_columns(const Entry& entry, const Path* common, const std::string& key) {
  const bool is_row = is_row_object(entry.value);
  std::string text = "{";
  const auto add = [&](std::string_view name, std::string_view value) {
    if (is_row && !member(entry.value, name).empty()) return;
    append_json_string(name, text);
    text.append(": ").append(value).append(", ");
  };
  if (std::string value; !key.empty()) {
    append_json_string(key, value);
    add("key", value);
  }
  bool is_shared = false;
  for (const Path* step = entry.path; step != nullptr; step = step->parent) {
    is_shared |= step == common;
    for (const Item& item : step->values) {
      const std::string name = text_of(item.key);
      if (holds_rules(item) || !rules_inside(item.value).empty() ||
          (!is_shared && (is_row || name != "puzzle")))
        add(name, item.value);
    }
  }
  if (text.size() == 1 && entry.solution.empty()) return {};
  if (!is_row) add("puzzle", entry.value);
  if (!entry.solution.empty()) add("solution", entry.solution);
  return is_row ? text.append(entry.value.substr(1)) : text.replace(text.size() - 2, 2, "}");
}

// Whether a line goes on with data. After a lone brace, anything else is a block of code.
bool may_be_data(std::string_view line) {
  line = trim(line);
  const std::string_view word(line.begin(), std::ranges::find_if(line, [](char c) {
                                return !is_alphanumeric(c) && c != '_';
                              }));
  const std::string_view rest = trim(line.substr(word.size()));
  return word.empty() || !is_letter(word[0]) || rest.empty() || contains(":,!", rest[0]);
}

class OpenLiteral : public OpenRecord {
 public:
  OpenLiteral(Output& output, std::uint64_t line, SharedHeading heading, bool is_in_code)
      : OpenRecord(output, line, std::move(heading)), is_in_code_(is_in_code) {}

  Step take(Line line) override {
    // The rest of a broken document, up to its closing line, must not be read as other records.
    if (is_skipping_) {
      const bool is_last =
          (line.text.starts_with('}') || line.text.starts_with(']')) && !contains(line.text, ',');
      return is_last ? Step::ends_here : Step::goes_on;
    }
    // Only a pasted literal has no-break spaces between its values.
    std::string storage;
    std::string_view text = contains(line.text, '"') ? line.text : tidy(line.text, storage);
    if (!text_.empty() && starts_another(text)) return Step::ended_before;
    if (text_.size() <= 2 && text_.starts_with('{') && !may_be_data(text)) {
      text_.clear();
      return Step::ended_before;
    }
    while (true) {
      has_one_line_ = text_.empty();
      const std::size_t length = nesting_.scan(text);
      if (text_.size() + text.substr(0, length).size() > kMaxDocumentBytes) refuse_large_document();
      text_ += has_one_line_ ? trim(text.substr(0, length)) : text.substr(0, length);
      if (length == kNowhere) break;
      add_records();
      // Another may follow on the same line.
      text.remove_prefix(length);
      first_line_ = line.number;
      const std::size_t next = find_document(text, output_.settings());
      if (next == kNowhere || text[next] == '<') {
        if (!find_cells(text, output_.settings()).empty()) {
          output_.add(Span::Kind::line, {output_.keep(std::string(text)), line.number});
        }
        return Step::ends_here;
      }
      text.remove_prefix(next);
    }
    if (nesting_.is_broken()) {
      is_skipping_ = !has_one_line_ && !is_other_code();
      const bool is_in_string = std::ranges::count(text, '"') % 2 == 1 || contains(text, '\'');
      refuse(fmt::format("a {} on line {} is not closed", is_in_string ? "string" : "bracket",
                         line.number));
      return is_skipping_ ? Step::goes_on : Step::ends_here;
    }
    text_ += '\n';
    return Step::goes_on;
  }

  void close() override {
    if (!text_.empty()) refuse(fmt::format("the '{}' is never closed", text_[0]));
  }

 private:
  // A record that was cut short must not swallow those after it.
  bool starts_another(std::string_view line) const {
    if (starts_with_plain_cells(line) && trim(line).size() == kPlainLength) return true;
    if (!has_one_line_) return false;
    const std::size_t opening = text_.find_first_not_of("[{");
    const std::string_view so_far = trim(text_);
    return opening < so_far.size() && line.starts_with(so_far.substr(0, opening)) &&
           line.find_first_not_of("[{") == opening &&
           (!contains("[:", so_far.back()) || output_.has_object_lines);
  }

  // Source code has many literals that are not meant as puzzles.
  bool is_other_code() const {
    return is_in_code_ && std::ranges::count_if(text_, is_digit) < kFewestClues;
  }

  void refuse(std::string cause) {
    if (nesting_.deepest() > kMaxNesting) {
      cause = fmt::format("the brackets are nested more than {} deep", kMaxNesting);
    }
    if (!is_other_code()) output_.add(malformed(std::move(cause)), first_line_);
    text_.clear();
    nesting_ = {};
  }

  void add_records() {
    if (nesting_.deepest() > kMaxNesting) return refuse({});
    const bool may_be_code = is_other_code();
    nesting_ = {};
    const std::string_view document = output_.keep(std::exchange(text_, {}));
    RecordFinder finder(output_.settings());
    std::vector<Entry> entries = finder.find(document);
    if (entries.empty() && may_be_code) return;
    const Path root;
    if (entries.empty()) entries.push_back({document, &root, true});
    const Path* common = common_path(entries);
    const std::string first_key = key_of(entries[0], common);
    const bool keys_differ = std::ranges::any_of(entries, [&](const Entry& entry) {
      return entry.path != entries[0].path && key_of(entry, common) != first_key;
    });
    std::uint64_t line = first_line_;
    auto counted = document.begin();
    std::size_t bytes_added = 0;
    for (const Entry& entry : entries) {
      if (!entry.value.empty()) {
        line += std::count(counted, entry.value.begin(), '\n');
        counted = entry.value.begin();
      }
      // The only record of a document keeps all the values around it.
      std::string row = with_columns(entry, entries.size() > 1 ? common : nullptr,
                                     keys_differ ? key_of(entry, common) : "");
      bytes_added += row.size();
      if (bytes_added > kMostBytesAdded) refuse_large_document();
      const std::string_view text = row.empty() ? entry.value : output_.keep(std::move(row));
      if (!entry.is_gap && output_.may_set_table()) begin_json_table(text, output_);
      output_.add(Span::Kind::literal, {text, line});
      output_.attach(heading_);
      if (entry.is_gap) output_.note_bad();
    }
    output_.has_object_lines =
        output_.table() && output_.table()->delimiter == 0 && entries[0].value == document;
  }

  bool is_in_code_;
  bool has_one_line_ = false;
  Nesting nesting_;
  bool is_skipping_ = false;
};

class DocumentFramer : public Framer {
 public:
  using Framer::Framer;

 private:
  void frame_bulk(Lines& lines) override {
    if (output_.has_object_lines) take_object_lines(lines, output_);
  }

  // A line outside any document is a record too, and most likely a bad one.
  void frame(Line line) override {
    const Classified found(line, output_.settings());
    if (found.kind == LineKind::document) {
      open(open_document({found.text, line.number}, found.start, nullptr, output_),
           {found.text.substr(found.start), line.number});
    } else if (found.kind > LineKind::comment && !consists_of(found.text, " \t,;)")) {
      output_.add(Span::Kind::line, line);
      if (found.kind == LineKind::prose) output_.note_bad();
    }
  }
};

}  // namespace

std::unique_ptr<Framer> document_framer(Output& output) {
  return std::make_unique<DocumentFramer>(output);
}

void refuse_large_document() {
  throw Error("the document is larger than 32 MiB; a longer input must have one puzzle a line");
}

std::size_t find_document(std::string_view line, const Settings& settings) {
  if (starts_xml(trim(line)) && settings.allows(InputFormat::opensudoku)) return line.find('<');
  if (!settings.allows(InputFormat::json) && settings.format != InputFormat::grid) return kNowhere;
  if (trim(line) == "{}" || trim(line) == "[]") return line.find_first_of("[{");
  const std::size_t start = find_literal(line);
  if (start == kNowhere) return kNowhere;
  Nesting nesting;
  const std::size_t length = nesting.scan(line.substr(start));
  if (nesting.deepest() > 1) return start;
  // A slip in a row or a line, as in "[..3.2.6..", opens nothing.
  const std::string_view rest = trim(line.substr(start + 1));
  const bool is_slip = !rest.empty() && is_cell_character(rest[0]) && !contains(rest, ',') &&
                       (rest.size() < 30 || !contains(rest, ' '));
  if (length == kNowhere) return is_slip ? kNowhere : start;

  const std::string_view literal = line.substr(start, length);
  if (is_object(literal)) return start;
  std::size_t count = 0;
  for (Items items(literal); const std::optional<Item> item = items.next();) {
    if (++count > kMaxSide || (is_string(item->value) && item->value.size() >= 6)) return start;
  }
  return kNowhere;
}

std::unique_ptr<OpenRecord> open_document(Line line, std::size_t start, SharedHeading heading,
                                          Output& output) {
  if (line.text[start] == '<') return open_xml(line.number, std::move(heading), output);
  const bool is_in_code = !trim(line.text.substr(0, start)).empty();
  return std::make_unique<OpenLiteral>(output, line.number, std::move(heading), is_in_code);
}

void take_object_lines(Lines& lines, Output& output) {
  lines.take_while([&output](Line line) {
    const bool is_whole = line.text.starts_with("{\"") && line.text.ends_with('}') &&
                          line.text.size() <= kMaxRecordBytes;
    if (is_whole) output.add(Span::Kind::literal, line);
    return is_whole;
  });
}

}  // namespace nonagrid::io
