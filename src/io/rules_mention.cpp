#include "io/rules_mention.hpp"

#include <span>

#include "io/rules_text.hpp"
#include "io/syntax/columns.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

// Memory must stay bounded, however much prose there is.
constexpr std::size_t kLongestMention = std::size_t{64} << 10;

// These have no other meaning.
constexpr std::string_view kVariants =
    " windoku kropki renban thermo antiknight antiking nonconsecutive argyle ";
// These name a variant beside the word "sudoku".
constexpr std::string_view kEverydayNames = " killer jigsaw irregular hyper x ";
// Besides the kinds of constraint.
constexpr std::string_view kFeatures =
    " queen diagonally corner corners centre center adjacent neighbouring neighboring neighbours "
    "neighbors touch touching shaded window windows circle circles consecutive greater less "
    "increasing opposite sum sums ";
// What is demanded with these is a form of answer, as in "81 consecutive digits".
constexpr std::string_view kWordsOfForm = " you your answer output response separated 81 ";
constexpr std::string_view kDemands =
    " must cannot may need differ different contain contains hold holds sum sums add adds total "
    "repeat increase increases rise attack ";

// Such as "r1c2".
bool names_a_place(std::string_view word) {
  return word.size() >= 4 && word[0] == 'r' && is_digit(word[1]) && without_digits(word) == "rc";
}

std::vector<std::string_view> words_in_sentence(std::string_view lower) {
  return split(lower, " \t\r,:;()[]{}'*_-+=<>");
}

bool is_feature(std::string_view word) {
  return is_listed(word, kFeatures) || names_a_place(word) || word.starts_with("diagonal") ||
         kind_named(word) != nullptr;
}

bool are_name_of_variant(std::string_view first, std::string_view second) {
  const auto is_name = [](std::string_view word) {
    return is_listed(word, kEverydayNames) || kind_named(word) != nullptr;
  };
  return (first == "sudoku" && is_name(second)) || (second == "sudoku" && is_name(first)) ||
         (is_listed(first, " anti non ") && is_listed(second, " knight king consecutive ")) ||
         (is_listed(first, " extra additional ") && is_listed(second, " rule constraint "));
}

bool is_feature_of_two_words(std::string_view first, std::string_view second) {
  return (is_listed(first, " be are an ") && second == "even") ||
         (first == "same" && second == "position");
}

bool states_a_rule(std::span<const std::string_view> words) {
  const auto find = [&](std::string_view list) {
    return std::ranges::find_if(words, [list](auto word) { return is_listed(word, list); });
  };
  const auto has = [&](std::string_view list) { return find(list) != words.end(); };
  const auto has_pair = [&](auto test) {
    return std::ranges::adjacent_find(words, test) != words.end();
  };
  // "A classic, with no diagonal or extra rules", and "each row must sum to 45".
  const auto rules = find(" rule rules constraint constraints ");
  if ((rules != words.end() && find(" no without ") < rules) ||
      (has(" 45 ") && has(" each every ")))
    return false;
  if (has(kVariants) || has_pair(are_name_of_variant) ||
      (has(" region cage ") && std::ranges::any_of(words, names_a_place)))
    return true;
  return has(kDemands) && !has(kWordsOfForm) &&
         (std::ranges::any_of(words, is_feature) || has_pair(is_feature_of_two_words));
}

}  // namespace

std::string mentioned_rules(std::string_view text) {
  std::string found;
  while (!text.empty() && found.size() < kLongestMention) {
    // In JSON, a sentence also ends at a quote or an escape.
    const std::size_t end = std::min(text.find_first_of(".!?\n\"\\"), text.size());
    const std::string_view sentence = trim(text.substr(0, end + text.substr(end).starts_with('.')));
    if (sentence.size() > 5 && states_a_rule(words_in_sentence(lowercase(text.substr(0, end))))) {
      add_unapplied(sentence, found);
    }
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with('\\') ? 2 : 1)));
  }
  return found;
}

void add_mentioned(std::string_view sentences, Puzzle& puzzle) {
  const auto is_lacking = [&](std::string_view word) {
    const Kind* const kind = kind_named(word);
    return kind != nullptr &&
           std::ranges::none_of(puzzle.rules.constraints,
                                [kind](const auto& rule) { return &*rule.kind == kind; });
  };
  for (const std::string_view sentence : split(sentences, "\n")) {
    if (puzzle.rules.is_plain() ||
        std::ranges::any_of(words_in_sentence(lowercase(sentence)), is_lacking)) {
      add_unapplied(sentence, puzzle.unapplied_rules);
    }
  }
}

}  // namespace nonagrid::io
