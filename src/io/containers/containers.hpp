// What a text may be packed in. Each function here, and the reading of its bytes, throws `Error` if
// the file is damaged or cut short.
#pragma once

#include <cstdint>

#include "nonagrid/files.hpp"

namespace nonagrid::io {

/// Unpacked bytes come in blocks of this size, which suits the `Splitter`.
inline constexpr std::size_t kUnpackedBlock = std::size_t{64} << 10;

/// Each takes any number of streams end to end.
Bytes from_gzip(Bytes packed);
Bytes from_zstd(Bytes packed);
Bytes from_bzip2(Bytes packed);

/// Takes the next bytes, and gives what is ready to be written. The last call says so.
using Compressor = std::function<std::string(std::string_view bytes, bool is_last)>;
Compressor to_gzip();
Compressor to_zstd();

/// The files in an archive, to be read one at a time. An empty one has null for its bytes.
std::deque<std::pair<std::string, Bytes>> from_zip(const Bytes& archive);

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";
/// A line of text for each grid of a NumPy array.
Bytes from_npy(Bytes array, const ReadOptions& options);
/// For `count` grids of one byte a cell. Its length is always the same.
std::string npy_header(std::uint64_t count, int cell_count);

}  // namespace nonagrid::io
