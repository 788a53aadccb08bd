#pragma once

#include <string>
#include <string_view>

#include "arguments.hpp"
#include "encoding.hpp"
#include "file.hpp"

namespace nonagrid::cli {

/// Standard output, or the file of -o. A regular file is written under another name and takes
/// FILE's place in `commit`, so a run that fails or is killed leaves FILE as it was. There is one
/// at a time. Everything throws `Failure`.
class Output {
 public:
  /// Refuses a file that is also an input.
  explicit Output(const Settings& settings);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  int descriptor() const { return file_.get(); }
  /// Unbuffered, but for what compression holds back.
  void write(std::string_view text);
  /// If no puzzle got an answer, an old FILE stays as it was, and the result is false.
  bool commit(bool has_answer = true);

 private:
  void put(std::string_view bytes);
  void begin_draft(const std::string& path);
  void copy_draft_to_target();
  void discard_draft();

  std::string name_;
  Encoder encoder_;
  Descriptor file_;
  std::string draft_;   // Empty unless a regular file is being replaced or made.
  std::string target_;  // That file, with its symbolic links followed.
  bool target_has_other_names_ = false;
  bool target_has_content_ = false;
};

}  // namespace nonagrid::cli
