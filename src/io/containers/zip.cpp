#include <minizip/unzip.h>

#include <cstdio>
#include <memory>

#include "io/containers/containers.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::io {
namespace {

void require_intact(bool is_intact) {
  if (!is_intact) throw Error("the zip archive is damaged or cut short");
}

// An archive's directory is at its end, so it is copied to a nameless temporary file.
std::shared_ptr<void> open_copy(const Bytes& bytes) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> copy(std::tmpfile(), std::fclose);
  bool is_copied = copy != nullptr;
  for (std::string_view part; is_copied && !(part = bytes()).empty();) {
    is_copied = std::fwrite(part.data(), 1, part.size(), copy.get()) == part.size();
  }
  if (!is_copied || std::fflush(copy.get()) != 0) {
    throw Error("cannot make a temporary copy of the zip archive; unzip it first");
  }
  zlib_filefunc64_def functions;
  fill_fopen64_filefunc(&functions);
  functions.zopen64_file = [](void*, const void* file, int) { return const_cast<void*>(file); };
  return {unzOpen2_64(copy.release(), &functions), unzClose};
}

}  // namespace

std::deque<std::pair<std::string, Bytes>> from_zip(const Bytes& archive) {
  const std::shared_ptr<void> zip = open_copy(archive);
  const auto block = std::make_shared<std::string>(kUnpackedBlock, '\0');
  std::deque<std::pair<std::string, Bytes>> members;
  for (int code = unzGoToFirstFile(zip.get()); code != UNZ_END_OF_LIST_OF_FILE;
       code = unzGoToNextFile(zip.get())) {
    unz_file_info64 info;
    require_intact(code == UNZ_OK &&
                   unzGetCurrentFileInfo64(zip.get(), &info, block->data(), kUnpackedBlock, nullptr,
                                           0, nullptr, 0) == UNZ_OK);
    const bool is_encrypted = (info.flag & 1) != 0;
    if (is_encrypted || (info.compression_method != 0 && info.compression_method != Z_DEFLATED)) {
      throw Error("the zip archive is encrypted or packed by a rare method; unzip it first");
    }
    const std::uint64_t size = info.uncompressed_size;
    const auto read = [=, offset = unzGetOffset64(zip.get()), left = size]() mutable {
      if (left == 0) return std::string_view();
      require_intact(left < size || (unzSetOffset64(zip.get(), offset) == UNZ_OK &&
                                     unzOpenCurrentFile(zip.get()) == UNZ_OK));
      const int count = unzReadCurrentFile(zip.get(), block->data(), kUnpackedBlock);
      left -= count;
      // Closing compares the checksum.
      require_intact(count > 0 && (left > 0 || unzCloseCurrentFile(zip.get()) == UNZ_OK));
      return std::string_view(block->data(), count);
    };
    const std::string name(block->data(), info.size_filename);
    if (!name.ends_with('/')) members.emplace_back(name, size > 0 ? Bytes(read) : nullptr);
  }
  return members;
}

}  // namespace nonagrid::io
