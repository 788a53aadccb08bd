// The kernel for one instruction set: the build compiles this file once for each.
#include <memory>

#include "engine/classic/dive.hpp"
#include "engine/classic/fleet_search.hpp"

namespace nonagrid::classic::NONAGRID_ISA {
namespace {

void dive_into(const Cells& clues, Search& search, std::uint64_t backtracks) {
  dive_from(board_of(clues), 0, search, backtracks);
}

void dive_on(Search& search, std::uint64_t backtracks) {
  while (backtracks > 0 && !search.is_finished()) {
    const Branch branch = search.pop();
    backtracks = dive_from(board_of(branch.grid), branch.doublings, search, backtracks);
  }
}

// On the heap, since a thread's stack may be small.
template <class Job>
void run(const Job& job, std::uint64_t limit, std::uint64_t guesses) {
  std::make_unique<FleetSearch<Job>>(job, limit, guesses)->run();
}

struct OneTree {
  static constexpr bool kHasOneGoal = true;

  Search& search;
  std::uint64_t guesses;

  bool next(Node& root, std::uint16_t& doublings, Goal& goal) const {
    if (search.is_finished() || search.tally.guesses >= guesses) return false;
    const Branch branch = search.pop();
    fill(root, branch.grid);
    doublings = branch.doublings;
    goal = {&search.tally, &search.solution};
    return true;
  }

  void put_off(const Node& node, std::uint16_t doublings) const {
    search.push({masks_of(node), doublings});
  }
};

void fan_out(Search& search, std::uint64_t guesses) {
  const OneTree job{search, search.tally.guesses + guesses};
  run(job, search.limit, job.guesses);
}

template <class Start>
struct ManyGrids {
  static constexpr bool kHasOneGoal = false;

  std::span<const Start> grids;
  Tally* tallies;
  Cells* solutions;
  std::size_t taken = 0;

  bool next(Node& root, std::uint16_t& doublings, Goal& goal) {
    if (taken == grids.size()) return false;
    fill(root, grids[taken]);
    doublings = 0;
    goal = {&(tallies[taken] = {}), solutions == nullptr ? nullptr : solutions + taken};
    taken++;
    return true;
  }

  static void put_off(const Node& /*node*/, std::uint16_t /*doublings*/) {}
};

template <class Start>
void search_many(std::span<const Start> grids, std::uint64_t limit, Tally* tallies,
                 Cells* solutions) {
  run(ManyGrids<Start>{grids, tallies, solutions}, limit, kBulkGuesses);
}

Diagnosis diagnose(CandidateMasks& grid) {
  Board board = board_of(grid);
  Triads<Boxes> rows, columns;
  Diagnosis diagnosis;
  while ((diagnosis.standing = propagate(board, rows, columns)) == Standing::stuck) {
    const Triads<Boxes> counted_rows = count_to_three(rows);
    const Triads<Boxes> counted_columns = count_to_three(columns);
    if (!any(checksum(rows, columns) ^ checksum(counted_rows, counted_columns))) break;
    narrow(board, counted_rows, counted_columns);
  }
  grid = masks_of(board);
  diagnosis.choice = cell_named(best_open_cell(board).name);
  const Boxes homeless = homeless_digits(rows, columns);
  NONAGRID_EACH(box, 9) diagnosis.homeless[box] = lane_of(homeless, box);
  return diagnosis;
}

}  // namespace

extern constinit const Kernel kKernel = {
    dive_into, dive_on, fan_out, search_many<Cells>, search_many<CandidateMasks>, diagnose,
};

}  // namespace nonagrid::classic::NONAGRID_ISA
