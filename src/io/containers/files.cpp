#include "nonagrid/files.hpp"

#include <algorithm>
#include <tuple>

#include "io/containers/containers.hpp"
#include "io/text.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {
namespace {

using namespace std::string_view_literals;

// A file can be made to unpack to itself for ever.
constexpr int kMostLayers = 4;

constexpr std::string_view kZipMagic = "PK\3\4";
constexpr std::string_view kTables =
    "; save it as CSV, or in Python give its column to nonagrid.Grids";
constexpr std::string_view kUnpackIt = "; unpack it first, or use gzip, zstd, bzip2 or zip";
constexpr std::string_view kTypeIt = "; type its grid as text, with . for an empty cell";
constexpr std::string_view kExportIt = "; export the puzzles as CSV or text";

struct FileType {
  std::string_view magic;
  /// For one that is refused.
  std::string_view name;
  std::string_view way_forward = {};
  Bytes (*unpack)(Bytes) = nullptr;
};

constexpr FileType kFileTypes[] = {
    {"\x1f\x8b", "", "", io::from_gzip},
    {"\x28\xb5\x2f\xfd", "", "", io::from_zstd},
    {"\x50\x2a\x4d\x18", "", "", io::from_zstd},  // from pzstd
    {"BZh", "", "", io::from_bzip2},
    {io::kNpyMagic, ""},
    {kZipMagic, ""},
    {"PK\5\6", "an empty zip archive"},
    {"PAR1\x15", "a Parquet file", "; save it as CSV, or use nonagrid.Grids.read in Python"},
    {"ARROW1\0"sv, "an Arrow file", kTables},
    {"\xff\xff\xff\xff", "an Arrow stream", kTables},
    {"\x89HDF", "an HDF5 file", kTables},
    {"SQLite format 3", "an SQLite database", kTables},
    {"\x80\x04\x95", "a Python pickle", kTables},
    {"\x80\x05\x95", "a Python pickle", kTables},
    {"\xd0\xcf\x11\xe0", "an Excel workbook (.xls) or another Office file", kExportIt},
    {"{\\rtf", "an RTF document", kExportIt},
    {"%PDF-", "a PDF document", kTypeIt},
    {"\x89PNG", "a PNG image", kTypeIt},
    {"\xff\xd8\xff", "a JPEG image", kTypeIt},
    {"GIF87a", "a GIF image", kTypeIt},
    {"GIF89a", "a GIF image", kTypeIt},
    {"II*\0"sv, "a TIFF image", kTypeIt},
    {"RIFF", "a WebP image or another media file", kTypeIt},
    {"\xfd\x37zXZ", "an xz file", kUnpackIt},
    {"\x04\x22\x4d\x18", "an LZ4 file", kUnpackIt},
    {"7z\xbc\xaf", "a 7-Zip archive", kUnpackIt},
    {"Rar!\x1a", "a RAR archive", kUnpackIt},
};

// Zip archives that are one document, by a member that each has.
constexpr std::pair<std::string_view, std::string_view> kZippedDocuments[] = {
    {"xl/workbook.xml", "an Excel workbook (.xlsx)"},
    {"word/document.xml", "a Word document (.docx)"},
    {"META-INF/manifest.xml", "an OpenDocument workbook or text (.ods, .odt)"},
    {"Index/Document.iwa", "a Numbers workbook"},
};

[[noreturn]] void refuse_file(std::string_view name, std::string_view way_forward) {
  throw Error("this is " + std::string(name) + ", which is not read" + std::string(way_forward));
}

// By its name: a README, a licence, or a note that macOS keeps on a file.
bool is_about_files(std::string_view member) {
  const std::string name = io::lowercase(member.substr(member.rfind('/') + 1));
  return name.starts_with("._") || name == ".ds_store" ||
         io::is_listed(name.substr(0, name.find('.')), " readme license licence copying citation ");
}

// Null for text. It waits for no more bytes than it takes to tell, and leaves them all in `bytes`.
const FileType* recognise_type(Bytes& bytes) {
  std::string head;
  const auto may_follow = [&](const FileType& type) {
    return head.size() < type.magic.size() && type.magic.starts_with(head);
  };
  bool has_ended = false;
  while (!has_ended && std::ranges::any_of(kFileTypes, may_follow)) {
    const std::string_view more = bytes();
    head += more;
    has_ended = more.empty();
  }
  constexpr std::size_t kTarMagicAt = 257;
  if (head.size() > kTarMagicAt && head.compare(kTarMagicAt - 1, 6, "\0ustar"sv) == 0)
    refuse_file("a tar archive", kUnpackIt);
  const auto* type = std::ranges::find_if(
      kFileTypes, [&](const FileType& known) { return head.starts_with(known.magic); });
  bytes = [head = std::move(head), rest = std::move(bytes), has_ended, is_first = true]() mutable {
    if (std::exchange(is_first, false)) return std::string_view(head);
    return has_ended ? std::string_view() : rest();
  };
  return type == std::end(kFileTypes) ? nullptr : type;
}

}  // namespace

// Takes off the layers around `bytes_`, down to a text or an archive.
void FileReader::open() {
  ReadOptions options = options_;
  for (int layers = 0; const FileType* type = recognise_type(bytes_); layers++) {
    if (!type->name.empty()) refuse_file(type->name, type->way_forward);
    if (layers == kMostLayers || (type->magic == kZipMagic && !is_plain_)) {
      refuse_file("packed several times over", kUnpackIt);
    }
    is_plain_ = is_live_ = false;
    if (type->magic == kZipMagic) {
      members_ = io::from_zip(std::exchange(bytes_, nullptr));
      for (const auto& [member, name] : kZippedDocuments) {
        if (std::ranges::count(members_, member, &Member::first) > 0) refuse_file(name, kExportIt);
      }
      return;
    }
    if (type->magic == io::kNpyMagic) {
      options.format = InputFormat::line;
      bytes_ = io::from_npy(std::move(bytes_), options);
      break;
    }
    bytes_ = type->unpack(std::move(bytes_));
  }
  splitter_.emplace(options);
}

std::optional<Chunk> FileReader::next(std::size_t max_records) {
  while (true) {
    if (std::optional<Chunk> chunk = next_if_ready(max_records)) return chunk;
    if (bytes_ && !splitter_) {
      open();
    } else if (bytes_) {
      const std::string_view more = bytes_();
      if (watch) watch(more);
      more.empty() ? splitter_->finish() : splitter_->feed(more, !is_live_);
      if (!more.empty()) continue;
      bytes_ = nullptr;
      if (const std::string& notice = splitter_->last_notice(); notify && !notice.empty()) {
        notify(member_.empty() ? notice : member_ + ": " + notice);
      }
    } else if (!members_.empty()) {
      if (Member& next = members_.front(); next.second && !is_about_files(next.first)) {
        std::tie(member_, bytes_) = std::move(next);
        splitter_.reset();
      } else if (notify) {
        notify(next.first + ": passed over, as not a file of puzzles");
      }
      members_.pop_front();
    } else {
      if (!splitter_) throw Error("the zip archive holds no file of puzzles");
      return std::nullopt;
    }
  }
}

}  // namespace nonagrid
