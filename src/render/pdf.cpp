// The only file that needs libharu. It uses the fonts that every PDF reader has, and writes no
// date or identifier.
#include <fmt/core.h>
#include <hpdf.h>

#include <map>
#include <memory>
#include <pugixml.hpp>

#include "nonagrid/error.hpp"
#include "render/book_layout.hpp"
#include "render/typeset.hpp"

namespace nonagrid::render {
namespace {

constexpr const char* kEncoding = "WinAnsiEncoding";
// In the order of `Font`.
constexpr const char* kFontNames[] = {"Helvetica", "Helvetica-Bold", "Times-Roman", "Times-Bold",
                                      "Times-Italic"};

class PdfCanvas final : public Pages {
 public:
  explicit PdfCanvas(Point page_size) : page_size_(page_size) {
    if (!document_) throw std::bad_alloc();
    HPDF_SetCompressionMode(document_.get(), HPDF_COMP_ALL);
    HPDF_SetPagesConfiguration(document_.get(), 256);  // a flat list holds only 8,191 pages
    HPDF_Encoder encoder = HPDF_GetEncoder(document_.get(), kEncoding);
    for (HPDF_UINT16 code = 0xff; code >= ' '; code--) {
      if (code != 0x7f) codes_[HPDF_Encoder_GetUnicode(encoder, code)] = static_cast<char>(code);
    }
  }

  void new_page() override {
    page_ = HPDF_AddPage(document_.get());
    throw_if_failed();
    HPDF_Page_SetWidth(page_, page_size_.x);
    HPDF_Page_SetHeight(page_, page_size_.y);
    HPDF_Page_Concat(page_, 1, 0, 0, -1, 0, page_size_.y);  // PDF's y grows upwards
    style_ = nullptr;
  }

  void enter(Point origin, double scale) override {
    HPDF_Page_GSave(page_);
    HPDF_Page_Concat(page_, scale, 0, 0, scale, origin.x, origin.y);
  }

  void leave() override {
    HPDF_Page_GRestore(page_);
    style_ = nullptr;
  }

  void path(const Style& style, std::span<const Point> points, bool closed) override {
    use(style);
    HPDF_Page_MoveTo(page_, points[0].x, points[0].y);
    for (const Point point : points.subspan(1)) HPDF_Page_LineTo(page_, point.x, point.y);
    if (closed) HPDF_Page_ClosePath(page_);
    paint(style);
  }

  void circle(const Style& style, Point centre, double radius) override {
    use(style);
    HPDF_Page_Circle(page_, centre.x, centre.y, radius);
    paint(style);
  }

  void text(const Style& style, Lettering lettering, Point anchor, std::string_view text) override {
    const std::string encoded = encode(text);
    use(style);
    HPDF_Page_BeginText(page_);
    HPDF_Page_SetFontAndSize(page_, font(style.font), lettering.size);
    const double width = HPDF_Page_TextWidth(page_, encoded.c_str());
    const double left = anchor.x - width * static_cast<int>(lettering.align) / 2;
    HPDF_Page_SetTextMatrix(page_, 1, 0, 0, -1, left, anchor.y);
    HPDF_Page_ShowText(page_, encoded.c_str());
    HPDF_Page_EndText(page_);
  }

  std::string within_fonts(std::string_view text) const override {
    std::wstring characters = characters_of(text);
    std::ranges::replace_if(
        characters, [&](wchar_t each) { return !codes_.contains(each); }, L'?');
    return pugi::as_utf8(characters);
  }

  std::string finish() {
    HPDF_SaveToStream(document_.get());
    throw_if_failed();
    HPDF_UINT32 size = HPDF_GetStreamSize(document_.get());
    std::string bytes(size, '\0');
    HPDF_ReadFromStream(document_.get(), reinterpret_cast<HPDF_BYTE*>(bytes.data()), &size);
    throw_if_failed();
    return bytes;
  }

 private:
  // libharu's errors last, so it is enough to ask now and then.
  void throw_if_failed() const {
    if (const HPDF_STATUS status = HPDF_GetError(document_.get()); status != HPDF_OK) {
      throw Error(fmt::format("the PDF could not be made: libharu error {:#x}", status));
    }
  }

  HPDF_Font font(Font name) {
    const int index = static_cast<int>(name);
    if (!fonts_[index]) fonts_[index] = HPDF_GetFont(document_.get(), kFontNames[index], kEncoding);
    return fonts_[index];
  }

  std::string encode(std::string_view text) const {
    std::string encoded;
    for (const wchar_t character : characters_of(text)) {
      const auto code = codes_.find(character);
      if (code == codes_.end()) {
        throw Error(fmt::format(
            "the PDF font has no \"{}\" (U+{:04X}), needed for \"{}\"; SVG can show any character",
            pugi::as_utf8(std::wstring{character}),
            std::char_traits<wchar_t>::to_int_type(character), text));
      }
      encoded += code->second;
    }
    return encoded;
  }

  void use(const Style& style) {
    if (&style == style_) return;
    style_ = &style;
    if (style.fill) set_colour(HPDF_Page_SetRGBFill, *style.fill);
    if (!style.stroke) return;
    set_colour(HPDF_Page_SetRGBStroke, *style.stroke);
    HPDF_Page_SetLineWidth(page_, style.width);
    HPDF_Page_SetLineCap(page_, style.round ? HPDF_ROUND_END : HPDF_BUTT_END);
    HPDF_Page_SetLineJoin(page_, style.round ? HPDF_ROUND_JOIN : HPDF_MITER_JOIN);
    HPDF_DashMode dash{};
    dash.ptn[0] = style.dash;
    HPDF_Page_SetDash(page_, dash.ptn, style.dash != 0 ? 1 : 0, 0);
  }

  void set_colour(decltype(HPDF_Page_SetRGBFill) set, Colour colour) {
    set(page_, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
  }

  void paint(const Style& style) {
    if (style.fill && style.stroke) {
      HPDF_Page_FillStroke(page_);
    } else if (style.fill) {
      HPDF_Page_Fill(page_);
    } else {
      HPDF_Page_Stroke(page_);
    }
  }

  std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, decltype(&HPDF_Free)> document_{
      HPDF_New(nullptr, nullptr), HPDF_Free};
  Point page_size_;
  std::map<wchar_t, char> codes_;  // each character's byte in the fonts
  HPDF_Font fonts_[std::size(kFontNames)] = {};
  HPDF_Page page_ = nullptr;
  const Style* style_ = nullptr;
};

}  // namespace
}  // namespace nonagrid::render

namespace nonagrid {

std::string book_pdf(std::span<const BookEntry> entries, const BookOptions& options) {
  render::PdfCanvas canvas(render::size_of(options.paper));
  render::draw_book(canvas, entries, options);
  return canvas.finish();
}

}  // namespace nonagrid
