#pragma once

#include "nonagrid/book.hpp"
#include "render/pages.hpp"

namespace nonagrid::render {

// In points.
constexpr Point size_of(Paper paper) {
  return paper == Paper::a4 ? Point{595.28, 841.89} : Point{612, 792};
}

void draw_book(Pages& canvas, std::span<const BookEntry> entries, const BookOptions& options);

}  // namespace nonagrid::render
