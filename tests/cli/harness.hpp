// Runs the built command as a user would: from a shell, in a folder of its own.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/grids.hpp"

namespace nonagrid::test {

inline const std::string kPuzzle(kEscargot);
inline const std::string kSolution(kEscargotSolution);
/// Its two solutions differ in six cells.
inline const std::string kAmbiguous =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
inline const std::string kAmbiguousFirst =
    "349618572782359416651742389273895641195476238864231957527164893918523764436987125";
inline const std::string kClashing = "11" + std::string(79, '.');
inline const std::string kUnsolvable = "12345678.........9" + std::string(63, '.');

struct Outcome {
  /// 128 and its number if a signal ended the last command.
  int exit = 0;
  std::string out;
  std::string err;
};

class Cli : public testing::Test {
 protected:
  Cli();
  ~Cli() override;

  /// A bash command line, such as "nonagrid solve a.txt | head -1", with `input` on its stdin.
  Outcome run(const std::string& command, std::string_view input = {});
  /// The same with a terminal for all three streams; `out` is all that was shown, without '\r'.
  Outcome run_on_terminal(const std::string& command);

  void write_file(const std::string& name, std::string_view text);
  std::string read_file(const std::string& name);

  /// Removed after the test.
  std::filesystem::path folder_;

 private:
  std::string script_for(const std::string& command) const;

  std::filesystem::path root_;
};

std::vector<std::string> lines_of(std::string_view text);
/// Each followed by a newline.
std::string as_lines(const std::vector<std::string>& lines);
std::string repeated(std::string_view text, int times);
testing::AssertionResult contains(std::string_view text, std::string_view part);

}  // namespace nonagrid::test
