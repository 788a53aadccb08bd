#include "engine/general/sliced/sweep.hpp"

#include <utility>

#include "engine/simd/instruction_set.hpp"
#include "engine/simd/vector.hpp"

namespace nonagrid::general {
namespace {

constexpr std::array<int, 81> kFirstBits = [] {
  std::array<int, 81> bits{};
  for (int cell = 0; cell < 81; cell++) bits[cell] = first_bit_of(cell);
  return bits;
}();

// As many branches as `Word` has bits. It is all inlined, to take its caller's instruction set.
template <class Word>
class Slices {
 public:
  [[gnu::always_inline]] void sweep(const SweepPlan& plan, Branch* branches) {
    constexpr int kCount = 8 * sizeof(Word);
    for (int i = 0; i < kCount; i++) {
      for (int word = 0; word < kBranchWords; word++) {
        bits_[64 * word + i % 64][i / 64] = branches[i][word];
      }
    }
    transpose();
    for (int round = 0; round < kRounds; round++) {
      for (const std::vector<int>& group : plan.groups) apply_group(group);
      for (const SweepPlan::Cage& cage : plan.cages) apply_cage(cage);
      for (const SweepPlan::Sum& sum : plan.sums) apply_sum(sum);
      apply_houses();
    }
    transpose();
    for (int i = 0; i < kCount; i++) {
      for (int word = 0; word < kBranchWords; word++) {
        branches[i][word] = bits_[64 * word + i % 64][i / 64];
      }
    }
  }

 private:
  static constexpr int kRounds = 2;

  // Of the three cells that a line shares with a box: whether they must hold a digit, or cannot.
  struct Triad {
    Word must;
    Word cannot;
  };

  // Swaps the quarters off the diagonal of each 64x64 block, then theirs, and so on.
  [[gnu::always_inline]] void transpose() {
    for (Word* block = bits_; block != std::end(bits_); block += 64) {
      for (int i = 0; i < 8; i++) swap_quarters<8>(block + i);
      for (int i = 0; i < 8; i++) swap_quarters<1>(block + 8 * i);
    }
  }

  // Three rounds of that, on eight rows.
  template <int kStride>
  [[gnu::always_inline]] static void swap_quarters(Word* rows) {
    Word held[8];
    for (int i = 0; i < 8; i++) held[i] = rows[i * kStride];
#pragma GCC unroll 3
    for (int gap = 4; gap > 0; gap /= 2) {
      const int shift = gap * kStride;
      const Mask low = ~Mask{0} / ((Mask{1} << shift) + 1);
#pragma GCC unroll 8
      for (int i = 0; i < 8; i++) {
        if ((i & gap) != 0) continue;
        const Word moved = (held[i] >> shift ^ held[i + gap]) & low;
        held[i] ^= moved << shift;
        held[i + gap] ^= moved;
      }
    }
    for (int i = 0; i < 8; i++) rows[i * kStride] = held[i];
  }

  // Singles, pointing and claiming, by the triads of Tom Dillon's tdoku.
  [[gnu::always_inline]] void apply_houses() {
    for (const int cell : kFirstBits) note_if_open(cell);
    for (int digit = 0; digit < 9; digit++) {
      for (int band = 0; band < 3; band++) {
        study_band(digit, 27 * band, 9, 1, row_triads_[digit] + 9 * band);
        study_band(digit, 3 * band, 1, 9, column_triads_[digit] + 9 * band);
      }
    }
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        narrow_cell(bits_ + kFirstBits[9 * row + column], 3 * row + column / 3,
                    3 * column + row / 3);
      }
    }
  }

  [[gnu::always_inline]] void narrow_cell(Word* cell, int in_row, int in_column) {
    Word hidden[9];
    Word any_hidden{};
    for (int digit = 0; digit < 9; digit++) {
      hidden[digit] = row_triads_[digit][in_row].must & column_triads_[digit][in_column].must;
      any_hidden |= hidden[digit];
    }
    Word any{};
    for (int digit = 0; digit < 9; digit++) {
      const Word cannot =
          row_triads_[digit][in_row].cannot | column_triads_[digit][in_column].cannot;
      any |= cell[digit] &= ~cannot & (hidden[digit] | ~any_hidden);
    }
    bits_[kDeadBit] |= ~any;
  }

  [[gnu::always_inline]] void note_if_open(int cell) {
    Word once{};
    Word twice{};
    for (int digit = 0; digit < 9; digit++) {
      twice |= once & bits_[cell + digit];
      once |= bits_[cell + digit];
    }
    open_[cell / 9] = twice;
  }

  // The band's triads are numbered 3 * line + box.
  [[gnu::always_inline]] void study_band(int digit, int corner, int line_step, int cell_step,
                                         Triad* triads) {
    const auto along = [](int triad, int by) { return triad / 3 * 3 + (triad + by) % 3; };
    const auto across = [](int triad, int by) { return (triad + 3 * by) % 9; };
    Word may[9] = {};
    Word must[9] = {};
#pragma GCC unroll 27
    for (int i = 0; i < 27; i++) {
      const int cell = kFirstBits[corner + i / 9 * line_step + i % 9 * cell_step];
      may[i / 3] |= bits_[cell + digit];
      must[i / 3] |= bits_[cell + digit] & ~open_[cell / 9];
    }
    Word dead{};
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
      must[i] |= ~((may[along(i, 1)] | may[along(i, 2)]) & (may[across(i, 1)] | may[across(i, 2)]));
      dead |= must[i] & ~may[i];
    }
    bits_[kDeadBit] |= dead;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
      triads[i].must = must[i];
      triads[i].cannot =
          must[along(i, 1)] | must[along(i, 2)] | must[across(i, 1)] | must[across(i, 2)];
    }
  }

  [[gnu::always_inline]] void apply_group(const std::vector<int>& cells) {
    Word placed[9] = {};
    Word dead{};
    for (const int cell : cells) {
      note_if_open(cell);
      const Word open = open_[cell / 9];
      for (int digit = 0; digit < 9; digit++) {
        const Word here = bits_[cell + digit] & ~open;
        dead |= placed[digit] & here;
        placed[digit] |= here;
      }
    }
    bits_[kDeadBit] |= dead;
    for (const int cell : cells) {
      const Word open = open_[cell / 9];
      for (int digit = 0; digit < 9; digit++) bits_[cell + digit] &= ~(placed[digit] & open);
    }
  }

  [[gnu::always_inline]] void apply_cage(const SweepPlan::Cage& cage) {
    switch (cage.cells.size()) {
      case 2: return apply_cage(cage, std::integral_constant<int, 2>{});
      case 3: return apply_cage(cage, std::integral_constant<int, 3>{});
      case 4: return apply_cage(cage, std::integral_constant<int, 4>{});
      case 5: return apply_cage(cage, std::integral_constant<int, 5>{});
      default: return apply_cage(cage, static_cast<int>(cage.cells.size()));
    }
  }

  // A set fits if each cell has one of its digits, and each digit a cell.
  template <class Size>
  [[gnu::always_inline]] void apply_cage(const SweepPlan::Cage& cage, Size size) {
    Word* cells[9];
    for (int i = 0; i < size; i++) cells[i] = bits_ + cage.cells[i];
    Word present[9];
    // Whether some set that fits has the digit, and whether some lacks it.
    Word used[9] = {};
    Word spared[9] = {};
    for (int digit = 0; digit < 9; digit++) {
      present[digit] = Word{};
      for (int i = 0; i < size; i++) present[digit] |= cells[i][digit];
    }
    for (const std::array<std::uint8_t, 9> set : cage.sets) {
      Word fits = ~Word{};
      for (int i = 0; i < size; i++) {
        Word meets{};
        for (int j = 0; j < size; j++) meets |= cells[i][set[j]];
        fits &= meets & present[set[i]];
      }
      for (int j = 0; j < size; j++) used[set[j]] |= fits;
      for (int j = size; j < 9; j++) spared[set[j]] |= fits;
    }
    for (int i = 0; i < size; i++) {
      for (int digit = 0; digit < 9; digit++) cells[i][digit] &= used[digit];
    }
    for (const auto& [elsewhere, targets] : cage.pointers) {
      Word stays[9];
      for (int digit = 0; digit < 9; digit++) stays[digit] = spared[digit];
      for (const int cell : elsewhere) {
        for (int digit = 0; digit < 9; digit++) stays[digit] |= bits_[cell + digit];
      }
      for (const int cell : targets) {
        for (int digit = 0; digit < 9; digit++) bits_[cell + digit] &= stays[digit];
      }
    }
  }

  // Finds the totals that the cells up to each can make, and then, going back, those that lead on
  // to the sum's own. A digit stays if it joins one of the first to one of the second.
  [[gnu::always_inline]] void apply_sum(const SweepPlan::Sum& sum) {
    const int last = static_cast<int>(sum.size()) - 1;
    const auto digit_of = [&](int i, int value) -> Word& {
      return bits_[sum[i].first_bit + value * sum[i].step];
    };
    // Eight zeros lie on each side of a row of totals.
    const auto padded = [&](Word* row, int i) {
      for (int j = 1; j <= 8; j++) row[8 + sum[i].least - j] = row[8 + sum[i].most + j] = Word{};
      return row + 8;
    };
    Word* made = padded(made_[0], 0);
    for (int total = sum[0].least; total <= sum[0].most; total++) made[total] = digit_of(0, total);
    for (int i = 1; i < last; i++) {
      Word digits[9];
      for (int value = 0; value < 9; value++) digits[value] = digit_of(i, value);
      const Word* const before = std::exchange(made, padded(made_[i], i));
      for (int total = sum[i].least, most = sum[i].most; total <= most; total++) {
        Word any{};
        for (int value = 0; value < 9; value++) any |= before[total - value] & digits[value];
        made[total] = any;
      }
    }
    // From here on, each row keeps only the totals that lead on.
    for (int value = 0; value < 9; value++) {
      Word& total = made[sum[last].least - value];
      total = digit_of(last, value) &= total;
    }
    for (int i = last - 1; i > 0; i--) {
      Word* const before = made_[i - 1] + 8;
      Word kept[9] = {};
      for (int total = sum[i - 1].least, most = sum[i - 1].most; total <= most; total++) {
        Word any{};
        const Word from = before[total];
        for (int value = 0; value < 9; value++) {
          kept[value] |= from & made[total + value];
          any |= made[total + value] & digit_of(i, value);
        }
        before[total] = from & any;
      }
      for (int value = 0; value < 9; value++) digit_of(i, value) &= kept[value];
      made = before;
    }
    for (int value = 0; value < 9; value++) digit_of(0, value) &= made[value];
  }

  Word bits_[64 * kBranchWords];
  // By first bit / 9: whether the cell has several candidates.
  Word open_[64 * kBranchWords / 9 + 1];
  Triad row_triads_[9][27];
  Triad column_triads_[9][27];
  Word made_[SweepPlan::kMostAddends][8 * SweepPlan::kMostAddends + 17];
};

using NarrowWord = simd::VectorOf<Mask, 16>;

#if defined(__x86_64__)
using WideWord = simd::VectorOf<Mask, 32>;

[[gnu::target("avx2")]] void sweep_with_avx2(const SweepPlan& plan, Branch* branches) {
  Slices<WideWord> slices;
  slices.sweep(plan, branches);
}
#endif

}  // namespace

void sweep_portably(const SweepPlan& plan, Branches& branches) {
  Slices<NarrowWord> slices;
  for (std::size_t first = 0; first < branches.size(); first += 8 * sizeof(NarrowWord)) {
    slices.sweep(plan, &branches[first]);
  }
}

void sweep(const SweepPlan& plan, Branches& branches) {
#if defined(__x86_64__)
  if (simd::chosen_instruction_set() >= simd::InstructionSet::avx2) {
    return sweep_with_avx2(plan, branches.data());
  }
#endif
  sweep_portably(plan, branches);
}

}  // namespace nonagrid::general
