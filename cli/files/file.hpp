// The few system calls that input and output share.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace nonagrid::cli {

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;
/// A pipe holds this much, and it stays in the cache.
inline constexpr std::size_t kBufferBytes = std::size_t{64} << 10;

/// An open file, or -1. It closes any but the three standard streams.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return number_; }
  /// False if the system reports a failed write only now.
  bool close();

 private:
  int number_;
};

/// Equal for all the names of one file.
struct FileIdentity {
  std::uint64_t device;
  std::uint64_t inode;
  bool is_regular;

  bool operator==(const FileIdentity&) const = default;
};

/// Follows links. Nothing if there is no such file.
std::optional<FileIdentity> identity_of(const std::string& path);
std::optional<FileIdentity> identity_of(int descriptor);

/// Makes a closed pipe end the process quietly and a file size limit fail the write, and keeps a
/// file from taking the place of a standard stream that was closed.
void prepare_process();

/// Waits for some bytes and returns how many came; 0 at the end. Sets `errno` if it fails.
std::optional<std::size_t> read_some(int descriptor, std::span<char> buffer);
/// Sets `errno` if it fails.
bool write_all(int descriptor, std::string_view bytes);
/// Copies all that is left to read. Sets `errno` if it fails.
bool copy_rest(int from, int to);

/// A nameless file with all that is left to read. Throws `Failure` if it cannot be made.
Descriptor temporary_copy(int descriptor, const std::string& name);

/// Throws `Failure`, with `what` followed by the cause that `errno` names.
[[noreturn]] void fail_with_errno(std::string_view what);

}  // namespace nonagrid::cli
