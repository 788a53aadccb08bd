// The public calls for classic puzzles, on a given instruction set.
#pragma once

#include "engine/classic/kernel.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid {

class ClassicSolver {
 public:
  explicit ClassicSolver(simd::InstructionSet set = simd::chosen_instruction_set())
      : kernel_(classic::kernel_for(set)) {}

  Solution solve(const Puzzle& puzzle, const SolveOptions& options);
  // `visit` may be empty.
  Count count(const Puzzle& puzzle, const std::function<void(const Grid&)>& visit,
              const CountOptions& options);

  void solve_many(std::span<const Cells> puzzles, std::span<Cells> solutions,
                  std::span<Status> statuses, const SolveOptions& options);
  void count_many(std::span<const Cells> puzzles, std::span<Count> counts,
                  const CountOptions& options);
  // Whether each puzzle has a solution, which is what digging asks. It runs at the speed of
  // `solve_many`, so ask about hundreds at once.
  void find_solvable(std::span<const classic::CandidateMasks> puzzles, std::span<bool> solvable);

  // All that its calls have made: a measure of work that does not depend on the clock.
  std::uint64_t guesses() const { return guesses_; }

 private:
  void run(const Puzzle& puzzle, classic::SearchState& search, const Budget& budget,
           int threads = 1);
  Solution first_of_several(const Puzzle& puzzle, const Budget& budget);

  template <class Start, class Settle, class Redo>
  std::size_t search_many(std::span<const Start> puzzles, std::uint64_t limit, const Budget& budget,
                          Cells* solutions, Settle settle, Redo redo);

  const classic::Kernel& kernel_;
  std::uint64_t guesses_ = 0;
};

}  // namespace nonagrid
