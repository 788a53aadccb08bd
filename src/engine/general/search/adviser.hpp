// Solvers that a stalled search asks about the subtree that it is in.
#pragma once

#include <memory>
#include <span>

#include "engine/general/network.hpp"
#include "support/deadline.hpp"

namespace nonagrid::general {

enum class Answer : std::uint8_t { yes, no, unknown };

struct Question {
  struct Narrowing {
    Cell cell;
    Mask digits;
  };

  // The subtree: where these cells keep only these digits.
  std::vector<Narrowing> narrowings;
  // How long to try, as the number of dead ends that the search would meet in that time.
  std::uint64_t effort;
};

class Adviser {
 public:
  virtual ~Adviser() = default;

  // Whether the subtree has a solution; with a `yes`, each cell's digit is put in `solution`. A
  // `no` is certain. A `yes` need not be, since the search checks it.
  virtual Answer ask(const Question& question, Deadline& deadline, std::vector<Mask>& solution) = 0;
};

// `root` is the candidates before any guess, once propagation has nothing more to say.
std::unique_ptr<Adviser> make_sat_adviser(const Network& network, std::span<const Mask> root);

// For a network that `is_sliceable`. `weights` are the search's blame for each cell.
std::unique_ptr<Adviser> make_sliced_search(const Network& network, std::span<const Mask> root,
                                            std::span<const float> weights);

}  // namespace nonagrid::general
