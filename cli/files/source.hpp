#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "file.hpp"
#include "nonagrid/files.hpp"

namespace nonagrid::cli {

inline constexpr std::size_t kRecordsAtOnce = 4096;

/// Whether an argument that names no file was meant as a puzzle, perhaps a damaged one.
bool resembles_puzzle(std::string_view argument);

/// The records of files, typed puzzles and standard input, one after another. An input that cannot
/// be read, or that holds no text, is a `Failure`.
class Source {
 public:
  struct Piece {
    Chunk chunk;
    /// Of its input, for messages.
    std::string name;
    bool is_typed;
    double bytes_before;
    double bytes_per_line;

    /// Such as "puzzles.txt:12".
    std::string place(std::uint64_t line) const;
    /// About how many bytes of all the inputs come before a line.
    double position(std::uint64_t line) const {
      return bytes_before + bytes_per_line * static_cast<double>(line - 1);
    }
  };

  /// Refuses a missing file or a directory at once, before any work is done.
  Source(const std::vector<std::string>& arguments, ReadOptions options);

  /// Up to `wanted` records of one input. It waits for one record, but never for a second.
  std::optional<Piece> next(std::size_t wanted);
  /// False if all that has arrived so far is known to be used up.
  bool has_more() const { return has_more_; }
  /// Of all inputs together; 0 if it is not known.
  std::uint64_t size_in_bytes() const { return size_is_known_ ? size_ : 0; }

  /// Before any `next`: shows `visit` every piece, and `watch` the text, and then starts again.
  /// For that, a pipe is copied to a nameless temporary file.
  void preview(const std::function<void(const Chunk&)>& visit,
               const std::function<void(std::string_view)>& watch = {});

 private:
  struct Input {
    enum class Kind : std::uint8_t { file, standard_input, typed };

    Kind kind;
    std::string argument;
    std::string name;
    std::uint64_t bytes_before = 0;
    bool is_regular = false;
    Descriptor copy = Descriptor();
  };

  void add(const std::string& argument);
  Descriptor open(const Input& input) const;
  void start(const Input& input);
  std::string_view read(const Input& input);
  std::string name_of(const Input& input) const;

  ReadOptions options_;
  std::vector<Input> inputs_;
  std::uint64_t size_ = 0;
  bool size_is_known_ = true;

  std::size_t current_ = 0;
  Descriptor file_;
  std::vector<char> buffer_;
  std::uint64_t bytes_read_ = 0;
  double bytes_per_line_ = 0;  // The mean of its first lines.
  std::optional<FileReader> reader_;
  std::function<void(std::string_view)> watch_;
  std::optional<Chunk> second_;  // Taken early, to learn whether the first record is alone.
  bool started_ = false;
  bool has_more_ = false;
};

}  // namespace nonagrid::cli
