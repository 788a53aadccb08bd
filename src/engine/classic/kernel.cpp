// The kernel for one instruction set: the build compiles this file once for each.
#include <memory>

#include "engine/classic/lanes/lane_search.hpp"
#include "engine/classic/single/depth_first.hpp"

namespace nonagrid::classic::NONAGRID_ISA {
namespace {

void start(const Cells& clues, SearchState& search, std::uint64_t backtracks) {
  search_depth_first(pack(clues), 0, search, backtracks);
}

void resume(SearchState& search, std::uint64_t backtracks) {
  while (backtracks > 0 && !search.is_finished()) {
    const Branch branch = search.pop();
    backtracks = search_depth_first(pack(branch.grid), branch.doublings, search, backtracks);
  }
}

// On the heap, since a thread's stack may be small.
template <class Job>
void run(const Job& job, std::uint64_t limit, std::uint64_t guesses) {
  std::make_unique<LaneSearch<Job>>(job, limit, guesses)->run();
}

// The job of `LaneSearch` when all lanes share the pending branches of one search.
struct OneTree {
  static constexpr bool kHasOneGoal = true;

  SearchState& search;
  std::uint64_t guesses;

  bool next(StoredGrid& root, std::uint16_t& doublings, Goal& goal) const {
    if (search.is_finished() || search.tally.guesses >= guesses) return false;
    const Branch branch = search.pop();
    fill(root, branch.grid);
    doublings = branch.doublings;
    goal = {&search.tally, &search.solution};
    return true;
  }

  void set_aside(const StoredGrid& grid, std::uint16_t doublings) const {
    search.push({masks_of(grid), doublings});
  }
};

void resume_in_lanes(SearchState& search, std::uint64_t guesses) {
  const OneTree job{search, search.tally.guesses + guesses};
  run(job, search.limit, job.guesses);
}

// The job of `LaneSearch` when each lane takes a puzzle of its own.
template <class Start>
struct ManyGrids {
  static constexpr bool kHasOneGoal = false;

  std::span<const Start> grids;
  Tally* tallies;
  Cells* solutions;
  std::size_t taken = 0;

  bool next(StoredGrid& root, std::uint16_t& doublings, Goal& goal) {
    if (taken == grids.size()) return false;
    fill(root, grids[taken]);
    doublings = 0;
    goal = {&(tallies[taken] = {}), solutions == nullptr ? nullptr : solutions + taken};
    taken++;
    return true;
  }

  static void set_aside(const StoredGrid& /*grid*/, std::uint16_t /*doublings*/) {}
};

template <class Start>
void search_many(std::span<const Start> grids, std::uint64_t limit, Tally* tallies,
                 Cells* solutions) {
  run(ManyGrids<Start>{grids, tallies, solutions}, limit, kMostGuessesInLane);
}

Propagation propagate_fully(CandidateMasks& masks) {
  PackedGrid grid = pack(masks);
  Triads<Boxes> rows, columns;
  Propagation propagation;
  while ((propagation.standing = propagate(grid, rows, columns)) == Standing::stuck) {
    const Triads<Boxes> counted_rows = count_to_three(rows);
    const Triads<Boxes> counted_columns = count_to_three(columns);
    if (!any(checksum(rows, columns) ^ checksum(counted_rows, counted_columns))) break;
    narrow(grid, counted_rows, counted_columns);
  }
  masks = masks_of(grid);
  propagation.choice = cell_of_code(best_open_cell(grid).code);
  const Boxes unplaceable = unplaceable_digits(rows, columns);
  NONAGRID_EACH(box, 9) propagation.unplaceable[box] = lane_of(unplaceable, box);
  return propagation;
}

}  // namespace

extern constinit const Kernel kKernel = {
    start,           resume, resume_in_lanes, search_many<Cells>, search_many<CandidateMasks>,
    propagate_fully,
};

}  // namespace nonagrid::classic::NONAGRID_ISA
