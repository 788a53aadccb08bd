#include "logic/ladder.hpp"

#include "logic/chains/chains.hpp"
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

using T = Technique;

template <auto kFind, auto kArgument>
void with(Search& search) {
  kFind(search, kArgument);
}

constexpr Rung only(Technique technique, void (*find)(Search&)) {
  return {technique, technique, find};
}

template <Reach kReach>
constexpr Rung dynamic(Technique technique) {
  return {technique, technique, with<find_dynamic_chains, kReach>, dynamic_difficulty(kReach)};
}

constexpr std::array kLadder = {
    Rung{T::full_house, T::hidden_single, find_hidden_single},
    Rung{T::direct_pointing, T::direct_claiming, find_direct_intersection},
    only(T::direct_hidden_pair, with<find_direct_hidden_set, 2>),
    only(T::naked_single, find_naked_single),
    only(T::direct_hidden_triple, with<find_direct_hidden_set, 3>),
    Rung{T::pointing, T::claiming, find_intersection},
    only(T::naked_pair, with<find_naked_set, 2>),
    only(T::x_wing, with<find_fish, 2>),
    only(T::hidden_pair, with<find_hidden_set, 2>),
    only(T::naked_triple, with<find_naked_set, 3>),
    only(T::swordfish, with<find_fish, 3>),
    only(T::hidden_triple, with<find_hidden_set, 3>),
    only(T::xy_wing, with<find_wing, 2>),
    only(T::xyz_wing, with<find_wing, 3>),
    only(T::skyscraper, find_skyscraper),
    only(T::two_string_kite, find_two_string_kite),
    only(T::empty_rectangle, find_empty_rectangle),
    only(T::remote_pairs, find_remote_pairs),
    only(T::w_wing, find_w_wing),
    Rung{T::unique_rectangle, T::unique_loop, find_unique_loop},
    Rung{T::finned_x_wing, T::sashimi_x_wing, with<find_finned_fish, 2>},
    only(T::simple_colouring, find_simple_colouring),
    only(T::naked_quad, with<find_naked_set, 4>),
    only(T::jellyfish, with<find_fish, 4>),
    only(T::hidden_quad, with<find_hidden_set, 4>),
    only(T::bug, find_bug),
    Rung{T::finned_swordfish, T::sashimi_swordfish, with<find_finned_fish, 3>},
    Rung{T::finned_jellyfish, T::sashimi_jellyfish, with<find_finned_fish, 4>},
    only(T::xy_chain, find_xy_chain),
    only(T::als_xz, find_als_xz),
    only(T::aligned_pair_exclusion, with<find_aligned_exclusion, 2>),
    Rung{T::x_cycle, T::alternating_chain, find_alternating_chain},
    only(T::aligned_triple_exclusion, with<find_aligned_exclusion, 3>),
    dynamic<Reach::one_digit>(T::nishio),
    Rung{T::cell_forcing_chains, T::region_forcing_chains, find_forcing_chains},
    dynamic<Reach::singles>(T::dynamic_forcing_chains),
    dynamic<Reach::patterns>(T::dynamic_forcing_chains_plus),
    dynamic<Reach::chains>(T::nested_forcing_chains),
    dynamic<Reach::forcing_chains>(T::nested_forcing_chains),
    dynamic<Reach::dynamic_chains>(T::nested_forcing_chains),
    dynamic<Reach::nested_chains>(T::nested_forcing_chains),
};

}  // namespace

std::span<const Rung> ladder() { return kLadder; }

}  // namespace nonagrid::logic
