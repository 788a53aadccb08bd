#include "answers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

constexpr std::size_t kRecordsAtOnce = 4096;

ReadOptions options_for_answers(const Plan& plan, ReadOptions options) {
  options.format = InputFormat::automatic;
  options.column.clear();
  options.answer_column = plan.answers_column;
  options.answers = true;
  return options;
}

bool is_regular_file(const std::string& path) {
  const std::optional<FileIdentity> identity = identity_of(path);
  return path != "-" && identity && identity->is_regular;
}

// Nothing if an input could not be read a second time.
std::optional<std::uint64_t> count_puzzles(const Settings& settings) {
  const auto is_stream = [](const std::string& input) {
    return input != "-" && identity_of(input) && !is_regular_file(input);
  };
  if (std::ranges::any_of(settings.inputs, is_stream)) return std::nullopt;
  const bool is_piped = std::ranges::count(settings.inputs, "-") > 0;
  if (is_piped) spool_standard_input();
  std::uint64_t count = 0;
  Source source(settings.inputs, settings.read);
  while (const std::optional<Source::Piece> piece = source.next(kRecordsAtOnce)) {
    count += piece->chunk.size();
  }
  if (is_piped) rewind_standard_input();
  return count;
}

// The line that answers the first puzzle, if some lines hold no answer and the rest are in place.
std::optional<std::uint64_t> first_line_if_gapped(const std::string& path,
                                                  const ReadOptions& options,
                                                  const Settings& settings) {
  if (!is_regular_file(path)) return std::nullopt;
  Source source({path}, options);
  Batch batch;
  std::uint64_t header_lines = 0;
  std::uint64_t records = 0;
  std::uint64_t first_line = 0;
  std::uint64_t last_line = 0;
  while (const std::optional<Source::Piece> piece = source.next(kRecordsAtOnce)) {
    batch.parse(piece->chunk);
    if (batch.table() && !batch.table()->header.empty()) header_lines = 1;
    for (std::size_t i = 0; i < batch.size(); i++, records++) {
      const bool spans_lines = batch.text(i).empty()
                                   ? batch.record(i).position.has_value()
                                   : batch.text(i).find('\n') != std::string::npos;
      if (spans_lines || batch.line(i) <= std::max(last_line, header_lines)) return std::nullopt;
      last_line = batch.line(i);
      if (records == 0) first_line = last_line;
    }
  }
  if (header_lines + records >= last_line) return std::nullopt;
  const Lines lines = lines_in(path);
  // A comment, a code fence or a list's bracket at the top stands for no puzzle.
  if (header_lines == 0 && first_line > 1 && !lines.first_is_blank) return std::nullopt;
  const std::optional<std::uint64_t> puzzles = count_puzzles(settings);
  if (!puzzles || header_lines + *puzzles < last_line || header_lines + *puzzles > lines.count) {
    return std::nullopt;
  }
  return header_lines + 1;
}

}  // namespace

Answers::Answers(const Plan& plan, const Settings& settings)
    : options_(options_for_answers(plan, settings.read)),
      source_({plan.answers.back()}, options_),
      first_line_(first_line_if_gapped(plan.answers.back(), options_, settings)) {}

bool Answers::read_more(std::size_t wanted) {
  const std::optional<Source::Piece> piece = source_.next(wanted);
  if (!piece) return false;
  batch_.parse(piece->chunk);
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
