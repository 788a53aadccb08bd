#include "nonagrid/version.hpp"

namespace nonagrid {

std::string_view version() { return NONAGRID_VERSION; }

}  // namespace nonagrid
