#pragma once

namespace nonagrid::general {

// Tells CaDiCaL of `count` more variables, and gives the number of the last. From version 3 it may
// add variables of its own, so ours must be declared; older versions only have `reserve`.
template <class Cadical>
int declare_variables(Cadical& solver, int count) {
  if constexpr (requires { solver.declare_more_variables(count); }) {
    return solver.declare_more_variables(count);
  } else {
    solver.reserve(solver.vars() + count);
    return solver.vars();
  }
}

}  // namespace nonagrid::general
