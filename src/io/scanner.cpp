#include "io/scanner.hpp"

#include <utility>

#include "io/plain.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::size_t kPieceBytes = std::size_t{256} << 10;

// Searches again only when the last find has been passed, so a character that does not occur costs
// one search in all.
class Finder {
 public:
  Finder(std::string_view text, char wanted)
      : text_(text), wanted_(wanted), found_(text.find(wanted)) {}
  std::size_t from(std::size_t start) {
    if (found_ < start) found_ = text_.find(wanted_, start);
    return found_;
  }

 private:
  std::string_view text_;
  char wanted_;
  std::size_t found_;
};

}  // namespace

void Scanner::feed(std::string_view bytes) {
  for (std::size_t start = 0; start < bytes.size(); start += kPieceBytes) {
    feed_piece(bytes.substr(start, kPieceBytes));
  }
}

void Scanner::feed_piece(std::string_view bytes) {
  if (std::exchange(follows_return_, bytes.ends_with('\r')) && bytes.starts_with('\n')) {
    bytes.remove_prefix(1);
  }
  const std::size_t end = bytes.find_first_of("\n\r");
  if (is_skipping_) {
    if (end == kNowhere) return;
    bytes.remove_prefix(end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1));
    is_skipping_ = false;
    line_++;
  } else if (end == kNowhere && unfinished_.size() + bytes.size() <= kMaxRecordBytes) {
    unfinished_ += bytes;
    return;
  }
  Block& block = output_.open_block();
  if (end == kNowhere) {
    unfinished_ += bytes;
    if (unfinished_.size() > recognizer_.limit_for(unfinished_)) {
      recognizer_.refuse(std::exchange(unfinished_, {}), line_);
      is_skipping_ = true;
    }
  } else {
    block.bytes.reserve(unfinished_.size() + bytes.size());
    block.bytes.append(unfinished_).append(bytes);
    block.spans.reserve(bytes.size() / kPlainLength + 1);
    unfinished_ = scan_lines(block.bytes);
  }
  close_block();
}

std::string_view Scanner::scan_lines(std::string_view text) {
  Finder line_feed(text, '\n');
  Finder carriage_return(text, '\r');
  Finder quote(text, '"');
  std::size_t start = 0;
  while (true) {
    if (recognizer_.expects_plain_lines()) start = scan_plain_lines(text, start);
    const std::size_t next_return = carriage_return.from(start);
    const std::size_t end = std::min(next_return, line_feed.from(start));
    if (end == kNowhere) return text.substr(start);
    const std::string_view line(text.data() + start, end - start);
    if (line.size() > kMaxRecordBytes ||
        !recognizer_.take_quickly(line, line_, quote.from(start) < end)) {
      take_line(line);
    }
    line_++;
    start = end + 1 + (end == next_return && line_feed.from(end) == end + 1);
  }
}

// The commonest file needs no search for the ends of its lines.
std::size_t Scanner::scan_plain_lines(std::string_view text, std::size_t start) {
  while (start + kPlainLength + 2 <= text.size()) {
    const std::string_view cells(text.data() + start, kPlainLength);
    const std::size_t end = start + kPlainLength + (text[start + kPlainLength] == '\r');
    if (text[end] != '\n' || !starts_with_plain_cells(cells)) break;
    output_.add(Span::Kind::plain, cells, line_++);
    start = end + 1;
  }
  return start;
}

void Scanner::take_line(std::string_view line) {
  if (line.size() > kMaxRecordBytes && line.size() > recognizer_.limit_for(line)) {
    return recognizer_.refuse(line, line_);
  }
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  recognizer_.take(line, line_);
}

void Scanner::finish() {
  if (!unfinished_.empty()) feed_piece("\n");
  output_.open_block();
  recognizer_.finish();
  close_block();
}

void Scanner::close_block() {
  std::shared_ptr<const Block> block = output_.close_block();
  if (!block->spans.empty()) blocks_.push_back(std::move(block));
}

std::shared_ptr<const Block> Scanner::next_block() {
  if (blocks_.empty()) return nullptr;
  std::shared_ptr<const Block> block = std::move(blocks_.front());
  blocks_.pop_front();
  return block;
}

}  // namespace nonagrid::io

namespace nonagrid {

Splitter::Splitter(const ReadOptions& options)
    : scanner_(std::make_unique<io::Scanner>(io::Settings(options))) {}
Splitter::Splitter(Splitter&&) noexcept = default;
Splitter& Splitter::operator=(Splitter&&) noexcept = default;
Splitter::~Splitter() = default;

void Splitter::feed(std::string_view bytes, bool) { scanner_->feed(bytes); }
void Splitter::finish() { scanner_->finish(); }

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
