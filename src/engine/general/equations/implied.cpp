// Innies and outies. Some whole houses have a known total. Take away the cages that lie mostly
// within them, and a few cells inside, less a few outside, are left with a known total too.
#include <algorithm>

#include "engine/general/network.hpp"

namespace nonagrid::general {
namespace {

class Implier {
 public:
  Implier(const Network& network, const std::vector<Equation>& given)
      : network_(network),
        given_(given),
        side_(network.clues.side()),
        factors_(network.clues.size()) {
    for (const Equation& equation : given) work_per_area_ += equation.terms.size();
  }

  std::vector<Equation> run() {
    for (const House& house : network_.houses) {
      if (!network_.has_every_digit(house)) continue;
      try_area({&house, 1}, 1, true);
      try_area({&house, 1}, 1, false);
    }
    if (!network_.layout.is_one_grid() || network_.houses.empty()) return std::move(implied_);
    const std::span<const House> rows = all_of_kind(House::Kind::row);
    const std::span<const House> columns = all_of_kind(House::Kind::column);
    for (int count = 2; count <= side_; count++) {
      for (int first = 0; first + count <= side_; first++) {
        const Mask run = digits_between(first + 1, first + count);
        try_area(rows, run, false);
        try_area(columns, run, false);
      }
    }
    for (const auto kind : {House::Kind::box, House::Kind::region}) try_regions(all_of_kind(kind));
    return std::move(implied_);
  }

 private:
  // A longer equation seldom removes a candidate.
  static constexpr int kMostTerms = 6;
  // Cells looked at in all, which only a large grid with many cages reaches.
  static constexpr std::size_t kMostWork = 2'000'000;

  // One grid lists its houses by kind.
  std::span<const House> all_of_kind(House::Kind kind) const {
    const auto first = std::ranges::find(network_.houses, kind, &House::kind);
    return {first, first == network_.houses.end() ? first : first + side_};
  }

  // Every set of regions up to 9x9, and pairs beyond.
  void try_regions(std::span<const House> regions) {
    if (regions.empty()) return;
    for (Mask chosen = 3; side_ <= 9 && chosen < digits_up_to(side_); chosen++) {
      if (has_several(chosen)) try_area(regions, chosen, false);
    }
    for (int a = 1; side_ > 9 && a <= side_; a++) {
      for (int b = 1; b < a; b++) try_area(regions, mask_of(a) | mask_of(b), false);
    }
  }

  // With `only_inside`, what is left is within the house, so its digits are distinct.
  void try_area(std::span<const House> houses, Mask chosen, bool only_inside) {
    work_ += work_per_area_ + factors_.size();
    if (work_ > kMostWork) return;
    std::fill(factors_.begin(), factors_.end(), 0);
    int total = 0;
    for (const int number : digits_in(chosen)) {
      for (const Cell cell : houses[number - 1].cells) factors_[cell] = 1;
      total += side_ * (side_ + 1) / 2;
    }
    bool used_any = false;
    for (const Equation& equation : given_) {
      int inside = 0;
      for (const Term& term : equation.terms) inside += factors_[term.cell] == term.factor ? 1 : 0;
      const int size = static_cast<int>(equation.terms.size());
      if (only_inside ? inside < size : 2 * inside <= size) continue;
      for (const Term& term : equation.terms) factors_[term.cell] -= term.factor;
      total -= equation.total;
      used_any = true;
    }
    if (used_any) consider(total, only_inside ? side_ : kMostTerms);
  }

  void consider(int total, int most_terms) {
    int term_count = 0;
    const Digit* const clues = network_.clues.begin();
    for (std::size_t cell = 0; cell < factors_.size(); cell++) {
      term_count += (factors_[cell] != 0) & (clues[cell] == 0);
    }
    if (term_count > most_terms) return;
    Equation equation{{}, total};
    equation.terms.reserve(term_count);
    for (Cell cell = 0; cell < std::ssize(factors_); cell++) {
      if (factors_[cell] == 0) continue;
      if (clues[cell] != 0) {
        equation.total -= factors_[cell] * clues[cell];
      } else {
        equation.terms.push_back({cell, factors_[cell]});
      }
    }
    if (equation.terms.empty() && equation.total == 0) return;
    if (!equation.terms.empty() && equation.terms[0].factor < 0) {
      for (Term& term : equation.terms) term.factor = -term.factor;
      equation.total = -equation.total;
    }
    if (std::find(implied_.begin(), implied_.end(), equation) == implied_.end() &&
        std::find(given_.begin(), given_.end(), equation) == given_.end()) {
      implied_.push_back(std::move(equation));
    }
  }

  const Network& network_;
  const std::vector<Equation>& given_;
  int side_;
  std::vector<int> factors_;
  std::vector<Equation> implied_;
  std::size_t work_per_area_ = 0;
  std::size_t work_ = 0;
};

}  // namespace

std::vector<Equation> imply_equations(const Network& network, const std::vector<Equation>& given) {
  return Implier(network, given).run();
}

}  // namespace nonagrid::general
