// What every function of the C interface does on the way in and on the way out.
#pragma once

#include <string>
#include <string_view>

#include "nonagrid.h"
#include "nonagrid/api.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::c {

// A plain `Error` is NONAGRID_ERROR_ARGUMENT.
struct CodedError : Error {
  CodedError(nonagrid_code kind, const std::string& message) : Error(message), code(kind) {}
  nonagrid_code code;
};

nonagrid_code report_current_exception(nonagrid_error* error) noexcept;

template <class Work>
nonagrid_code guarded(nonagrid_error* error, const Work& work) noexcept {
  try {
    work();
  } catch (...) {
    return report_current_exception(error);
  }
  if (error != nullptr) error->message[0] = '\0';
  return NONAGRID_OK;
}

template <class T>
T* required(T* pointer, const char* name) {
  if (pointer == nullptr) throw Error(std::string(name) + " is NULL");
  return pointer;
}

inline bool is_given(const char* text) { return text != nullptr && *text != '\0'; }

inline const std::atomic<bool>* atomic_of(const nonagrid_flag* flag) {
  return reinterpret_cast<const std::atomic<bool>*>(flag);
}

// Throws if a member is out of range.
nonagrid_options or_default(const nonagrid_options* options);
Budget budget_of(const nonagrid_options& options);
GenerateOptions generate_options(const nonagrid_recipe* recipe, const nonagrid_options& options);
void require_made(Outcome outcome, std::uint64_t index);

// Throws unless the record has a position.
Record read_record(const char* puzzle, const nonagrid_options& options);

// The library's names are views of whole string literals, so each ends in a zero.
inline const char* constant(std::string_view name) {
  return name.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
}

// Does nothing without a buffer.
void copy_out(std::string_view text, nonagrid_text* buffer);

constexpr nonagrid_status to_c(Status status) { return static_cast<nonagrid_status>(status); }
constexpr nonagrid_verdict to_c(Verdict verdict) { return static_cast<nonagrid_verdict>(verdict); }
constexpr nonagrid_tally to_c(const Count& count) {
  return {to_c(count.status), count.at_limit, count.solutions};
}
nonagrid_rating to_c(const Rating& rating);

}  // namespace nonagrid::c
