// The options of a read, checked, and what a text's own tags add to them.
#pragma once

#include <string>
#include <string_view>

#include "nonagrid/error.hpp"
#include "nonagrid/read.hpp"

namespace nonagrid::io {

inline constexpr std::string_view kBoxTag = "box=";
inline constexpr std::string_view kSymbolsTag = "symbols=";

// In these, `symbols` is spelt out.
struct Settings : ReadOptions {
  Settings() = default;
  // Throws `Error` if the options are wrong.
  explicit Settings(const ReadOptions& options);

  // What the options fix, or 0.
  int side() const { return box ? box->side() : static_cast<int>(symbols.size()); }
  // With the tags in `text`, such as "box=2x6", where the options say nothing.
  Settings with_tags(std::string_view text) const;
  // For the text inside one field or section, which holds one puzzle.
  Settings for_field() const;
  bool allows(InputFormat other) const {
    return format == InputFormat::automatic || format == other;
  }

  // How many fields this text is inside.
  int depth = 0;
  bool reads_solutions = true;
};

// Where the first tag starts, or `kNowhere`.
std::size_t find_tags(std::string_view text);
bool has_tags(std::string_view text);

// Keeps the digits under other boxes.
void reshape(Shape shape, Grid& grid);

// Gives a puzzle that was read the box and the rules that the options name. Throws `Error` if they
// do not fit it.
Record with_options(Record record, const Settings& settings);

inline Record malformed(std::string cause) { return {.error = std::move(cause)}; }

inline Record too_long() { return malformed("the record is longer than 1 MiB"); }

// The readers throw `Error` at the first fault; this turns it into the record's cause.
template <class Read>
Record or_malformed(const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    return malformed(error.what());
  }
}

}  // namespace nonagrid::io
