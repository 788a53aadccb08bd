#include "engine/classic/search.hpp"

namespace nonagrid::classic {

void Search::push(const Branch& branch) { pending.push_back(branch); }

Branch Search::pop() {
  const Branch branch = pending.back();
  pending.pop_back();
  return branch;
}

void Search::visit_solution() const { (*visitor)(solution); }

}  // namespace nonagrid::classic
