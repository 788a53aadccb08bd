#include "logic/grading/grading.hpp"
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

using T = Technique;
using enum LockedSet::Family;

// A search with its arguments fixed.
template <auto kFind, auto... kArguments>
void with(MoveSearch& search) {
  kFind(search, kArguments...);
}

constexpr Rung only(Technique technique, void (*find)(MoveSearch&), Needs needs = Needs::nothing) {
  return {technique, technique, find, needs};
}

// Each deeper kind of nested chain counts this much more.
constexpr int kDeeper = 5;

template <Toolkit kToolkit, Technique kName, int kSurcharge = 0>
constexpr Rung kDynamic = {kName, kName, with<find_dynamic_chains, kToolkit, kName, kSurcharge>,
                           Needs::nothing, kSurcharge};

constexpr std::array kLadder = {
    Rung{T::full_house, T::hidden_single, find_hidden_single},
    Rung{T::direct_pointing, T::direct_claiming, with<find_direct_set, intersection, 1>},
    only(T::direct_hidden_pair, with<find_direct_set, hidden, 2>),
    only(T::naked_single, find_naked_single),
    only(T::direct_hidden_triple, with<find_direct_set, hidden, 3>),
    Rung{T::pointing, T::claiming, with<find_locked_set, intersection, 1>},
    only(T::naked_pair, with<find_locked_set, naked, 2>),
    only(T::x_wing, with<find_locked_set, fish, 2>),
    only(T::hidden_pair, with<find_locked_set, hidden, 2>),
    only(T::naked_triple, with<find_locked_set, naked, 3>),
    only(T::swordfish, with<find_locked_set, fish, 3>),
    only(T::hidden_triple, with<find_locked_set, hidden, 3>),
    only(T::xy_wing, with<find_wing, 2>),
    only(T::xyz_wing, with<find_wing, 3>),
    only(T::skyscraper, find_skyscraper, Needs::lines),
    only(T::two_string_kite, find_two_string_kite, Needs::lines_and_boxes),
    only(T::empty_rectangle, find_empty_rectangle, Needs::lines_and_boxes),
    only(T::remote_pairs, find_remote_pairs),
    only(T::w_wing, find_w_wing),
    Rung{T::unique_rectangle, T::unique_loop, find_unique_loop, Needs::only_houses},
    Rung{T::finned_x_wing, T::sashimi_x_wing, with<find_finned_fish, 2>, Needs::lines_and_boxes},
    only(T::simple_colouring, find_simple_colouring),
    only(T::naked_quad, with<find_locked_set, naked, 4>),
    only(T::jellyfish, with<find_locked_set, fish, 4>),
    only(T::hidden_quad, with<find_locked_set, hidden, 4>),
    only(T::bug, find_bug, Needs::only_houses),
    Rung{T::finned_swordfish, T::sashimi_swordfish, with<find_finned_fish, 3>,
         Needs::lines_and_boxes},
    Rung{T::finned_jellyfish, T::sashimi_jellyfish, with<find_finned_fish, 4>,
         Needs::lines_and_boxes},
    only(T::xy_chain, find_xy_chain),
    only(T::als_xz, find_als_xz),
    only(T::aligned_pair_exclusion, with<find_aligned_exclusion, 2>),
    Rung{T::x_cycle, T::alternating_chain, find_alternating_chain},
    only(T::aligned_triple_exclusion, with<find_aligned_exclusion, 3>),
    kDynamic<Toolkit::one_digit, T::nishio>,
    Rung{T::cell_forcing_chains, T::region_forcing_chains, find_forcing_chains},
    kDynamic<Toolkit::singles, T::dynamic_forcing_chains>,
    kDynamic<Toolkit::patterns, T::dynamic_forcing_chains_plus>,
    kDynamic<Toolkit::chains, T::nested_forcing_chains>,
    kDynamic<Toolkit::forcing_chains, T::nested_forcing_chains, kDeeper>,
    kDynamic<Toolkit::dynamic_chains, T::nested_forcing_chains, 2 * kDeeper>,
    kDynamic<Toolkit::nested_chains, T::nested_forcing_chains, 3 * kDeeper>,
};

}  // namespace

std::span<const Rung> ladder() { return kLadder; }

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
