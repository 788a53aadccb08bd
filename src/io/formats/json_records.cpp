// Finds the records anywhere in a JSON document or a literal.
#include <deque>

#include "io/detection/line_kind.hpp"
#include "io/escape.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/line_search.hpp"

namespace nonagrid::io {
namespace {

// The values around a record are copied into it, so what they add must be bounded.
constexpr std::size_t kMostValuesKept = 16;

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
  // As in `FoundRecord`.
  std::string row = {};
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
    const auto is_whole_tuple = [this](std::string_view item) { return is_tuple(item, settings_); };
    const bool has_tuples = std::ranges::any_of(values_of(value, kMostCompared), is_whole_tuple);
    bool has_record = false;
    std::size_t gaps = 0;
    for (Items items(value); const std::optional<Item> item = items.next();) {
      const std::size_t before = found_.size();
      if (is_tuple(item->value, settings_, has_tuples)) {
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
    if (take_rows(chat_in(object, settings_), members, own)) return;
    if (!is_named && found_.size() > begin && take_rows(table_in(object, settings_), members, own))
      return;
    if ((is_named || is_one_record(members)) && !has_several(members, is_named)) {
      found_.resize(begin);
      return found_.push_back({object, path});
    }
    if (found_.size() == begin) return;
    std::vector<Entry> entries = entries_of(members, own);
    found_.resize(begin);
    found_.insert(found_.end(), entries.begin(), entries.end());
  }

  // Puts the rows of a table in place of what its members gave, unless another member gave any.
  bool take_rows(JsonTable table, std::span<const Member> members, Path& own) {
    if (table.rows.empty()) return false;
    bytes_made_ += table.size;
    if (bytes_made_ > kMostBytesAdded) refuse_large_document();
    std::vector<Item> others;
    for (auto source = table.sources.begin(); const Member& member : members) {
      if (source != table.sources.end() && source->data() == member.item.value.data()) {
        ++source;
        continue;
      }
      if (member.begin != member.end && !repeats_only_row(member, table)) return false;
      if (others.size() < kMostValuesKept || holds_rules(member.item))
        others.push_back(member.item);
    }
    own.values = std::move(others);
    found_.resize(members.front().begin);
    for (auto& [place, row] : table.rows) {
      const Path* key = &paths_.emplace_back(Path{&own, own.depth + 1, place.key});
      found_.push_back({.value = place.value, .path = key, .row = std::move(row)});
    }
    return true;
  }

  // As a chat's "metadata" may, with its puzzle or solution.
  bool repeats_only_row(const Member& member, const JsonTable& table) const {
    if (table.rows.size() != 1 || table.rows[0].second.empty() || member.end != member.begin + 1)
      return false;
    const Record records[] = {read_literal(table.rows[0].second, {}, settings_),
                              read_literal(found_[member.begin].value, {}, settings_)};
    return records[0].position && !has_different_puzzles(records);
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

  // A quick test for `has_several`.
  bool may_hold_more(std::string_view object) const {
    const std::string_view stem = puzzle_key_.substr(0, puzzle_key_.size() - 1);
    for (Items items(object); const std::optional<Item> item = items.next();) {
      const bool is_nested = item->value.starts_with('[') || item->value.starts_with('{');
      if (item->key == puzzle_key_ || (!is_nested && !item->key.starts_with(stem))) continue;
      if (!names_an_answer(text_of(item->key), settings_)) return true;
    }
    return false;
  }

  // Beside a named puzzle, one grid under another kind of name is a column, such as "canonical".
  bool has_several(std::span<const Member> members, bool is_named) const {
    if (settings_.answers || !settings_.column.empty()) return false;
    std::vector<Record> records;
    for (const Member& member : members) {
      const bool is_column = names_an_answer(text_of(member.item.key), settings_) ||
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
  std::size_t bytes_made_ = 0;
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
  const std::string_view own = entry.row.empty() ? entry.value : entry.row;
  const bool is_row = is_row_object(own);
  std::string text = "{";
  const auto add = [&](std::string_view name, std::string_view value) {
    if (is_row && !member(own, name).empty()) return;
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
  if (text.size() == 1 && entry.solution.empty()) return entry.row;
  if (!is_row) add("puzzle", entry.value);
  if (!entry.solution.empty()) add("solution", entry.solution);
  return is_row ? text.append(own.substr(1)) : text.replace(text.size() - 2, 2, "}");
}

}  // namespace

std::vector<FoundRecord> find_records(std::string_view document, const Settings& settings) {
  RecordFinder finder(settings);
  const std::vector<Entry> entries = finder.find(document);
  if (entries.empty()) return {};
  const Path* common = common_path(entries);
  const std::string first_key = key_of(entries[0], common);
  const bool keys_differ = std::ranges::any_of(entries, [&](const Entry& entry) {
    return entry.path != entries[0].path && key_of(entry, common) != first_key;
  });
  std::vector<FoundRecord> records;
  std::size_t bytes_added = 0;
  for (const Entry& entry : entries) {
    // The only record of a document keeps all the values around it.
    std::string row = with_columns(entry, entries.size() > 1 ? common : nullptr,
                                   keys_differ ? key_of(entry, common) : "");
    bytes_added += row.size();
    if (bytes_added > kMostBytesAdded) refuse_large_document();
    records.push_back({entry.value, std::move(row), entry.is_gap});
  }
  return records;
}

}  // namespace nonagrid::io
