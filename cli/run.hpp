#pragma once

#include "arguments.hpp"
#include "files/output.hpp"

namespace nonagrid::cli {

/// Does all that surrounds a task: reading, threads, order, the format, messages and progress. It
/// commits the output, which may be null for a task that writes nothing.
Exit run_task(const api::Task& task, const Settings& settings, Output* output);

}  // namespace nonagrid::cli
