#include "engine/classic/search_state.hpp"

#include <cassert>

namespace nonagrid::classic {

void SearchState::push(const Branch& branch) { pending.push_back(branch); }

Branch SearchState::pop() {
  assert(!pending.empty());
  const Branch branch = pending.back();
  pending.pop_back();
  return branch;
}

void SearchState::visit_solution() const { (*visitor)(solution); }

}  // namespace nonagrid::classic
