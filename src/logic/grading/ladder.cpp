#include "logic/grading/grading.hpp"
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

using T = Technique;

template <auto kFind, auto kArgument>
void with(MoveSearch& search) {
  kFind(search, kArgument);
}

constexpr Rung only(Technique technique, void (*find)(MoveSearch&), Needs needs = Needs::nothing) {
  return {technique, technique, find, needs};
}

template <Reach kReach>
constexpr Rung dynamic() {
  const Technique technique = dynamic_technique(kReach);
  return {technique, technique, with<find_dynamic_chains, kReach>, {}, nesting_surcharge(kReach)};
}

constexpr std::array kLadder = {
    Rung{T::full_house, T::hidden_single, find_hidden_single},
    Rung{T::direct_pointing, T::direct_claiming, find_direct_intersection},
    only(T::direct_hidden_pair, with<find_direct_hidden_set, 2>),
    only(T::naked_single, find_naked_single),
    only(T::direct_hidden_triple, with<find_direct_hidden_set, 3>),
    Rung{T::pointing, T::claiming, find_intersection},
    only(T::naked_pair, with<find_naked_set, 2>),
    only(T::x_wing, with<find_fish, 2>, Needs::lines),
    only(T::hidden_pair, with<find_hidden_set, 2>),
    only(T::naked_triple, with<find_naked_set, 3>),
    only(T::swordfish, with<find_fish, 3>, Needs::lines),
    only(T::hidden_triple, with<find_hidden_set, 3>),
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
    only(T::naked_quad, with<find_naked_set, 4>),
    only(T::jellyfish, with<find_fish, 4>, Needs::lines),
    only(T::hidden_quad, with<find_hidden_set, 4>),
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
    dynamic<Reach::one_digit>(),
    Rung{T::cell_forcing_chains, T::region_forcing_chains, find_forcing_chains},
    dynamic<Reach::singles>(),
    dynamic<Reach::patterns>(),
    dynamic<Reach::chains>(),
    dynamic<Reach::forcing_chains>(),
    dynamic<Reach::dynamic_chains>(),
    dynamic<Reach::nested_chains>(),
};

}  // namespace

std::span<const Rung> ladder() { return kLadder; }

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
