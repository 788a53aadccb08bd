// Cuts bytes into lines, has them framed, and collects the records in blocks.
#include <fmt/core.h>

#include <utility>

#include "io/detection/detector.hpp"
#include "io/formats/formats.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
// A block's bytes should still be in the cache when they are parsed.
constexpr std::size_t kPieceBytes = std::size_t{256} << 10;
// So many bad records may wait for one that shows a table's columns.
constexpr std::uint64_t kMostBadRecordsHeld = 1000;

void require_named_columns(const Settings& settings) {
  for (const std::string& column : {settings.column, settings.answer_column}) {
    if (column.empty() || to_number(column)) continue;
    throw Error(fmt::format("there is no column {}: the input is not a table with a header",
                            in_quotes(column)));
  }
}

}  // namespace

class Scanner {
 public:
  explicit Scanner(const Settings& settings) : output_(settings), detector_(output_) {}

  void feed(std::string_view bytes, bool more_is_ready) {
    for (std::size_t start = 0; start < bytes.size(); start += kPieceBytes) {
      more_is_ready_ = more_is_ready || start + kPieceBytes < bytes.size();
      feed_piece(bytes.substr(start, kPieceBytes));
    }
  }

  void finish() {
    if (!unfinished_.empty()) feed("\n", true);
    more_is_ready_ = false;
    output_.open_block();
    if (!framer_) framer_ = detector_.finish();
    framer_->finish();
    if (output_.count() == 0) throw Error("the input is empty: it holds no puzzle");
    close_block();
  }

  // The oldest block of records not yet taken, or null.
  std::shared_ptr<const Block> next_block() {
    if (blocks_.empty() || !output_.is_handed_out()) return nullptr;
    std::shared_ptr<const Block> block = std::move(blocks_.front());
    blocks_.pop_front();
    return block;
  }
  const std::string& last_notice() const { return output_.last_notice; }

 private:
  void feed_piece(std::string_view bytes) {
    if (std::exchange(follows_return_, bytes.ends_with('\r')) && bytes.starts_with('\n')) {
      bytes.remove_prefix(1);
    }
    const std::size_t end = bytes.find_first_of("\n\r");
    if (is_skipping_) {
      if (end == kNowhere) return;
      bytes.remove_prefix(end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1));
      is_skipping_ = false;
    } else if (end == kNowhere) {
      unfinished_ += bytes;
      if (unfinished_.size() <= kMaxRecordBytes || unfinished_.size() <= longest_line()) return;
      // What has come is enough for the framer to refuse.
      bytes = "\n";
      is_skipping_ = true;
    }
    Block& block = output_.open_block();
    block.bytes.reserve(unfinished_.size() + bytes.size());
    block.bytes.append(unfinished_).append(bytes);
    block.spans.reserve(bytes.size() / kPlainLength + 1);
    Lines lines(block.bytes, line_);
    while (true) {
      if (framer_) framer_->take_bulk(lines);
      const std::optional<Line> line = lines.next();
      if (!line) break;
      take(*line);
    }
    unfinished_ = lines.rest();
    line_ = lines.number();
    if (framer_ && !more_is_ready_ && unfinished_.empty()) framer_->pause();
    close_block();
  }

  // A whole document may stand on one line.
  std::size_t longest_line() const {
    const bool may_be_document =
        (framer_ && framer_->is_inside_record()) ||
        std::string_view(unfinished_).substr(0, 256).find_first_of("[{<") != kNowhere;
    return may_be_document ? kMaxDocumentBytes : kMaxRecordBytes;
  }

  void take(Line line) {
    if (line.text.starts_with(kByteOrderMark) && line.text.size() <= kMaxDocumentBytes) {
      line.text.remove_prefix(kByteOrderMark.size());
    }
    if (!output_.has_puzzle()) require_text(line.text, output_.settings());
    if (framer_) return framer_->take(line);
    framer_ = detector_.take(line);
  }

  void close_block() {
    std::shared_ptr<const Block> block = output_.close_block();
    if (!block->spans.empty()) blocks_.push_back(std::move(block));
    // The first puzzle may have its rules below it.
    const bool may_change =
        output_.count() == 1 || (output_.may_set_table() && output_.count() < kMostBadRecordsHeld);
    if (blocks_.empty() || (more_is_ready_ && may_change)) return;
    output_.note_handed_out();
    if (!output_.table()) require_named_columns(output_.settings());
  }

  Output output_;
  Detector detector_;
  // Null until the format is known.
  std::unique_ptr<Framer> framer_;
  std::deque<std::shared_ptr<const Block>> blocks_;
  // The start of a line whose end has not come.
  std::string unfinished_;
  std::uint64_t line_ = 1;
  bool follows_return_ = false;
  // The rest of a line that was too long is dropped.
  bool is_skipping_ = false;
  bool more_is_ready_ = false;
};

std::vector<Record> read_records(std::string_view text, const Settings& settings,
                                 std::size_t limit) {
  constexpr std::size_t kStep = std::size_t{64} << 10;
  std::vector<Record> records;
  Scanner scanner(settings);
  for (bool more = true; more && records.size() < limit;) {
    more = !text.empty();
    more ? scanner.feed(text.substr(0, kStep), true) : scanner.finish();
    text.remove_prefix(std::min(kStep, text.size()));
    while (const std::shared_ptr<const Block> block = scanner.next_block()) {
      for (const Span& span : block->spans) {
        if (records.size() < limit) records.push_back(read_span(span, *block));
      }
    }
  }
  if (records.size() > 1 && !scanner.last_notice().empty()) {
    records.back().notices.push_back(scanner.last_notice());
  }
  return records;
}

}  // namespace nonagrid::io

namespace nonagrid {

Splitter::Splitter(const ReadOptions& options)
    : scanner_(std::make_unique<io::Scanner>(io::Settings(options))) {}
Splitter::Splitter(Splitter&&) noexcept = default;
Splitter& Splitter::operator=(Splitter&&) noexcept = default;
Splitter::~Splitter() = default;

void Splitter::feed(std::string_view bytes, bool more_is_ready) {
  scanner_->feed(bytes, more_is_ready);
}
void Splitter::finish() { scanner_->finish(); }
const std::string& Splitter::last_notice() const { return scanner_->last_notice(); }

std::optional<Chunk> Splitter::next(std::size_t max_records) {
  if (rest_.size_ == 0) {
    rest_.block_ = scanner_->next_block();
    if (!rest_.block_) return std::nullopt;
    rest_.begin_ = 0;
    rest_.size_ = rest_.block_->spans.size();
  }
  Chunk chunk = rest_;
  chunk.size_ = std::clamp<std::size_t>(max_records, 1, rest_.size_);
  rest_.begin_ += chunk.size_;
  rest_.size_ -= chunk.size_;
  rest_.first_index_ += chunk.size_;
  return chunk;
}

}  // namespace nonagrid
