// What the name of -o FILE says about the bytes that go into it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "arguments.hpp"
#include "io/containers/containers.hpp"

namespace nonagrid::cli {

/// In small letters and without the dot. Of "a.csv.gz" it is "csv".
std::string extension_of(std::string_view path);

/// Throws `Failure` if the extension names a format that the operation does not write.
void require_writable(const Settings& settings, const api::Operation& operation);

/// Turns a run's text into the file's bytes: the same, compressed, or a NumPy array.
class Encoder {
 public:
  explicit Encoder(const Settings& settings);

  /// What is ready to be written. It lasts until the next call.
  std::string_view encode(std::string_view text, bool is_last = false);
  /// What the file starts with. It keeps its length, and is right once all is encoded.
  std::string header() const;

 private:
  void add_row(std::string_view line);

  io::Compressor compress_;
  std::string bytes_;

  bool is_array_;
  std::string symbols_;
  std::string unfinished_line_;
  std::uint64_t rows_ = 0;
  int row_size_ = 0;
};

}  // namespace nonagrid::cli
