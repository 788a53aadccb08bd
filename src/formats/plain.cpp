#include "formats/plain.hpp"

#include "nonagrid/read.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid {

bool read_cells(std::string_view text, Cells& cells) {
  if (text.size() != formats::kPlainLength || !formats::starts_with_plain_cells(text)) return false;
  formats::decode_plain_cells(text, cells);
  return true;
}

char* write_cells(const Cells& cells, char* out) {
#pragma GCC unroll 6
  for (const int start : formats::kVectorStarts) {
    const formats::Sixteen digits = formats::load_sixteen(cells.data() + start);
    formats::store_sixteen(digits + '0' - (formats::Sixteen(digits == 0) & ('0' - '.')),
                           out + start);
  }
  return out + cells.size();
}

}  // namespace nonagrid
