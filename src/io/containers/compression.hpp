#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "nonagrid/files.hpp"

namespace nonagrid::io {

/// Unpacked bytes come in blocks of this size, which suits the `Splitter`.
inline constexpr std::size_t kUnpackedBlock = std::size_t{64} << 10;

/// Each takes any number of streams end to end. Reading throws `Error` if one is damaged or cut.
Bytes from_gzip(Bytes packed);
Bytes from_zstd(Bytes packed);
Bytes from_bzip2(Bytes packed);

/// Takes the next bytes, and gives what is ready to be written. The last call says so.
using Compressor = std::function<std::string(std::string_view bytes, bool is_last)>;
Compressor to_gzip();
Compressor to_zstd();

}  // namespace nonagrid::io
