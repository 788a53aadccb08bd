#include "io/syntax/plain.hpp"

#include "nonagrid/read.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid {

bool read_cells(std::string_view text, Cells& cells) {
  if (text.size() != io::kPlainLength || !io::starts_with_plain_cells(text)) return false;
  io::decode_plain_cells(text, cells);
  return true;
}

char* write_cells(const Cells& cells, char* out) {
#pragma GCC unroll 6
  for (const int start : io::kVectorStarts) {
    const io::Sixteen digits = io::load_sixteen(cells.data() + start);
    io::store_sixteen(digits + '0' - (io::Sixteen(digits == 0) & ('0' - '.')), out + start);
  }
  return out + cells.size();
}

}  // namespace nonagrid
