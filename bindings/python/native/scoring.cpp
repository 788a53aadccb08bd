// Judging and rewarding many replies.
#include "module.hpp"
#include "nonagrid/score.hpp"
#include "rows.hpp"

namespace nonagrid::python {
namespace {

// A reply takes some microseconds, and a trainer's batch has only hundreds.
constexpr std::size_t kReplyGrain = 32;

// The list must be ours alone. A str that is not valid Unicode is mended in it.
std::vector<std::string_view> replies_in(nb::handle list) {
  std::vector<std::string_view> replies;
  replies.reserve(nb::len(list));
  for (std::size_t i = 0, size = nb::len(list); i < size; i++) {
    try {
      replies.push_back(as_text(PyList_GET_ITEM(list.ptr(), i)).value());
    } catch (const nb::python_error&) {
      list[i] = list[i].attr("encode")("utf-8", "replace");
      replies.push_back(as_text(PyList_GET_ITEM(list.ptr(), i)).value());
    }
  }
  return replies;
}

// The puzzles, each under the rules in its row of `columns`, which is JSON.
nb::object with_rules(nb::handle puzzles, nb::handle columns) {
  const auto rules = api::rules_by_row(as_text(columns).value());
  if (rules.empty()) return nb::borrow(puzzles);
  nb::list items;
  for (const nb::handle item : puzzles) items.append(item);
  for (std::size_t row = 0; row < std::min(items.size(), rules.size()); row++) {
    const auto read = [&](const ReadOptions& reading) {
      PyGrid given = py_grid_of(items[row], reading);
      return Record{.position = std::move(given.position), .symbols = std::move(given.symbols)};
    };
    try {
      if (!is_missing(items[row])) items[row] = py_grid_of(api::read_with_rules(read, rules[row]));
    } catch (const Error& error) {
      throw Error(Rows::in_row(row, error.what()));
    }
  }
  return items;
}

void judge_replies(nb::handle grids, nb::handle texts, nb::handle codes, nb::handle keywords) {
  const std::vector<std::string_view> replies = replies_in(texts);
  const Array<Verdict> verdicts(codes);
  Rows(grids).for_each_puzzle(kReplyGrain, options_for("check", keywords),
                              [&](std::size_t row, const PyGrid& given, const Budget&) {
                                verdicts[row] = judge(given.puzzle(), replies[row], given.symbols);
                              });
}

void reward_replies(nb::handle grids, nb::handle texts, nb::handle array, nb::handle partial,
                    nb::handle keywords) {
  const std::vector<std::string_view> replies = replies_in(texts);
  const Array<double> rewards(array);
  const bool is_partial = nb::cast<bool>(partial);
  Rows(grids).for_each_puzzle(
      kReplyGrain, options_for("check", keywords),
      [&](std::size_t row, const PyGrid& given, const Budget& budget) {
        rewards[row] = reward(given.puzzle(), replies[row], is_partial, {given.symbols, budget});
      });
}

}  // namespace

void bind_scoring(nb::module_& module) {
  define(module, "with_rules", with_rules);
  define(module, "judge_replies", judge_replies);
  define(module, "reward_replies", reward_replies);
}

}  // namespace nonagrid::python
