#include "api/operation.hpp"
#include "nonagrid/equivalence.hpp"

namespace nonagrid::api {
namespace {

Cells form_of(const Item& item) {
  return item.flat() ? canonical(*item.flat()) : canonical(item.puzzle()).cells();
}

struct CollectForms : Task {
  CollectForms() : Task({.needs_unique = false, .format = Format::none}) {}

  void answer(const Item& item, Reply& reply) const override {
    reply.in_order([this, form = form_of(item)] { return forms.insert(form); });
  }

  mutable GridSet forms;
};

class Dedupe : public Task {
 public:
  Dedupe(const Options& options, Host& host)
      : Task({.needs_unique = false, .keeps_input = true}),
        has_against_(options.has("against")),
        wants_leaked_(options.has("leaked")) {
    if (wants_leaked_ && !has_against_) throw Error("--leaked needs --against FILE");
    if (has_against_) host.run(against_, options.all("against"));
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    const Cells form = form_of(item);
    const bool is_leaked = against_.forms.contains(form);
    if (is_leaked == wants_leaked_) reply.give(item.puzzle());
    reply.in_order([this, form, is_leaked] {
      const bool is_repeat = !is_leaked && !seen_.insert(form);
      leaked_ += is_leaked;
      repeated_ += is_repeat;
      return !is_repeat;
    });
  }

  std::vector<std::string> summary() const override {
    return {fmt::format("nonagrid: {}, {}{}", counted(seen_.size(), "distinct puzzle"),
                        counted(repeated_, "repeat"),
                        has_against_ ? fmt::format(", {} leaked", leaked_) : "")};
  }

  bool has_against_;
  bool wants_leaked_;
  CollectForms against_;
  // These change only in `in_order`.
  mutable GridSet seen_;
  mutable std::uint64_t leaked_ = 0, repeated_ = 0;
};

}  // namespace

Operation dedupe_operation() {
  return {"dedupe",
          "Drop puzzles that are equivalent to an earlier one",
          "Keeps the first puzzle of each equivalence class, as it was given; a table keeps all "
          "its columns. It is for the classic 9x9, and needs under 50 bytes of memory for each "
          "distinct puzzle.",
          {{"nonagrid dedupe data.csv -o clean.csv", "Drops repeats, however they are disguised."},
           {"nonagrid dedupe test.csv --against train.csv -o fair.csv",
            "Also drops what leaked from the training set."},
           {"nonagrid dedupe test.csv --against train.csv --leaked", "Shows what leaked."}},
          {{"against", Option::Type::puzzles, "FILE",
            "Also drop puzzles equivalent to one in FILE; may be repeated"},
           flag("leaked", "Write instead every puzzle that is equivalent to one in FILE")},
          {{"", start<Dedupe>}}};
}

}  // namespace nonagrid::api
