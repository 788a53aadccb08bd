// Gathers the lines of an XML document or a literal, and cuts it into records when it closes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/block.hpp"
#include "io/literal.hpp"

namespace nonagrid::io {

class DocumentReader {
 public:
  explicit DocumentReader(Output& output) : output_(output) {}

  // Where a document starts in a line, or `kNowhere`. A row such as "[5, 3, 0, ...]" is none.
  std::size_t find_start(std::string_view line) const;
  bool is_open() const { return !text_.empty(); }

  // Takes a line from `find_start` on, or the next of an open document. It leaves a line that shows
  // the document to have been cut short. Throws `Error` past the limit on size.
  bool take(std::string_view line, std::uint64_t number);
  void finish();

 private:
  bool starts_another(std::string_view line) const;
  void close_xml();
  void close_literal();
  void refuse(std::string cause);

  Output& output_;
  std::string text_;
  std::uint64_t first_line_ = 0;
  bool has_one_line_ = false;
  Nesting nesting_;
};

[[noreturn]] void refuse_large_document();

}  // namespace nonagrid::io
