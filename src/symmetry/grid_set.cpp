// Whole grids are kept, at 36 bytes each, so a hash collision can cost time but never an answer.
// An open-addressed index over them adds 5 to 11 bytes.
#include <algorithm>
#include <vector>

#include "nonagrid/equivalence.hpp"
#include "nonagrid/error.hpp"
#include "symmetry/digit_range.hpp"

namespace nonagrid {
namespace {

// Each column read as a nine-digit decimal number.
using DecimalGrid = std::array<std::uint32_t, 9>;

DecimalGrid as_decimals(const Cells& grid) {
  symmetry::require_digits_up_to(9, std::span(grid));
  DecimalGrid numbers{};
  for (int row = 0; row < 9; row++) {
    for (int i = 0; i < 9; i++) numbers[i] = 10 * numbers[i] + grid[9 * row + i];
  }
  return numbers;
}

std::uint64_t hash_of(const DecimalGrid& grid) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(grid.data()), sizeof grid});
}

}  // namespace

class GridSet::Table {
 public:
  // Waiting for this many slots at once hides most of the time that memory takes.
  static constexpr std::size_t kLookahead = 32;

  std::size_t size() const { return size_; }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[hash & mask()]); }

  bool contains(const DecimalGrid& grid) const { return slots_[find(grid, hash_of(grid))] != 0; }

  bool insert(const DecimalGrid& grid, std::uint64_t hash) {
    std::uint32_t& slot = slots_[find(grid, hash)];
    if (slot != 0) return false;
    if (size_ == kMaxSize) throw Error("a set holds at most three billion distinct grids");
    if (size_ % kBlockSize == 0) blocks_.emplace_back().reserve(kBlockSize);
    blocks_.back().push_back(grid);
    slot = tag_of(hash) | ++size_;
    if (size_ > slots_.size() / 4 * 3) grow();  // probes lengthen quickly in a fuller table
    return true;
  }

 private:
  static constexpr std::size_t kFirstSlots = 64;
  // Blocks never move, so growing never holds two copies of the grids.
  static constexpr std::size_t kBlockSize = 4096;

  std::uint32_t mask() const { return slots_.size() - 1; }
  std::uint32_t tag_of(std::uint64_t hash) const { return hash >> 32 & ~mask(); }
  const DecimalGrid& at(std::size_t i) const { return blocks_[i / kBlockSize][i % kBlockSize]; }

  // The slot that names the grid, or the empty one that would.
  std::size_t find(const DecimalGrid& grid, std::uint64_t hash) const {
    for (std::size_t place = hash & mask();; place = (place + 1) & mask()) {
      const std::uint32_t slot = slots_[place];
      if (slot == 0 || ((slot & ~mask()) == tag_of(hash) && at((slot & mask()) - 1) == grid)) {
        return place;
      }
    }
  }

  void grow() {
    // The old index is freed before the new one is touched.
    std::vector<std::uint32_t> larger;
    const std::size_t capacity = 2 * slots_.size();
    larger.reserve(capacity);
    slots_ = std::move(larger);
    slots_.resize(capacity);
    std::array<std::uint64_t, kLookahead> hashes;
    for (std::size_t first = 0; first < size_; first += kLookahead) {
      const std::size_t count = std::min(kLookahead, size_ - first);
      for (std::size_t i = 0; i < count; i++) prefetch(hashes[i] = hash_of(at(first + i)));
      for (std::size_t i = 0; i < count; i++) {
        slots_[find(at(first + i), hashes[i])] = tag_of(hashes[i]) | (first + i + 1);
      }
    }
  }

  std::vector<std::vector<DecimalGrid>> blocks_;
  // 0 if empty; else 1 + a grid's number, with more of its hash in the bits that leaves free.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(kFirstSlots);
  std::size_t size_ = 0;
};

GridSet::GridSet() : table_(std::make_unique<Table>()) {}
GridSet::GridSet(GridSet&&) noexcept = default;
GridSet& GridSet::operator=(GridSet&&) noexcept = default;
GridSet::~GridSet() = default;

bool GridSet::insert(const Cells& grid) {
  const DecimalGrid key = as_decimals(grid);
  return table_->insert(key, hash_of(key));
}

bool GridSet::contains(const Cells& grid) const { return table_->contains(as_decimals(grid)); }

std::size_t GridSet::size() const { return table_->size(); }

void GridSet::insert_many(std::span<const Cells> grids, std::span<bool> is_new) {
  if (grids.size() != is_new.size()) throw Error("there must be one answer for each grid");
  std::array<DecimalGrid, Table::kLookahead> keys;
  std::array<std::uint64_t, Table::kLookahead> hashes;
  for (std::size_t first = 0; first < grids.size(); first += keys.size()) {
    const std::size_t count = std::min(keys.size(), grids.size() - first);
    for (std::size_t i = 0; i < count; i++) {
      keys[i] = as_decimals(grids[first + i]);
      table_->prefetch(hashes[i] = hash_of(keys[i]));
    }
    for (std::size_t i = 0; i < count; i++) is_new[first + i] = table_->insert(keys[i], hashes[i]);
  }
}

}  // namespace nonagrid
