#include <fmt/core.h>

#include "io/formats/formats.hpp"

namespace nonagrid::io {
namespace {

struct Foreign {
  std::string_view signature;
  std::string_view name;
  std::string_view way_forward = "type the grid as rows of digits, with a dot for an empty cell";
};

constexpr std::string_view kExportLink = "open it and export an f-puzzles ?load= link";

constexpr Foreign kForeignFormats[] = {
    {"puzz.link/p?", "a puzz.link link"},
    {"pzv.jp/p", "a PUZ-PRE link"},
    {"pzprv3", "a PUZ-PRE file"},
    {"penpa-edit", "a Penpa+ link"},
    {"sudokupad.app/", "a SudokuPad link in its own format", kExportLink},
    {"crackingthecryptic.com/", "a SudokuPad link in its own format", kExportLink},
    {"sudokumaker.app/", "a Sudoku Maker link", kExportLink},
    {"bd=S9B", "a packed SudokuWiki link", "export the 81-character string instead"},
    {"SAVEFILE:41:Simon Tatham", "a saved game of Solo",
     "copy the ID from Game > Specific instead"},
    {"<!DOCTYPE ksudoku", "a KSudoku save"},
    {"<ksudoku", "a KSudoku save"},
    {"<html", "a web page"},
    {"\\begin{", "LaTeX"},
    {"{\\rtf", "a rich text file", "save it as plain text"},
    {"git-lfs.github.com/spec", "a Git LFS pointer", "fetch the file with git lfs pull"},
};

}  // namespace

bool is_link(std::string_view text) {
  return (text.starts_with("http://") || text.starts_with("https://") ||
          text.starts_with("www.")) &&
         !contains(text, ' ');
}

std::string foreign_format(std::string_view text) {
  for (const Foreign& format : kForeignFormats) {
    if (!contains(text.substr(0, 256), format.signature)) continue;
    return fmt::format("this is {}, which is not read; {}", format.name, format.way_forward);
  }
  return {};
}

std::string why_not_a_puzzle(std::string_view text) {
  if (text.empty()) return "there is no puzzle";
  if (std::string foreign = foreign_format(text); !foreign.empty()) return foreign;
  if (!is_link(text)) return fmt::format("{} is not a puzzle", in_quotes(text));
  return fmt::format(
      "the link {} holds no puzzle that is read; open it and copy the grid, or start the line with "
      "# if it is a remark",
      in_quotes(text));
}

}  // namespace nonagrid::io
