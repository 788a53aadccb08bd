#include <fmt/core.h>

#include "job.hpp"
#include "nonagrid/equivalence.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

Cells form_of(const Item& item) {
  if (item.is_plain()) return canonical(item.batch().cells()[item.offset()]);
  return canonical(item.puzzle()).cells();
}

class CollectForms : public Job {
 public:
  explicit CollectForms(GridSet& forms) : forms_(forms) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    reply.in_order([this, form = form_of(item)] { return forms_.insert(form); });
  }

  GridSet& forms_;
};

struct Sifting {
  /// The forms of the puzzles of --against, and those of the other puzzles so far.
  GridSet known, seen;
  std::uint64_t leaked = 0, repeated = 0;
};

class Sift : public Job {
 public:
  Sift(Sifting& sifting, bool wants_leaked) : sifting_(sifting), wants_leaked_(wants_leaked) {}

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Cells form = form_of(item);
    const bool is_leaked = sifting_.known.contains(form);
    if (is_leaked == wants_leaked_) write_row(item, reply);
    reply.in_order([this, form, is_leaked] {
      const bool is_repeat = !is_leaked && !sifting_.seen.insert(form);
      sifting_.leaked += is_leaked;
      sifting_.repeated += is_repeat;
      return !is_repeat;
    });
  }

  static void write_row(const Item& item, Reply& reply) {
    if (reply.keeps_table()) {
      reply.table_row();
    } else {
      reply.puzzle_row(item.is_plain() ? Puzzle{Grid(item.batch().cells()[item.offset()])}
                                       : item.puzzle());
    }
  }

  Sifting& sifting_;
  bool wants_leaked_;
};

class DedupeCommand : public Command {
 public:
  std::vector<Option> options() override {
    return {{"--against", "FILE", "Also drop puzzles equivalent to one in FILE; may be repeated",
             [this](std::string_view path) { against_.emplace_back(path); }},
            {"--leaked", "", "Write instead every puzzle that is equivalent to one in FILE",
             store(wants_leaked_)}};
  }

  Exit run(const Settings& settings) override {
    if (wants_leaked_ && against_.empty()) throw Failure("--leaked needs --against FILE");
    const auto is_piped = [](const std::vector<std::string>& inputs) {
      return std::find(inputs.begin(), inputs.end(), "-") != inputs.end();
    };
    if (is_piped(against_) && (settings.inputs.empty() || is_piped(settings.inputs))) {
      throw Failure("standard input cannot hold both the puzzles and those of --against");
    }
    Sifting sifting;
    Exit exit = Exit::good;
    if (!against_.empty()) {
      Settings others = settings;
      others.inputs = against_;
      exit = run_job(CollectForms(sifting.known), {.needs_unique = false, .silent = true}, others);
    }
    exit = std::max(exit, run_job(Sift(sifting, wants_leaked_),
                                  {.needs_unique = false, .keeps_tables = true}, settings));
    std::string summary =
        fmt::format("nonagrid: {}, {}", counted(sifting.seen.size(), "distinct puzzle"),
                    counted(sifting.repeated, "repeat"));
    if (!against_.empty()) summary += fmt::format(", {} leaked", sifting.leaked);
    say(summary);
    return exit;
  }

 private:
  std::vector<std::string> against_;
  bool wants_leaked_ = false;
};

}  // namespace

Entry dedupe_entry() {
  return {"dedupe",
          "Drop puzzles that are equivalent to an earlier one",
          "Keeps the first puzzle of each equivalence class, as it was given; a table keeps all "
          "its columns. It is for the classic 9x9, and needs under 50 bytes of memory for each "
          "distinct puzzle.",
          {{"nonagrid dedupe data.csv -o clean.csv", "Drops repeats, however they are disguised."},
           {"nonagrid dedupe test.csv --against train.csv -o fair.csv",
            "Also drops what leaked from the training set."},
           {"nonagrid dedupe test.csv --against train.csv --leaked", "Shows what leaked."}},
          make_command<DedupeCommand>};
}

}  // namespace nonagrid::cli
