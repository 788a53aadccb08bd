#include "generate/classic/target.hpp"

#include <algorithm>

#include "logic/solver.hpp"

namespace nonagrid::generation {
namespace {

int distance_to(int value, int low, int high) { return std::max({0, low - value, value - high}); }

// The ratings of the puzzles whose hardest step is of this technique lie within these.
Range<Difficulty> ratings_ending_in(Technique technique) {
  // In tenths: the most that a larger pattern, or a longer chain, is taken to add.
  constexpr int kMostForSize = 7, kMostForLength = 12;
  const Difficulty base = base_difficulty(technique);
  const Difficulty last_pattern = base_difficulty(Technique::aligned_pair_exclusion);
  if (technique >= Technique::nested_forcing_chains) return {base, kAnyRating.high};
  if (base > last_pattern) return {base, {base.tenths + kMostForLength}};
  return {base, std::min(last_pattern, Difficulty{base.tenths + kMostForSize})};
}

// In the units of `Effort`. It grows steeply with the chains that the rating takes.
double work_of_rating(Difficulty er) {
  constexpr std::pair<int, double> kWorkBelow[] = {{26, 4},   {62, 15},  {75, 150}, {82, 600},
                                                   {88, 2e3}, {92, 6e3}, {96, 3e4}, {102, 1.5e5}};
  for (const auto& [tenths, work] : kWorkBelow) {
    if (er.tenths < tenths) return work;
  }
  return 1e6;
}

constexpr double kWorkOfExplaining = 1000;

int steps_harder_than(Technique technique, const Cells& clues, const Budget& budget) {
  const std::vector<Step> steps = explain({Grid(clues)}, budget).steps;
  return static_cast<int>(std::count_if(steps.begin(), steps.end(), [&](const Step& step) {
    return base_difficulty(step.technique) > base_difficulty(technique);
  }));
}

}  // namespace

Target::Target(const GenerateOptions& options) : options_(options) {
  if (technique_ && !is_graded_) ratings_ = ratings_ending_in(*technique_);
}

int Target::distance(const Cells& clues, Effort& effort) const {
  const int count = 81 - static_cast<int>(std::count(clues.begin(), clues.end(), 0));
  const int clues_off = distance_to(count, clues_.low, clues_.high);
  constexpr int kPerClue = 4;  // so the search backs up to a trial with one more clue only slowly
  if (clues_off > 0) return kOneClueOff + kPerClue * clues_off;
  if (!is_graded_ && !technique_) return 0;
  const int off = distance_by_logic(clues, effort);
  return effort.why_spent() == Outcome::timeout ? kOneClueOff : std::min(off, kOneClueOff - 1);
}

int Target::distance_by_logic(const Cells& clues, Effort& effort) const {
  // With no upper end, it is enough to know that the rating reaches the lower one.
  const bool is_open = ratings_.high == kAnyRating.high && !technique_;
  const Difficulty ceiling = is_open ? Difficulty{ratings_.low.tenths - 1} : ratings_.high;
  const RateOptions options = {ceiling, effort.budget()};
  const Rating rating = logic::classic::kSolver.rate({Grid(clues)}, options);
  const double work = work_of_rating(std::min(rating.er, ceiling));
  effort.spend(work);
  const int off = distance_to(rating.er.tenths, ratings_.low.tenths, ratings_.high.tenths);
  if (!technique_) return off;

  // A puzzle that is too easy will never call for the technique; one that is too hard may.
  constexpr int kUnused = 8;  // every puzzle that uses the technique is nearer than this
  if (rating.er < base_difficulty(*technique_)) return kUnused + 1 + off;
  if (is_rated(*technique_)) {
    if (!rating.techniques.contains(*technique_)) return kUnused;
    if (is_graded_) return std::min(off, kUnused - 1);
    return off == 0 && rating.hardest == technique_ ? 0 : 1;
  }
  effort.spend(2 * work);  // it is solved with the technique and without
  if (!logic::classic::kSolver.needs_technique({Grid(clues)}, *technique_, options)) return kUnused;
  if (is_graded_) return std::min(off, kUnused - 1);
  effort.spend(kWorkOfExplaining);
  return std::min(steps_harder_than(*technique_, clues, effort.budget()), kUnused - 1);
}

}  // namespace nonagrid::generation
