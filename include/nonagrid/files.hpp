// Reading a file as it was stored: plain, compressed with gzip, Zstandard or bzip2, a zip archive
// or a NumPy array. The content decides which, and the limits apply to what is unpacked.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "nonagrid/stream.hpp"

namespace nonagrid {

/// Gives the next bytes, which last until the next call, and nothing at the end.
using Bytes = std::function<std::string_view()>;

/// A `Splitter` for each text in a file.
class FileReader {
 public:
  /// Say if `bytes` may wait for another program, which may be waiting for an answer.
  FileReader(Bytes bytes, ReadOptions options, bool is_live = false)
      : bytes_(std::move(bytes)), options_(std::move(options)), is_live_(is_live) {}

  /// Waits for at least one record, and gives nothing at the end. Throws `Error` if the file is
  /// damaged, cut short or of a kind that is not read, and where `Splitter` does.
  std::optional<Chunk> next(std::size_t max_records = 4096);
  /// Likewise, but only from the bytes that have already been taken.
  std::optional<Chunk> next_if_ready(std::size_t max_records) {
    return splitter_ ? splitter_->next(max_records) : std::nullopt;
  }
  /// In an archive, the name of the member that the last chunk or error is from. Otherwise empty.
  const std::string& member() const { return member_; }
  /// Whether the text is the file's own bytes.
  bool is_plain() const { return is_plain_; }

  /// If set, it is shown the text as that is read.
  std::function<void(std::string_view)> watch;
  /// If set, it is told what is passed over: an archive's README, or prose after the last puzzle.
  std::function<void(const std::string&)> notify;

 private:
  using Member = std::pair<std::string, Bytes>;

  void open();

  Bytes bytes_;
  ReadOptions options_;
  bool is_live_;
  bool is_plain_ = true;
  std::deque<Member> members_;  // Those still to be read.
  std::string member_;
  std::optional<Splitter> splitter_;
};

}  // namespace nonagrid
