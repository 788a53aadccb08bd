// Frames what people type and paste: one-line puzzles and grids, among titles, comments and code.
//
// Every line is accounted for. Prose is the title of the next puzzle unless it stands where a
// puzzle should, and then it is a bad record, so that the records after it keep their places.
#include <fmt/core.h>

#include "io/detection/line_kind.hpp"
#include "io/formats/variants/variants.hpp"
#include "io/framing/grid_framer.hpp"
#include "io/rules_mention.hpp"
#include "io/rules_text.hpp"
#include "io/syntax/line_search.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kPuzzleComment = "# puzzle:";
// Memory must stay bounded, however much prose there is.
constexpr std::size_t kLongestTitle = 200;
constexpr std::size_t kLongestRules = std::size_t{64} << 10;

std::string_view first_word(std::string_view text) { return text.substr(0, text.find(' ')); }

// Such as "Hard:", or a generator's "Number of Givens: 25" and "Difficulty: Easy".
bool is_remark(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == kNowhere) return false;
  const std::string_view value = trim(text.substr(colon + 1));
  return value.empty() || (is_upper(text[0]) && (is_digit(value[0]) || names_a_section(value)));
}

class TextFramer : public Framer {
 public:
  explicit TextFramer(Output& output) : Framer(output), grids_(output) {}

  void pause() override { grids_.pause(); }

  void finish() override {
    close_record();
    end_grids();
    if (output_.count() == 0 && first_text_) {
      output_.add(*first_text_, first_text_->line);
    } else {
      if (is_numbered_above_) give_missing_puzzle();
      give_late_rules();
      tell_of_last_prose();
    }
  }

 private:
  void frame_bulk(Lines& lines) override {
    if (!is_after_record_ && !output_.table()) grids_.take_alike(lines);
    if (!is_after_record_) return;
    if (output_.has_object_lines) return take_object_lines(lines, output_);
    if (!grids_.is_in_list()) return;
    if (output_.table() && output_.table()->delimiter != 0) return take_plain_rows(lines, output_);
    lines.take_plain_lines(output_);
    lines.take_while([this](Line line) {
      const std::size_t start = find_plain_puzzle(line.text);
      if (start == kNowhere || line.text.size() > kMaxRecordBytes) return false;
      output_.add(Span::Kind::plain, line, start);
      return true;
    });
  }

  void frame(Line line) override {
    is_after_record_ = false;
    if (output_.table() && is_table_row(line.text, output_.schema())) return take_table_row(line);
    if (output_.table() && contains(line.text, output_.table()->delimiter) &&
        is_table_padding(line.text) && grids_.is_empty())
      return;
    Classified found(line, output_.settings(), symbols_, !grids_.is_empty());
    const std::string_view text = trim(found.text);
    if (found.kind == LineKind::blank) {
      grids_.take_blank(line);
      give_stray_prose();
      if (rules_.touch_record) give_late_rules();
      if (std::exchange(mention_touches_record_, false) && give_late_mention()) heading_.reset();
      has_drawing_ = false;
    } else if (found.kind == LineKind::comment) {
      take_comment(line, text);
    } else if (!grids_.take_move(text)) {
      note_text(text, line.number);
      take_text(line, found);
    }
    follows_blank_ = found.kind == LineKind::blank;
    if (found.kind > LineKind::prose || (follows_blank_ && rules_.have_text)) rules_.go_on = false;
  }

  void take_text(Line line, Classified& found) {
    const std::string_view text = trim(found.text);
    // Words or tags around as many digits as the smallest grid has are a reply on one line.
    if (output_.settings().answers && found.kind == LineKind::prose && grids_.is_empty() &&
        std::ranges::count_if(text, [](char c) { return c >= '1' && c <= '9'; }) >= 16)
      return add_line(line);
    // Between one-line answers, a stray bracket or dash is a garbled answer.
    const bool is_garbled = output_.settings().answers && grids_.is_in_list() &&
                            (found.kind == LineKind::document ||
                             (found.kind == LineKind::row && found.row.kind != Row::Kind::cells &&
                              (text.size() < 9 || (grids_.is_empty() && found.row.is_filler()))));
    if (found.kind == LineKind::puzzle || is_garbled) return add_line(line);
    if (found.kind == LineKind::prose) return take_prose(line, text, found.is_failure);
    if (found.kind == LineKind::row || found.kind == LineKind::document) stray_prose_.reset();
    if (doubtful_title_ != 0) {
      // A name above the first grid is usual, and is not doubted.
      if (!grids_.is_in_list() && output_.count() == 0) doubtful_title_ = 0;
      if (found.row.kind == Row::Kind::cells) tell_of_title();
    }
    if (found.kind == LineKind::row) return grids_.add(std::move(found.row), heading_);

    end_grids();
    grids_.note_record(found.kind == LineKind::variant);
    is_after_record_ = found.kind == LineKind::document;
    if (found.kind == LineKind::document) {
      // The line above a literal is code, and no title.
      if (heading_) heading_->title.clear();
      // Tidying has taken the tag from after a literal.
      if (has_rules_tag(line.text))
        add_unapplied(rules_in_tag(line.text), heading().unapplied_rules);
      open(open_document({found.text, line.number}, found.start, take_heading(), output_),
           {found.text.substr(found.start), line.number});
    } else {
      const auto start = found.kind == LineKind::variant ? open_variant : open_sdk_sections;
      open(start(line.number, take_heading(), output_), line);
    }
  }

  void take_table_row(Line line) {
    end_grids();
    grids_.note_record(true);
    is_after_record_ = true;
    heading_.reset();
    // A spreadsheet saves an empty cell of its only column as a blank line.
    const bool follows_empty_row = std::exchange(follows_blank_, false) &&
                                   output_.table()->columns.size() == 1 &&
                                   !std::exchange(has_told_of_rows_, true);
    open(open_table_row(line.number,
                        follows_empty_row ? empty_row_notice(line.number - 1) : nullptr, output_),
         line);
  }

  void add_line(Line line) {
    end_grids();
    const bool is_count = output_.count() == 0 && !output_.settings().answers &&
                          to_number(trim(line.text)) > 0 && line.text.size() < 9;
    if (is_count) return;
    if (output_.count() == 0 && follows_blank_) doubtful_title_ = 0;
    tell_of_title();
    // A puzzle in quotes after an equals sign is in source code.
    is_in_prose_ |= contains(line.text.substr(0, line.text.find_first_of("\"'")), " = ");
    output_.add(Span::Kind::line, line);
    output_.attach(take_heading());
    grids_.note_record(true);
    is_after_record_ = true;
  }

  void take_comment(Line line, std::string_view text) {
    grids_.end_section();
    has_drawing_ |= text.starts_with(kPuzzleComment) || text.starts_with("# |");
    if (text.starts_with(kPuzzleComment)) {
      const std::string_view puzzle = trim(text.substr(kPuzzleComment.size()));
      if (looks_like_puzzle(puzzle, output_.settings())) heading().puzzle = puzzle;
      add_unapplied(rules_in_tag(line.text), heading().unapplied_rules);
    } else if (text.starts_with("#D") && text.size() > 2) {
      heading().title = trim(text.substr(2));
    } else if (has_tags(line.text)) {
      if (heading().tags.size() < kMaxRecordBytes) heading().tags.append(" ").append(line.text);
      const std::size_t at = text.find(kSymbolsTag);
      if (at != kNowhere && output_.settings().symbols.empty()) {
        symbols_ = text.substr(at + kSymbolsTag.size());
      }
    } else if (const std::optional<std::string_view> rules = rules_in_prose(text)) {
      if (rules->empty() && text[0] == '#') open_rules("", line.number);  // Markdown's "## Rules"
      if (!has_drawing_ && states_further_rules(*rules)) note_mention(*rules, line.number);
    } else if (find_plain_puzzle(trim(text.substr(1))) != kNowhere && !has_told_of_comments_) {
      has_told_of_comments_ = true;
      heading().notice = fmt::format("line {} holds a puzzle, but is a comment", line.number);
    }
  }

  void take_prose(Line line, std::string_view text, bool is_failure) {
    if (output_.table() && text == trim(output_.table()->header)) return;
    if (const std::optional<std::string_view> rules = rules_in_prose(text)) {
      return open_rules(*rules, line.number);
    }
    if (rules_.go_on && !is_like_a_title(text) && !is_failure) return add_rules(text);
    rules_.go_on = false;
    if (rules_.follow_record) give_late_rules();
    const bool may_be_row = grids_.interrupt(line.number);
    // Among grids, a paragraph is one answer.
    const bool is_paragraph =
        output_.settings().answers && output_.count() > 0 && !grids_.is_in_list();
    if (!may_be_row && !is_paragraph &&
        (is_failure || (grids_.is_in_list() && is_in_place_of_puzzle(text)))) {
      end_grids();
      output_.add(Span::Kind::line, line);
      output_.note_bad();
      heading_.reset();
      return;
    }
    const bool is_numbered =
        names_a_section(text) && without_digits(text) != text && !contains(text, ": ");
    if (!may_be_row && ((output_.settings().answers && !is_numbered) || is_link(text))) {
      if (output_.count() == 0 || is_link(text)) give_stray_prose();
      if (!stray_prose_) stray_prose_ = {.error = why_not_a_puzzle(text), .line = line.number};
    }
    take_title(text, line.number);
  }

  // For prose that comes straight after a one-line puzzle.
  bool is_in_place_of_puzzle(std::string_view text) const {
    if (output_.settings().answers || is_link(text)) return true;
    const std::uint64_t since_title = output_.count() - count_at_title_;
    if (follows_blank_ || is_remark(text) || is_in_prose_ || since_title == 0) return false;
    if (last_title_.empty()) return !names_a_section(text) || !is_digit(text.back());
    const bool is_one_each = since_title == 1 && is_lower(text[0]) == is_lower(last_title_[0]);
    return !is_one_each && !is_like_a_title(text);
  }

  bool is_like_a_title(std::string_view text) const {
    return is_remark(text) || names_a_section(text) || first_word(text) == first_word(last_title_);
  }

  void open_rules(std::string_view text, std::uint64_t line) {
    end_grids();
    rules_.stand_above |= output_.count() == 0;
    if (!heading_ || heading_->unapplied_rules.empty()) {
      rules_.line = line;
      rules_.follow_record = !rules_.stand_above && (!heading_ || heading_->title.empty());
      rules_.touch_record = rules_.follow_record && !follows_blank_;
    }
    rules_.go_on = !output_.settings().answers;
    add_rules(text);
  }

  void add_rules(std::string_view text) {
    rules_.have_text = !text.empty();
    if (states_further_rules(text) && heading().unapplied_rules.size() < kLongestRules) {
      add_unapplied(text, heading().unapplied_rules);
    }
  }

  void note_mention(std::string_view rules, std::uint64_t line) {
    if (rules.empty() || output_.settings().answers ||
        heading().mentioned_rules.size() > kLongestRules)
      return;
    if (heading().mentioned_rules.empty()) {
      mention_touches_record_ = !follows_blank_ && output_.count() > 0 && heading().title.empty();
    }
    add_unapplied(rules, heading().mentioned_rules);
    if (heading().prose_line == 0) heading().prose_line = line;
  }

  // Unless their puzzle is the first it may have been answered, and the next must not take them.
  void give_late_rules() {
    if (!heading_ || heading_->unapplied_rules.empty() || rules_.line == 0) return;
    const std::string rules = std::exchange(heading_->unapplied_rules, {});
    if (Heading* const above = output_.heading_of_only_record()) {
      return add_unapplied(rules, above->unapplied_rules);
    }
    output_.add(malformed("rules follow the last puzzle; put them above their puzzle"),
                rules_.line);
  }

  // Likewise, but a mere mention makes no bad record. False if the puzzle above could not take it.
  bool give_late_mention() {
    if (!heading_ || heading_->mentioned_rules.empty()) return false;
    const std::string rules = std::exchange(heading_->mentioned_rules, {});
    Heading* const above = output_.heading_of_only_record();
    if (above != nullptr) {
      add_unapplied(rules, above->mentioned_rules);
    } else {
      heading_->notice = fmt::format(
          "line {} seems to state a rule of the puzzle above it; put rules above their puzzle",
          heading_->prose_line);
    }
    return above != nullptr;
  }

  void tell_of_last_prose() {
    if (!heading_ || heading_->prose_line == 0 || give_late_mention()) return;
    output_.last_notice =
        fmt::format("line {} was passed over, since no puzzle follows it", heading_->prose_line);
  }

  void give_missing_puzzle() {
    if (!heading_ || heading_->numbered_line == 0 || stray_prose_) return;
    end_grids();
    output_.add(malformed("no puzzle follows the title"), heading_->numbered_line);
    heading_.reset();
  }

  void tell_of_title() {
    if (doubtful_title_ == 0) return;
    heading().notice =
        fmt::format("line {} was read as a title; if it stands for a missing puzzle, write - there",
                    std::exchange(doubtful_title_, 0));
  }

  // A title such as "Puzzle 2" that gives way to "Puzzle 3" has lost its puzzle.
  void take_number(std::string_view title, std::uint64_t line) {
    const std::string stem = without_digits(title);
    const bool is_bare = stem == ":" && grids_.is_in_list();
    const bool is_numbered = stem != title && !contains(title, ": ") &&
                             (stem == numbered_stem_ || names_a_section(title));
    if (!is_bare && !is_numbered) return;
    if (stem == numbered_stem_ && title != last_title_) give_missing_puzzle();
    is_numbered_above_ |= output_.count() == 0 && grids_.is_empty();
    if (!is_bare) numbered_stem_ = stem;
    heading().numbered_line = line;
    if (is_bare) give_missing_puzzle();
  }

  void take_title(std::string_view text, std::uint64_t line) {
    // Nothing tells the first title of an input from a failed record in words that we do not know.
    const bool is_first =
        last_title_.empty() && text.find_first_of("={") == kNowhere && !text.starts_with("- ");
    if (output_.count() == 0) doubtful_title_ = 0;
    if ((grids_.is_in_list() || is_first) && !is_like_a_title(text) && !has_told_of_titles_) {
      has_told_of_titles_ = output_.count() > 0;
      doubtful_title_ = line;
    }
    take_number(text, line);
    const std::vector<std::string_view> words = split(text.substr(0, kLongestTitle), " ");
    const bool is_assignment = words.size() > 1 && words[1] == "=";
    if (!is_assignment && !contains(text, '{')) note_mention(mentioned_rules(text), line);
    const bool is_code = text.find_first_of("=;(){}") != kNowhere;
    if (heading().prose_line == 0 && !is_code && !is_like_a_title(text))
      heading().prose_line = line;
    is_in_prose_ |= contains(".?!;", text.back()) || text.find_first_of("={") != kNowhere ||
                    (text.ends_with(':') && std::ranges::count(text, ' ') > 1);
    // A spreadsheet pads its title to the width of the grid.
    last_title_ = text.substr(0, std::min(text.find_last_not_of(",;") + 1, kLongestTitle));
    heading().title = last_title_;
    count_at_title_ = output_.count();
  }

  // The first line, or the first that names another program's format, explains an input that turns
  // out to hold no record.
  void note_text(std::string_view text, std::uint64_t line) {
    if (output_.count() > 0 || has_foreign_text_) return;
    has_foreign_text_ = !foreign_format(text).empty();
    if (!first_text_ || has_foreign_text_) {
      first_text_ = {.error = why_not_a_puzzle(text), .line = line};
    }
  }

  void end_grids() {
    grids_.flush();
    give_stray_prose();
  }

  void give_stray_prose() {
    if (!stray_prose_) return;
    grids_.flush();
    output_.add(*stray_prose_, stray_prose_->line);
    stray_prose_.reset();
    doubtful_title_ = 0;
    heading_.reset();
  }

  Heading& heading() {
    if (!heading_) heading_ = std::make_shared<Heading>();
    return *heading_;
  }
  SharedHeading take_heading() { return std::exchange(heading_, nullptr); }

  GridFramer grids_;
  // Of the next record.
  std::shared_ptr<Heading> heading_;
  // Letters that may be cells, from the last tag.
  std::string symbols_;
  // Prose that is a bad record unless a grid comes straight after it.
  std::optional<Record> stray_prose_;
  std::optional<Record> first_text_;
  std::string last_title_;
  std::uint64_t count_at_title_ = 0;
  std::uint64_t doubtful_title_ = 0;
  std::string numbered_stem_;
  // Numbered titles stand above their puzzles, and are not captions below them.
  bool is_numbered_above_ = false;
  // About the last rules in prose.
  struct {
    std::uint64_t line = 0;
    // The next line of prose is more of them. A blank line ends them, once they have any text.
    bool go_on = false;
    bool have_text = false;
    // They come after a record and before any title; and with no blank line between.
    bool follow_record = false;
    bool touch_record = false;
    // The input began with rules, so they stand above their puzzles.
    bool stand_above = false;
  } rules_;
  bool mention_touches_record_ = false;
  bool is_after_record_ = false;
  bool follows_blank_ = false;
  // The input is sentences or source code with puzzles in it, and not a list.
  bool is_in_prose_ = false;
  // In nonagrid's drawing of a variant, a comment under the grid lists the rules that it has.
  bool has_drawing_ = false;
  bool has_foreign_text_ = false;
  bool has_told_of_titles_ = false;
  bool has_told_of_comments_ = false;
  bool has_told_of_rows_ = false;
};

}  // namespace

std::unique_ptr<Framer> text_framer(Output& output) { return std::make_unique<TextFramer>(output); }

}  // namespace nonagrid::io
