#include "boundary.hpp"

#include <atomic>
#include <cstdio>
#include <new>

#include "nonagrid/version.hpp"

namespace nonagrid::c {
namespace {

static_assert(to_c(Status::unique) == NONAGRID_UNIQUE &&
              to_c(Status::multiple) == NONAGRID_MULTIPLE &&
              to_c(Status::solved) == NONAGRID_SOLVED &&
              to_c(Status::unsolvable) == NONAGRID_UNSOLVABLE &&
              to_c(Status::conflict) == NONAGRID_CONFLICT &&
              to_c(Status::malformed) == NONAGRID_MALFORMED &&
              to_c(Status::timeout) == NONAGRID_TIMEOUT);
static_assert(to_c(Verdict::unreadable) == NONAGRID_UNREADABLE &&
              to_c(Verdict::clue_changed) == NONAGRID_CLUE_CHANGED &&
              to_c(Verdict::conflict) == NONAGRID_BREAKS_RULE &&
              to_c(Verdict::incomplete) == NONAGRID_INCOMPLETE &&
              to_c(Verdict::correct) == NONAGRID_CORRECT &&
              to_c(Verdict::unverified) == NONAGRID_UNVERIFIED);
// C99 has no atomic type, so a flag is the storage for one.
static_assert(sizeof(nonagrid_flag) == sizeof(std::atomic<bool>) &&
              std::atomic<bool>::is_always_lock_free);

nonagrid_code report(nonagrid_code code, const char* message, nonagrid_error* error) {
  if (error != nullptr) std::snprintf(error->message, sizeof error->message, "%s", message);
  return code;
}

}  // namespace

nonagrid_code report_current_exception(nonagrid_error* error) noexcept {
  try {
    throw;
  } catch (const CodedError& coded) {
    return report(coded.code, coded.what(), error);
  } catch (const Error& refusal) {
    return report(NONAGRID_ERROR_ARGUMENT, refusal.what(), error);
  } catch (const std::bad_alloc&) {
    return report(NONAGRID_ERROR_MEMORY, "out of memory", error);
  } catch (const std::exception& other) {
    return report(NONAGRID_ERROR_SYSTEM, other.what(), error);
  } catch (...) {
    return report(NONAGRID_ERROR_SYSTEM, "a callback threw an exception", error);
  }
}

nonagrid_options or_default(const nonagrid_options* options) {
  if (options == nullptr) return {};
  if (!(options->timeout >= 0)) throw Error("timeout must be a number of seconds, or 0 for none");
  if (options->threads < 0) throw Error("threads must be positive, or 0 for all");
  return *options;
}

Budget budget_of(const nonagrid_options& options) {
  Budget budget{.cancel = atomic_of(options.cancel)};
  if (options.timeout > 0) budget.time.emplace(options.timeout);
  return budget;
}

GenerateOptions generate_options(const nonagrid_recipe* recipe, const nonagrid_options& options) {
  const auto [seed, symmetry, clues, level, rating, technique] =
      recipe != nullptr ? *recipe : nonagrid_recipe{};
  static const api::Operation& operation = api::operation_named("generate");
  api::Options named(operation);
  const std::pair<std::string_view, const char*> texts[] = {
      {"symmetry", symmetry},   {"clues", clues},
      {"level", level},         {"rating", rating},
      {"technique", technique}, {"box", options.box},
      {"rules", options.rules}, {"symbols", options.symbols}};
  for (const auto& [name, text] : texts) {
    if (is_given(text)) named.set(name, text);
  }
  GenerateOptions wanted = api::generate_options(named);
  wanted.seed = seed;
  wanted.budget = budget_of(options);
  return wanted;
}

void require_made(Outcome outcome, std::uint64_t index) {
  if (outcome == Outcome::made) return;
  throw CodedError(
      NONAGRID_ERROR_GAVE_UP,
      "puzzle " + std::to_string(index) +
          (outcome == Outcome::timeout ? " was not made in time" : " was not found; ask for less"));
}

Record read_record(const char* puzzle, const nonagrid_options& options) {
  ReadOptions reading;
  if (is_given(options.rules)) add_named_rules(reading.rules, options.rules);
  if (is_given(options.box)) reading.box = box_named(options.box);
  if (is_given(options.symbols)) reading.symbols = options.symbols;
  Record record = read_one(required(puzzle, "puzzle"), reading);
  if (!record.position) throw CodedError(NONAGRID_ERROR_PUZZLE, record.error);
  return record;
}

void copy_out(std::string_view text, nonagrid_text* buffer) {
  if (buffer == nullptr) return;
  buffer->length = text.size();
  if (buffer->capacity > 0) *required(buffer->data, "a buffer's data") = '\0';
  if (text.size() >= buffer->capacity) {
    throw CodedError(NONAGRID_ERROR_TOO_SMALL,
                     "the buffer needs a capacity of " + std::to_string(text.size() + 1));
  }
  buffer->data[text.copy(buffer->data, text.size())] = '\0';
}

nonagrid_rating to_c(const Rating& rating) {
  if (rating.status != Status::unique) return {to_c(rating.status), 0, 0, 0, "", ""};
  return {NONAGRID_UNIQUE,
          rating.er.value(),
          rating.ep.value(),
          rating.ed.value(),
          constant(to_string(rating.level())),
          constant(rating.technique())};
}

}  // namespace nonagrid::c

void nonagrid_cancel(nonagrid_flag* flag) {
  if (flag != nullptr) reinterpret_cast<std::atomic<bool>*>(flag)->store(true);
}

const char* nonagrid_status_name(nonagrid_status status) {
  if (static_cast<unsigned>(status) > NONAGRID_TIMEOUT) return "";
  return nonagrid::c::constant(to_string(static_cast<nonagrid::Status>(status)));
}

const char* nonagrid_version(void) { return nonagrid::c::constant(nonagrid::version()); }
