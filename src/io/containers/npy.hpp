// NumPy's .npy files, as arrays of grids.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "nonagrid/files.hpp"

namespace nonagrid::io {

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

/// A line of text for each grid of the array. It and its reading throw `Error`.
Bytes from_npy(Bytes array, const ReadOptions& options);

/// For `count` grids of one byte a cell. Its length is always the same.
std::string npy_header(std::uint64_t count, int cell_count);

}  // namespace nonagrid::io
