// Tells a chain as a person would: a sentence for each digit that is forced.
#include "logic/chains/argument.hpp"

#include <cctype>

namespace nonagrid::logic {
namespace {

std::string fact_name(int fact) {
  return phrase(is_on(fact) ? "{} is {}" : "{} is not {}",
                {cell_name(cell_of(subject(fact))), digit_name(digit_of(subject(fact)))});
}

std::string in_lower_case(std::string_view name) {
  std::string text(name);
  if (text != to_string(Technique::x_wing)) {
    for (char& c : text) c = static_cast<char>(std::tolower(c));
  }
  return text;
}

// The unit's other candidates.
Mask rivals_of(const Board& board, int unit, int candidate) {
  for (const Seat seat : kSeats[candidate]) {
    if (seat.unit == unit) return board[unit] & ~seat.slot;
  }
  return 0;
}

class Narrator {
 public:
  Narrator(const Board& board, const Argument& argument) : board_(board), argument_(argument) {}

  // Up to the words that bring in the result.
  std::string whole() const {
    const Conclusion& conclusion = argument_.conclusion;
    const int origin = conclusion.origin;
    switch (conclusion.form) {
      case Form::chain: return branches() + " That contradicts the supposition, so";
      case Form::contradiction: {
        const int torn = subject(argument_.inferences.back().fact);
        return phrase("{0} But {1} cannot be both {2} and not {2}, so",
                      {branches(), cell_name(cell_of(torn)), digit_name(digit_of(torn))});
      }
      case Form::either_way: return branches() + " Either way,";
      case Form::cell:
        return phrase(
            "Cell {} is {}. {} In every case,",
            {cell_name(origin - kFirstCellUnit), digit_names(board_[origin], "or"), branches()});
      case Form::region: break;
    }
    const int house = house_of_unit(origin);
    return phrase("The {} of {} is in {}. {} In every case,",
                  {digit_name(origin % 9), house_name(house),
                   cell_names(cells_at(house, board_[origin]), "or"), branches()});
  }

  std::string branches() const {
    const std::vector<Inference>& all = argument_.inferences;
    std::string text;
    int last_told = kNone;
    for (std::size_t i = 0; i < all.size(); i++) {
      const Inference& inference = all[i];
      const bool ends_branch = i + 1 == all.size() || all[i + 1].basis == Basis::assumed;
      if (inference.basis == Basis::assumed) {
        text +=
            (i == 0 ? "Suppose " : " Now suppose instead that ") + fact_name(inference.fact) + ".";
      } else if (inference.basis == Basis::last) {
        text += " Then " + forced(inference) + ".";
      } else if (inference.basis == Basis::lemma) {
        const bool repeats =
            all[i - 1].basis == Basis::lemma && all[i - 1].source == inference.source;
        text += repeats ? " Likewise, " + fact_name(inference.fact) + "." : aside(inference);
      } else if (ends_branch || contradicts_end(inference)) {
        const bool just_said = last_told == on(inference.source);
        text += phrase(just_said ? " So {1}." : " As {0}, {1}.",
                       {fact_name(on(inference.source)), fact_name(inference.fact)});
      } else {
        continue;
      }
      last_told = inference.fact;
    }
    return text;
  }

 private:
  bool contradicts_end(const Inference& inference) const {
    return argument_.conclusion.form == Form::contradiction &&
           inference.fact == opposite(argument_.inferences.back().fact);
  }

  std::string forced(const Inference& inference) const {
    const int candidate = subject(inference.fact);
    const std::string cell = cell_name(cell_of(candidate));
    const std::string digit = digit_name(digit_of(candidate));
    const Mask rivals = rivals_of(board_, inference.source, candidate);
    if (is_cell_unit(inference.source)) {
      return phrase("{} cannot be {}, so it is {}", {cell, digit_names(rivals, "or"), digit});
    }
    const int house = house_of_unit(inference.source);
    return phrase("{} cannot be {}, so the {} of {} is in {}",
                  {cell_names(cells_at(house, rivals)), digit, digit, house_name(house), cell});
  }

  std::string aside(const Inference& inference) const {
    const Aside& lemma = argument_.asides[inference.source];
    if (lemma.pattern) {
      return phrase(" Now, {} ({}), so {}.", {lemma.pattern->statement(lemma.board),
                                              in_lower_case(to_string(lemma.pattern->technique)),
                                              fact_name(inference.fact)});
    }
    return phrase(" Now {}, for this reason: [{} {}.]",
                  {fact_name(inference.fact), Narrator(lemma.board, lemma.argument).whole(),
                   fact_name(lemma.argument.conclusion.fact)});
  }

  const Board& board_;
  const Argument& argument_;
};

// Nested chains are told but not drawn: they hold in another position.
void draw_argument(Sketch& sketch, const Board& board, const Argument& argument) {
  for (const Inference& inference : argument.inferences) {
    const int candidate = subject(inference.fact);
    sketch.mark(candidate, is_on(inference.fact) ? Sketch::Role::on : Sketch::Role::off);
    if (inference.basis == Basis::excluded) sketch.link(inference.source, candidate, false);
    if (inference.basis != Basis::last) continue;
    for (const int slot : Each(rivals_of(board, inference.source, candidate))) {
      sketch.link(kMembers[inference.source][slot], candidate, true);
    }
  }
}

}  // namespace

void describe_argument(Sketch& sketch, const Board& board, const Argument& argument) {
  if (argument.conclusion.form == Form::region) {
    sketch.house(house_of_unit(argument.conclusion.origin));
  }
  draw_argument(sketch, board, argument);
  sketch.say("{}", {Narrator(board, argument).whole()});
}

void describe_cycle(Sketch& sketch, const Board& board, const Argument& argument) {
  draw_argument(sketch, board, argument);
  sketch.say(
      "{} That closes a loop, which also runs backwards: either all of this holds, or all of its "
      "opposite does. Either way,",
      {Narrator(board, argument).branches()});
}

}  // namespace nonagrid::logic
