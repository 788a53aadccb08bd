#include <bzlib.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <memory>
#include <new>
#include <span>

#include "io/containers/containers.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::io {
namespace {

constexpr int kGzipWindow = 16 + MAX_WBITS;  // 16 asks zlib for gzip's header and checksum.

// Calls zlib or bzip2, whose streams are alike, and drops what it used from `in` and `out`.
template <class Stream, class Call>
int advance(Stream& stream, std::string_view& in, std::span<char>& out, const Call& call) {
  stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(in.data()));
  const std::size_t offered = stream.avail_in = std::min(in.size(), kUnpackedBlock);
  stream.next_out = reinterpret_cast<decltype(stream.next_out)>(out.data());
  stream.avail_out = out.size();
  const int code = call(&stream);
  in.remove_prefix(offered - stream.avail_in);
  out = out.last(stream.avail_out);
  return code;
}

template <class Call>
std::size_t advance_zstd(std::string_view& in, std::span<char>& out, const Call& call) {
  ZSTD_inBuffer from{in.data(), in.size(), 0};
  ZSTD_outBuffer to{out.data(), out.size(), 0};
  const std::size_t code = call(&to, &from);
  in.remove_prefix(from.pos);
  out = out.subspan(to.pos);
  return code;
}

template <class Stream>
std::shared_ptr<Stream> new_stream(int (*end)(Stream*)) {
  return {new Stream{}, [end](Stream* stream) { end(std::unique_ptr<Stream>(stream).get()); }};
}

// Setting up and compressing fail only for lack of memory.
void require_memory(bool succeeded) {
  if (!succeeded) throw std::bad_alloc();
}

// Here and below, `step` says whether the stream has ended.
template <class Step>
Bytes unpacking(const std::string& name, Bytes packed, const Step& step) {
  return [=, packed = std::move(packed), in = std::string_view(), has_ended = false,
          block = std::string(kUnpackedBlock, '\0'), has_more_out = false]() mutable {
    std::span<char> out = block;
    while (out.size() == block.size()) {
      if (in.empty() && !has_more_out) in = packed();
      if (in.empty() && !has_more_out) {
        if (!has_ended) throw Error("the " + name + " data is cut short");
        break;
      }
      has_ended = step(in, out);
      has_more_out = out.empty() && !has_ended;
    }
    return std::string_view(block.data(), block.size() - out.size());
  };
}

template <class Step>
Compressor packing(const Step& step) {
  return [=, block = std::string(kUnpackedBlock, '\0')](std::string_view in, bool is_last) mutable {
    std::string packed;
    for (bool has_ended = false; !in.empty() || (is_last && !has_ended);) {
      std::span<char> out = block;
      has_ended = step(in, out, is_last && in.empty());
      packed.append(block.data(), out.data());
    }
    return packed;
  };
}

}  // namespace

Bytes from_gzip(Bytes packed) {
  const auto stream = new_stream(inflateEnd);
  require_memory(inflateInit2(stream.get(), kGzipWindow) == Z_OK);
  return unpacking("gzip", std::move(packed), [stream](auto& in, auto& out) {
    const int code = advance(*stream, in, out, [](z_stream* z) { return inflate(z, Z_NO_FLUSH); });
    if (code == Z_OK || code == Z_BUF_ERROR) return false;
    if (code != Z_STREAM_END) throw Error("the gzip data is damaged");
    return inflateReset(stream.get()) == Z_OK;
  });
}

Bytes from_bzip2(Bytes packed) {
  const auto stream = new_stream(BZ2_bzDecompressEnd);
  return unpacking("bzip2", std::move(packed), [stream](auto& in, auto& out) {
    if (stream->state == nullptr) require_memory(BZ2_bzDecompressInit(stream.get(), 0, 0) == BZ_OK);
    const int code = advance(*stream, in, out, BZ2_bzDecompress);
    if (code != BZ_OK && code != BZ_STREAM_END) throw Error("the bzip2 data is damaged");
    return code == BZ_STREAM_END && BZ2_bzDecompressEnd(stream.get()) == BZ_OK;
  });
}

Bytes from_zstd(Bytes packed) {
  const std::shared_ptr<ZSTD_DCtx> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
  require_memory(stream != nullptr);
  return unpacking("Zstandard", std::move(packed), [stream](auto& in, auto& out) {
    const std::size_t code =
        advance_zstd(in, out, std::bind_front(ZSTD_decompressStream, stream.get()));
    if (ZSTD_isError(code))
      throw Error(std::string("the Zstandard data is unreadable: ") + ZSTD_getErrorName(code));
    return code == 0;
  });
}

Compressor to_gzip() {
  constexpr int kUsualMemoryLevel = 8;
  const auto stream = new_stream(deflateEnd);
  require_memory(deflateInit2(stream.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow,
                              kUsualMemoryLevel, Z_DEFAULT_STRATEGY) == Z_OK);
  return packing([stream](auto& in, auto& out, bool ends) {
    const auto call = [&](z_stream* z) { return deflate(z, ends ? Z_FINISH : Z_NO_FLUSH); };
    return advance(*stream, in, out, call) == Z_STREAM_END;
  });
}

Compressor to_zstd() {
  const std::shared_ptr<ZSTD_CCtx> stream(ZSTD_createCCtx(), ZSTD_freeCCtx);
  require_memory(stream != nullptr);
  ZSTD_CCtx_setParameter(stream.get(), ZSTD_c_checksumFlag, 1);
  return packing([stream](auto& in, auto& out, bool ends) {
    const std::size_t code = advance_zstd(in, out, [&](auto* to, auto* from) {
      return ZSTD_compressStream2(stream.get(), to, from, ends ? ZSTD_e_end : ZSTD_e_continue);
    });
    require_memory(!ZSTD_isError(code));
    return ends && code == 0;
  });
}

}  // namespace nonagrid::io
