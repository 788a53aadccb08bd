// The adapter to CaDiCaL (Biere and others), for the searches that run longest.
#include <cadical.hpp>

#include "engine/general/sat/cadical_variables.hpp"
#include "engine/general/sat/sat.hpp"

namespace nonagrid::general {
namespace {

class CadicalSolver : public SatSolver, private CaDiCaL::Terminator {
 public:
  explicit CadicalSolver(const Formula& formula) {
    solver_.set("quiet", 1);
    declare_variables(solver_, static_cast<int>(formula.variable_count()));
    solver_.connect_terminator(this);
    for (const LiteralLists* clauses : {&formula.clauses(), &formula.choices()}) {
      for (std::size_t i = 0; i < clauses->size(); i++) {
        for (const Literal literal : (*clauses)[i]) solver_.add(dimacs(literal));
        solver_.add(0);
      }
    }
    for (const LiteralLists* groups : {&formula.choices(), &formula.at_most_ones()}) {
      for (std::size_t i = 0; i < groups->size(); i++) {
        std::vector<int> group;
        for (const Literal literal : (*groups)[i]) group.push_back(dimacs(literal));
        add_at_most_one(std::move(group));
      }
    }
  }

  Answer solve(std::span<const Literal> assumptions, int most_conflicts,
               Deadline& deadline) override {
    deadline_ = &deadline;
    for (const Literal literal : assumptions) solver_.assume(dimacs(literal));
    solver_.limit("conflicts", most_conflicts);
    const int result = solver_.solve();
    return result == 10 ? Answer::yes : result == 20 ? Answer::no : Answer::unknown;
  }

  // Asks about the variable: versions of CaDiCaL differ on the sign of a negative literal's value.
  bool is_true(Literal literal) override {
    return (solver_.val(static_cast<int>(variable_of(literal))) > 0) == (dimacs(literal) > 0);
  }

 private:
  static int dimacs(Literal literal) {
    const int variable = static_cast<int>(variable_of(literal));
    return literal % 2 == 0 ? variable : -variable;
  }

  bool terminate() override { return deadline_->passed(); }

  // By pairs; but in a long group, a new variable stands for each few at its end.
  void add_at_most_one(std::vector<int> group) {
    constexpr std::size_t kLongestByPairs = 9;
    constexpr std::size_t kFew = 4;
    while (group.size() > kLongestByPairs) {
      std::vector<int> few(group.end() - kFew, group.end());
      group.resize(group.size() - kFew);
      const int any_of_few = declare_variables(solver_, 1);
      group.insert(group.begin(), any_of_few);
      few.push_back(-any_of_few);
      add_at_most_one(std::move(few));
    }
    for (std::size_t i = 0; i < group.size(); i++) {
      for (std::size_t j = 0; j < i; j++) {
        for (const int literal : {-group[i], -group[j], 0}) solver_.add(literal);
      }
    }
  }

  CaDiCaL::Solver solver_;
  Deadline* deadline_ = nullptr;
};

}  // namespace

std::unique_ptr<SatSolver> make_cadical(const Formula& formula) {
  return std::make_unique<CadicalSolver>(formula);
}

}  // namespace nonagrid::general
