#include "render/svg.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "render/styles.hpp"
#include "render/typeset.hpp"

namespace nonagrid::render {
namespace {

constexpr double kPageGap = 12;
constexpr double kPixelsPerPoint = 96.0 / 72;

// Short to write, and clear of the last bits, in which CPUs may differ.
double tidy(double value, double steps = 100) { return std::round(value * steps + 1e-6) / steps; }

template <class... Arguments>
void append(std::string& out, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  fmt::format_to(std::back_inserter(out), format, std::forward<Arguments>(arguments)...);
}

void append_escaped(std::string& out, std::string_view text) {
  characters_of(text);  // refuses what XML cannot hold
  for (const char byte : text) {
    switch (byte) {
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '&': out += "&amp;"; break;
      default: out += byte;
    }
  }
}

void append_paint(std::string& out, const Style& style) {
  out += style.fill ? fmt::format(R"( fill="#{:06x}")", *style.fill) : R"( fill="none")";
  if (style.stroke)
    append(out, R"( stroke="#{:06x}" stroke-width="{}")", *style.stroke, style.width);
  if (style.round) out += R"( stroke-linecap="round" stroke-linejoin="round")";
  if (style.dash != 0) append(out, R"( stroke-dasharray="{}")", style.dash);
}

void append_font(std::string& out, Font font, Lettering lettering) {
  constexpr std::string_view kAnchors[] = {"start", "middle", "end"};
  append(out, R"( font-family="{}" font-size="{}" text-anchor="{}")",
         font < Font::serif ? "Helvetica,Arial,sans-serif" : "Times,'Times New Roman',serif",
         tidy(lettering.size), kAnchors[static_cast<int>(lettering.align)]);
  if (font == Font::sans_bold || font == Font::serif_bold) out += R"( font-weight="bold")";
  if (font == Font::serif_italic) out += R"( font-style="italic")";
}

}  // namespace

void SvgCanvas::new_page() {
  if (pages_ > 0) leave();
  enter({0, pages_++ * (page_size_.y + kPageGap)}, 1);
  rectangle(style::kPaper, {0, 0, page_size_.x, page_size_.y});
}

void SvgCanvas::enter(Point origin, double scale) {
  end_group();
  append(body_, "<g transform=\"translate({} {}) scale({})\">\n", tidy(origin.x), tidy(origin.y),
         tidy(scale, 1e5));
}

void SvgCanvas::leave() {
  end_group();
  body_ += "</g>\n";
}

void SvgCanvas::path(const Style& style, std::span<const Point> points, bool closed) {
  use(style);
  body_ += "<path d=\"";
  char command = 'M';
  for (const Point point : points) {
    append(body_, "{}{} {}", command, tidy(point.x), tidy(point.y));
    command = 'L';
  }
  body_ += closed ? "Z\"/>" : "\"/>";
}

void SvgCanvas::circle(const Style& style, Point centre, double radius) {
  use(style);
  append(body_, R"(<circle cx="{}" cy="{}" r="{}"/>)", tidy(centre.x), tidy(centre.y),
         tidy(radius));
}

void SvgCanvas::text(const Style& style, Lettering lettering, Point anchor, std::string_view text) {
  use(style, lettering);
  append(body_, R"(<text x="{}" y="{}"{}>)", tidy(anchor.x), tidy(anchor.y),
         text.find("  ") == text.npos ? "" : R"( xml:space="preserve")");
  append_escaped(body_, text);
  body_ += "</text>";
}

std::string SvgCanvas::finish(Box view, double scale) {
  end_group();
  body_.insert(0, fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" class="nonagrid" )"
                              "width=\"{}\" height=\"{}\" viewBox=\"{} {} {} {}\">\n",
                              tidy(view.width * scale), tidy(view.height * scale), tidy(view.left),
                              tidy(view.top), tidy(view.width), tidy(view.height)));
  body_ += "</svg>\n";
  return std::move(body_);
}

std::string SvgCanvas::finish_pages() {
  leave();
  return finish({0, 0, page_size_.x, pages_ * (page_size_.y + kPageGap) - kPageGap},
                kPixelsPerPoint);
}

void SvgCanvas::use(const Style& style, std::optional<Lettering> lettering) {
  if (&style == style_ && lettering == lettering_) return;
  end_group();
  style_ = &style;
  lettering_ = lettering;
  append(body_, R"(<g class="ng-{}")", style.name);
  append_paint(body_, style);
  if (lettering) append_font(body_, style.font, *lettering);
  body_ += '>';
}

void SvgCanvas::end_group() {
  if (style_ != nullptr) body_ += "</g>\n";
  style_ = nullptr;
}

}  // namespace nonagrid::render
