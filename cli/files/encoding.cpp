#include "encoding.hpp"

#include <algorithm>

namespace nonagrid::cli {
namespace {

constexpr std::pair<std::string_view, std::string_view> kUnwritten[] = {
    {"parquet pq arrow feather avro orc h5 hdf5 db sqlite sqlite3 xls xlsx xlsm ods numbers",
     "write .csv, which other programs can convert"},
    {"npz pt pth pkl pickle mat safetensors", "write .npy or .csv"},
    {"yaml yml toml xml html htm md markdown tex doc docx odt rtf", "write .txt, .csv or .json"},
    {"png jpg jpeg gif webp bmp tif tiff eps ps",
     "for a picture, use 'nonagrid print' with -o book.pdf or -o page.svg"},
    {"bz2 xz lz4 lzma br zip 7z rar tar tgz", "end the name in .gz or .zst to compress it"},
};

bool lists(std::string_view words, std::string_view word) {
  return std::ranges::count(split(words, " "), word) > 0;
}

std::string last_extension(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot == std::string_view::npos || path[dot] != '.' ? ""
                                                           : io::lowercase(path.substr(dot + 1));
}

}  // namespace

std::string extension_of(std::string_view path) {
  std::string last = last_extension(path);
  return last == "gz" || last == "zst" ? last_extension(path.substr(0, path.rfind('.'))) : last;
}

void require_writable(const Settings& settings, const api::Operation& operation) {
  const std::string extension = extension_of(settings.output);
  if (extension.empty()) return;
  const auto refuse = [&](std::string_view way_forward) {
    throw Failure(fmt::format("{}: {} does not write .{}; {}", settings.output, operation.name,
                              extension, way_forward));
  };
  for (const auto& [extensions, way_forward] : kUnwritten) {
    // OpenSudoku's files are XML.
    if (lists(extensions, extension) && !(extension == "xml" && operation.name == "convert"))
      refuse(way_forward);
  }
  if (lists("gz zst", extension)) refuse("compress it once");
  const auto to = std::ranges::find(operation.options, "to", &api::Option::name);
  const bool is_own = to != operation.options.end() && lists(to->choices, extension);
  if (lists("pdf svg", extension) && !is_own) {
    refuse("pipe its output to 'nonagrid print'");
  }
  if (!is_own && operation.name != "convert" && !settings.format &&
      output_format_named(extension).value_or(OutputFormat::line) != OutputFormat::line) {
    refuse("pipe its output to 'nonagrid convert'");
  }
  if (extension != "npy") return;
  if (!lists("solve count generate minimize canonical shuffle dedupe convert", operation.name)) {
    refuse("an array holds only grids, so write .csv");
  }
  if (settings.format != Format::line || last_extension(settings.output) != "npy") {
    throw Failure(settings.output + ": an array is written without --format or compression");
  }
}

Encoder::Encoder(const Settings& settings)
    : is_array_(last_extension(settings.output) == "npy"), symbols_(settings.read.symbols) {
  if (last_extension(settings.output) == "gz") compress_ = io::to_gzip();
  if (last_extension(settings.output) == "zst") compress_ = io::to_zstd();
}

std::string_view Encoder::encode(std::string_view text, bool is_last) {
  if (compress_) return bytes_ = compress_(text, is_last);
  if (!is_array_) return text;
  bytes_.clear();
  std::string_view lines = unfinished_line_ += text;
  for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos;
       lines.remove_prefix(end + 1)) {
    add_row(lines.substr(0, end));
  }
  unfinished_line_.erase(0, unfinished_line_.size() - lines.size());
  if (is_last && row_size_ == 0) bytes_.assign(rows_ * kClassicShape.cell_count(), '\0');
  return bytes_;
}

// A result with no grid is a row of zeros, which waits for the first grid to give its size.
void Encoder::add_row(std::string_view line) {
  const std::string_view field = line.substr(0, line.find('\t'));
  rows_++;
  if (field == "-") {
    bytes_.append(row_size_, '\0');
    return;
  }
  Puzzle puzzle;
  // A solution is whole without its rules, but one that ignores some must not pass for right.
  const bool is_doubtful = io::contains(line, "unapplied_rules=");
  if (is_doubtful || !symbols_.empty() || !read_cells(field, puzzle.clues.cells())) {
    const Record record =
        read_one(is_doubtful ? line : field, {.format = InputFormat::line, .symbols = symbols_});
    if (record.position) puzzle = record.position->puzzle;
    if (!record.position || puzzle != Puzzle{puzzle.clues} ||
        puzzle.shape() != Shape::for_side(puzzle.clues.side())) {
      throw Failure(fmt::format(
          "result {} is more than a grid's digits, which is all that .npy holds; write .csv",
          rows_));
    }
  }
  if (row_size_ == 0) {
    row_size_ = puzzle.clues.size();
    bytes_.append((rows_ - 1) * row_size_, '\0');
  }
  if (puzzle.clues.size() != row_size_)
    throw Failure("the grids of a .npy file must be of one size");
  bytes_.append(puzzle.clues.begin(), puzzle.clues.end());
}

std::string Encoder::header() const {
  if (!is_array_) return {};
  return io::npy_header(rows_, row_size_ > 0 ? row_size_ : kClassicShape.cell_count());
}

}  // namespace nonagrid::cli
