#include "engine/general/equations/parts.hpp"

#include <algorithm>

namespace nonagrid::general {
namespace {

// For each of up to 64 terms, those that could share its part.
using Companions = std::array<Mask, 64>;

// Grows a part from one term, always by the term that leaves the most to choose from.
Mask grow_part(const Companions& companions, int first, Mask terms) {
  Mask part = Mask{1} << first;
  for (Mask choices = companions[first] & terms; choices != 0;) {
    int best = std::countr_zero(choices);
    for (Mask rest = choices & (choices - 1); rest != 0; rest &= rest - 1) {
      const int term = std::countr_zero(rest);
      if (count_bits(companions[term] & choices) > count_bits(companions[best] & choices))
        best = term;
    }
    part |= Mask{1} << best;
    choices &= companions[best];
  }
  return part;
}

void split_block(std::span<const Term> terms, const Peers& peers, std::vector<Part>& parts) {
  Companions companions;
  for (std::size_t i = 0; i < terms.size(); i++) {
    companions[i] = 0;
    for (std::size_t j = 0; j < terms.size(); j++) {
      companions[i] |=
          Mask{terms[i].factor == terms[j].factor && peers.differ(terms[i].cell, terms[j].cell)}
          << j;
    }
  }
  for (Mask left = digits_up_to(static_cast<int>(terms.size())); left != 0;) {
    Mask largest = 0;
    for (Mask starts = left; starts != 0;) {
      const Mask part = grow_part(companions, std::countr_zero(starts), left);
      if (count_bits(part) > count_bits(largest)) largest = part;
      starts &= ~part;
    }
    left &= ~largest;
    Part& part = parts.emplace_back(Part{terms[std::countr_zero(largest)].factor, {}});
    part.cells.reserve(count_bits(largest));
    for (; largest != 0; largest &= largest - 1) {
      part.cells.push_back(terms[std::countr_zero(largest)].cell);
    }
  }
}

}  // namespace

bool has_unit_factors(const Equation& equation) {
  return std::all_of(equation.terms.begin(), equation.terms.end(),
                     [](Term term) { return term.factor == 1 || term.factor == -1; });
}

bool is_cage(const Equation& equation, const Peers& peers) {
  const std::vector<Term>& terms = equation.terms;
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    const auto differs = [&](Term other) { return peers.differ(term->cell, other.cell); };
    if (term->factor != 1 || !std::all_of(terms.begin(), term, differs)) return false;
  }
  return true;
}

std::vector<Part> split_into_parts(std::span<const Term> terms, const Peers& peers) {
  std::vector<Part> parts;
  while (!terms.empty()) {
    const std::size_t size = std::min(terms.size(), Companions().size());
    split_block(terms.first(size), peers, parts);
    terms = terms.subspan(size);
  }
  return parts;
}

}  // namespace nonagrid::general
