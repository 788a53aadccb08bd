// For callers that have already proved that a puzzle has exactly one solution. On any other
// puzzle the results mean nothing.
#pragma once

#include "nonagrid/logic.hpp"

namespace nonagrid::logic {

// `rate` without the proof.
Rating rate_proven(const Cells& clues, const RateOptions& options = {});

// Whether the solution takes a step of this technique: that of `rate` if the technique is rated,
// else that of `explain`. It gives up, with false, on a puzzle that first needs a step harder than
// the ceiling, or when the budget runs out.
bool needs_technique(const Cells& clues, Technique technique, const RateOptions& options = {});

}  // namespace nonagrid::logic
