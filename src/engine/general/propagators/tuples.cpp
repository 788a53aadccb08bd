// A table of the rows of digits that some cells may hold.
#include "engine/general/board.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

class TuplesPropagator : public Propagator {
 public:
  explicit TuplesPropagator(Tuples table)
      : Propagator(std::move(table.cells), Cost::high), rows_(std::move(table.rows)) {}

  bool propagate(Board& board) override {
    const auto is_open = [&](Cell cell, Digit digit) {
      return (board[cell] & mask_of(digit)) != 0;
    };
    supported_.assign(cells_.size(), 0);
    for (const std::vector<Digit>& row : rows_) {
      if (!std::ranges::equal(cells_, row, is_open)) continue;
      for (std::size_t i = 0; i < row.size(); i++) supported_[i] |= mask_of(row[i]);
    }
    return board.keep_each(cells_, supported_);
  }

  // One variable chooses each row.
  void encode(Formula& formula) const override {
    std::vector<Literal> choices;
    for (const std::vector<Digit>& row : rows_) {
      const Literal chosen = choices.emplace_back(formula.add_variable());
      for (std::size_t i = 0; i < row.size(); i++) {
        formula.add_clause(std::array{negation(chosen), formula.holds(cells_[i], row[i])});
      }
    }
    formula.add_clause(choices);
  }

 private:
  std::vector<std::vector<Digit>> rows_;
  std::vector<Mask> supported_;
};

}  // namespace

PropagatorPtr make_tuples(Tuples table) {
  return std::make_unique<TuplesPropagator>(std::move(table));
}

}  // namespace nonagrid::general
