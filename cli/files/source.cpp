#include "source.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "nonagrid/error.hpp"
#include "settings.hpp"

namespace nonagrid::cli {
namespace {

constexpr std::size_t kReadBytes = std::size_t{64} << 10;

}  // namespace

bool resembles_puzzle(std::string_view argument) {
  const auto holds = [&](std::string_view part) {
    return argument.find(part) != std::string_view::npos;
  };
  if (holds("\n") || holds("://") || holds("?load=") || holds("{") || holds("[[")) return true;
  if (holds("/")) return false;
  if (argument.starts_with('.') && holds("~")) return true;
  // File names and options are mostly small letters, and a 4x4 has 16 cells.
  const auto small_letters =
      std::count_if(argument.begin(), argument.end(), [](char c) { return c >= 'a' && c <= 'z'; });
  return argument.size() >= 12 && small_letters * 10 < std::ssize(argument);
}

std::string Source::Input::place(std::uint64_t line) const {
  return kind == Kind::typed && line <= 1 ? name : fmt::format("{}:{}", name, line);
}

Source::Source(const std::vector<std::string>& arguments, ReadOptions options)
    : options_(std::move(options)) {
  splitter_.emplace(options_);  // Wrong options are not the first input's fault.
  splitter_.reset();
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
  size_is_known_ = size_is_known_ && S_ISREG(status.st_mode);
}

std::optional<Source::Piece> Source::next(std::size_t wanted) {
  for (; current_ < inputs_.size(); current_++) {
    Input& input = inputs_[current_];
    try {
      if (!splitter_) open(input);
      std::optional<Chunk> chunk = second_ ? std::exchange(second_, {}) : splitter_->next(wanted);
      while (!chunk && !at_end_) {
        read(input);
        chunk = splitter_->next(wanted);
      }
      if (chunk) {
        if (!started_) second_ = splitter_->next(1);
        has_more_ = std::exchange(started_, true) || second_ || current_ + 1 < inputs_.size();
        return Piece{std::move(*chunk), &input};
      }
    } catch (const Error& error) {
      throw Failure(fmt::format("{}: {}", input.name, error.what()));
    }
    splitter_.reset();
  }
  return std::nullopt;
}

void Source::open(const Input& input) {
  splitter_.emplace(options_);
  at_end_ = input.kind == Input::Kind::typed;
  if (at_end_) {
    splitter_->feed(input.argument);
    splitter_->finish();
    return;
  }
  const bool is_file = input.kind == Input::Kind::file;
  file_ = Descriptor(is_file ? ::open(input.argument.c_str(), O_RDONLY) : kStandardInput);
  if (file_.get() < 0) fail_with_errno(input.name);
  buffer_.resize(kReadBytes);
}

void Source::read(Input& input) {
  const std::optional<std::size_t> size = read_some(file_.get(), buffer_);
  if (!size) fail_with_errno(input.name);
  at_end_ = *size == 0;
  if (input.line_length == 0 && !at_end_) {
    const auto lines = std::count(buffer_.data(), buffer_.data() + *size, '\n');
    input.line_length = static_cast<double>(*size) / static_cast<double>(lines + 1);
  }
  at_end_ ? splitter_->finish() : splitter_->feed({buffer_.data(), *size});
}

}  // namespace nonagrid::cli
