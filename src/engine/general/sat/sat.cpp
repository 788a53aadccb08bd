// Clause learning as an adviser. Our own learner starts at once and is quick at each conflict;
// CaDiCaL takes over the long searches, where its simplification pays.
#include "engine/general/sat/sat.hpp"

#include <algorithm>

namespace nonagrid::general {
namespace {

class SatAdviser : public Adviser {
 public:
  SatAdviser(const Network& network, std::span<const Mask> root)
      : formula_(network, root),
        solver_(make_learner(formula_)),
        cost_of_conflict_(network.has_sums ? 2 * kCostOfConflict : kCostOfConflict) {}

  Answer ask(const Question& question, Deadline& deadline, std::vector<Mask>& solution) override {
    if (!is_cadical_ && spent_in_vain_ > kMostLearnerConflicts &&
        formula_.variable_count() < kMostCadicalVariables) {
      solver_ = make_cadical(formula_);
      is_cadical_ = true;
    }
    const auto conflicts =
        static_cast<int>(std::min<std::uint64_t>(question.effort / cost_of_conflict_, 1 << 30));
    const Answer answer = solver_->solve(assumptions_for(question), conflicts, deadline);
    if (answer == Answer::unknown) spent_in_vain_ += conflicts;
    for (Cell cell = 0; answer == Answer::yes && cell < std::ssize(solution); cell++) {
      for (const int digit : digits_in(formula_.candidates(cell))) {
        const Literal holds = formula_.holds(cell, digit);
        if (holds == kTrue || solver_->is_true(holds)) solution[cell] = mask_of(digit);
      }
    }
    return answer;
  }

 private:
  // In the search's dead ends. The clauses of sums are long, and take twice the time.
  static constexpr int kCostOfConflict = 4;
  static constexpr std::uint64_t kMostLearnerConflicts = 200'000;
  // CaDiCaL needs clauses for a group's pairs, which takes too much memory beyond this.
  static constexpr std::uint32_t kMostCadicalVariables = 100'000;

  std::vector<Literal> assumptions_for(const Question& question) const {
    std::vector<Literal> assumptions;
    for (const auto [cell, kept] : question.narrowings) {
      const Mask digits = formula_.candidates(cell) & kept;
      if (digits == formula_.candidates(cell)) continue;
      if (!has_several(digits)) {
        assumptions.push_back(formula_.holds(cell, least_digit(digits)));
        continue;
      }
      for (const int digit : digits_in(formula_.candidates(cell) & ~kept)) {
        assumptions.push_back(negation(formula_.holds(cell, digit)));
      }
    }
    return assumptions;
  }

  Formula formula_;
  std::unique_ptr<SatSolver> solver_;
  int cost_of_conflict_;
  std::uint64_t spent_in_vain_ = 0;
  bool is_cadical_ = false;
};

}  // namespace

std::unique_ptr<Adviser> make_sat_adviser(const Network& network, std::span<const Mask> root) {
  return std::make_unique<SatAdviser>(network, root);
}

}  // namespace nonagrid::general
