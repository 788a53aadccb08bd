// An adviser for 9x9 killers, at which clause learning is poor: depth-first search that takes the
// top 256 branches from its stack at a time, for one bit-sliced sweep.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/general/search/adviser.hpp"
#include "engine/general/search/chooser.hpp"
#include "engine/general/sliced/sweep.hpp"

namespace nonagrid::general {

namespace {

Mask digits_at(const Branch& branch, Cell cell) { return branch[cell / 7] >> (cell % 7 * 9) & 511; }

void keep_in(Branch& branch, Cell cell, Mask digits) {
  branch[cell / 7] &= ~((~digits & 511) << (cell % 7 * 9));
}

bool lies_within(const Branch& inner, const Branch& outer) {
  return std::equal(inner.begin(), inner.end(), outer.begin(),
                    [](Mask a, Mask b) { return (a & ~b) == 0; });
}

class SlicedSearch : public Adviser {
 public:
  SlicedSearch(const Network& network, std::span<const Mask> root, std::span<const float> weights)
      : plan_(plan_sweep(network)) {
    for (Cell cell = 0; cell < 81; cell++) root_[cell / 7] |= root[cell] << (cell % 7 * 9);
    for (Mask digits = 0; digits < 512; digits++) {
      appeal_[digits] = has_several(digits) ? 1 / static_cast<float>(count_bits(digits) - 1) : 0;
    }
    const float mean = std::accumulate(weights.begin(), weights.end(), 0.0F) / 81;
    for (Cell cell = 0; cell < 81; cell++) blame_[cell] = weights[cell] * kInheritedBlame / mean;
    for (const Equation& equation : network.equations) {
      const auto size = static_cast<float>(equation.terms.size());
      for (const Term& term : equation.terms) tightness_[term.cell] += 1 / (size * size);
    }
    for (const Combination& combination : network.combinations) {
      const auto size = static_cast<float>(combination.cells.size());
      for (const Cell cell : combination.cells) tightness_[cell] += 1 / (size * size);
    }
  }

  // A search goes on from one question to the next while it covers them, so that proving a solution
  // unique repeats none of the work of finding it.
  Answer ask(const Question& question, Deadline& deadline, std::vector<Mask>& solution) override {
    Branch asked = root_;
    for (const auto [cell, digits] : question.narrowings) keep_in(asked, cell, digits);
    if (!lies_within(asked, searched_) || solutions_.size() > kMostSolutions) {
      searched_ = asked;
      stack_.assign(1, {asked, 0});
      solutions_.clear();
    }
    for (std::uint64_t spent = 0;; spent += kEffortOfStep) {
      for (const Branch& found : solutions_) {
        if (!lies_within(found, asked)) continue;
        for (Cell cell = 0; cell < 81; cell++) solution[cell] = digits_at(found, cell);
        return Answer::yes;
      }
      if (stack_.empty()) return Answer::no;
      if (spent > question.effort || solutions_.size() > kMostSolutions || deadline.passed()) {
        return Answer::unknown;
      }
      step();
    }
  }

 private:
  // Beyond this many, the subtree is one that the plain search lists more quickly.
  static constexpr std::size_t kMostSolutions = 64;
  // In the search's dead ends.
  static constexpr int kEffortOfStep = 4;
  // A branch that lost this many candidates is swept again before it is split.
  static constexpr int kStillNarrowing = 10;
  // The search's own blame counts as this many dead ends a cell.
  static constexpr float kInheritedBlame = 30;
  // That of a cell in one equation of eight, so that a cell in none can still be chosen.
  static constexpr float kLeastTightness = 1.0F / 64;

  struct Entry {
    Branch branch;
    Cell guessed;  // last
  };

  void step() {
    const std::size_t count = std::min<std::size_t>(stack_.size(), lanes_.size());
    taken_.assign(stack_.end() - count, stack_.end());
    stack_.resize(stack_.size() - count);
    for (std::size_t i = 0; i < count; i++) lanes_[i] = taken_[i].branch;
    sweep(plan_, lanes_);
    // Blame alone would feed on itself, since it goes only to the cells that are guessed in.
    for (Cell cell = 0; cell < 81; cell++) {
      weights_[cell] = std::sqrt(blame_[cell]) * (tightness_[cell] + kLeastTightness);
    }
    for (std::size_t i = 0; i < count; i++) {
      if ((lanes_[i][0] >> kDeadBit) != 0) {
        blame_[taken_[i].guessed]++;
      } else {
        follow(lanes_[i], taken_[i]);
      }
    }
  }

  void follow(const Branch& swept, const Entry& before) {
    int removed = 0;
    for (int word = 0; word < kBranchWords; word++) {
      removed += count_bits(before.branch[word] ^ swept[word]);
    }
    if (removed >= kStillNarrowing) return stack_.push_back({swept, before.guessed});
    Mask ranked = 0;
#pragma GCC unroll 81
    for (Cell cell = 0; cell < 81; cell++) {
      ranked = std::max(ranked, rank(weights_[cell] * appeal_[digits_at(swept, cell)], cell));
    }
    const Cell best = cell_of_rank(ranked);
    if (!has_several(digits_at(swept, best))) {
      // It is a solution only once a whole sweep has found no fault.
      return removed == 0 ? solutions_.push_back(swept) : stack_.push_back({swept, before.guessed});
    }
    for (const int digit : digits_in(digits_at(swept, best))) {
      stack_.push_back({swept, best});
      keep_in(stack_.back().branch, best, mask_of(digit));
    }
  }

  SweepPlan plan_;
  Branch root_{};
  // The solutions within `searched_` are those found and those under the stack's branches.
  Branch searched_{};
  std::vector<Entry> stack_;
  std::vector<Branch> solutions_;
  std::vector<Entry> taken_;
  Branches lanes_{};
  // For each cell: the dead ends after a guess there, and how many short equations and combinations
  // it is in.
  std::array<float, 81> blame_{};
  std::array<float, 81> tightness_{};
  std::array<float, 81> weights_{};
  std::array<float, 512> appeal_{};
};

}  // namespace

std::unique_ptr<Adviser> make_sliced_search(const Network& network, std::span<const Mask> root,
                                            std::span<const float> weights) {
  return std::make_unique<SlicedSearch>(network, root, weights);
}

}  // namespace nonagrid::general
