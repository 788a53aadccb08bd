#include "io/containers/zip.hpp"

#include <minizip/unzip.h>

#include <cstdio>
#include <utility>

#include "io/containers/compression.hpp"
#include "io/text.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::io {
namespace {

void require_intact(bool is_intact) {
  if (!is_intact) throw Error("the zip archive is damaged or cut short");
}

}  // namespace

Zip::Zip(const Bytes& bytes) : archive_(nullptr, unzClose), block_(kUnpackedBlock, '\0') {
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
  archive_.reset(unzOpen2_64(copy.release(), &functions));
  require_intact(archive_ != nullptr);
}

bool Zip::has(const char* member) { return unzLocateFile(archive_.get(), member, 1) == UNZ_OK; }

std::optional<std::string> Zip::next_member() {
  while (true) {
    const int code =
        (std::exchange(has_started_, true) ? unzGoToNextFile : unzGoToFirstFile)(archive_.get());
    if (code == UNZ_END_OF_LIST_OF_FILE) return std::nullopt;
    unz_file_info64 info;
    require_intact(code == UNZ_OK &&
                   unzGetCurrentFileInfo64(archive_.get(), &info, block_.data(), block_.size(),
                                           nullptr, 0, nullptr, 0) == UNZ_OK);
    std::string name = block_.substr(0, info.size_filename);
    if (name.ends_with('/')) continue;
    const bool is_encrypted = (info.flag & 1) != 0;
    if (is_encrypted || (info.compression_method != 0 && info.compression_method != Z_DEFLATED)) {
      throw Error("the zip archive is encrypted or packed by a rare method; unzip it first");
    }
    require_intact(unzOpenCurrentFile(archive_.get()) == UNZ_OK);
    bytes_left_ = info.uncompressed_size;
    return name;
  }
}

bool Zip::holds_no_data(std::string_view name) const {
  const std::string file = lowercase(name.substr(name.rfind('/') + 1));
  return bytes_left_ == 0 || file.starts_with("._") || file == ".ds_store" ||
         is_listed(file.substr(0, file.find('.')), " readme license licence copying citation ");
}

std::string_view Zip::read() {
  if (bytes_left_ == 0) return {};
  const int size = unzReadCurrentFile(archive_.get(), block_.data(), block_.size());
  require_intact(size > 0);
  bytes_left_ -= size;
  // Closing compares the checksum.
  if (bytes_left_ == 0) require_intact(unzCloseCurrentFile(archive_.get()) == UNZ_OK);
  return {block_.data(), static_cast<std::size_t>(size)};
}

}  // namespace nonagrid::io
