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

// What follows the last newline is a line too, even if it is empty.
struct LineCount {
  void operator()(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\xef\xbb\xbf";  // With a byte-order mark.
    if (count == 1 && text.find_first_not_of(kBlanks) < text.find('\n')) first_is_blank = false;
    count += std::ranges::count(text, '\n');
  }

  std::uint64_t count = 1;
  bool first_is_blank = true;
};

// The line that answers the first puzzle, if some lines hold no answer and the rest are in place.
std::optional<std::uint64_t> first_line_if_gapped(Source& answers, Source& puzzles) {
  Batch batch;
  LineCount lines;
  bool is_by_lines = true;
  std::uint64_t header_lines = 0;
  std::uint64_t records = 0;
  std::uint64_t last_line = 0;
  const auto visit = [&](const Chunk& chunk) {
    if (!is_by_lines) return;
    batch.parse(chunk);
    if (batch.table() && !batch.table()->header.empty()) header_lines = 1;
    // A comment, a code fence or a list's bracket at the top stands for no puzzle.
    if (records == 0 && header_lines == 0 && batch.line(0) > 1) is_by_lines = lines.first_is_blank;
    for (std::size_t i = 0; i < batch.size() && is_by_lines; i++, records++) {
      const bool spans_lines = batch.text(i).empty()
                                   ? batch.record(i).position.has_value()
                                   : batch.text(i).find('\n') != std::string::npos;
      is_by_lines = !spans_lines && batch.line(i) > std::max(last_line, header_lines);
      last_line = batch.line(i);
    }
  };
  answers.preview(visit, std::ref(lines));
  if (!is_by_lines || header_lines + records >= last_line) return std::nullopt;
  std::uint64_t lines_wanted = header_lines;
  puzzles.preview([&](const Chunk& chunk) { lines_wanted += chunk.size(); });
  if (lines_wanted < last_line || lines_wanted > lines.count) return std::nullopt;
  return header_lines + 1;
}

}  // namespace

Answers::Answers(const Plan& plan, const Settings& settings, Source& puzzles)
    : source_(plan.answers, options_for_answers(plan, settings.read)),
      first_line_(first_line_if_gapped(source_, puzzles)) {}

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
