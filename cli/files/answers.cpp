#include "answers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

ReadOptions options_for_answers(const Plan& plan, ReadOptions options) {
  options.format = InputFormat::automatic;
  options.column.clear();
  options.answer_column = plan.answers_column;
  options.answers = true;
  return options;
}

// Whether some line starts with a word, or there is a tag such as a model writes.
bool has_prose(std::string_view text) {
  for (std::size_t at = 0; at + 1 < text.size(); at++) {
    const bool starts_line = at == 0 || text[at - 1] == '\n';
    if (starts_line && io::is_letter(text[at]) && io::is_lower(text[at + 1])) return true;
  }
  const auto has = [text](std::string_view part) { return io::contains(text, part); };
  const bool has_tag = has("</") || has("<|") || has("[/") || has("think") || has("THINK");
  return has_tag && !has("<opensudoku");
}

// The first column with a name such as "custom_id"; or empty.
std::string id_column(const Table* table) {
  if (table == nullptr) return {};
  const auto is_id = [](const std::string& name) { return name.ends_with("_id"); };
  const auto found = std::ranges::find_if(table->columns, is_id);
  return found == table->columns.end() ? "" : *found;
}

// A hash of each record's value in that column, if the input has it.
std::vector<std::size_t> ids_in(Source& source, const std::string& name) {
  std::vector<std::size_t> ids;
  Batch batch;
  source.preview([&](const Chunk& chunk) {
    batch.parse(chunk);
    if (batch.table() == nullptr) return;
    const std::vector<std::string>& columns = batch.table()->columns;
    const std::size_t column = std::ranges::find(columns, name) - columns.begin();
    for (std::size_t i = 0; i < batch.size() && column < columns.size(); i++) {
      const std::string id = batch.fields(i)[column];
      ids.push_back(id.empty() ? 0 : std::hash<std::string>{}(id));
    }
  });
  return ids;
}

// A batch of requests to a model is answered in any order.
void require_same_order(Source& puzzles, Source& answers, const std::string& name) {
  const std::vector<std::size_t> asked = ids_in(puzzles, name);
  const std::vector<std::size_t> given = asked.empty() ? asked : ids_in(answers, name);
  for (std::size_t i = 0; i < std::min(asked.size(), given.size()); i++) {
    if (asked[i] == given[i] || asked[i] == 0 || given[i] == 0) continue;
    throw Failure(fmt::format(
        "answer {0} and puzzle {0} differ in {1}; put the answers in the order of the puzzles",
        i + 1, in_quotes(name)));
  }
}

}  // namespace

Answers::Answers(const Plan& plan, const Settings& settings, Source& puzzles)
    : source_(plan.answers, options_for_answers(plan, settings.read)) {
  std::string head;         // The whole text, unless it is longer than a record.
  std::uint64_t lines = 1;  // What follows the last newline is one too, even if it is empty.
  bool is_by_lines = true;  // Each answer so far has a line of its own.
  std::uint64_t header_lines = 0;
  std::uint64_t records = 0;
  std::uint64_t last_line = 0;
  const auto watch = [&](std::string_view text) {
    if (head.size() <= kMaxRecordBytes) head += text;
    lines += std::ranges::count(text, '\n');
  };
  const auto visit = [&](const Chunk& chunk) {
    if (!is_by_lines) return;
    batch_.parse(chunk);
    if (batch_.table() && !batch_.table()->header.empty()) header_lines = 1;
    // A comment, a code fence or a list's bracket at the top stands for no puzzle.
    if (records == 0 && header_lines == 0 && batch_.line(0) > 1) {
      is_by_lines = head.find_first_not_of(" \t\r\xef\xbb\xbf") == head.find('\n');
    }
    for (std::size_t i = 0; i < batch_.size() && is_by_lines; i++, records++) {
      const bool spans_lines = batch_.text(i).empty()
                                   ? batch_.record(i).position.has_value()
                                   : batch_.text(i).find('\n') != std::string::npos;
      is_by_lines = !spans_lines && batch_.line(i) > std::max(last_line, header_lines);
      last_line = batch_.line(i);
    }
  };
  source_.preview(visit, watch);
  if (const std::string id = id_column(batch_.table()); !id.empty())
    require_same_order(puzzles, source_, id);
  // Only if the answers could be read in two ways must the puzzles be counted, to settle it.
  const bool has_gaps = is_by_lines && header_lines + records < last_line;
  const bool may_be_reply = !batch_.table() && head.size() <= kMaxRecordBytes && has_prose(head);
  if (!has_gaps && !may_be_reply) return;
  std::uint64_t count = 0;
  puzzles.preview([&](const Chunk& chunk) { count += chunk.size(); });
  if (may_be_reply && count == 1) {
    while (source_.next(kRecordsAtOnce)) continue;
    waiting_.push_back({records_read_++, std::move(head)});
  } else if (has_gaps && header_lines + count >= last_line && header_lines + count <= lines) {
    first_line_ = header_lines + 1;
  }
}

bool Answers::read_more(std::size_t wanted) {
  const std::optional<Source::Piece> piece = source_.next(wanted);
  if (!piece) return false;
  batch_.parse(piece->chunk);
  if (const Table* table = batch_.table(); table && table->answer_column >= 0) {
    column_ = table->columns[table->answer_column];
  }
  std::string storage;
  for (std::size_t i = 0; i < batch_.size(); i++, records_read_++) {
    waiting_.push_back({first_line_ ? batch_.line(i) - *first_line_ : records_read_,
                        std::string(batch_.answer(i, storage))});
    // Of a damaged grid, only the reader knows the cause.
    if (!waiting_.back().text.empty() || batch_.table() || faults_ == api::Message::kMostShown)
      continue;
    if (const std::string error = batch_.record(i).error; !error.empty()) {
      say(fmt::format("{}: {}", piece->place(batch_.line(i)), error));
      faults_++;
    }
  }
  return true;
}

std::vector<std::string> Answers::next(std::size_t wanted) {
  std::vector<std::string> texts;
  while (texts.size() < wanted && (!waiting_.empty() || read_more(wanted - texts.size()))) {
    texts.emplace_back();
    if (waiting_.front().index != given_++) continue;
    texts.back() = std::move(waiting_.front().text);
    waiting_.pop_front();
  }
  return texts;
}

Exit Answers::finish(std::uint64_t puzzles) {
  while (read_more(kRecordsAtOnce)) waiting_.clear();
  if (!column_.empty()) say("column scored: " + column_);
  if (records_read_ == puzzles) return Exit::good;
  std::string_view remark;
  if (first_line_) {
    remark = "; each line with none stands for a missing one";
  } else if (records_read_ < puzzles && batch_.size() > 0 &&
             batch_.line(batch_.size() - 1) > records_read_) {
    remark = "; blank lines were skipped, so write - for a missing one";
  }
  say(fmt::format("nonagrid: there {} {} for {}{}", records_read_ == 1 ? "is" : "are",
                  counted(records_read_, "answer"), counted(puzzles, "puzzle"), remark));
  return records_read_ > puzzles ? Exit::error : Exit::bad_answer;
}

}  // namespace nonagrid::cli
