#include "io/rules_text.hpp"

#include "io/escape.hpp"
#include "io/rules_mention.hpp"
#include "io/syntax/columns.hpp"
#include "io/syntax/literal.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kRulesTag = "unapplied_rules=";

// Any other word may be a rule. Calling plain rules further ones is the safe mistake.
constexpr std::string_view kPlainWords =
    " a all also an and appear appears apply applies are as basic be block blocks bold box boxes "
    "by can cell cells classic column columns complete contain contains digit digits do does e "
    "each empty every exactly false fill filled following from grid has have hold holds i in into "
    "is it its just may must nine none normal null number numbers occur occurs of once one only or "
    "ordinary outlined per place plain put puzzle region regions regular row rows rule rules "
    "should so solve square squares standard sub subgrid subgrids such sudoku that the these this "
    "through time to traditional unique use using usual vanilla which with within any ";
constexpr std::string_view kNegations = " no not cannot never without ";
constexpr std::string_view kRepeats =
    " repeat repeats repeated repeating repetition duplicate duplicates twice ";
constexpr std::string_view kWordsOfTheTask =
    " answer output respond response reply return format luck blank blanks zeros ";

// Such as "Output only the grid" or "Keep the clues". A variant has clues too, so that word alone
// says nothing.
bool is_about_the_task(std::span<const std::string_view> words) {
  const auto has = [words](std::string_view list) {
    return std::ranges::any_of(words, [list](auto word) { return is_listed(word, list); });
  };
  if (std::ranges::any_of(words, kind_named)) return false;
  return has(kWordsOfTheTask) ||
         (has(" given givens clue clues initial ") && has(" keep change stay unchanged "));
}

bool is_plain_sentence(std::string sentence) {
  std::ranges::replace_if(
      sentence, [](char c) { return contains(",:()[]{}\"'-\t\r", c); }, ' ');
  bool negates = false;
  bool repeats = false;
  bool has_number = false;
  bool is_general = false;
  const std::vector<std::string_view> words = split(sentence, " ");
  if (is_about_the_task(words) && mentioned_rules(sentence).empty()) return true;
  // The number of an item in a list.
  if (words.size() == 1 && words[0].size() == 1 && is_digit(words[0][0])) return true;
  for (const std::string_view word : words) {
    negates |= is_listed(word, kNegations);
    repeats |= is_listed(word, kRepeats);
    is_general |= is_listed(word, " each every all any grid sudoku ");
    const bool is_number = is_digit(word[0]) && consists_of(word, "0123456789x");
    has_number |= is_number;
    if (!is_number && !is_listed(word, kPlainWords) && !is_listed(word, kNegations) &&
        !is_listed(word, kRepeats)) {
      return false;
    }
  }
  // "Digits do not repeat" is plain, but not "no boxes", "digits can repeat" or "row 1 has a 5".
  return negates == repeats && (!has_number || is_general || repeats);
}

}  // namespace

bool states_further_rules(std::string_view text) {
  std::string storage;
  std::string lower = lowercase(tidy(text, storage));
  for (std::size_t at = 0; (at = lower.find("×", at)) != kNowhere;) lower.replace(at, 2, "x ");
  return !std::ranges::all_of(split(lower, ".;!\n"), [](std::string_view sentence) {
    return is_plain_sentence(std::string(sentence));
  });
}

std::optional<std::string_view> rules_in_prose(std::string_view line) {
  const std::string start = lowercase(line.substr(0, 40));
  if (!contains(start, "rule") && !contains(start, "constraints")) return std::nullopt;
  if (!line.starts_with('#') && contains(start, "sudoku rules apply")) return line;
  const std::size_t colon = std::min(line.find(':'), line.size());
  const std::vector<std::string_view> label =
      split(line.substr(0, std::min<std::size_t>(colon, 24)), " \t#/%*_-");
  if (label.size() != 1 || !is_listed(lowercase(label[0]), " rule rules ruleset constraints ")) {
    return std::nullopt;
  }
  return line.substr(std::min(line.find_first_not_of(": *_", colon), line.size()));
}

void add_unapplied(std::string_view text, std::string& rules) {
  if (!contains(rules, text)) rules.append(rules.empty() ? "" : "\n").append(text);
}

std::string rules_tag(std::string_view rules) {
  if (rules.empty()) return {};
  std::string tag = ' ' + std::string(kRulesTag);
  append_json_string(rules, tag);
  return tag;
}

std::string_view find_rules_tag(std::string_view line) {
  const std::size_t at = contains(line, '=') ? line.find(kRulesTag) : kNowhere;
  if (at == kNowhere || (at > 0 && !is_space(line[at - 1]))) return {};
  const std::string_view value = line.substr(at + kRulesTag.size());
  // In a quoted field of CSV, the tag's own quote is doubled.
  const std::size_t length = value.starts_with('"') ? string_length(value) : 0;
  return length > 2 && length != kNowhere ? line.substr(at, kRulesTag.size() + length)
                                          : std::string_view();
}

std::string rules_in_tag(std::string_view line) {
  const std::string_view tag = find_rules_tag(line);
  return tag.empty() ? "" : text_of(tag.substr(kRulesTag.size()));
}

}  // namespace nonagrid::io
