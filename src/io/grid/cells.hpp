// From the words that stand for cells to a puzzle: the size, the alphabet and the digits.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/settings.hpp"

namespace nonagrid::io {

// One cell as it was written, such as "7", "C", "16", ".", "" or the candidates "156(3)".
using Word = std::string;

// How the cells were set apart.
enum class Spacing { none, separators };

std::vector<Word> characters_of(std::string_view text);

bool is_empty_word(std::string_view word);

// The puzzle with these cells in reading order. Throws `Error` with the cause.
Record read_words(std::span<const Word> words, Spacing spacing, const Settings& settings);

}  // namespace nonagrid::io
