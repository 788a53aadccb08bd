// The two things that are drawn as SVG: a grid and a book.
#include <algorithm>

#include "render/book_layout.hpp"
#include "render/grid_picture.hpp"
#include "render/styles.hpp"
#include "render/svg.hpp"
#include "render/typeset.hpp"

namespace nonagrid {

std::string draw_svg(const Position& position, const DrawOptions& options) {
  using namespace render;
  require_drawable(position, options);
  const RulesPicture rules(position.puzzle, options.symbols);
  const Box grid = rules.picture().extent();
  const TextBlock caption = fit_text(options.caption ? rules.caption() : "", grid.width / 28,
                                     {0.96 * grid.width, 4 * grid.height});
  Box view = grid;
  if (!caption.lines.empty()) view.height += caption.height() + caption.size;

  SvgCanvas canvas;
  canvas.rectangle(style::kPaper, view);
  draw_grid(canvas, position, rules, options);
  caption.draw(canvas, style::kCaption, Align::centre,
               {grid.centre().x, grid.bottom() + caption.size / 2});
  const double cell_pixels = std::clamp(800 / rules.layout().columns(), 24, 44);
  return canvas.finish(view, cell_pixels / kCell);
}

std::string book_svg(std::span<const BookEntry> entries, const BookOptions& options) {
  render::SvgCanvas canvas(render::size_of(options.paper));
  render::draw_book(canvas, entries, options);
  return canvas.finish_pages();
}

}  // namespace nonagrid
