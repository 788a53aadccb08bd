#include <bit>

#include "classic/board.hpp"

namespace nonagrid::classic::NONAGRID_ISA {
namespace {

std::uint64_t search(const CandidateMasks& start, std::uint64_t limit, bool in_order,
                     Deadline& deadline, const std::function<void(const Cells&)>& visit) {
  std::array<CandidateMasks, 82> stack;
  stack[0] = start;
  std::uint64_t found = 0;
  for (int size = 1; size > 0 && found < limit && !deadline.poll();) {
    Board board = board_of(stack[--size]);
    const Standing standing = propagate(board);
    if (standing == Standing::solved) {
      Cells cells;
      write_digits(board, cells);
      found++;
      if (visit) visit(cells);
    } else if (standing == Standing::stuck) {
      CandidateMasks& other = stack[size++];
      write_masks(board, other.data());
      int best = 0, fewest = 10;
      for (int cell = 0; cell < 81 && fewest > (in_order ? 9 : 2); cell++) {
        const int count = std::popcount(other[cell]);
        if (count > 1 && count < fewest) best = cell, fewest = count;
      }
      CandidateMasks& first = stack[size++] = other;
      other[best] &= other[best] - 1;
      first[best] ^= other[best];
    }
  }
  return found;
}

}  // namespace
}  // namespace nonagrid::classic::NONAGRID_ISA

const nonagrid::classic::Kernel& nonagrid::classic::kernel() {
  static constexpr Kernel kKernel{"portable", portable::search};
  return kKernel;
}
