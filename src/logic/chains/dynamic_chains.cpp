#include "logic/chains/dynamic_chains.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

Branch& DynamicChains::branch_on(int candidate) {
  if (toolkit_ == Toolkit::one_digit) return branch_alone(on(candidate));
  Branch*& branch = branch_of_[candidate];
  if (branch == nullptr) {
    // Not make_unique, which would clear kilobytes that are mostly never used.
    if (branches_used_ == branches_.size()) branches_.emplace_back(new Branch);
    branch = branches_[branches_used_++].get();
    follower_.follow(board_, on(candidate), toolkit_, *branch);
  }
  return *branch;
}

// The branch is not kept: it lasts until the next call.
Branch& DynamicChains::branch_alone(int assumption) {
  follower_.follow(board_, assumption, toolkit_, scratch_);
  return scratch_;
}

void DynamicChains::load(const PencilBoard& board) {
  board_ = board;
  branches_used_ = 0;
  std::fill_n(branch_of_.begin(), candidate_at(board.topology().cell_count(), 0), nullptr);
}

void DynamicChains::search(const PencilBoard& board, Toolkit toolkit, Shortlist& shortlist) {
  toolkit_ = toolkit;
  load(board);
  const CellSet undecided = board.cells_of_size(2);
  for (const int cell : undecided) {
    for (const int candidate : board.candidates_in(cell_unit(cell))) {
      if (!meter_.spend()) return;
      offer_from_candidate(candidate, shortlist);
    }
  }
  if (toolkit == Toolkit::one_digit) return;
  for (const int cell : undecided) {
    for (const int first : board.candidates_in(cell_unit(cell))) offer_from_units(first, shortlist);
  }
}

// Offers what follows from the units in which this candidate comes first, so that each is taken
// once.
void DynamicChains::offer_from_units(int first, Shortlist& shortlist) {
  int order = kMaxSeats * first;
  for (const auto [unit, slot_bit] : board_.topology().seats(first)) {
    order++;
    if (size_of(board_[unit]) < 2 || (board_[unit] & (slot_bit - 1)) != 0) continue;
    std::array<Branch*, kMaxDigits> cases;
    std::size_t count = 0;
    for (const int candidate : board_.candidates_in(unit)) cases[count++] = &branch_on(candidate);
    const Proof proof = is_cell_unit(unit) ? Proof::cell : Proof::region;
    offer_common({cases.data(), count}, {0, proof, unit, 0, order}, shortlist);
  }
}

void DynamicChains::offer_from_candidate(int candidate, Shortlist& shortlist) {
  Branch& if_on = branch_on(candidate);
  offer_contradiction(if_on, shortlist);

  // To assume that it is off finds little that is not found by assuming that each rival is on. It
  // can make an argument a fact or two shorter, which changes the rating only of simple chains.
  if (nesting_ == Nesting::nested || toolkit_ > Toolkit::patterns) return;
  const auto gives_partner = [&](Seat seat) { return size_of(board_[seat.unit]) == 2; };
  const auto& seats = board_.topology().seats(candidate);
  if (toolkit_ < Toolkit::patterns && std::ranges::none_of(seats, gives_partner)) return;

  Branch& if_off = branch_alone(off(candidate));
  offer_contradiction(if_off, shortlist);
  if (toolkit_ != Toolkit::one_digit && size_of(board_.digits_in(cell_of(candidate))) > 2) {
    const std::array cases = {&if_on, &if_off};
    offer_common(cases, {0, Proof::either_way, candidate, 0, candidate}, shortlist);
  }
}

void DynamicChains::offer_contradiction(const Branch& branch, Shortlist& shortlist) const {
  if (!branch.contradicted()) return;
  const int proved = opposite(branch[0].fact);
  shortlist.offer({proved, Proof::contradiction, 0, branch.complexity_of_contradiction(), proved});
}

// Offers the facts that are in every case. `model` gives their proof, their origin, and the order
// among origins.
void DynamicChains::offer_common(std::span<Branch* const> cases, Conclusion model,
                                 Shortlist& shortlist) const {
  BitSet<kMaxFacts> common = cases[0]->facts();
  for (const Branch* branch : cases.subspan(1)) common &= branch->facts();
  for (const int fact : common) {
    const int limit = shortlist.limit(fact);
    int complexity = 0;
    for (Branch* branch : cases) {
      complexity += branch->complexity(branch->position(fact));
      if (complexity > limit) break;
    }
    if (complexity > limit) continue;
    const auto group = (2 * model.order + !is_on(fact)) * Branch::kCapacity;
    shortlist.offer(
        {fact, model.proof, model.origin, complexity, group + cases[0]->position(fact)});
  }
}

void DynamicChains::argue(const Conclusion& conclusion, bool with_asides, Argument& argument) {
  argument.conclusion = conclusion;
  argument.inferences.clear();
  argument.asides.clear();
  const auto append_case = [&](const Branch& branch) {
    append(branch, branch.support(branch.position(conclusion.fact)), with_asides, argument);
  };
  if (conclusion.proof == Proof::contradiction) {
    const int candidate = subject(conclusion.fact);
    const Branch& branch =
        is_on(conclusion.fact) ? branch_alone(off(candidate)) : branch_on(candidate);
    append(branch, branch.support_of_contradiction(), with_asides, argument);
  } else if (conclusion.proof == Proof::either_way) {
    append_case(branch_on(conclusion.origin));
    append_case(branch_alone(off(conclusion.origin)));
  } else {
    for (const int each : board_.candidates_in(conclusion.origin)) append_case(branch_on(each));
  }
}

void DynamicChains::append(const Branch& branch, const Branch::Positions& positions,
                           bool with_asides, Argument& argument) {
  int last_lemma = kNone;
  for (const int position : positions) {
    Inference inference = branch[position];
    if (with_asides && inference.basis == Basis::lemma) {
      if (inference.source != last_lemma) {
        argument.asides.push_back(follower_.restate(branch, branch.lemmas[inference.source]));
      }
      last_lemma = inference.source;
      inference.source = argument.asides.size() - 1;
    }
    argument.inferences.push_back(inference);
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
