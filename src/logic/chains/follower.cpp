#include "logic/chains/dynamic_chains.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

void Follower::follow(const PencilBoard& board, int assumption, Toolkit toolkit, Branch& branch) {
  toolkit_ = toolkit;
  branch_ = &branch;
  board_ = board;
  branch.start(board, assumption);
  if (is_on(assumption)) turn_on(0);
  int next = 0;
  while (follow_singles(next) && toolkit >= Toolkit::patterns && add_lemmas()) continue;
}

// Turns off the rivals of a candidate that is on. Returns false at a contradiction.
bool Follower::turn_on(int position) {
  Branch& branch = *branch_;
  const int candidate = subject(branch[position].fact);
  const bool with_own_cell = toolkit_ != Toolkit::one_digit;
  for (const int rival : rivals_of(board_.topology(), candidate, board_.open(), with_own_cell)) {
    if (!branch.add(infer(off(rival), Basis::excluded, candidate))) return false;
  }
  return true;
}

// Removes the candidates that are off, from position `next`, and turns on any that they leave alone
// in a unit. The order is Sudoku Explainer's, as it decides which reason a fact gets. Returns false
// at a contradiction.
bool Follower::follow_singles(int& next) {
  Branch& branch = *branch_;
  const Topology& topology = board_.topology();
  // The first seat is the cell, where a single would be a naked one.
  const unsigned usable = toolkit_ == Toolkit::one_digit ? ~1U : ~0U;
  for (; next < branch.size(); next++) {
    if (is_on(branch[next].fact)) continue;
    const int candidate = subject(branch[next].fact);
    const auto& seats = topology.seats(candidate);
    board_.remove(candidate);
    const auto is_single = [&](int i) { return size_of(board_[seats[i].unit]) == 1; };
    const unsigned singles = those_below(seats.size(), is_single) & usable;
    if (singles == 0) continue;

    const int first_on = branch.size();
    for (const int i : Each(singles)) {
      const int unit = seats[i].unit;
      if (!branch.add(infer(on(board_.first_candidate(unit)), Basis::last, unit))) return false;
    }
    for (int position = first_on, end = branch.size(); position < end; position++) {
      if (!turn_on(position)) return false;
    }
  }
  return true;
}

// Adds all that the first tool to find anything finds, and returns whether one did.
bool Follower::add_lemmas() {
  // A search for static chains takes about as long as following this many assumptions.
  constexpr int kCostOfChains = 16;
  known_ = branch_->size();
  const auto found = [&] { return branch_->size() > known_; };
  add_pattern_lemmas();
  if (found() || toolkit_ == Toolkit::patterns || !meter_.spend(kCostOfChains)) return found();
  if (toolkit_ == Toolkit::forcing_chains) add_chain_lemmas(Toolkit::chains);
  if (!found()) add_chain_lemmas(toolkit_);
  return found();
}

void Follower::add_pattern_lemmas() {
  using enum LockedSet::Family;
  const auto add = [this](const LockedSet& set) {
    add_lemma({Toolkit::patterns, set, {}, known_});
    return false;
  };
  for (const LockedSet::Family family : {intersection, hidden, naked, fish}) {
    any_locked_set(board_, family, family == intersection ? 1 : 2, true, add);
    if (branch_->size() > known_) return;
  }
}

void Follower::add_chain_lemmas(Toolkit tool) {
  shortlist_.reset(Shortlist::kEverything);
  if (tool == Toolkit::chains) {
    graph_.build(board_);
    conclude_from_chains(graph_, shortlist_);
  } else if (tool == Toolkit::forcing_chains) {
    conclude_from_units(graph_, shortlist_);  // plain chains came first, and built the graph
  } else {
    if (!nested_) nested_ = std::make_unique<DynamicChains>(meter_, DynamicChains::Nesting::nested);
    const Toolkit inside = tool == Toolkit::dynamic_chains ? Toolkit::singles : Toolkit::chains;
    nested_->search(board_, inside, shortlist_);
  }
  for (const Conclusion& found : shortlist_.sorted()) add_lemma({tool, {}, found, known_});
}

void Follower::argue_with(Toolkit tool, const Conclusion& conclusion, bool with_asides,
                          Argument& argument) {
  if (tool >= Toolkit::dynamic_chains) return nested_->argue(conclusion, with_asides, argument);
  argue(graph_, conclusion, argument);
}

void Follower::add_premises(int unit, SmallSet slots) {
  for (const int gone : board_.topology().members(unit, branch_->board()[unit] & slots)) {
    branch_->premises.push_back(gone);
  }
}

// A lemma's premises are the candidates that have left the units it relies on.
void Follower::add_lemma(Lemma lemma) {
  Branch& branch = *branch_;
  const int size_before = branch.size();
  const auto turn_off = [&](int victim) {
    branch.add(infer(off(victim), Basis::lemma, static_cast<int>(branch.lemmas.size())));
  };
  const bool is_pattern = lemma.tool == Toolkit::patterns;
  if (is_pattern) {
    lemma.pattern.for_each_victim(board_, turn_off);
  } else {
    lemma.conclusion.for_each_victim(board_, turn_off);
  }
  if (branch.size() == size_before) return;

  lemma.first_premise = static_cast<int>(branch.premises.size());
  if (is_pattern) {
    const LockedSet& set = lemma.pattern;
    for (int i = 0; i < set.size; i++) add_premises(set.base[i], ~set.base_slots);
  } else {
    const Conclusion& conclusion = lemma.conclusion;
    if (conclusion.proof == Proof::cell || conclusion.proof == Proof::region) {
      add_premises(conclusion.origin, ~board_[conclusion.origin]);
    }
    argue_with(lemma.tool, conclusion, false, argument_);
    for (const Inference& inference : argument_.inferences) {
      if (inference.basis == Basis::last) add_premises(inference.source, ~board_[inference.source]);
    }
  }
  lemma.end_of_premises = static_cast<int>(branch.premises.size());
  branch.lemmas.push_back(lemma);
}

Aside Follower::restate(const Branch& branch, const Lemma& lemma) {
  if (lemma.tool == Toolkit::patterns) return {branch.board_after(lemma.known), lemma.pattern, {}};
  Aside aside{branch.board_after(lemma.known), {}, {}};
  if (lemma.tool < Toolkit::dynamic_chains) {
    graph_.build(aside.board);
  } else {
    nested_->load(aside.board);
  }
  argue_with(lemma.tool, lemma.conclusion, true, aside.argument);
  return aside;
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
