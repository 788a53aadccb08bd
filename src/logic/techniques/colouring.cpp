// Simple Colouring and Remote Pairs: cells that are linked so that neighbours are opposites fall
// into two colours, of which exactly one holds a digit.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

using Neighbours = std::array<CellSet, 81>;

struct Cluster {
  std::array<CellSet, 2> colours;
  std::vector<std::pair<int, int>> links;

  CellSet cells() const { return colours[0] | colours[1]; }
  CellSet seeing_both() const { return (any_peers(colours[0]) & any_peers(colours[1])) - cells(); }

  void draw(Sketch& sketch, int digit) const {
    sketch.mark(colours[0], bit(digit), Sketch::Role::on);
    sketch.mark(colours[1], bit(digit), Sketch::Role::off);
    for (const auto& [from, to] : links) {
      sketch.link(candidate_at(from, digit), candidate_at(to, digit), true);
    }
  }
};

// Those with at least four cells: smaller ones find nothing that simpler patterns miss.
std::vector<Cluster> clusters_of(CellSet cells, const Neighbours& neighbours) {
  std::vector<Cluster> clusters;
  while (!cells.empty()) {
    Cluster cluster;
    CellSet frontier = CellSet::of(cells.first());
    for (int colour = 0; !frontier.empty(); colour ^= 1) {
      cluster.colours[colour] |= frontier;
      cells -= frontier;
      CellSet next;
      for (const int from : frontier) {
        for (const int to : (neighbours[from] & cells) - next) cluster.links.emplace_back(from, to);
        next |= neighbours[from] & cells;
      }
      frontier = next;
    }
    if (cluster.cells().size() >= 4) clusters.push_back(std::move(cluster));
  }
  return clusters;
}

bool offer_colouring(Search& search, int digit, const Cluster& cluster) {
  const auto describe = [&](Sketch& sketch, const std::string& consequence) {
    cluster.draw(sketch, digit);
    sketch.say(
        "Follow the houses that have just two places for {0}: either all of {1} are {0}, or all of "
        "{2} are. {3}, so",
        {digit_name(digit), cell_names(cluster.colours[0]), cell_names(cluster.colours[1]),
         consequence});
  };
  for (const CellSet colour : cluster.colours) {
    const CellSet clashing = colour & any_peers(colour);
    if (clashing.empty()) continue;
    Move wrap(Technique::simple_colouring);
    wrap.remove(search.board, digit, colour);
    const bool stop = search.offer(wrap, [&](Sketch& sketch) {
      const int cell = clashing.first();
      describe(sketch, phrase("But {} and {} see each other",
                              {cell_name(cell), cell_name((colour & kPeers[cell]).first())}));
    });
    if (stop) return true;
  }
  Move trap(Technique::simple_colouring);
  trap.remove(search.board, digit, cluster.seeing_both());
  return search.offer(trap, [&](Sketch& sketch) {
    describe(sketch, "No cell that sees one of each group can be " + digit_name(digit));
  });
}

bool offer_remote_pairs(Search& search, Mask pair, const Cluster& cluster) {
  Move move(Technique::remote_pairs);
  for (const int digit : Each(pair)) move.remove(search.board, digit, cluster.seeing_both());
  return search.offer(move, [&](Sketch& sketch) {
    cluster.draw(sketch, lowest(pair));
    sketch.mark(cluster.cells(), pair);
    sketch.say(
        "A chain of cells that are each {} must alternate: {} take one digit, and {} the other. A "
        "cell that sees one of each group can be neither, so",
        {digit_names(pair, "or"), cell_names(cluster.colours[0]), cell_names(cluster.colours[1])});
  });
}

}  // namespace

void find_simple_colouring(Search& search) {
  for (int digit = 0; digit < 9; digit++) {
    Neighbours neighbours;
    for (int house = 0; house < kHouseCount; house++) {
      if (size_of(search.board.places(house, digit)) != 2) continue;
      const CellSet ends = cells_at(house, search.board.places(house, digit));
      for (const int cell : ends) neighbours[cell] |= ends;
    }
    for (const Cluster& cluster : clusters_of(search.board.cells_with(digit), neighbours)) {
      if (offer_colouring(search, digit, cluster)) return;
    }
  }
}

void find_remote_pairs(Search& search) {
  const CellSet bivalue = search.board.bivalue_cells();
  const auto with = search.board.cells_by_digit();
  any_subset(kAllNine, 2, [&](Mask pair) {
    CellSet cells = bivalue;
    for (const int digit : Each(pair)) cells &= with[digit];
    for (const Cluster& cluster : clusters_of(cells, kPeers)) {
      if (offer_remote_pairs(search, pair, cluster)) return true;
    }
    return false;
  });
}

}  // namespace nonagrid::logic
