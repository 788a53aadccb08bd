// Simple Colouring and Remote Pairs: cells that are linked so that neighbours are opposites fall
// into two colours, of which exactly one holds a digit.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// Smaller clusters find nothing that simpler patterns miss.
constexpr int kSmallestCluster = 4;

struct Cluster {
  std::array<CellSet, 2> colours;
  std::vector<std::pair<int, int>> links;

  CellSet cells() const { return colours[0] | colours[1]; }
  CellSet seeing_both(const Topology& topology) const {
    return (topology.any_peers(colours[0]) & topology.any_peers(colours[1])) - cells();
  }

  void draw(StepWriter& writer, int digit) const {
    writer.mark(colours[0], bit(digit), Role::on);
    writer.mark(colours[1], bit(digit), Role::off);
    for (const auto& [from, to] : links) {
      writer.link(candidate_at(from, digit), candidate_at(to, digit), true);
    }
  }
};

// `opposites(cell)` gives the cells that are linked to one.
std::vector<Cluster> clusters_of(CellSet cells, const auto& opposites) {
  std::vector<Cluster> clusters;
  while (!cells.empty()) {
    Cluster cluster;
    CellSet frontier = CellSet::of(cells.first());
    for (int colour = 0; !frontier.empty(); colour ^= 1) {
      cluster.colours[colour] |= frontier;
      cells -= frontier;
      CellSet next;
      for (const int from : frontier) {
        const CellSet reached = (opposites(from) & cells) - next;
        for (const int to : reached) cluster.links.emplace_back(from, to);
        next |= reached;
      }
      frontier = next;
    }
    if (cluster.cells().size() >= kSmallestCluster) clusters.push_back(std::move(cluster));
  }
  return clusters;
}

// A colour that sees itself is false, and so is a cell that sees both.
bool offer_colouring(MoveSearch& search, int digit, const Cluster& cluster) {
  const Topology& topology = search.topology;
  const auto describe = [&](StepWriter& writer, const std::string& consequence) {
    cluster.draw(writer, digit);
    writer.say(
        "Follow the houses that have just two places for {0}: either all of {1} are {0}, or all of "
        "{2} are. {3}, so",
        {digit_name(digit), writer.cells(cluster.colours[0]), writer.cells(cluster.colours[1]),
         consequence});
  };
  for (const CellSet& colour : cluster.colours) {
    const CellSet clashing = colour & topology.any_peers(colour);
    if (clashing.empty()) continue;
    Move move(Technique::simple_colouring);
    move.remove(search.board, colour, bit(digit));
    const bool stop = search.offer(move, [&](StepWriter& writer) {
      const int cell = clashing.first();
      describe(writer,
               phrase("But {} and {} see each other",
                      {writer.cell(cell), writer.cell((colour & topology.peers(cell)).first())}));
    });
    if (stop) return true;
  }
  Move move(Technique::simple_colouring);
  move.remove(search.board, cluster.seeing_both(topology), bit(digit));
  return search.offer(move, [&](StepWriter& writer) {
    describe(writer, "No cell that sees one of each group can be " + digit_name(digit));
  });
}

bool offer_remote_pairs(MoveSearch& search, SmallSet pair, const Cluster& cluster) {
  Move move(Technique::remote_pairs);
  move.remove(search.board, cluster.seeing_both(search.topology), pair);
  return search.offer(move, [&](StepWriter& writer) {
    cluster.draw(writer, lowest(pair));
    writer.mark(cluster.cells(), pair);
    writer.say(
        "A chain of cells that are each {} must alternate: {} take one digit, and {} the other. A "
        "cell that sees one of each group can be neither, so",
        {digit_names(pair, kOr), writer.cells(cluster.colours[0]),
         writer.cells(cluster.colours[1])});
  });
}

}  // namespace

void find_simple_colouring(MoveSearch& search) {
  const Topology& topology = search.topology;
  for (int digit = 0; digit < topology.digit_count(); digit++) {
    const auto opposites = [&](int cell) {
      CellSet cells;
      for (const int house : topology.houses_of(cell)) {
        if (size_of(search.board.places(house, digit)) == 2) cells |= topology.cells_of(house);
      }
      return cells;
    };
    for (const Cluster& cluster : clusters_of(search.board.cells_with(digit), opposites)) {
      if (offer_colouring(search, digit, cluster)) return;
    }
  }
}

void find_remote_pairs(MoveSearch& search) {
  const CellSet bivalue = search.board.bivalue_cells();
  const auto with = search.board.cells_by_digit();
  const auto peers = [&](int cell) { return search.topology.peers(cell); };
  any_subset(bit(search.topology.digit_count()) - 1, 2, [&](SmallSet pair) {
    CellSet cells = bivalue;
    for (const int digit : Each(pair)) cells &= with[digit];
    for (const Cluster& cluster : clusters_of(cells, peers)) {
      if (offer_remote_pairs(search, pair, cluster)) return true;
    }
    return false;
  });
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
