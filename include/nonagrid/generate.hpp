// Making puzzles to order, and taking redundant clues out of them. These keep no state between
// calls and may be called from many threads at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "nonagrid/budget.hpp"
#include "nonagrid/puzzle.hpp"
#include "nonagrid/technique.hpp"

namespace nonagrid {

/// How the places of the clues map onto themselves.
enum class Symmetry : std::uint8_t {
  none,
  rotate180,  ///< a half turn
  rotate90,   ///< a quarter turn
  mirror,     ///< left to right
  flip,       ///< top to bottom
  diagonal,   ///< across the diagonal from top left to bottom right
  dihedral,   ///< all of these
};

std::string_view to_string(Symmetry symmetry);
/// Throws `Error`, which lists the names, for any other.
Symmetry parse_symmetry(std::string_view name);

/// Both ends are included.
template <class T>
struct Range {
  T low;
  T high;

  constexpr bool contains(T value) const { return low <= value && value <= high; }
};

template <class T>
Range(T, T) -> Range<T>;

/// These read "22-25", "24", "-23" and "8.5-", and throw `Error` for anything else.
Range<int> parse_clue_range(std::string_view text);
Range<Difficulty> parse_rating_range(std::string_view text);

/// The cells in which a 9x9 grid, in any format that `read_puzzle` takes, has a digit, an x or a #.
/// Throws `Error` if the text is not one such grid.
std::vector<Cell> parse_pattern(std::string_view text);

inline constexpr int kMaxGeneratedSide = 16;

struct GenerateOptions {
  /// Puzzle K depends on K, the seed and these options alone, unless the budget runs out. Other
  /// targets or rules give unrelated puzzles for the same seed.
  std::uint64_t seed = 0;
  /// Of the clues, or of a killer's cages.
  Symmetry symmetry = Symmetry::none;
  /// A puzzle is minimal for its symmetry, unless this asks for more clues than is usual in one.
  std::optional<Range<int>> clues = {};
  /// Make full grids instead of puzzles.
  bool full = false;

  /// These four are for the classic 9x9 only.
  std::optional<Level> level = {};
  std::optional<Range<Difficulty>> rating = {};
  /// One that the puzzle cannot be solved without, using those before it. With no level or
  /// rating, it is also the puzzle's hardest.
  std::optional<Technique> technique = {};
  /// The cells that hold the clues, all of them and no others; the puzzle need not be minimal.
  std::optional<std::vector<Cell>> pattern = {};

  /// A side of 4 to `kMaxGeneratedSide`.
  Shape shape = {};
  /// What every puzzle obeys, such as the diagonals.
  Rules rules = {};
  /// Give each puzzle its own irregular regions in place of boxes.
  bool jigsaw = false;
  /// Give each puzzle cages in place of clues.
  bool killer = false;

  /// Scales how much work is spent on one puzzle before its target counts as `unreached`.
  double effort = 1;
  Budget budget = {};

  /// Adds the rules in a list such as "x,killer": "jigsaw", "killer" and the names that
  /// `add_named_rules` takes.
  void add_rules(std::string_view names);

  bool is_classic() const {
    return shape == kClassicShape && rules.is_plain() && !jigsaw && !killer;
  }
};

/// Throws `Error` for options that no puzzle can meet, such as 16 clues. The calls below do too.
void validate(const GenerateOptions& options);

enum class Outcome : std::uint8_t {
  made,
  unreached,  ///< the search used up its effort, as it will on every machine
  timeout,    ///< the budget ran out
};

std::string_view to_string(Outcome outcome);

struct Generated {
  Outcome outcome;
  /// If the outcome is `made`, a puzzle and its only solution.
  Puzzle puzzle = {};
  Grid solution = {};
};

/// Puzzle number `index` of the seed, from 0.
Generated generate(const GenerateOptions& options, std::uint64_t index = 0);

struct GeneratedCount {
  std::size_t made;
  /// Why the next one was not made, or `made` if all were.
  Outcome outcome;
};

/// Puzzles `start`, `start + 1`, ... of the seed, on the calling thread, as far as the first that
/// is not made. For classic puzzles only, and several times faster than a call for each.
/// `solutions` is empty or as long as `puzzles`.
GeneratedCount generate_many(const GenerateOptions& options, std::uint64_t start,
                             std::span<Cells> puzzles, std::span<Cells> solutions = {});

/// How many puzzles to ask one thread for at a time: enough to run at full speed, and few enough
/// to take only a moment.
std::size_t batch_size(const GenerateOptions& options);

struct MinimizeOptions {
  /// With the puzzle itself, this fixes the order in which clues are tried.
  std::uint64_t seed = 0;
  /// A clue goes only together with its images under this.
  Symmetry symmetry = Symmetry::none;
  Budget budget = {};
};

struct Minimized {
  /// That of the puzzle given. Unless it is `unique`, nothing is removed.
  Status status;
  Puzzle puzzle;
};

/// Removes clues until each one left is needed for the solution to be unique. It takes any size
/// and variant; cages, lines and pencil marks all stay.
Minimized minimize(const Puzzle& puzzle, const MinimizeOptions& options = {});

/// `minimize` for many classic puzzles, on the calling thread. Throws `Error` unless the spans are
/// of one length; `minimized` may be `puzzles` itself.
void minimize_many(std::span<const Cells> puzzles, std::span<Cells> minimized,
                   std::span<Status> statuses, const MinimizeOptions& options = {});

struct Redundancy {
  Status status;
  /// If the status is `unique`, each clue that could go, with its images, were the others to stay.
  std::vector<Cell> cells = {};

  bool is_minimal() const { return status == Status::unique && cells.empty(); }
};

Redundancy find_redundant_clues(const Puzzle& puzzle, const MinimizeOptions& options = {});

}  // namespace nonagrid
