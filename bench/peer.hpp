// Other programs' functions, loaded by name so that they can be timed in the same run.
#pragma once

#include <dlfcn.h>

#include <cstdint>
#include <string>

#include "nonagrid/error.hpp"

namespace nonagrid::bench {

// Takes 81 characters, or 729 for pencil marks, and returns the number of solutions up to `limit`.
using PeerSolve = std::size_t (*)(const char* puzzle, std::size_t limit, std::uint32_t settings,
                                  char* solution, std::size_t* guesses);

// From a name such as "./library.so:Solve".
template <class Function>
Function load_peer(const std::string& name) {
  const std::size_t colon = name.rfind(':');
  void* library = dlopen(name.substr(0, colon).c_str(), RTLD_NOW);
  void* function = library != nullptr ? dlsym(library, name.c_str() + (colon + 1)) : nullptr;
  if (function == nullptr) throw Error(dlerror());
  return reinterpret_cast<Function>(function);
}

}  // namespace nonagrid::bench
