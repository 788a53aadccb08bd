#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <sstream>
#include <utility>
#include <vector>

#include "io/containers/containers.hpp"
#include "io/text.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::io {
namespace {

constexpr Digit kNoDigit = 255;
// An array that is stored by columns is held whole, at a byte for each cell.
constexpr std::uint64_t kMostCellsByColumns = std::uint64_t{1} << 30;

// From the header, which is a dictionary in Python's notation.
std::string_view header_entry(std::string_view header, std::string_view key, char open,
                              char close) {
  const std::size_t begin = header.find(open, header.find(':', header.find(key)));
  if (begin == kNowhere) throw Error("the header of the NumPy array is damaged");
  return header.substr(begin + 1, header.find(close, begin + 1) - begin - 1);
}

// Or 0. A smaller square is more likely a row than a grid.
int side_with(std::uint64_t cells) { return cells < 16 ? 0 : side_for(cells); }

class ArrayLines {
 public:
  ArrayLines(Bytes array, const ReadOptions& options)
      : array_(std::move(array)), plus_one_(options.plus_one) {
    const std::size_t length_size = take(kNpyMagic.size() + 2)[kNpyMagic.size()] == 1 ? 2 : 4;
    std::size_t length = 0;
    for (int shift = 0; const std::uint8_t byte : take(length_size))
      length |= std::size_t{byte} << 8 * shift++;
    const std::string header(take(std::min(length, kUnpackedBlock)));
    const std::string_view type = header_entry(header, "'descr'", '\'', '\'');
    if (type.empty() || !is_listed(type.substr(1), " u1 i1 u2 i2 u4 i4 u8 i8 f4 f8 ")) {
      throw Error("the NumPy array does not hold integers, float32 or float64; save it as uint8");
    }
    is_big_endian_ = type[0] == '>';
    is_float_ = type[1] == 'f';
    number_size_ = type[2] - '0';
    is_by_columns_ = contains(header, "True");
    read_shape(header_entry(header, "'shape'", '(', ')'), options);
    if (is_by_columns_ && count_ > kMostCellsByColumns / area()) {
      throw Error(
          "the NumPy array is too large for Fortran order; save numpy.ascontiguousarray of it");
    }
  }

  std::string_view operator()() {
    const std::uint64_t rows = std::min<std::uint64_t>(count_ - row_, kUnpackedBlock / area());
    if (rows == 0 && !(buffer_.size() == used_ && array_().empty())) {
      throw Error("more data follows the NumPy array; save one array to a file");
    }
    if (!is_by_columns_) cells_.clear();
    load((is_by_columns_ ? count_ : rows) * area());
    if (row_ == 0 && !plus_one_ && looks_plus_one()) {
      throw Error(
          "the array seems to hold each digit + 1, with 1 for an empty cell; add --plus-one");
    }
    text_.clear();
    for (std::uint64_t i = 0; i < rows; i++, row_++) write_line(is_by_columns_ ? row_ : i * area());
    return text_;
  }

 private:
  int area() const { return side_ * side_; }

  std::string_view take(std::size_t size) {
    if (buffer_.size() - used_ < size) buffer_.erase(0, std::exchange(used_, 0));
    while (buffer_.size() - used_ < size) {
      const std::string_view more = array_();
      if (more.empty()) throw Error("the NumPy array is cut short");
      buffer_ += more;
    }
    return std::string_view(buffer_).substr(std::exchange(used_, used_ + size), size);
  }

  // A negative integer comes out as too large, which serves as well.
  Digit decode(const char* bytes) const {
    std::uint64_t bits = 0;
    for (int i = 0; i < number_size_; i++) {
      const std::uint8_t byte = bytes[is_big_endian_ ? i : number_size_ - 1 - i];
      bits = bits << 8 | byte;
    }
    if (!is_float_) return std::min<std::uint64_t>(bits, kNoDigit);
    const double value = number_size_ == 8 ? std::bit_cast<double>(bits)
                                           : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    if (std::isnan(value)) return 0;
    return value >= 0 && value == std::floor(value) ? std::min<double>(value, kNoDigit) : kNoDigit;
  }

  void load(std::uint64_t count) {
    while (cells_.size() < count) {
      const std::string_view bytes =
          take(std::min<std::uint64_t>(count - cells_.size(), kUnpackedBlock) * number_size_);
      for (std::size_t at = 0; at < bytes.size(); at += number_size_)
        cells_.push_back(decode(&bytes[at]));
    }
  }

  void read_shape(std::string_view text, const ReadOptions& options) {
    std::vector<std::uint64_t> shape;
    std::istringstream numbers{std::string(text)};
    numbers.imbue(std::locale::classic());
    for (std::uint64_t size = 0; numbers >> size; numbers.ignore()) {
      if (size != 1 || shape.empty()) shape.push_back(size);  // A 1 is the axis of a channel.
    }
    if (shape.size() == 2 && shape[0] == shape[1] && shape[0] <= kMaxSide) {
      const int flat_side = side_with(shape[1]);
      if (flat_side != 0 && !options.box) {
        throw Error(
            fmt::format("the array may be one {0}x{0} or {0} grids of {1}x{1}; --box settles it",
                        shape[0], flat_side));
      }
      if (flat_side == 0 || options.box->side() != flat_side) shape.insert(shape.begin(), 1);
    }
    if (shape.size() == 1) shape.insert(shape.begin(), 1);
    has_rows_ = shape.size() == 3 && shape[1] == shape[2] && shape[1] <= kMaxSide;
    if (has_rows_ || shape.size() == 2) side_ = side_with(shape[1] * (has_rows_ ? shape[2] : 1));
    if (side_ == 0) {
      throw Error(
          fmt::format("the array's shape is ({}); save it as (N, 81) or (N, 9, 9), or the like for "
                      "another size, after argmax if it is one-hot",
                      text));
    }
    count_ = shape[0];
  }

  // With no empty cell, it has far too many 1s, or many of a number beyond the side.
  bool looks_plus_one() const {
    const auto share = [&](int digit) {
      return 1.0 * side_ * std::ranges::count(cells_, digit) / cells_.size();
    };
    return !cells_.empty() && share(0) == 0 && (share(1) > 1.5 || share(side_ + 1) > 0.5);
  }

  void write_line(std::uint64_t first) {
    const std::size_t begin = text_.size();
    for (int cell = 0; cell < area(); cell++) {
      const int place = is_by_columns_ && has_rows_ ? cell % side_ * side_ + cell / side_ : cell;
      const int digit = cells_[first + place * (is_by_columns_ ? count_ : 1)] - plus_one_;
      if (digit < 0 || digit > side_) {
        text_.replace(begin, text_.size(), "a row with a number out of range");
        break;
      }
      if (digit > 9) text_ += static_cast<char>('0' + digit / 10);
      text_ += digit == 0 ? '.' : static_cast<char>('0' + digit % 10);
      if (side_ > 9) text_ += ' ';
    }
    text_ += '\n';
  }

  Bytes array_;
  std::string buffer_;
  std::size_t used_ = 0;

  bool plus_one_;
  bool is_float_ = false;
  int number_size_ = 0;
  bool is_big_endian_ = false;
  bool is_by_columns_ = false;
  bool has_rows_ = false;
  int side_ = 0;
  std::uint64_t count_ = 0;

  std::uint64_t row_ = 0;
  std::vector<Digit> cells_;
  std::string text_;
};

}  // namespace

Bytes from_npy(Bytes array, const ReadOptions& options) {
  return ArrayLines(std::move(array), options);
}

std::string npy_header(std::uint64_t count, int cell_count) {
  constexpr char kLength = 118;  // With what precedes it, a multiple of 64, as the format asks.
  const std::string header = fmt::format(
      "{{'descr': '|u1', 'fortran_order': False, 'shape': ({}, {}), }}", count, cell_count);
  return std::string(kNpyMagic) + std::string{1, 0, kLength, 0} +
         fmt::format("{:<{}}\n", header, kLength - 1);
}

}  // namespace nonagrid::io
