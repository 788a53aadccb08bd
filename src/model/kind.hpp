// What a kind of constraint must say about itself. Each kind is one file in src/constraints, and
// nothing outside that folder keeps a list of them.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "model/placed.hpp"
#include "support/random.hpp"

namespace nonagrid {

class IssWriter;
class Picture;
class Primitives;
struct FpuzzlesItem;
struct IssItem;

// In the order of a constraint's cells, with 0 for an empty one.
using DigitsOnCells = std::span<const int>;

// Reports a broken rule: its cells, and a sentence about them.
using Blame = std::function<void(std::span<const Cell> cells, const std::string& message)>;

// How many cells, values and parts a constraint takes, and which values. Both ends are allowed.
struct Form {
  struct Limits {
    int least = 0;
    int most = 0;
  };
  static constexpr int kMostCells = kMaxSide * kMaxSide;
  static constexpr int kGreatestTotal = kMostCells * kMaxSide;

  Limits cells = {1, kMostCells};
  Limits value_count = {};
  Limits value = {};
  Limits parts = {};
  bool takes_text = false;
  bool has_distinct_cells = false;
};

// Whether a reader can tell a constraint from its drawing alone.
enum class Depiction : std::uint8_t {
  drawn,
  // The caption names its cells too, since the drawing could be taken for another.
  drawn_and_stated,
  // Only the caption has it: a drawing would mislead, as for a line that jumps, or hide another.
  stated,
};

class Kind {
 public:
  // A name that `--rules` takes, and the values of the constraint that it stands for.
  struct Switch {
    std::string_view name;
    std::vector<int> values = {};
  };

  struct Traits {
    // As in "the renban line at r1c1".
    std::string_view name;
    // Its place in lists of rules. Those that give none come last, by name.
    int order = 100;
    // Its names in Interactive Sudoku Solver, and its keys in f-puzzles.
    std::vector<std::string_view> iss = {};
    std::vector<std::string_view> fpuzzles = {};
    // A rule that has these is grid-wide: it takes no cells.
    std::vector<Switch> switches = {};
    // Its houses are laid out by the shape of the boxes.
    bool follows_boxes = false;
    // It has no other way to be shown, so it claims its place in a picture before the others do.
    bool is_drawn_first = false;
    // A drawing in text shows it on the map of cages, with its first value as the total.
    bool is_mapped = false;
    // What its drawing means, and the same for when it cannot be drawn. They may name the
    // constraint's {cells} and {values}.
    std::string_view legend = {};
    std::string_view statement = {};
    Form form = {};
  };

  explicit Kind(Traits given) : traits(std::move(given)) {}
  virtual ~Kind() = default;

  const Traits traits;
  bool is_grid_wide() const { return !traits.switches.empty(); }

  // --- Its parameters. Everything below `defect` may rely on both of these.

  virtual Form form(const Layout& /*layout*/) const { return traits.form; }
  // What else is wrong, such as "names a cell twice"; or nothing.
  virtual std::string_view defect(const Placed& /*rule*/) const { return {}; }

  // --- Its meaning, twice. The checker vouches for the engines, so these share no logic.

  // False if the digits break it, whatever goes in the empty cells. It may miss that while some
  // are empty, but never once all are filled.
  virtual bool holds(DigitsOnCells /*digits*/, const Placed& /*rule*/) const { return true; }
  // By default it asks `holds`. A rule that looks beyond its own cells checks the grid itself.
  virtual void check(const Placed& rule, const Grid& grid, const Blame& blame) const;
  virtual void lower(const Placed& /*rule*/, Primitives& /*out*/) const {}
  // For a grid-wide rule that is just more houses. It then needs none of the three above.
  virtual void add_houses(const Constraint& /*rule*/, const Layout& /*usual*/,
                          std::vector<House>& /*houses*/) const {}
  // For a rule that only limits one cell's digits: those that it allows. Otherwise none.
  virtual DigitSet allowed_digits(const Layout& /*layout*/) const { return {}; }

  // --- Other programs' formats. By default a constraint is its values and then its cells.

  virtual void read_iss(const IssItem& item, Rules& rules) const;
  virtual void write_iss(const Placed& rule, IssWriter& out) const;
  virtual void read_fpuzzles(const FpuzzlesItem& item, Rules& rules) const;

  // --- For people.

  virtual Depiction draw(const Placed& /*rule*/, Picture& /*picture*/) const {
    return Depiction::drawn;
  }
  // By default, those of its traits.
  virtual std::string legend(const Placed& rule) const;
  virtual std::string statement(const Placed& rule) const;
  // The shortest form, for a drawing in text, such as "r1c1-r1c2 (15)" or "anti-knight".
  virtual std::string label(const Placed& rule) const;

  // A random one, which may be malformed and need not hold in the filled grid: draw again until
  // it suits.
  virtual Constraint sample(const Grid& filling, Random& random) const;
};

inline bool comes_before(const Kind* a, const Kind* b) {
  return std::tie(a->traits.order, a->traits.name) < std::tie(b->traits.order, b->traits.name);
}

// The file src/constraints/FOLDER/NAME.cpp defines `kinds::register_NAME(Registry&)`.
struct Registry {
  template <class SomeKind, class... Arguments>
  void add(Arguments... arguments) {
    kinds.push_back(new SomeKind(std::move(arguments)...));
  }

  std::vector<const Kind*> kinds;
};

// Calls each of those. The build writes it from the list of files.
void register_all_kinds(Registry& registry);

// In the order of `comes_before`.
std::span<const Kind* const> registered_kinds();

// The kind that has this name in one of the lists of its traits, or null.
const Kind* find_kind(std::vector<std::string_view> Kind::Traits::*names, std::string_view name);

}  // namespace nonagrid
