// Tells a chain as a person would: a sentence for each digit that is forced.
#include "logic/chains/argument.hpp"

#include "support/words.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

std::string in_lower_case(std::string_view name) {
  std::string text(name);
  if (text != to_string(Technique::x_wing)) {
    for (char& c : text) c = to_lower(c);
  }
  return text;
}

struct Narrator {
  // Up to the words that bring in the result.
  std::string whole() const {
    const Conclusion& conclusion = argument.conclusion;
    const int origin = conclusion.origin;
    switch (conclusion.proof) {
      case Proof::chain: return branches() + " That contradicts the supposition, so";
      case Proof::contradiction: {
        const int disputed = subject(argument.inferences.back().fact);
        return phrase("{0} But {1} cannot be both {2} and not {2}, so",
                      {branches(), writer.cell(cell_of(disputed)), digit_name(digit_of(disputed))});
      }
      case Proof::cycle:
        return branches() +
               " That closes a loop, which also runs backwards: either all of this holds, or all "
               "of its opposite does. Either way,";
      case Proof::either_way: return branches() + " Either way,";
      case Proof::cell:
        return phrase("Cell {} is {}. {} In every case,",
                      {writer.cell(origin), digit_names(board[origin], kOr), branches()});
      case Proof::region: break;
    }
    const int house = house_of_unit(origin);
    const int digit = digit_of_unit(origin);
    return phrase("The {} of {} is in {}. {} In every case,",
                  {digit_name(digit), writer.house(house),
                   writer.cells(board.cells_with(digit, house), kOr), branches()});
  }

  std::string branches() const {
    const std::vector<Inference>& all = argument.inferences;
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

  std::string fact_name(int fact) const {
    return phrase(is_on(fact) ? "{} is {}" : "{} is not {}",
                  {writer.cell(cell_of(subject(fact))), digit_name(digit_of(subject(fact)))});
  }

  bool contradicts_end(const Inference& inference) const {
    return argument.conclusion.proof == Proof::contradiction &&
           inference.fact == opposite(argument.inferences.back().fact);
  }

  std::string forced(const Inference& inference) const {
    const int candidate = subject(inference.fact);
    const std::string cell = writer.cell(cell_of(candidate));
    const std::string digit = digit_name(digit_of(candidate));
    if (is_cell_unit(inference.source)) {
      const SmallSet others = board[inference.source] & ~bit(digit_of(candidate));
      return phrase("{} cannot be {}, so it is {}", {cell, digit_names(others, kOr), digit});
    }
    const int house = house_of_unit(inference.source);
    CellSet others = board.cells_with(digit_of(candidate), house);
    others.erase(cell_of(candidate));
    return phrase("{0} cannot be {1}, so the {1} of {2} is in {3}",
                  {writer.cells(others), digit, writer.house(house), cell});
  }

  std::string aside(const Inference& inference) const {
    const Aside& lemma = argument.asides[inference.source];
    if (lemma.pattern) {
      return phrase(" Now, {} ({}), so {}.", {lemma.pattern->statement(lemma.board, writer),
                                              in_lower_case(to_string(lemma.pattern->technique)),
                                              fact_name(inference.fact)});
    }
    return phrase(" Now {}, for this reason: [{} {}.]",
                  {fact_name(inference.fact), Narrator{writer, lemma.board, lemma.argument}.whole(),
                   fact_name(lemma.argument.conclusion.fact)});
  }

  const StepWriter& writer;
  const PencilBoard& board;
  const Argument& argument;
};

}  // namespace

void describe_argument(StepWriter& writer, const PencilBoard& board, const Argument& argument) {
  if (argument.conclusion.proof == Proof::region) {
    writer.shade(house_of_unit(argument.conclusion.origin));
  }
  // Nested chains are told but not drawn: they hold in another position.
  for (const Inference& inference : argument.inferences) {
    const int candidate = subject(inference.fact);
    writer.mark(candidate, is_on(inference.fact) ? Role::on : Role::off);
    if (inference.basis == Basis::excluded) writer.link(inference.source, candidate, false);
    if (inference.basis != Basis::last) continue;
    for (const int other : board.candidates_in(inference.source)) {
      if (other != candidate) writer.link(other, candidate, true);
    }
  }
  writer.say("{}", {Narrator{writer, board, argument}.whole()});
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
