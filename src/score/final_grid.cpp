// Follows the prose of a reply to decide where each run of cells begins and ends, and whether it is
// an attempt at the answer, whole or damaged, or only a remark, such as a row that is quoted to
// check it. The last attempt is the answer.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "io/text.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/score.hpp"
#include "nonagrid/write.hpp"
#include "score/run.hpp"
#include "score/tokens.hpp"

namespace nonagrid {
namespace scoring {
namespace {

using Kind = Token::Kind;

// So few words after some rows may be the start of the next, where the reply was cut.
constexpr int kWordsInLabel = 2;

struct Attempt {
  FinalGrid result = {};
  /// Where its first and last pieces end; both are 0 if there has been no attempt.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// In the remarks since. A reply that repeats over half of the rows is giving the grid again.
  int cells_quoted = 0;
};

class Finder {
 public:
  Finder(std::string_view reply, const Puzzle& puzzle, std::string_view symbols)
      : clues_(puzzle.clues),
        last_character_(reply.back()),
        tokens_(reply, side_, symbols),
        run_(puzzle) {
    piece_.items.reserve(2 * clues_.size());
  }

  // For speed, the tokenizer is compiled into this loop, and the rare steps are kept out of it.
  [[gnu::flatten]] Attempt find() {
    for (Token token = tokens_.next(piece_); token.kind != Kind::end; token = tokens_.next(piece_))
      take(token);
    end_reply();
    if (best_.end == 0 && best_.result.cause.empty()) best_.result.cause = "the reply has no grid";
    return std::move(best_);
  }

 private:
  // How a run stands in the text.
  struct Setting {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool is_announced = false;  // It follows a word such as "answer" directly.
    bool is_awaited = false;    // It follows "answer:" or the like within a few words.
    bool is_check = false;      // It follows a word such as "verify".
    bool is_in_prose = true;    // Every piece has a word or label beside it.
    int pieces = 0;
    // Of its last piece.
    int label = kNone;
    bool follows_words = false;
  };

  // Decides whether the reply was cut short in its last run, or before the next.
  void end_reply() {
    const bool is_finished =
        std::string_view(".!)]}").find(last_character_) != std::string_view::npos;
    const bool stops_in_cells = piece_.filled > 0 && !is_finished;
    const bool is_announced = lead_ == Kind::announcement;
    end_piece(Kind::end);
    const bool is_unused = stops_in_cells && setting_.end != tokens_.position();
    const int words = tokens_.words() - words_before_;
    const bool is_rows = setting_.pieces > 1;
    const bool stops_in_run = words == 0 && (is_rows || setting_.is_awaited || !is_finished);
    const bool stops_in_label = is_rows && !is_finished && words <= kWordsInLabel;
    const bool stops_in_row =
        is_unused && (has_next_label() ||
                      (setting_.follows_words && !follows_prose_ && run_.size() % side_ == 0));
    end_run(stops_in_run || stops_in_label || stops_in_row);
    const bool promises_grid = ends_in_colon_ || (is_unused && (is_announced || is_awaited()));
    if (!is_settled_ && promises_grid && !tokens_.is_checking()) {
      best_ = {{.cause = "the reply ends before its final grid"},
               tokens_.position(),
               tokens_.position()};
    }
  }

  bool is_awaited() const { return tokens_.words() <= awaited_until_; }

  void take(const Token& token) {
    switch (token.kind) {
      case Kind::cells: return end_piece(Kind::word);
      case Kind::line_end: return end_line(token.number != 0);
      case Kind::colon:
        if (!line_has_words_) return;
        end_piece(Kind::word);
        ends_in_colon_ = true;
        if (lead_ == Kind::announcement) awaited_until_ = tokens_.words() + kWordsInOpening;
        return;
      case Kind::arrow:
        if (piece_.filled < side_) piece_.clear();  // It points from a row before it was filled in.
        [[fallthrough]];
      case Kind::remark:
        if (token.number == 0 ? piece_.filled > 0 : piece_.filled == side_) take_word({Kind::word});
        return;
      case Kind::restart:
        end_line(true);
        run_.clear();
        best_ = {{.cause = std::string(token.text)}};
        lead_ = Kind::announcement;
        is_settled_ = ends_in_colon_ = false;
        return;
      case Kind::answer_ends:
        end_line(true);
        end_run(true);
        is_settled_ = best_.end != 0;
        return;
      default: return take_word(token);
    }
  }

  void take_word(const Token& token) {
    end_piece(Kind::word);
    lead_ = token.kind;
    if (!line_has_words_) label_ = kNone;
    if (token.kind == Kind::row_label) label_ = token.number;
    line_has_words_ = true;
    if (token.kind == Kind::row_label) return;
    ends_in_colon_ = token.kind == Kind::announcement && token.number != 0;
  }

  void end_line(bool ends_paragraph) {
    end_piece(Kind::line_end);
    follows_prose_ |= line_has_words_ && !line_has_piece_;
    follows_gap_ |= ends_paragraph;
    // A label on a line of its own belongs to the next.
    if (line_has_piece_ || lead_ != Kind::row_label) label_ = kNone;
    if (line_has_piece_ || lead_ == Kind::house_label) lead_ = Kind::word;
    line_has_words_ = line_has_piece_ = false;
  }

  // More than half a row, and more than an everyday number.
  bool is_sizeable(std::ptrdiff_t size) const { return size > std::max(side_ / 2, 3); }

  void end_piece(Kind ending) {
    if (piece_.items.empty()) return;
    if (piece_.filled > 0) ends_in_colon_ = false;
    const bool is_in_prose = line_has_words_ || ending == Kind::word;
    if (!is_in_prose || is_sizeable(std::ssize(piece_.items))) {
      run_.resolve(piece_, is_in_prose);
      if (is_in_prose ? stands_out(piece_.items, ending == Kind::end) : !piece_.items.empty()) {
        add_piece(is_in_prose);
        words_before_ = tokens_.words() - (ending == Kind::word);
      }
    }
    piece_.clear();
  }

  // Whether cells could stand from the start of a row on.
  bool keep_clues(std::span<const Digit> cells, int row) const {
    const auto keeps = [](Digit cell, Digit clue) { return clue == 0 || cell == clue; };
    return row >= 0 && row * side_ + std::ssize(cells) <= clues_.size() &&
           std::equal(cells.begin(), cells.end(), clues_.begin() + row * side_, keeps);
  }

  // Whether cells among words may be part of a grid.
  bool stands_out(std::span<const Digit> cells, bool ends_reply) const {
    const int size = static_cast<int>(cells.size());
    const bool is_introduced = lead_ == Kind::row_label || lead_ == Kind::announcement;
    if (size >= 2 * side_) return true;
    if (!is_sizeable(size) || lead_ == Kind::house_label) return false;
    if (ascends(cells)) return size == side_ && (is_introduced || !line_has_piece_);
    if (is_introduced) return true;
    if (piece_.filled == 0 || std::ranges::max(cells) == kStray) return false;
    return std::abs(size - side_) <= 1 || (ends_reply && keep_clues(cells, 0));
  }

  bool has_next_label() const { return setting_.label != kNone && label_ > setting_.label; }

  bool continues_run(std::span<const Digit> cells, bool lists_digits) const {
    const int size = static_cast<int>(cells.size());
    const bool is_full = run_.size() >= clues_.size();
    if (run_.size() == 0 || size >= clues_.size() || (is_full && setting_.pieces == 1))
      return false;
    if (has_next_label()) return true;
    if (follows_prose_) {
      // The next band, unless it might as well be a fresh start.
      return setting_.pieces > 1 && size == side_ && run_.size() % side_ == 0 &&
             keep_clues(cells, run_.size() / side_) && !keep_clues(cells, 0);
    }
    if (size >= side_ && run_.size() * 2 < side_) return false;
    if (!line_has_words_) return !(is_full && follows_gap_ && (size < side_ || lists_digits));
    // Rows that each follow words, such as "Second row:".
    return setting_.follows_words && setting_.label == kNone &&
           !(is_full && (lists_digits || follows_gap_));
  }

  [[gnu::noinline]] void add_piece(bool is_in_prose) {
    const std::span<const Digit> cells = piece_.items;
    const bool lists_digits = std::ssize(cells) == side_ && ascends(cells);
    if (!continues_run(cells, lists_digits)) {
      end_run(false);
      setting_ = {.begin = tokens_.position(),
                  .is_announced = lead_ == Kind::announcement,
                  .is_awaited = is_awaited(),
                  .is_check = tokens_.is_checking()};
    }
    setting_.is_in_prose &= is_in_prose || label_ != kNone;
    // A row that takes several lines keeps its label.
    if (label_ != kNone || run_.size() % side_ == 0) setting_.label = std::exchange(label_, kNone);
    run_.extend(piece_, follows_gap_ || follows_prose_ || line_has_words_);
    setting_.end = tokens_.position();
    setting_.pieces++;
    setting_.follows_words = line_has_words_;
    line_has_piece_ = true;
    follows_gap_ = follows_prose_ = false;
    if (!lists_digits) awaited_until_ = kNone;
  }

  [[gnu::noinline]] void end_run(bool ends_reply) {
    if (run_.size() == 0) return;
    run_.drop_puzzle_at_left();
    // What follows answer tags may explain the way there, so it must be announced and have no gaps.
    const bool may_replace = !is_settled_ || ((setting_.is_announced || setting_.is_awaited) &&
                                              std::ranges::min(run_.cells()) > 0);
    if (!may_replace || is_remark(ends_reply)) {
      if (setting_.pieces > 1) best_.cells_quoted += run_.size();
    } else if (FinalGrid result = run_.grid(); best_.end == 0 || result.grid != clues_) {
      best_ = {std::move(result), setting_.begin, setting_.end};
    }
    run_.clear();
  }

  bool is_remark(bool ends_reply) const {
    const int size = run_.size();
    const bool is_in_prose = setting_.is_in_prose;
    if (size < side_) return !ends_reply && !(setting_.is_announced && is_sizeable(size));
    if (best_.end == 0) return false;
    if (run_.restates_puzzle()) return true;
    const std::optional<Grid>& earlier = best_.result.grid;
    if (earlier && run_.shows_entries_of(*earlier)) return true;
    if (earlier && setting_.is_check && run_.quotes(*earlier, size < clues_.size())) return true;
    const bool is_one_row = is_in_prose && size == side_ && !setting_.is_awaited;
    const bool may_be_cut = (ends_reply && !is_one_row && setting_.label <= setting_.pieces) ||
                            (setting_.label == kNone ? setting_.is_announced : setting_.is_awaited);
    // What is quoted is one house, or a house to each piece.
    const bool may_quote =
        earlier && size % side_ == 0 &&
        (is_in_prose ? setting_.pieces * side_ >= size : size == side_ && !may_be_cut);
    const bool may_be_rows =
        !may_be_cut && (size < 2 * side_ || (best_.cells_quoted + size) * 2 <= clues_.size());
    if (may_quote && run_.quotes(*earlier, may_be_rows)) return true;
    // A full row that the grid does not have corrects it.
    if (!is_in_prose || (size == side_ && run_.is_house())) return false;
    // A long number or list in a sentence, such as a time.
    const bool is_introduced =
        setting_.label != kNone || setting_.is_announced || setting_.is_awaited;
    if (!is_introduced && setting_.pieces == 1 && size * 2 < clues_.size() &&
        !keep_clues(run_.cells(), 0))
      return true;
    const bool corrects_row = size == side_ && std::ranges::min(run_.cells()) > 0 &&
                              keep_clues(run_.cells(), setting_.label - 1);
    return !may_be_cut && size < 2 * side_ && !corrects_row;
  }

  const Grid& clues_;
  int side_ = clues_.side();
  char last_character_;
  Tokens tokens_;

  Piece piece_;
  Kind lead_ = Kind::word;  // The last word before the piece.
  int label_ = kNone;
  bool line_has_words_ = false;
  bool line_has_piece_ = false;

  Run run_;
  Setting setting_;
  int words_before_ = 0;  // How many came before its last piece.
  // What has come since the run's last piece.
  bool follows_gap_ = false;
  bool follows_prose_ = false;
  int awaited_until_ = kNone;  // A count of words, set by something like "answer:".
  bool ends_in_colon_ = false;

  Attempt best_;
  bool is_settled_ = false;  // Answer tags held the best attempt.
};

// A variant's string, or an ipuz or f-puzzles document, has numbers that are not cells.
bool is_saved_puzzle(std::string_view reply) {
  using io::contains;
  return (reply.starts_with('.') && contains(reply, '~')) ||
         (reply.starts_with("http") && contains(reply, "?load=")) ||
         (reply.starts_with('{') && (contains(reply, "ipuz.org") || contains(reply, "\"value\"")));
}

}  // namespace
}  // namespace scoring

FinalGrid find_final_grid(std::string_view reply, const Puzzle& puzzle, std::string_view symbols) {
  const Grid& clues = puzzle.clues;
  if (Grid grid(clues.shape());
      grid.side() == 9 && symbols.empty() && read_cells(reply, grid.cells())) {
    return {std::move(grid)};
  }
  reply = io::trim(reply);
  if (reply.empty() || reply == "-") return {.cause = "the answer is missing"};
  if (scoring::is_saved_puzzle(reply)) {
    const Record saved = read_one(reply);
    if (saved.position && saved.position->puzzle.clues.is_sized_as(clues)) {
      const Grid digits = saved.position->digits();
      return {digits == clues ? saved.solution.value_or(digits) : digits};
    }
  }
  scoring::Attempt own = scoring::Finder(reply, puzzle, symbols).find();
  // Numbers will do for any symbols, and the usual letters for numbers.
  const std::string others = symbols.empty() ? default_symbols(clues.side()) : "";
  if (others == symbols) return std::move(own.result);
  scoring::Attempt other = scoring::Finder(reply, puzzle, others).find();
  const bool is_later = other.end != 0 && other.begin > own.end;
  const bool reads_better = other.result.grid && !own.result.grid && other.end >= own.end;
  return std::move(is_later || reads_better ? other.result : own.result);
}

std::optional<Grid> read_answer(std::string_view text, Shape shape, std::string_view symbols) {
  return find_final_grid(text, {Grid(shape)}, symbols).grid;
}

}  // namespace nonagrid
