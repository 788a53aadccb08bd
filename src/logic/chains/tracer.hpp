#pragma once

#include <memory>

#include "logic/chains/link_graph.hpp"
#include "logic/chains/shortlist.hpp"
#include "logic/chains/trace.hpp"
#include "logic/effort.hpp"

namespace nonagrid::logic {

class DynamicChains;

// Follows an assumption as far as it goes, removing candidates on the way, so that later
// inferences can use what earlier ones removed.
class Tracer {
 public:
  explicit Tracer(Effort& effort);
  ~Tracer();

  void follow(const Board& board, int assumption, Reach reach, Trace& trace);

  // Works a lemma out again, in full.
  Aside restate(const Trace& trace, const Lemma& lemma);

 private:
  bool follow_singles(int& next);
  bool turn_on(int position);

  bool add_lemmas();
  void add_pattern_lemmas();
  void add_chain_lemmas(Reach tool);
  void search_with(Reach tool, const Board& board);
  void argue_with(Reach tool, const Conclusion& conclusion, bool with_asides, Argument& argument);
  void add_premises(int unit, Mask slots);
  void add_lemma(Lemma lemma);

  Effort& effort_;
  Reach reach_ = Reach::singles;
  const Board* start_ = nullptr;
  Trace* trace_ = nullptr;
  // The start, without the candidates that are off and have been followed up.
  Board board_;
  int known_ = 0;

  LinkGraph graph_;
  std::unique_ptr<DynamicChains> nested_;
  Shortlist shortlist_;
  Argument argument_;
};

}  // namespace nonagrid::logic
