#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "nonagrid/files.hpp"

namespace nonagrid::io {

/// The members of a zip archive, in order. Everything throws `Error`.
class Zip {
 public:
  /// An archive's directory is at its end, so this copies it to a nameless temporary file.
  explicit Zip(const Bytes& bytes);

  bool has(const char* member);
  /// The name of the next member that is not a folder.
  std::optional<std::string> next_member();
  /// It is empty, or by its name a README, a licence or a note that macOS keeps on a file.
  bool holds_no_data(std::string_view name) const;
  /// As `Bytes`, for that member.
  std::string_view read();

 private:
  std::unique_ptr<void, int (*)(void*)> archive_;
  bool has_started_ = false;
  std::uint64_t bytes_left_ = 0;
  std::string block_;
};

}  // namespace nonagrid::io
