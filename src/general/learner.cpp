// A small clause-learning solver in the line of GRASP, Chaff and MiniSat.
#include <algorithm>
#include <cstdio>
#include <utility>

#include "general/activity.hpp"
#include "general/sat.hpp"
#include "general/trail.hpp"
#include "general/tune.hpp"

namespace nonagrid::general {
namespace {

class Learner : public SatSolver {
 public:
  explicit Learner(const Formula& formula)
      : trail_(formula),
        activity_(formula.variable_count()),
        marks_(formula.variable_count()),
        counts_(formula.variable_count()),
        phases_(formula.variable_count(), TUNE(PH0, 1)), saved_(phases_) {
    if (TUNE(JW, 1)) for (std::size_t i = 0; i < formula.clauses().size(); i++) {
      const auto clause = formula.clauses()[i];
      for (const Literal literal : clause) activity_.bump(variable_of(literal), TUNE(JW, 1) / (clause.size() * clause.size()));
    }
    for (std::uint32_t variable = 1; variable < formula.variable_count(); variable++) activity_.insert(variable);
  }
  ~Learner() override { if (TUNE(STAT, 0)) printf("  conflicts %d len %.1f glue %.1f dec %lu vars %zu\n", conflicts_, 1. * lits_ / conflicts_, 1. * glues_ / conflicts_, decisions_, marks_.size()); }

  Answer solve(std::span<const Literal> assumptions, int most_conflicts, Deadline& deadline) override {
    undo_to(0);
    best_size_ = 0;
    while (!trail_.is_refuted()) {
      if (const std::span<const Literal> conflict = trail_.propagate(); !conflict.empty()) {
        if (trail_.level() <= std::ssize(assumptions) && TUNE(QUICK, 1)) return Answer::no;
        if (trail_.level() == 0) break;
        learn_from(conflict);
        most_conflicts--;
      } else if (most_conflicts < 0 || deadline.poll()) {
        return Answer::unknown;
      } else if (conflicts_ >= next_forget_) {
        undo_to(0);
        trail_.forget();
        next_forget_ = conflicts_ + TUNE(FG0, 1000) + TUNE(FG1, 100) * ++forgets_;
      } else if (conflicts_ >= next_restart_) {
        undo_to(std::ssize(assumptions));
        schedule_restart();
      } else if (trail_.level() < std::ssize(assumptions)) {
        const Literal assumption = assumptions[trail_.level()];
        if (trail_.is_true(negation(assumption))) break;
        trail_.decide(assumption);
      } else if (!decide()) {
        return Answer::yes;
      }
    }
    return Answer::no;
  }

  bool is_true(Literal literal) override { return trail_.is_true(literal); }

 private:
  enum Mark : std::uint16_t { kUnseen, kInClause, kRedundant, kNeeded };

  bool decide() {
    while (!activity_.empty() && !trail_.is_open(2 * activity_.top())) activity_.pop();
    if (activity_.empty()) return false;
    const std::uint32_t variable = activity_.top();
    const int mode = TUNE(PHASE, 2);
    const bool value = mode == 0 ? true : mode == 1 ? saved_[variable] : mode == 2 ? phases_[variable] : false;
    trail_.decide(2 * variable + (value ? 0 : 1));
    decisions_++;
    return true;
  }

  void undo_to(int level) {
    if (level >= trail_.level()) return;
    for (const Literal literal : trail_.literals().subspan(trail_.size_at(level))) {
      activity_.insert(variable_of(literal));
      saved_[variable_of(literal)] = literal % 2 == 0;
    }
    trail_.undo_to(level);
  }

  // Luby's sequence, by Knuth's reluctant doubling.
  void schedule_restart() {
    if ((luby_index_ & -luby_index_) == luby_) {
      luby_index_++;
      luby_ = 1;
    } else {
      luby_ *= 2;
    }
    next_restart_ = conflicts_ + luby_ * TUNE(LUBY, 100);
    if (TUNE(RESET, 1)) best_size_ = 0;
  }

  void mark(Literal literal, Mark mark) {
    marks_[variable_of(literal)] = mark;
    marked_.push_back(variable_of(literal));
  }

  void learn_from(std::span<const Literal> conflict) {
    conflicts_++;
    if (const std::size_t size = trail_.size_at(trail_.level() - 1); size > best_size_ && TUNE(PHASE, 2) == 2) {
      best_size_ = size;
      for (const Literal literal : trail_.literals().first(size)) phases_[variable_of(literal)] = literal % 2 == 0;
    }
    find_first_cut(conflict);
    const int glue = count_levels();
    if (TUNE(MERGE, 2)) merge_shared_causes();
    if (TUNE(MINI, 1)) clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(), [&](Literal literal) { return is_implied(literal, 0); }), clause_.end());
    if (TUNE(RSIDE, 0)) for (const Literal literal : clause_) for (const Literal cause : trail_.causes(literal)) {
      if (marks_[variable_of(cause)] != kInClause) { mark(cause, kInClause); activity_.bump(variable_of(cause), TUNE(RSIDE, 0)); }
    }
    for (const std::uint32_t variable : marked_) marks_[variable] = kUnseen;
    marked_.clear();
    lits_ += clause_.size();
    glues_ += glue;
    int level = 0;
    if (clause_.size() > 1) {
      const auto earlier = [&](Literal a, Literal b) { return trail_.level_of(a) < trail_.level_of(b); };
      std::iter_swap(clause_.begin() + 1, std::max_element(clause_.begin() + 1, clause_.end(), earlier));
      level = trail_.level_of(clause_[1]);
    }
    undo_to(level);
    trail_.learn(clause_, glue);
    activity_.age(TUNE(AGE, 1.05));
  }

  // Resolves until one literal of this level is left, and puts that first.
  void find_first_cut(std::span<const Literal> causes) {
    clause_.assign(1, kFalse);
    const Literal* latest = trail_.literals().data() + trail_.literals().size();
    const int level = trail_.level();
    for (int pending = 0;;) {
      for (const Literal cause : causes) {
        if (marks_[variable_of(cause)] != kUnseen || trail_.level_of(cause) == 0) continue;
        mark(cause, kInClause);
        activity_.bump(variable_of(cause), trail_.level_of(cause) == level ? (cause % 2 ? TUNE(BP, 1) : TUNE(BN, 1)) : (cause % 2 ? TUNE(LP, 1) : TUNE(LN, 1)));
        if (trail_.level_of(cause) == level) {
          pending++;
        } else {
          clause_.push_back(cause);
        }
      }
      while (marks_[variable_of(*--latest)] == kUnseen) continue;
      if (--pending == 0) break;
      causes = trail_.causes(*latest);
      trail_.note_use(trail_.reason_of(*latest));
    }
    clause_[0] = negation(*latest);
  }

  int count_levels() {
    if (std::ssize(level_stamps_) <= trail_.level()) level_stamps_.resize(trail_.level() + 1);
    int count = 0;
    for (const Literal literal : clause_) count += std::exchange(level_stamps_[trail_.level_of(literal)], conflicts_) != conflicts_;
    return count;
  }

  // Candidates that one placement removed are replaced by that placement.
  void merge_shared_causes() {
    const auto sole_cause = [&](Literal literal) {
      const Reason reason = trail_.reason_of(literal);
      return (reason & kExcluded) != 0 ? reason ^ kExcluded : kFalse;
    };
    const std::size_t size = clause_.size();
    for (std::size_t i = 1; i < size; i++) {
      const Literal cause = sole_cause(clause_[i]);
      if (cause == kFalse || marks_[variable_of(cause)] != kUnseen) continue;
      if (++counts_[variable_of(cause)] < TUNE(MERGE, 2)) continue;
      mark(cause, kInClause);
      if (TUNE(BM, 0)) activity_.bump(variable_of(cause), TUNE(BM, 0));
      clause_.push_back(cause);
    }
    for (std::size_t i = 1; i < size; i++) counts_[variable_of(sole_cause(clause_[i]))] = 0;
  }

  // Whether the clause's other literals force this one.
  bool is_implied(Literal literal, int depth) {
    const Reason reason = trail_.reason_of(literal);
    if (reason == kDecided) return false;
    if ((reason & kExcluded) != 0) return is_covered(reason ^ kExcluded, depth);
    for (const Literal cause : trail_.causes(literal)) {
      if (cause != negation(literal) && !is_covered(cause, depth)) return false;
    }
    return true;
  }

  bool is_covered(Literal cause, int depth) {
    const Mark known = marks_[variable_of(cause)];
    if (known != kUnseen) return known != kNeeded;
    const int level = trail_.level_of(cause);
    if (level == 0) return true;
    if (level_stamps_[level] != conflicts_ || depth >= TUNE(DEPTH, 30)) return false;
    const bool implied = is_implied(cause, depth + 1);
    mark(cause, implied ? kRedundant : kNeeded);
    return implied;
  }

  Trail trail_;
  Activity activity_;
  std::vector<Mark> marks_;
  std::vector<int> counts_;
  std::vector<std::uint16_t> phases_, saved_;
  std::vector<std::uint32_t> marked_;
  std::vector<int> level_stamps_;
  std::vector<Literal> clause_;
  std::size_t best_size_ = 0, lits_ = 0, glues_ = 0, decisions_ = 0;
  int conflicts_ = 0;
  int next_restart_ = TUNE(LUBY, 100);
  int luby_ = 1;
  int luby_index_ = 1;
  int next_forget_ = TUNE(FG0, 1000);
  int forgets_ = 0;
};

}  // namespace

std::unique_ptr<SatSolver> make_learner(const Formula& formula) { return std::make_unique<Learner>(formula); }

}  // namespace nonagrid::general
