#include "source.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "arguments.hpp"
#include "nonagrid/error.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {

bool resembles_puzzle(std::string_view argument) {
  const auto holds = [&](std::string_view part) { return io::contains(argument, part); };
  if (holds("\n") || holds("://") || holds("?load=") || holds("{") || holds("[[")) return true;
  if (holds("/")) return false;
  if (argument.starts_with('.') && holds("~")) return true;
  // File names and options are mostly small letters, and a 4x4 has 16 cells.
  const auto small_letters = std::ranges::count_if(argument, io::is_lower);
  return argument.size() >= 12 && small_letters * 10 < std::ssize(argument);
}

std::string Source::Piece::place(std::uint64_t line) const {
  return is_typed && line <= 1 ? name : fmt::format("{}:{}", name, line);
}

Source::Source(const std::vector<std::string>& arguments, ReadOptions options)
    : options_(std::move(options)) {
  const Splitter trial(options_);  // Wrong options are not the first input's fault.
  for (const std::string& argument : arguments) add(argument);
}

void Source::add(const std::string& argument) {
  struct stat status {};
  if (argument == "-") {
    if (fstat(kStandardInput, &status) != 0) fail_with_errno("standard input");
    inputs_.push_back({Input::Kind::standard_input, argument, "<stdin>", size_});
  } else if (stat(argument.c_str(), &status) == 0) {
    if (access(argument.c_str(), R_OK) != 0) fail_with_errno(argument);
    inputs_.push_back({Input::Kind::file, argument, argument, size_});
  } else {
    const int cause = errno;
    if (cause != ENAMETOOLONG && !resembles_puzzle(argument) &&
        !read_one(argument, options_).position) {
      errno = cause;
      fail_with_errno(argument.empty() ? "''" : argument);
    }
    const std::string name = fmt::format("argument {}", inputs_.size() + 1);
    inputs_.push_back({Input::Kind::typed, argument, name, size_});
    size_ += argument.size();
    return;
  }
  if (S_ISDIR(status.st_mode)) {
    throw Failure(fmt::format("{}: is a directory; name the files in it", inputs_.back().name));
  }
  size_ += status.st_size;
  inputs_.back().is_regular = S_ISREG(status.st_mode);
  size_is_known_ = size_is_known_ && inputs_.back().is_regular;
}

std::optional<Source::Piece> Source::next(std::size_t wanted) {
  for (; current_ < inputs_.size(); current_++) {
    const Input& input = inputs_[current_];
    if (!reader_) start(input);
    try {
      if (std::optional<Chunk> chunk =
              second_ ? std::exchange(second_, {}) : reader_->next(wanted)) {
        if (!started_) second_ = reader_->next_if_ready(1);
        const bool is_plain = reader_->is_plain();
        has_more_ =
            std::exchange(started_, true) || second_ || current_ + 1 < inputs_.size() || !is_plain;
        return Piece{std::move(*chunk), name_of(input), input.kind == Input::Kind::typed,
                     static_cast<double>(input.bytes_before + (is_plain ? 0 : bytes_read_)),
                     is_plain ? bytes_per_line_ : 0};
      }
    } catch (const Error& error) {
      throw Failure(fmt::format("{}: {}", name_of(input), error.what()));
    }
    reader_.reset();
  }
  return std::nullopt;
}

void Source::preview(const std::function<void(const Chunk&)>& visit,
                     const std::function<void(std::string_view)>& watch) {
  for (Input& input : inputs_) {
    if (input.kind == Input::Kind::typed || (input.kind == Input::Kind::file && input.is_regular))
      continue;
    input.copy = temporary_copy(open(input).get(), input.name);
    input.is_regular = true;
  }
  watch_ = watch ? watch : [](std::string_view) {};
  while (const std::optional<Piece> piece = next(kRecordsAtOnce)) visit(piece->chunk);
  watch_ = nullptr;
  current_ = 0;
  started_ = false;
}

Descriptor Source::open(const Input& input) const {
  const int copy = input.copy.get();
  if (copy < 0 && input.kind == Input::Kind::standard_input) return Descriptor(kStandardInput);
  Descriptor file(copy < 0 ? ::open(input.argument.c_str(), O_RDONLY) : dup(copy));
  if (file.get() < 0 || (copy >= 0 && lseek(copy, 0, SEEK_SET) < 0)) fail_with_errno(input.name);
  return file;
}

void Source::start(const Input& input) {
  const bool is_typed = input.kind == Input::Kind::typed;
  if (!is_typed) file_ = open(input);
  bytes_read_ = 0;
  reader_.emplace([this, &input] { return read(input); }, options_, !is_typed && !input.is_regular);
  reader_->watch = watch_;
  if (watch_) return;  // A preview says nothing, since the reading proper follows it.
  reader_->notify = [&input](const std::string& notice) { say(input.name + ": " + notice); };
}

std::string_view Source::read(const Input& input) {
  std::string_view bytes = bytes_read_ == 0 ? std::string_view(input.argument) : std::string_view();
  if (input.kind != Input::Kind::typed) {
    buffer_.resize(kBufferBytes);
    const std::optional<std::size_t> size = read_some(file_.get(), buffer_);
    if (!size) fail_with_errno(input.name);
    bytes = {buffer_.data(), *size};
  }
  if (bytes_read_ == 0) {
    bytes_per_line_ = static_cast<double>(bytes.size()) /
                      static_cast<double>(std::ranges::count(bytes, '\n') + 1);
  }
  bytes_read_ += bytes.size();
  return bytes;
}

std::string Source::name_of(const Input& input) const {
  const std::string& member = reader_->member();
  return member.empty() ? input.name : fmt::format("{}/{}", input.name, member);
}

}  // namespace nonagrid::cli
