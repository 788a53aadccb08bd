// Every operation by name, with its options and results as data. The command, C, Python and the
// web page are all built on this, so each of them has every option.
//
//   api::call("count", R"({"puzzle": "1...............", "rules": "x"})")
//   gives {"results":[{"puzzle":"...","status":"multiple","count":12,...}],"messages":[]}
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/generate.hpp"
#include "nonagrid/logic.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/trace.hpp"

namespace nonagrid::api {

class Host;
class Options;
class Task;

struct Option {
  enum class Type : std::uint8_t {
    flag,
    whole,   ///< from `least` to `most`
    limit,   ///< the same, or "none"
    number,  ///< above 0
    choice,  ///< one of `choices`, in any case
    text,
    puzzle,   ///< the text of one grid, which the command reads from a file
    puzzles,  ///< the same for any number, which the command streams
  };

  /// As the command spells it, without the dashes. Elsewhere `_` may stand for `-`.
  std::string_view name;
  Type type;
  /// For the help, such as "N".
  std::string_view value_name;
  std::string_view help;
  /// The value if none is given, or empty.
  std::string_view fallback = {};
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
  /// With spaces between them.
  std::string_view choices = {};
  /// Throws `Error` for text that the option cannot take.
  void (*check)(std::string_view) = nullptr;
  /// The command's short name for it, or 0.
  char letter = 0;
  /// For a list with commas between its items, the names that it may hold.
  std::vector<std::string_view> (*names)() = nullptr;
  /// For a value in two parts, such as "22-25" or "2x3", what stands between them.
  std::string_view joiner = {};

  /// Several values add up, so a list may stand for them.
  constexpr bool repeats() const { return type == Type::puzzles || names != nullptr; }
};

/// Where results go: the command's four formats, the input's own rows, or a file of puzzles.
enum class Format : std::uint8_t { line, grid, csv, json, input, file, none };

constexpr unsigned in(Format format) { return 1U << static_cast<unsigned>(format); }
inline constexpr unsigned kInLine = in(Format::line), kInGrid = in(Format::grid),
                          kInCsv = in(Format::csv), kInJson = in(Format::json),
                          kInData = kInCsv | kInJson, kInAll = kInLine | kInGrid | kInData;

/// A part of a result. Besides these, each has `puzzle` and `status`.
struct Field {
  std::string_view name;
  /// flag, whole, number, text, cell, grid or object, with "[]" after it for a list.
  std::string_view type;
  unsigned shown;
  std::string_view help;
  /// The option without which the field is left out, or empty.
  std::string_view only_with = {};
};

/// One thing that an operation does, such as `count --list`.
struct Mode {
  /// The options that choose it, with spaces between them; empty for the usual mode.
  std::string_view chosen_by;
  std::function<std::unique_ptr<Task>(const Options&, Host&)> start;
  std::vector<Field> fields = {};
};

struct Operation {
  struct Example {
    std::string_view command_line;
    std::string_view effect;
  };

  std::string_view name;
  /// One short line, and then sentences.
  std::string_view summary = {};
  std::string_view description = {};
  std::vector<Example> examples = {};
  /// Its own, and then those that operations share, such as `timeout` and `rules`.
  std::vector<Option> options = {};
  std::vector<Mode> modes = {};
  bool takes_puzzles = true;
  /// It gives one document for all the puzzles, and no results.
  bool makes_document = false;
};

/// In the order of the help.
std::span<const Operation> operations();
/// Throws `Error` if there is none.
const Operation& operation_named(std::string_view name);
/// All operations with their options and fields, as JSON.
std::string describe();

/// The values given to an operation's options.
class Options {
 public:
  explicit Options(const Operation& operation) : operation_(&operation) {}

  /// Takes a value as it would be typed; a flag takes "true" or "false". Throws `Error`, naming the
  /// option, if there is none of this name or the value is wrong. An option may be set many times.
  void set(std::string_view name, std::string_view text);
  /// Sets an option that `repeats` to each of a list.
  void set_each(const Option& option, std::span<const std::string> texts);
  /// Sets each member of a JSON object. Null sets nothing.
  void set_json(std::string_view object);

  const Operation& operation() const { return *operation_; }
  bool has(std::string_view name) const;
  /// The last value given, or else the option's fallback.
  std::string_view text(std::string_view name) const;
  std::uint64_t whole(std::string_view name) const;
  double number(std::string_view name) const;
  std::vector<std::string> all(std::string_view name) const;

  /// Setting this ends the searches, as in `Budget`.
  const std::atomic<bool>* cancel = nullptr;

 private:
  const Operation* operation_;
  std::vector<std::pair<std::string_view, std::string>> given_;
};

inline constexpr std::uint64_t kMaxThreads = 1024;

/// The options in the form that the library's own calls take, such as `generate_many`.
int threads_of(const Options& options);
Budget budget_of(const Options& options);
ReadOptions read_options(const Options& options);
GenerateOptions generate_options(const Options& options);
MinimizeOptions minimize_options(const Options& options);
HintOptions hint_options(const Options& options);
/// Those that `ranges` names, or else the usual ones.
std::string generated_symbols(std::string_view ranges, Shape shape);

/// Whether its 81 digits are all there is to it.
inline bool is_flat(const Puzzle& puzzle, std::string_view symbols) {
  return puzzle.is_classic() && puzzle.candidates.empty() && puzzle.unapplied_rules.empty() &&
         (symbols.empty() || symbols == "123456789");
}

/// "place", "undo" or "dead-end".
std::string_view step_name(const TraceStep& step);
/// Such as "place 2 in r1c2" or "dead end at r1c9: row has 1 2 7; column has 3".
std::string step_sentence(const TraceStep& step, Shape shape, std::string_view symbols);

struct RowRules {
  std::vector<std::string> stated;
  /// The sentences of its prompts that mention rules.
  std::string mentioned;
};
/// The rules that a file would give each row of a table, up to the last row that has any. `columns`
/// is a JSON object with a list for each column but that of the puzzles.
std::vector<RowRules> rules_by_row(std::string_view columns);
/// What `read` gives under one row's rules. Throws `Error` if they do not fit it.
Record read_with_rules(const std::function<Record(const ReadOptions&)>& read,
                       const RowRules& rules);

/// Gives {"results": [...], "messages": [...]} and any "document". The results are the objects that
/// the command writes under `--format json`, so a bad puzzle is one with the status `malformed`.
/// A cancelled call has "cancelled": true, and the results until then. Throws `Error` for wrong
/// options or unreadable text.
std::string call(const Options& options, std::string_view puzzles);
std::string call(const Options& options, const Record& record);
/// The inverse of `inspect`, from one of its results as JSON.
Record inspected_record(std::string_view result, const ReadOptions& options);
/// The request is an object of options, and "puzzle": text in any format, or a result of `inspect`.
std::string call(std::string_view operation, std::string_view request,
                 const std::atomic<bool>* cancel = nullptr);

}  // namespace nonagrid::api
