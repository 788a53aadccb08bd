#include "io/document_reader.hpp"

#include <fmt/core.h>

#include <utility>

#include "io/json.hpp"
#include "io/opensudoku.hpp"
#include "io/plain.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

// Adds the parts of a document, which come in order, each with its own line.
auto part_adder(std::string_view document, std::uint64_t line, Span::Kind kind, Output& output) {
  return [=, &output, counted = std::size_t{0}](std::string_view part) mutable {
    const std::size_t start = part.empty() ? counted : part.data() - document.data();
    line += std::ranges::count(document.substr(counted, start - counted), '\n');
    counted = start;
    if (kind == Span::Kind::literal && output.is_empty()) begin_json_table(part, output);
    output.add(kind, part, line);
  };
}

std::string too_deep() {
  return fmt::format("the brackets are nested more than {} deep", kMaxNesting);
}

}  // namespace

void refuse_large_document() {
  throw Error("the document is larger than 32 MiB; a longer input must have one puzzle a line");
}

std::size_t DocumentReader::find_start(std::string_view line) const {
  const Settings& settings = output_.settings();
  if (starts_xml(trim(line)) && settings.allows(InputFormat::opensudoku)) return line.find('<');
  if (!settings.allows(InputFormat::json) && settings.format != InputFormat::grid) return kNowhere;
  if (trim(line) == "{}" || trim(line) == "[]") return line.find_first_of("[{");
  const std::size_t start = find_literal(line);
  if (start == kNowhere) return kNowhere;
  Nesting nesting;
  const std::size_t length = nesting.scan(line.substr(start));
  if (nesting.deepest() > 1) return start;
  // A slip in a short row, as in "[..3.2.6..", opens nothing.
  const std::string_view rest = trim(line.substr(start + 1));
  const bool is_slip =
      !rest.empty() && rest.size() < 30 && is_cell_character(rest[0]) && !contains(rest, ',');
  if (length == kNowhere) return is_slip ? kNowhere : start;

  const std::string_view literal = line.substr(start, length);
  if (is_object(literal)) return start;
  std::size_t count = 0;
  for (Items items(literal); const std::optional<Item> item = items.next();) {
    if (++count > kMaxSide || (is_string(item->value) && item->value.size() >= 6)) return start;
  }
  return kNowhere;
}

// A record that was cut short must not swallow those after it.
bool DocumentReader::starts_another(std::string_view line) const {
  if (starts_with_plain_cells(line) && trim(line).size() == kPlainLength) return true;
  if (!has_one_line_) return false;
  const std::size_t opening = text_.find_first_not_of("[{");
  const std::string_view so_far = trim(text_);
  return opening < so_far.size() && line.starts_with(so_far.substr(0, opening)) &&
         line.find_first_not_of("[{") == opening && !contains("[:", so_far.back());
}

bool DocumentReader::take(std::string_view line, std::uint64_t number) {
  const bool is_xml = (is_open() ? std::string_view(text_) : line).starts_with('<');
  if (is_open() && !is_xml && starts_another(line)) {
    finish();
    return false;
  }
  has_one_line_ = !is_open();
  if (has_one_line_) first_line_ = number;
  const std::size_t length = is_xml ? kNowhere : nesting_.scan(line);
  line = line.substr(0, length);
  if (text_.size() + line.size() > kMaxDocumentBytes) refuse_large_document();
  text_ += line;
  if (length != kNowhere) {
    close_literal();
  } else if (nesting_.is_broken()) {
    refuse(fmt::format("a string on line {} is not closed", number));
  } else if (is_xml && contains(line, "</opensudoku>")) {
    close_xml();
  } else {
    text_ += '\n';
  }
  return true;
}

void DocumentReader::finish() {
  if (text_.starts_with('<')) return close_xml();
  if (is_open()) refuse(fmt::format("the '{}' is never closed", text_[0]));
}

void DocumentReader::close_xml() {
  const std::string_view document = output_.keep(std::exchange(text_, {}));
  try {
    for_each_game(document, part_adder(document, first_line_, Span::Kind::game, output_));
  } catch (const Error& error) {
    refuse(error.what());
  }
}

void DocumentReader::close_literal() {
  if (nesting_.deepest() > kMaxNesting) return refuse(too_deep());
  nesting_ = {};
  const std::string_view document = output_.keep(std::exchange(text_, {}));
  for_each_record(document, output_.settings(),
                  part_adder(document, first_line_, Span::Kind::literal, output_));
}

void DocumentReader::refuse(std::string cause) {
  if (nesting_.deepest() > kMaxNesting) cause = too_deep();
  text_.clear();
  nesting_ = {};
  output_.add(malformed(std::move(cause)), first_line_);
}

}  // namespace nonagrid::io
