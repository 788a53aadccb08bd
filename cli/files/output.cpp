#include "output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <tuple>

namespace nonagrid::cli {
namespace {

constexpr int kEndingSignals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};

// A signal handler can reach nothing but a global.
std::atomic<const char*> draft_to_remove = nullptr;

void remove_draft_and_die(int signal) {
  if (const char* draft = draft_to_remove) unlink(draft);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// Holds back the signals that would end the run until a step is complete.
class Uninterrupted {
 public:
  Uninterrupted() {
    sigset_t ending;
    sigemptyset(&ending);
    for (const int signal : kEndingSignals) sigaddset(&ending, signal);
    pthread_sigmask(SIG_BLOCK, &ending, &before_);
  }
  ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

bool is_an_input(const FileIdentity& file, const Settings& settings) {
  for (const auto* inputs : {&settings.inputs, &settings.other_inputs}) {
    for (const std::string& input : *inputs) {
      if ((input == "-" ? identity_of(kStandardInput) : identity_of(input)) == file) return true;
    }
  }
  return false;
}

// The last link may point to a file that does not exist yet. The caller has ruled out a loop.
std::filesystem::path without_links(std::filesystem::path path) {
  while (std::filesystem::is_symlink(path)) {
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
  return path;
}

mode_t new_file_mode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

Output::Output(const Settings& settings)
    : name_(settings.output.empty() ? "standard output" : settings.output), encoder_(settings) {
  const std::string& path = settings.output;
  const auto existing = path.empty() ? identity_of(kStandardOutput) : identity_of(path);
  if (!existing && errno != ENOENT) fail_with_errno("cannot write " + name_);
  if (existing && existing->is_regular && is_an_input(*existing, settings)) {
    throw Failure(fmt::format("{} is also an input; write to another file", name_));
  }
  // Names such as /dev/stdout mean the stream as the shell opened it, perhaps for appending.
  const bool names_stream = path.starts_with("/dev/") || path.starts_with("/proc/");
  if (path.empty() || (names_stream && existing == identity_of(kStandardOutput))) {
    file_ = Descriptor(kStandardOutput);
  } else if (names_stream && existing == identity_of(kStandardError)) {
    file_ = Descriptor(kStandardError);
  } else if (existing && !existing->is_regular) {
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_NOCTTY));
    if (file_.get() < 0) fail_with_errno("cannot write " + name_);
  } else {
    begin_draft(path);
  }
  if (draft_.empty() && !encoder_.header().empty())
    throw Failure(name_ + " must be a regular file");
  // The header is written last, when it is known.
  if (!draft_.empty()) lseek(file_.get(), static_cast<off_t>(encoder_.header().size()), SEEK_SET);
}

Output::~Output() { discard_draft(); }

void Output::begin_draft(const std::string& path) {
  const std::filesystem::path target = without_links(path);
  target_ = target;
  struct stat old {};
  const bool replaces = stat(target_.c_str(), &old) == 0;
  if (replaces && access(target_.c_str(), W_OK) != 0) fail_with_errno("cannot write " + name_);
  target_has_other_names_ = replaces && old.st_nlink > 1;
  target_has_content_ = replaces && old.st_size > 0;

  const Uninterrupted until_handled;
  std::string draft = target.parent_path() / ".nonagrid-XXXXXX";
  file_ = Descriptor(mkstemp(draft.data()));
  if (file_.get() < 0) fail_with_errno("cannot make a file in the folder of " + name_);
  draft_ = std::move(draft);
  draft_to_remove = draft_.c_str();
  for (const int signal : kEndingSignals) {
    if (std::signal(signal, remove_draft_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // Only root may give a file away, and some file systems have no owners or permissions.
  if (replaces && fchown(file_.get(), old.st_uid, old.st_gid) != 0) {
    std::ignore = fchown(file_.get(), -1, old.st_gid);
  }
  fchmod(file_.get(), replaces ? old.st_mode & 07777 : new_file_mode());
}

void Output::put(std::string_view bytes) {
  if (!write_all(file_.get(), bytes)) fail_with_errno("cannot write " + name_);
}

void Output::write(std::string_view text) { put(encoder_.encode(text)); }

bool Output::commit(bool has_answer) {
  if (!has_answer && target_has_content_) return false;
  put(encoder_.encode({}, true));
  if (!draft_.empty() && lseek(file_.get(), 0, SEEK_SET) == 0) put(encoder_.header());
  if (!file_.close()) fail_with_errno("cannot write " + name_);
  if (draft_.empty()) return true;
  const Uninterrupted until_replaced;
  if (target_has_other_names_) {
    copy_draft_to_target();
    discard_draft();
    return true;
  }
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail_with_errno("cannot replace " + name_);
  draft_to_remove = nullptr;
  draft_.clear();
  return true;
}

// Renaming would part a file from its hard links. The old bytes are overwritten only once the file
// has grown to its new size, so a full disk leaves them as they were.
void Output::copy_draft_to_target() {
  const Descriptor draft(open(draft_.c_str(), O_RDONLY));
  Descriptor target(open(target_.c_str(), O_WRONLY));
  if (draft.get() < 0 || target.get() < 0) fail_with_errno("cannot write " + name_);
  const auto copy_from = [&](off_t start) {
    return lseek(draft.get(), start, SEEK_SET) >= 0 && lseek(target.get(), start, SEEK_SET) >= 0 &&
           copy_rest(draft.get(), target.get());
  };
  const off_t new_size = lseek(draft.get(), 0, SEEK_END);
  const off_t old_size = lseek(target.get(), 0, SEEK_END);
  if (!copy_from(old_size)) {
    const int cause = errno;
    std::ignore = ftruncate(target.get(), old_size);
    errno = cause;
    fail_with_errno("cannot write " + name_);
  }
  if (!copy_from(0) || ftruncate(target.get(), new_size) != 0 || !target.close()) {
    fail_with_errno("cannot write " + name_);
  }
}

void Output::discard_draft() {
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  draft_to_remove = nullptr;
  draft_.clear();
}

}  // namespace nonagrid::cli
