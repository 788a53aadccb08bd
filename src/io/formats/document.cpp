// Frames a JSON document or a literal.
#include <fmt/core.h>

#include "io/detection/line_kind.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/line_search.hpp"
#include "io/syntax/literal.hpp"

namespace nonagrid::io {
namespace {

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
    const std::vector<FoundRecord> records = find_records(document, output_.settings());
    if (records.empty() && !may_be_code) add({document, {}, /*is_gap=*/true}, first_line_);
    std::uint64_t line = first_line_;
    auto counted = document.begin();
    for (const FoundRecord& record : records) {
      if (!record.value.empty()) {
        line += std::count(counted, record.value.begin(), '\n');
        counted = record.value.begin();
      }
      add(record, line);
    }
    if (records.empty()) return;
    output_.has_made_rows |= records[0].value == document && !records[0].row.empty();
    output_.has_object_lines = output_.table() && output_.table()->delimiter == 0 &&
                               records[0].value == document && !output_.has_made_rows;
  }

  void add(const FoundRecord& record, std::uint64_t line) {
    const std::string_view text = record.row.empty() ? record.value : output_.keep(record.row);
    if (!record.is_gap && output_.may_set_table()) begin_json_table(text, output_);
    output_.add(Span::Kind::literal, {text, line});
    output_.attach(heading_);
    if (record.is_gap) output_.note_bad();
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
