#include "io/framing/grid_pattern.hpp"

#include "io/detection/line_kind.hpp"
#include "io/framing/lines.hpp"
#include "io/rules_mention.hpp"
#include "io/rules_text.hpp"

namespace nonagrid::io {
namespace {

constexpr std::size_t kLongestPattern = 2000;
// Nine digits may be a row.
constexpr std::size_t kLongestNumber = 8;

// Such as "Grid 01" or "Puzzle 2:".
bool is_numbered_title(const Classified& line) {
  return line.kind == LineKind::prose && !line.is_failure && names_a_section(line.text) &&
         line.text.find_first_of(kDigits) != kNowhere && !rules_in_prose(line.text) &&
         mentioned_rules(line.text).empty();
}

}  // namespace

std::optional<GridPattern> GridPattern::of_next(Lines lines, const Settings& settings) {
  const std::string_view text = lines.rest();
  GridPattern pattern;
  std::size_t body_start = 0;
  std::size_t cell_count = 0;
  bool follows_border = false;
  bool follows_blank = false;
  bool has_two_blanks = false;
  int borders_above = 0;
  int borders_within = 0;
  for (; cell_count < kPlainLength; pattern.line_count_++) {
    const std::optional<Line> line = lines.next();
    if (!line || text.size() - lines.rest().size() > kLongestPattern) return std::nullopt;
    const std::size_t start = line->text.data() - text.data();
    const Classified found(*line, settings, {}, /*is_among_rows=*/true);
    const bool is_border = found.row.kind == Row::Kind::border;
    if (found.row.is_common() && !found.row.has_ss_style) {
      if (cell_count == 0) pattern.lines_above_rows_ = pattern.line_count_;
      for (std::size_t at = start; at < start + line->text.size(); at++) {
        if (is_cell_character(text[at])) pattern.places_[cell_count++] = at - body_start;
      }
    } else if (cell_count > 0 && line->text.empty()) {
      // Between bands it must not look like the gap between grids.
      if (cell_count % 27 != 0 || follows_blank || (!has_two_blanks && body_start == 0))
        return std::nullopt;
    } else if (line->text.empty() || (is_border && follows_border)) {
      if (cell_count > 0) return std::nullopt;
      pattern.is_set_off_ = true;
      has_two_blanks |= follows_blank && line->text.empty();
    } else if (cell_count == 0 && body_start == 0 && found.text == line->text &&
               is_numbered_title(found)) {
      body_start = start + line->text.find_last_of(kDigits) + 1;
      pattern.head_ = text.substr(0, text.find_last_not_of(kDigits, body_start - 1) + 1);
      pattern.title_start_ = start;
      pattern.is_set_off_ = true;
    } else if (!is_border && !(found.row.is_filler() && found.row.width() > 9)) {
      return std::nullopt;
    }
    borders_within += is_border && cell_count % kPlainLength != 0;
    borders_above += is_border && cell_count == 0;
    follows_border = is_border;
    follows_blank = line->text.empty();
  }
  pattern.is_set_off_ |= borders_above > 0 && borders_within == 0;
  pattern.body_ = text.substr(body_start, text.size() - lines.rest().size() - body_start);
  pattern.is_cell_.resize(pattern.body_.size());
  for (const std::size_t place : pattern.places_) {
    pattern.body_[place] = '.';
    pattern.is_cell_[place] = '\xff';
  }
  return pattern;
}

std::size_t GridPattern::match(std::string_view text) const {
  std::size_t start = head_.size();
  if (!head_.empty()) {
    if (!text.starts_with(head_)) return 0;
    while (start < text.size() && is_digit(text[start])) start++;
    if (start == head_.size() || start > head_.size() + kLongestNumber) return 0;
  }
  if (start + body_.size() > text.size()) return 0;
  Sixteen wrong = {};
  for (std::size_t next = 0; next < body_.size(); next += sizeof(Sixteen)) {
    const std::size_t at = std::min(next, body_.size() - sizeof(Sixteen));
    const Sixteen bytes = load_sixteen(text.data() + start + at);
    const Sixteen digits = Sixteen(bytes - '0' <= 9) & load_sixteen(is_cell_.data() + at);
    wrong |= Sixteen(bytes != load_sixteen(body_.data() + at)) & ~digits;
  }
  return has_any(wrong) ? 0 : start + body_.size();
}

Cells GridPattern::cells_in(std::string_view grid) const {
  const char* const body = grid.data() + grid.size() - body_.size();
  char text[kPlainLength];
  std::ranges::transform(places_, text, [body](std::size_t at) { return body[at]; });
  Cells cells;
  decode_plain_cells({text, sizeof text}, cells);
  return cells;
}

Record GridPattern::read(std::string_view grid, const Settings& settings) const {
  const std::string_view body = grid.substr(grid.size() - body_.size());
  std::vector<Word> words;
  words.reserve(places_.size());
  for (const std::size_t at : places_) words.emplace_back(1, body[at]);
  Record record = or_malformed([&] { return read_words(words, Spacing::none, settings); });
  grid.remove_prefix(title_start_);
  if (!head_.empty()) record.title = trim(grid.substr(0, grid.find_first_of("\r\n")));
  return record;
}

}  // namespace nonagrid::io
