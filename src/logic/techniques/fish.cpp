// X-Wing, Swordfish and Jellyfish: in N lines, a digit's places lie in N crossing lines.
#include "logic/techniques/locked_set.hpp"
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {

void find_fish(Search& search, int size) {
  visit_fish(search.board, size, [&](const LockedSet& set) {
    return search.offer(set.move(search.board), [&](Sketch& sketch) {
      const int first_base = house_of_unit(set.base[0]) / 9 * 9;
      const Mask digit = set.digits(search.board);
      sketch.lines(first_base, set.cover_slots);
      sketch.lines(crosswise(first_base), set.base_slots);
      sketch.mark(set.cells(search.board), digit);
      sketch.say("The {1}s of {0} can go only in {2}. That makes them the {1}s of {2} too, so",
                 {line_names(first_base, set.cover_slots), digit_names(digit),
                  line_names(crosswise(first_base), set.base_slots)});
    });
  });
}

}  // namespace nonagrid::logic
