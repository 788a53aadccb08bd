// A table with a row for each cell, under a header such as "row,col,value".
#include <fmt/core.h>

#include "io/detection/line_kind.hpp"
#include "io/escape.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/csv.hpp"

namespace nonagrid::io {
namespace {

std::vector<std::string> fields_in(std::string_view line, char delimiter) {
  if (delimiter != ' ') return names_in(line, delimiter);
  const std::vector<std::string_view> words = words_in(line);
  return {words.begin(), words.end()};
}

// Each row becomes an object, so that its columns mean what the keys of a listed cell do.
class CellTableFramer : public Framer {
 public:
  CellTableFramer(Output& output, std::vector<std::string> names, char delimiter)
      : Framer(output), names_(std::move(names)), delimiter_(delimiter) {}

  void finish() override {
    if (cell_count_ == 0) return;
    const auto read = [&] { return read_cell_list('[' + cells_ + ']', output_.settings()); };
    Record record = cells_.size() > kMaxRecordBytes ? too_long()
                    : fault_.empty()                ? or_malformed(read)
                                                    : malformed(fault_);
    record.title = cell_count_ > 1 && is_keyed_ ? key_ : "";
    output_.add(std::move(record), first_line_);
    cell_count_ = 0;
    cells_.clear();
    fault_.clear();
  }

 private:
  void frame_bulk(Lines&) override {}

  // A puzzle ends at the header again, at a blank line once it has enough clues, or with its key.
  void frame(Line line) override {
    const std::vector<std::string> fields =
        fields_in(line.text.substr(0, kMaxRecordBytes), delimiter_);
    const bool is_blank = is_table_padding(line.text);
    if (fields == names_ || (is_blank && cell_count_ >= kFewestClues && !is_keyed_))
      return finish();
    if (is_blank || is_comment(trim(line.text))) return;
    const bool is_whole = fields.size() == names_.size();
    if (is_whole) take_key(fields);
    if (cell_count_++ == 0) first_line_ = line.number;
    // A damaged row between two puzzles may be of either.
    if (!is_whole) damaged_line_ = line.number;
    if (damaged_line_ != 0 && damaged_line_ + 1 >= line.number) {
      fault_ = fmt::format("line {} is not a row, a column and a digit", damaged_line_);
    }
    if (!fault_.empty() || cells_.size() > kMaxRecordBytes) return;
    cells_ += '{';
    for (std::size_t i = 0; i < fields.size(); i++) {
      append_json_string(names_[i], cells_);
      append_json_string(fields[i], cells_ += ": ");
      cells_ += i + 1 < fields.size() ? ", " : "},";
    }
  }

  // A column such as "puzzle_id" tells the puzzles apart, if the first two rows agree in it.
  void take_key(std::span<const std::string> fields) {
    const auto is_key = [](const std::string& name) {
      const std::string lower = lowercase(name);
      return is_listed(lower, " id name game ") || lower.ends_with("_id") ||
             names_a_puzzle(name, {});
    };
    const auto column = std::find_if(names_.begin(), names_.end(), is_key);
    if (column == names_.end()) return;
    const std::string& key = fields[column - names_.begin()];
    if (cell_count_ == 1 && output_.count() == 0) is_keyed_ = key == key_;
    if (is_keyed_ && key != key_) finish();
    key_ = key;
  }

  std::vector<std::string> names_;
  char delimiter_;
  std::string key_;
  bool is_keyed_ = false;
  std::uint64_t damaged_line_ = 0;
  // Of the puzzle so far.
  std::string cells_;
  int cell_count_ = 0;
  std::uint64_t first_line_ = 0;
  std::string fault_;
};

}  // namespace

std::unique_ptr<Framer> cell_table_framer(Output& output, std::string_view header) {
  for (const char delimiter : std::string(kDelimiters) + ' ') {
    std::vector<std::string> names = fields_in(header, delimiter);
    if (names_a_cell(names) && (delimiter != ' ' || names.size() == 3)) {
      return std::make_unique<CellTableFramer>(output, std::move(names), delimiter);
    }
  }
  return nullptr;
}

}  // namespace nonagrid::io
