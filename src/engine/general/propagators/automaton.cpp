// An automaton, by Pesant's method: find the states that can be reached before each cell, and then,
// going back, keep the digits of the moves that lead on to an accepting state.
#include "engine/general/board.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

class AutomatonPropagator : public Propagator {
 public:
  explicit AutomatonPropagator(Automaton automaton)
      : Propagator(std::move(automaton.cells), Cost::medium),
        moves_(std::move(automaton.moves)),
        accepting_(std::move(automaton.accepting)) {}

  bool propagate(Board& board) override {
    const std::size_t length = cells_.size();
    const std::size_t states = accepting_.size();
    marks_.assign((length + 1) * states, 0);
    supported_.assign(length, 0);
    marks_[0] = kReached;
    for (std::size_t place = 0; place < length; place++) {
      std::uint8_t* const here = &marks_[place * states];
      for (const auto& [from, digits, to] : moves_) {
        if ((board[cells_[place]] & digits.bits()) != 0) here[states + to] |= here[from];
      }
    }
    for (std::size_t state = 0; state < states; state++) {
      if (accepting_[state]) marks_[length * states + state] |= kLeadsOn;
    }
    for (std::size_t place = length; place-- > 0;) {
      std::uint8_t* const here = &marks_[place * states];
      for (const auto& [from, digits, to] : moves_) {
        const Mask open = board[cells_[place]] & digits.bits();
        if (open == 0 || here[from] == 0 || (here[states + to] & kLeadsOn) == 0) continue;
        here[from] |= kLeadsOn;
        supported_[place] |= open;
      }
    }
    return (marks_[0] & kLeadsOn) != 0 && board.keep_each(cells_, supported_);
  }

  // The formula takes one goal, so the last move leads there if it is to an accepting state.
  void encode(Formula& formula) const override {
    constexpr int kGoal = -1;
    const auto step = [&](int state, int place, int digit) -> std::optional<int> {
      for (const auto& [from, digits, to] : moves_) {
        if (from != state || !digits.contains(digit)) continue;
        if (place + 1 < std::ssize(cells_)) return to;
        if (accepting_[to]) return kGoal;
      }
      return std::nullopt;
    };
    formula.add_automaton(cells_, step, kGoal);
  }

 private:
  static constexpr std::uint8_t kReached = 1, kLeadsOn = 2;

  std::vector<Automaton::Move> moves_;
  std::vector<bool> accepting_;
  std::vector<std::uint8_t> marks_;  // for each place and state
  std::vector<Mask> supported_;
};

}  // namespace

PropagatorPtr make_automaton(Automaton automaton) {
  return std::make_unique<AutomatonPropagator>(std::move(automaton));
}

}  // namespace nonagrid::general
