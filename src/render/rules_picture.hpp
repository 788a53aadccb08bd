#pragma once

#include "model/kind.hpp"
#include "model/picture/picture.hpp"

namespace nonagrid::render {

// A well-formed puzzle's rules, as a picture and in words.
class RulesPicture {
 public:
  explicit RulesPicture(const Puzzle& puzzle, std::string_view symbols = {});

  const Layout& layout() const { return scene_.layout; }
  const Picture& picture() const { return picture_; }

  // What a reader who has only the picture must be told.
  std::vector<std::string> sentences() const;
  // The same as one paragraph.
  std::string caption() const;

 private:
  Scene scene_;
  Picture picture_;
  std::vector<Depiction> depictions_;  // for each constraint
};

// A sentence that quotes the puzzle's unapplied rules, with nothing in it that a terminal would
// obey.
std::string unapplied_warning(const Puzzle& puzzle);

}  // namespace nonagrid::render
