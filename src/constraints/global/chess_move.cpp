// Cells a knight's move, or a king's move, apart differ.
#include "constraints/global/grid_wide.hpp"

namespace nonagrid::kinds {

struct ChessMove : GridWide {
  ChessMove(Traits given, std::string_view its_piece, std::vector<Offset> its_moves)
      : GridWide(std::move(given)), piece(its_piece), moves(std::move(its_moves)) {}

  const std::string_view piece;
  // Those that go down. A move along a row or column is the houses' business.
  const std::vector<Offset> moves;

  void check(const Placed& rule, const Grid& grid, const Blame& blame) const override {
    for_each_pair(rule.layout, moves, [&](Cell a, Cell b) {
      if (grid[a] == 0 || grid[a] != grid[b]) return;
      blame_pair(rule, a, b, fmt::format("both hold {}, a {}'s move apart", grid[a], piece), blame);
    });
  }
  void lower(const Placed& rule, Primitives& out) const override {
    for_each_pair(rule.layout, moves, [&](Cell a, Cell b) { out.add(Different{a, b}); });
  }

  std::string legend(const Placed&) const override {
    return fmt::format("Cells a {}'s move apart differ.", piece);
  }
};

void register_chess_move(Registry& registry) {
  using Moves = std::vector<GridWide::Offset>;
  registry.add<ChessMove>(Kind::Traits{.name = "anti-knight",
                                       .order = 4,
                                       .iss = {"AntiKnight"},
                                       .fpuzzles = {"antiknight"},
                                       .switches = {{"anti-knight"}}},
                          "knight", Moves{{1, -2}, {1, 2}, {2, -1}, {2, 1}});
  registry.add<ChessMove>(Kind::Traits{.name = "anti-king",
                                       .order = 5,
                                       .iss = {"AntiKing"},
                                       .fpuzzles = {"antiking"},
                                       .switches = {{"anti-king"}}},
                          "king", Moves{{1, -1}, {1, 1}});
}

}  // namespace nonagrid::kinds
