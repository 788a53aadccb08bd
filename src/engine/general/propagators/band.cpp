// Pointing and claiming. A band's lines and boxes cut each other into segments. A digit that a line
// has in just one segment leaves the rest of that box, and the other way round.
#include "engine/general/board.hpp"

namespace nonagrid::general {
namespace {

class BandPropagator : public Propagator {
 public:
  // The cells come line by line.
  BandPropagator(std::vector<Cell> cells, int lines, int segment_size)
      : Propagator(std::move(cells), Cost::medium),
        lines_(lines),
        segment_size_(segment_size),
        segments_(lines * lines),
        spread_in_line_(lines),
        spread_in_box_(lines) {}

  bool propagate(Board& board) override {
    const int boxes = lines_;
    const Cell* cell = cells_.data();
    Mask* const segments = segments_.data();
    for (int segment = 0; segment < lines_ * boxes; segment++) {
      Mask digits = 0;
      for (int i = 0; i < segment_size_; i++) digits |= board[*cell++];
      segments[segment] = digits;
    }
    for (int i = 0; i < lines_; i++) {
      spread_in_line_[i] = in_several(segments + i * boxes, 1);
      spread_in_box_[i] = in_several(segments + i, boxes);
    }
    // Where only one of its line and its box confines a digit to a segment, the other must too.
    for (int line = 0; line < lines_; line++) {
      for (int box = 0; box < boxes; box++) {
        const Mask locked =
            segments[line * boxes + box] & (spread_in_line_[line] ^ spread_in_box_[box]);
        if (locked != 0 && !confine(board, locked, line, box)) return false;
      }
    }
    return true;
  }

  void encode(Formula& /*formula*/) const override {}

 private:
  Mask in_several(const Mask* segment, int step) const {
    Mask once = 0;
    Mask twice = 0;
    for (int i = 0; i < lines_; i++, segment += step) {
      twice |= once & *segment;
      once |= *segment;
    }
    return twice;
  }

  bool confine(Board& board, Mask digits, int line, int box) const {
    const auto clear = [&](int segment) {
      if ((segments_[segment] & digits) == 0) return true;
      for (int i = 0; i < segment_size_; i++) {
        if (!board.keep(cells_[segment * segment_size_ + i], ~digits)) return false;
      }
      return true;
    };
    for (int other = 0; other < lines_; other++) {
      if (other != box && !clear(line * lines_ + other)) return false;
      if (other != line && !clear(other * lines_ + box)) return false;
    }
    return true;
  }

  int lines_;  // and as many boxes
  int segment_size_;
  std::vector<Mask> segments_;
  std::vector<Mask> spread_in_line_;
  std::vector<Mask> spread_in_box_;
};

}  // namespace

PropagatorPtr make_band(Shape shape, bool of_rows, int number) {
  const int lines = of_rows ? shape.box_rows : shape.box_columns;
  std::vector<Cell> cells;
  cells.reserve(lines * shape.side());
  for (int line = number * lines; line < (number + 1) * lines; line++) {
    for (int i = 0; i < shape.side(); i++) {
      cells.push_back(of_rows ? shape.cell_at(line, i) : shape.cell_at(i, line));
    }
  }
  return std::make_unique<BandPropagator>(std::move(cells), lines, shape.side() / lines);
}

}  // namespace nonagrid::general
