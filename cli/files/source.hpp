#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "file.hpp"
#include "nonagrid/stream.hpp"

namespace nonagrid::cli {

/// Whether an argument that names no file was meant as a puzzle, perhaps a damaged one.
bool resembles_puzzle(std::string_view argument);

/// The records of files, typed puzzles and standard input, one after another. An input that cannot
/// be read, or that holds no text, is a `Failure`.
class Source {
 public:
  struct Input {
    enum class Kind : std::uint8_t { file, standard_input, typed };

    Kind kind;
    std::string argument;
    /// For messages.
    std::string name;
    std::uint64_t bytes_before = 0;
    /// The mean of its first lines.
    double line_length = 0;

    /// Such as "puzzles.txt:12".
    std::string place(std::uint64_t line) const;
    /// About how many bytes of all the inputs come before a line.
    double position(std::uint64_t line) const {
      return static_cast<double>(bytes_before) + line_length * static_cast<double>(line - 1);
    }
  };
  struct Piece {
    Chunk chunk;
    const Input* input = nullptr;
  };

  /// Refuses a missing file or a directory at once, before any work is done.
  Source(const std::vector<std::string>& arguments, ReadOptions options);

  /// Up to `wanted` records of one input. It waits for one record, but never for a second.
  std::optional<Piece> next(std::size_t wanted);
  /// False if all that has arrived so far is known to be used up.
  bool has_more() const { return has_more_; }
  /// Of all inputs together; 0 if it is not known.
  std::uint64_t size_in_bytes() const { return size_is_known_ ? size_ : 0; }

 private:
  void add(const std::string& argument);
  void open(const Input& input);
  void read(Input& input);

  ReadOptions options_;
  std::vector<Input> inputs_;
  std::uint64_t size_ = 0;
  bool size_is_known_ = true;

  std::size_t current_ = 0;
  Descriptor file_;
  std::optional<Splitter> splitter_;
  std::vector<char> buffer_;
  bool at_end_ = false;
  std::optional<Chunk> second_;  // Taken early, to learn whether the first record is alone.
  bool started_ = false;
  bool has_more_ = false;
};

}  // namespace nonagrid::cli
