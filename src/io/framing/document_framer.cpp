#include "io/detection/line_kind.hpp"
#include "io/formats/formats.hpp"
#include "io/framing/framer.hpp"

namespace nonagrid::io {
namespace {

class DocumentFramer : public Framer {
 public:
  using Framer::Framer;

 private:
  void frame_bulk(Lines& lines) override {
    if (output_.has_object_lines) take_object_lines(lines, output_);
  }

  // A line outside any document is a record too, and most likely a bad one.
  void frame(Line line) override {
    const Classified found(line, output_.settings());
    if (found.kind == LineKind::document) {
      open(open_document({found.text, line.number}, found.start, nullptr, output_),
           {found.text.substr(found.start), line.number});
    } else if (found.kind > LineKind::comment && !consists_of(found.text, " \t,;)")) {
      output_.add(Span::Kind::line, line);
      if (found.kind == LineKind::prose) output_.note_bad();
    }
  }
};

}  // namespace

std::unique_ptr<Framer> document_framer(Output& output) {
  return std::make_unique<DocumentFramer>(output);
}

}  // namespace nonagrid::io
