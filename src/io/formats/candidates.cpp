#include "io/formats/candidates.hpp"

#include <fmt/core.h>

#include <array>

#include "io/formats/formats.hpp"

namespace nonagrid::io {
namespace {

std::vector<DigitSet> unrestricted_digits(const Grid& clues) {
  std::vector<DigitSet> digits;
  for (const Digit clue : clues) digits.push_back(clue != 0 ? DigitSet{clue} : DigitSet::all(9));
  return digits;
}

bool is_lone_candidate(std::string_view word) { return word.size() == 3 && word[0] == '('; }

}  // namespace

std::vector<DigitSet> allowed_digits(const Grid& grid) {
  constexpr Shape kShape = kClassicShape;
  std::array<DigitSet, 9> rows;
  std::array<DigitSet, 9> columns;
  std::array<DigitSet, 9> boxes;
  std::vector<DigitSet> allowed = unrestricted_digits(grid);
  for (Cell cell = 0; cell < grid.size(); cell++) {
    if (grid[cell] == 0) continue;
    rows[kShape.row_of(cell)].insert(grid[cell]);
    columns[kShape.column_of(cell)].insert(grid[cell]);
    boxes[kShape.box_of(cell)].insert(grid[cell]);
  }
  for (Cell cell = 0; cell < grid.size(); cell++) {
    if (grid[cell] != 0) continue;
    allowed[cell] -=
        rows[kShape.row_of(cell)] | columns[kShape.column_of(cell)] | boxes[kShape.box_of(cell)];
  }
  return allowed;
}

DigitSet digits_in(std::string_view text) {
  DigitSet digits;
  for (const char c : text) {
    if (c >= '1' && c <= '9') digits.insert(c - '0');
  }
  return digits;
}

std::string to_string(DigitSet digits) {
  std::string text;
  for (const Digit digit : digits) text += static_cast<char>('0' + digit);
  return text;
}

bool is_sukaku_cell(std::string_view text) {
  char own = '0';
  const auto fits = [&own](char c) { return c == ++own || c == '0' || is_empty_mark(c); };
  return text.size() == 9 && std::ranges::all_of(text, fits);
}

// A slip such as "55" or "10" in a filled grid is not a list of candidates.
bool are_pencil_marks(std::span<const Word> words) {
  const auto is_list = [](const Word& word) {
    return word == "()" || is_lone_candidate(word) || digits_in(word).size() > 1;
  };
  return std::ranges::none_of(words, is_empty_word) && std::ranges::any_of(words, is_list);
}

Puzzle read_pencil_marks(std::span<const Word> words) {
  Puzzle puzzle;
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    const Word& word = words[cell];
    const DigitSet digits = digits_in(word);
    if (!is_sukaku_cell(word) && (contains(word, '0') || (digits.empty() && word != "()"))) {
      throw Error(fmt::format("{} holds {}, expected candidates from 1 to 9",
                              kClassicShape.name_of(cell), in_quotes(word)));
    }
    puzzle.candidates.push_back(digits);
    if (digits.size() == 1 && !is_lone_candidate(word)) puzzle.clues[cell] = digits.lowest();
  }
  if (puzzle.candidates == allowed_digits(puzzle.clues)) puzzle.candidates.clear();
  return puzzle;
}

Puzzle read_sukaku(std::string_view text) {
  Puzzle puzzle;
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    const std::string_view word = text.substr(9 * cell, 9);
    if (!is_sukaku_cell(word)) {
      throw Error(fmt::format("{} of a Sukaku holds {}, expected each digit in its place or a dot",
                              kClassicShape.name_of(cell), in_quotes(word)));
    }
    const DigitSet digits = puzzle.candidates.emplace_back(digits_in(word));
    if (digits.size() == 1) puzzle.clues[cell] = digits.lowest();
  }
  if (puzzle.candidates == unrestricted_digits(puzzle.clues)) puzzle.candidates.clear();
  return puzzle;
}

Position read_hodoku(std::string_view cells, std::string_view deleted) {
  std::vector<Word> clues;
  std::vector<Word> state;
  for (std::size_t i = 0; i < cells.size(); i++) {
    const bool is_entry = cells[i] == '+' && i + 1 < cells.size();
    state.emplace_back(1, cells[is_entry ? ++i : i]);
    clues.push_back(is_entry ? "." : state.back());
  }
  const Settings classic({.box = kClassicShape, .symbols = "1-9"});
  Position position = *read_words(clues, Spacing::none, classic).position;
  set_entries(read_words(state, Spacing::none, classic).position->puzzle.clues, position);
  if (trim(deleted).empty()) return position;

  std::vector<DigitSet> marks = allowed_digits(position.digits());
  for (const std::string_view code : split(deleted, " ")) {
    if (code.size() != 3 || !consists_of(code, "123456789")) {
      throw Error(
          fmt::format("expected a deleted candidate such as 436, found {}", in_quotes(code)));
    }
    marks[kClassicShape.cell_at(code[1] - '1', code[2] - '1')].erase(code[0] - '0');
  }
  set_marks(std::move(marks), position);
  return position;
}

std::vector<Word> pencil_mark_words(const Grid& digits, std::span<const DigitSet> candidates) {
  std::vector<Word> words;
  for (Cell cell = 0; cell < digits.size(); cell++) {
    const DigitSet set = candidates.empty() ? DigitSet{} : candidates[cell];
    if (digits[cell] != 0) {
      words.push_back(to_string(DigitSet{digits[cell]}));
    } else {
      words.push_back(set.size() > 1 ? to_string(set) : fmt::format("({})", to_string(set)));
    }
  }
  return words;
}

std::string write_pencil_marks(const Position& position, const WriteOptions&) {
  const Puzzle& puzzle = position.puzzle;
  const std::vector<DigitSet> candidates =
      puzzle.candidates.empty() ? allowed_digits(puzzle.clues) : puzzle.candidates;
  return bordered(pencil_mark_words(puzzle.clues, candidates), kClassicShape, true);
}

std::string write_sukaku(const Puzzle& puzzle) {
  std::vector<DigitSet> candidates = unrestricted_digits(puzzle.clues);
  for (std::size_t cell = 0; cell < puzzle.candidates.size(); cell++) {
    candidates[cell] &= puzzle.candidates[cell];
  }
  std::string text(kSukakuLength, '.');
  for (std::size_t cell = 0; cell < candidates.size(); cell++) {
    for (const Digit digit : candidates[cell]) {
      text[9 * cell + digit - 1] = static_cast<char>('0' + digit);
    }
  }
  return text;
}

void set_entries(const Grid& state, Position& position) {
  const Grid& clues = position.puzzle.clues;
  if (state.side() != clues.side()) throw Error("the player's grid is not the puzzle's size");
  Grid entries(clues.shape());
  for (Cell cell = 0; cell < clues.size(); cell++) {
    if (clues[cell] == 0) {
      entries[cell] = state[cell];
    } else if (state[cell] != 0 && state[cell] != clues[cell]) {
      throw Error(
          fmt::format("the player's grid changes the clue in {}", clues.shape().name_of(cell)));
    }
  }
  position.entries.reset();
  if (entries.filled_count() > 0) position.entries = std::move(entries);
}

void set_marks(std::vector<DigitSet> marks, Position& position) {
  const Grid digits = position.digits();
  for (Cell cell = 0; cell < digits.size(); cell++) {
    if (digits[cell] != 0) marks[cell] = {};
  }
  if (std::ranges::all_of(marks, &DigitSet::empty)) marks.clear();
  position.marks = std::move(marks);
}

}  // namespace nonagrid::io
