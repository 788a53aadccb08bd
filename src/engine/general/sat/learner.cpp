// A small clause-learning solver in the line of GRASP, Chaff and MiniSat, with the target phases of
// Biere and Fleury. It handles a formula's groups as they are, without clauses for their pairs.
#include <algorithm>
#include <utility>

#include "engine/general/sat/sat.hpp"
#include "engine/general/sat/trail.hpp"

namespace nonagrid::general {
namespace {

class Learner : public SatSolver {
 public:
  explicit Learner(const Formula& formula)
      : trail_(formula),
        scores_(formula.variable_count()),
        targets_(formula.variable_count()),
        marks_(formula.variable_count()),
        effects_(formula.variable_count()) {
    for (std::size_t i = 0; i < formula.choices().size(); i++) {
      const std::span<const Literal> choice = formula.choices()[i];
      for (const Literal literal : choice) {
        scores_[variable_of(literal)] += 1 / static_cast<float>(choice.size() * choice.size());
      }
    }
    for (std::uint32_t variable = 0; variable < targets_.size(); variable++) {
      targets_[variable] = 2 * variable;
    }
  }

  Answer solve(std::span<const Literal> assumptions, int most_conflicts,
               Deadline& deadline) override {
    const int assumed = static_cast<int>(assumptions.size());
    const std::uint64_t last_conflict = conflicts_ + most_conflicts;
    restart(0);
    while (!trail_.is_refuted()) {
      if (const std::span<const Literal> conflict = trail_.propagate(); !conflict.empty()) {
        if (trail_.level() <= assumed) break;
        learn_from(conflict);
      } else if (conflicts_ > last_conflict || deadline.poll()) {
        return Answer::unknown;
      } else if (conflicts_ >= next_forgetting_) {
        trail_.undo_to(0);
        trail_.forget();
        forgetting_interval_ =
            std::min(forgetting_interval_ + kForgettingGrowth, kLongestForgettingInterval);
        next_forgetting_ = conflicts_ + forgetting_interval_;
      } else if (conflicts_ >= next_restart_) {
        advance_luby();
        restart(assumed);
      } else if (trail_.level() < assumed) {
        const Literal assumption = assumptions[trail_.level()];
        if (trail_.is_true(negation(assumption))) break;
        trail_.decide(assumption);
      } else if (const std::uint32_t variable = trail_.best_open(scores_)) {
        trail_.decide(targets_[variable]);
      } else {
        return Answer::yes;
      }
    }
    return Answer::no;
  }

  bool is_true(Literal literal) override { return trail_.is_true(literal); }

 private:
  enum class Mark : std::uint16_t { unseen, in_clause, implied, needed };

  // All in conflicts. Restarts are rare, since each repeats hundreds of assignments.
  static constexpr int kRestartUnit = 500;
  static constexpr int kFirstForgetting = 1000;
  static constexpr int kForgettingGrowth = 100;
  static constexpr int kLongestForgettingInterval = 10'000;
  // Scores halve in 35 conflicts. They are scaled down before they overflow, but never to 0.
  static constexpr float kScoreGrowth = 1.02F;
  static constexpr float kLargestBump = 1e20F;
  static constexpr float kLeastScore = 1e-10F;
  // Bounds the recursion that shortens a learned clause.
  static constexpr int kDeepestImplication = 30;

  void restart(int level) {
    trail_.undo_to(level);
    target_size_ = 0;
    next_restart_ = conflicts_ + luby_ * kRestartUnit;
  }

  // Luby's sequence 1 1 2 1 1 2 4 ..., by Knuth's reluctant doubling.
  void advance_luby() {
    const bool starts_over = lowest_bit(luby_runs_) == luby_;
    luby_runs_ += starts_over ? 1 : 0;
    luby_ = starts_over ? 1 : 2 * luby_;
  }

  Mark mark_of(Literal literal) const { return marks_[variable_of(literal)]; }

  void mark(Literal literal, Mark mark) {
    marks_[variable_of(literal)] = mark;
    marked_.push_back(variable_of(literal));
  }

  void take_part(Literal literal) {
    mark(literal, Mark::in_clause);
    scores_[variable_of(literal)] += bump_;
  }

  void learn_from(std::span<const Literal> conflict) {
    conflicts_++;
    keep_target();
    resolve_to_one(conflict);
    const int glue = stamp_levels();
    add_shared_causes();
    clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(),
                                 [&](Literal literal) { return is_implied(literal, 0); }),
                  clause_.end());
    for (const std::uint32_t variable : marked_) marks_[variable] = Mark::unseen;
    marked_.clear();
    trail_.learn(clause_, glue);
    bump_ *= kScoreGrowth;
    if (bump_ > kLargestBump) {
      for (float& score : scores_) score = score / bump_ + kLeastScore;
      bump_ = 1;
    }
  }

  // Decisions aim at the largest assignment without a conflict since the restart.
  void keep_target() {
    const std::size_t size = trail_.size_at(trail_.level() - 1);
    if (size <= target_size_) return;
    target_size_ = size;
    for (const Literal literal : trail_.literals().first(size)) {
      targets_[variable_of(literal)] = literal;
    }
  }

  // Replaces literals of this level by their causes until one is left, and puts that first.
  void resolve_to_one(std::span<const Literal> causes) {
    clause_.assign(1, kFalse);
    auto latest = trail_.literals().end();
    const int level = trail_.level();
    for (int pending = 0;; causes = trail_.causes(*latest)) {
      for (const Literal cause : causes) {
        if (mark_of(cause) != Mark::unseen || trail_.level_of(cause) == 0) continue;
        take_part(cause);
        if (trail_.level_of(cause) == level) {
          pending++;
        } else {
          clause_.push_back(cause);
        }
      }
      do {
        --latest;
      } while (mark_of(*latest) == Mark::unseen);
      if (--pending == 0) break;
      trail_.note_use(*latest);
    }
    clause_[0] = negation(*latest);
  }

  // Returns how many levels the clause has.
  int stamp_levels() {
    if (std::ssize(level_stamps_) <= trail_.level()) level_stamps_.resize(trail_.level() + 1);
    int count = 0;
    for (const Literal literal : clause_) {
      count +=
          std::exchange(level_stamps_[trail_.level_of(literal)], conflicts_) != conflicts_ ? 1 : 0;
    }
    return count;
  }

  // Where one placement removed several of the clause's candidates, it will stand for them all.
  void add_shared_causes() {
    const std::size_t size = clause_.size();
    for (std::size_t i = 1; i < size; i++) {
      const Literal cause = trail_.sole_cause(clause_[i]);
      if (cause == kFalse || mark_of(cause) != Mark::unseen || ++effects_[variable_of(cause)] < 2) {
        continue;
      }
      take_part(cause);
      clause_.push_back(cause);
    }
    for (std::size_t i = 1; i < size; i++) effects_[variable_of(trail_.sole_cause(clause_[i]))] = 0;
  }

  // Whether the clause's other literals force this one.
  bool is_implied(Literal literal, int depth) {
    if (trail_.is_decision(literal)) return false;
    if (const Literal cause = trail_.sole_cause(literal); cause != kFalse) {
      return is_covered(cause, depth);
    }
    const std::span<const Literal> causes = trail_.causes(literal);
    return std::all_of(causes.begin(), causes.end(), [&](Literal cause) {
      return cause == negation(literal) || is_covered(cause, depth);
    });
  }

  bool is_covered(Literal cause, int depth) {
    if (mark_of(cause) != Mark::unseen) return mark_of(cause) != Mark::needed;
    const int level = trail_.level_of(cause);
    if (level == 0) return true;
    if (level_stamps_[level] != conflicts_ || depth == kDeepestImplication) return false;
    const bool implied = is_implied(cause, depth + 1);
    mark(cause, implied ? Mark::implied : Mark::needed);
    return implied;
  }

  Trail trail_;
  // For each variable, how much it took part in recent conflicts.
  std::vector<float> scores_;
  float bump_ = 1;
  std::vector<Literal> targets_;
  std::size_t target_size_ = 0;

  std::vector<Literal> clause_;
  std::vector<Mark> marks_;
  std::vector<std::uint32_t> marked_;
  std::vector<int> effects_;
  std::vector<std::uint64_t> level_stamps_;

  std::uint64_t conflicts_ = 0;
  std::uint64_t next_restart_ = 0;
  std::uint64_t luby_ = 1;
  std::uint64_t luby_runs_ = 1;
  int forgetting_interval_ = kFirstForgetting;
  std::uint64_t next_forgetting_ = kFirstForgetting;
};

}  // namespace

std::unique_ptr<SatSolver> make_learner(const Formula& formula) {
  return std::make_unique<Learner>(formula);
}

}  // namespace nonagrid::general
