#pragma once

#include <stdexcept>

namespace nonagrid {

/// A request that cannot be carried out, with a message for the user. What is wrong with a puzzle
/// itself is not an error: it is the `Status` of the result.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace nonagrid
