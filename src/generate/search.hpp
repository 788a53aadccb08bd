// Local search, for classic puzzles that luck would take too long to bring.
#pragma once

#include <map>
#include <vector>

#include "generate/orbits.hpp"
#include "generate/target.hpp"
#include "nonagrid/equivalence.hpp"

namespace nonagrid::generation {

class Search {
 public:
  Search(const GenerateOptions& options, const Target& target, const Orbits& orbits, Random random);

  // Gives the search a unique puzzle to begin from. With a pattern, it finds its own.
  void start_from(const Cells& clues, int distance);

  Generated run();

 private:
  struct Lead {
    Cells clues;
    int distance;
    // More than one only on the way to the first puzzle that fits a pattern.
    std::uint64_t solutions = 1;
  };

  void start_from_pattern();
  void follow(const Lead& lead);
  std::vector<Cells> sift(std::vector<Cells> grids, std::uint64_t limit);
  std::vector<Cells> dig_out(const std::vector<Cells>& puzzles);
  void weigh(const std::vector<Cells>& puzzles);
  void keep(const Lead& lead);
  bool is_new(const Cells& clues);

  const GenerateOptions& options_;
  const Target& target_;
  const Orbits& orbits_;
  Random random_;
  Effort effort_;
  // The most promising first and, among equals, the newest.
  std::map<std::pair<int, std::int64_t>, Lead> leads_;
  std::int64_t leads_kept_ = 0;
  int distance_by_luck_ = 0;
  GridSet seen_;
  std::optional<Cells> found_;
};

}  // namespace nonagrid::generation
