#include "file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>
#include <vector>

#include "arguments.hpp"

namespace nonagrid::cli {
namespace {

FileIdentity identity_from(const struct stat& status) {
  return {static_cast<std::uint64_t>(status.st_dev), status.st_ino, S_ISREG(status.st_mode)};
}

// Whoever started us may have made a shared pipe non-blocking.
bool worth_retrying(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{descriptor, event, 0};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

bool Descriptor::close() {
  const int number = std::exchange(number_, -1);
  return number <= kStandardError || ::close(number) == 0;
}

std::optional<FileIdentity> identity_of(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return identity_from(status);
}

std::optional<FileIdentity> identity_of(int descriptor) {
  struct stat status {};
  if (fstat(descriptor, &status) != 0) return std::nullopt;
  return identity_from(status);
}

void prepare_process() {
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int stream : {kStandardInput, kStandardOutput, kStandardError}) {
    // Opened the wrong way round, so that using the stream still fails.
    const int mode = stream == kStandardInput ? O_WRONLY : O_RDONLY;
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", mode) < 0) fail_with_errno("/dev/null");
  }
}

std::optional<std::size_t> read_some(int descriptor, std::span<char> buffer) {
  while (true) {
    const ssize_t size = ::read(descriptor, buffer.data(), buffer.size());
    if (size >= 0) return size;
    if (!worth_retrying(descriptor, POLLIN)) return std::nullopt;
  }
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = ::write(descriptor, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(size);
    } else if (!worth_retrying(descriptor, POLLOUT)) {
      return false;
    }
  }
  return true;
}

bool copy_rest(int from, int to) {
  std::vector<char> buffer(kBufferBytes);
  while (const std::optional<std::size_t> size = read_some(from, buffer)) {
    if (*size == 0) return true;
    if (!write_all(to, {buffer.data(), *size})) break;
  }
  return false;
}

Descriptor temporary_copy(int descriptor, const std::string& name) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  Descriptor copy(file ? dup(fileno(file.get())) : -1);
  if (copy.get() >= 0 && copy_rest(descriptor, copy.get())) return copy;
  fail_with_errno("a temporary copy of " + name);
}

void fail_with_errno(std::string_view what) {
  const std::string cause = std::generic_category().message(errno);
  throw Failure(std::string(what) + ": " + cause);
}

}  // namespace nonagrid::cli
