// The techniques that look for a pattern. Each offers its moves to the search.
#pragma once

#include "logic/search.hpp"

namespace nonagrid::logic {

void find_hidden_single(Search& search);
void find_naked_single(Search& search);
void find_intersection(Search& search);
void find_direct_intersection(Search& search);
void find_naked_set(Search& search, int size);
void find_hidden_set(Search& search, int size);
void find_direct_hidden_set(Search& search, int size);
void find_fish(Search& search, int size);
void find_finned_fish(Search& search, int size);
// The pivot has two candidates in an XY-Wing, and three in an XYZ-Wing.
void find_wing(Search& search, int pivot_size);
void find_w_wing(Search& search);
void find_skyscraper(Search& search);
void find_two_string_kite(Search& search);
void find_empty_rectangle(Search& search);
void find_remote_pairs(Search& search);
void find_simple_colouring(Search& search);
void find_unique_loop(Search& search);
void find_bug(Search& search);
void find_xy_chain(Search& search);
void find_als_xz(Search& search);
void find_aligned_exclusion(Search& search, int size);

// Places hidden singles in the first `house_count` houses until there are none. The order makes no
// difference to where that ends.
void place_hidden_singles(Board& board, int house_count);

}  // namespace nonagrid::logic
