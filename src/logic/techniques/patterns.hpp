// The techniques that look for a pattern. Each offers its moves to the search.
#pragma once

#include "logic/steps/move_search.hpp"
#include "logic/techniques/locked_set.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

void find_hidden_single(MoveSearch& search);
void find_naked_single(MoveSearch& search);
void find_locked_set(MoveSearch& search, LockedSet::Family family, int size);
// The family is `intersection` or `hidden`.
void find_direct_set(MoveSearch& search, LockedSet::Family family, int size);
void find_finned_fish(MoveSearch& search, int size);
// The pivot has two candidates in an XY-Wing, and three in an XYZ-Wing.
void find_wing(MoveSearch& search, int pivot_size);
void find_w_wing(MoveSearch& search);
void find_skyscraper(MoveSearch& search);
void find_two_string_kite(MoveSearch& search);
void find_empty_rectangle(MoveSearch& search);
void find_remote_pairs(MoveSearch& search);
void find_simple_colouring(MoveSearch& search);
void find_unique_loop(MoveSearch& search);
void find_bug(MoveSearch& search);
void find_xy_chain(MoveSearch& search);
void find_als_xz(MoveSearch& search);
void find_aligned_exclusion(MoveSearch& search, int size);

// Places the hidden singles of the houses up to this type, until there are none. The order makes no
// difference to where that ends.
void place_hidden_singles(PencilBoard& board, HouseType last_type);

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
