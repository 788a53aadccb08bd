#include "nonagrid/draw_step.hpp"

namespace nonagrid {

Position position_before(const Step& step, const Puzzle& puzzle) {
  Grid entries = step.grid;
  for (Cell cell = 0; cell < entries.size(); cell++) {
    if (puzzle.clues[cell] != 0) entries[cell] = 0;
  }
  return {{puzzle.clues}, entries, step.candidates};
}

DrawOptions drawing_of(std::span<const House> houses) {
  DrawOptions drawing;
  for (const House& house : houses) {
    for (const Cell cell : house.cells) {
      drawing.highlights.push_back({{cell}, DrawOptions::Tone::area});
    }
  }
  return drawing;
}

DrawOptions drawing_of(const Step& step) {
  using Tone = DrawOptions::Tone;
  const auto spot_of = [](Candidate candidate) {
    return DrawOptions::Spot{candidate.cell, candidate.digit};
  };
  DrawOptions drawing = drawing_of(step.houses);
  for (const auto [candidate, role] : step.marks) {
    const bool is_plain = role == Mark::Role::pattern || role == Mark::Role::on;
    drawing.highlights.push_back({spot_of(candidate), is_plain ? Tone::pattern : Tone::contrast});
  }
  for (const Candidate removed : step.eliminations) {
    drawing.highlights.push_back({spot_of(removed), Tone::removed});
  }
  for (const Candidate placed : step.placements) {
    drawing.highlights.push_back({spot_of(placed), Tone::placed});
  }
  for (const Link& link : step.links) {
    drawing.links.push_back({spot_of(link.from), spot_of(link.to), link.strong});
  }
  return drawing;
}

}  // namespace nonagrid
