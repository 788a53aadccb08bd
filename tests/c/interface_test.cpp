#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <thread>

#include "nonagrid.h"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

const std::string kHard(kEscargot);
const std::string kSolved(kEscargotSolution);
const std::string kEasy = "........." + kSolved.substr(9);
const std::string kEmpty(81, '.');
const std::string kClash = "11" + std::string(79, '.');

class C : public testing::Test {
 protected:
  std::string text() const { return room_.data(); }
  bool says(std::string_view part) const {
    return std::string_view(error_.message).find(part) != std::string_view::npos;
  }

  std::vector<char> room_ = std::vector<char>(1 << 16, '?');
  nonagrid_text text_{room_.data(), room_.size(), 0};
  nonagrid_status status_{};
  nonagrid_error error_{};
  nonagrid_options options_{};
};

std::string line_at(const std::vector<uint8_t>& grids, std::size_t index) {
  Grid grid;
  std::copy_n(grids.begin() + 81 * index, 81, grid.begin());
  return text_of(grid);
}

TEST_F(C, SolvesAndGivesAStatus) {
  ASSERT_EQ(nonagrid_solve(kHard.c_str(), nullptr, &status_, &text_, nullptr), NONAGRID_OK);
  EXPECT_STREQ(nonagrid_status_name(status_), "unique");
  EXPECT_EQ(text(), kSolved);
  ASSERT_EQ(nonagrid_solve(kClash.c_str(), nullptr, &status_, &text_, &error_), NONAGRID_OK);
  EXPECT_EQ(status_, NONAGRID_CONFLICT);
  EXPECT_EQ(text(), "");
  options_.any = true;
  ASSERT_EQ(nonagrid_solve(kEmpty.c_str(), &options_, &status_, nullptr, &error_), NONAGRID_OK);
  EXPECT_EQ(status_, NONAGRID_SOLVED);
}

TEST_F(C, CountsOtherSizesAndVariants) {
  nonagrid_tally tally;
  ASSERT_EQ(nonagrid_count("................", 1000, nullptr, &tally, &error_), NONAGRID_OK);
  EXPECT_EQ(tally.solutions, 288);
  options_.rules = "x";
  ASSERT_EQ(nonagrid_count("................", 1000, &options_, &tally, &error_), NONAGRID_OK);
  EXPECT_EQ(tally.solutions, 48);
  EXPECT_FALSE(tally.at_limit);
}

TEST_F(C, ASmallBufferIsToldTheLengthAndNotOverrun) {
  text_.capacity = 81;
  EXPECT_EQ(nonagrid_solve(kHard.c_str(), nullptr, &status_, &text_, &error_),
            NONAGRID_ERROR_TOO_SMALL);
  EXPECT_EQ(text_.length, 81);
  EXPECT_EQ(text(), "");
  EXPECT_EQ(room_[81], '?');
  nonagrid_text none{};
  EXPECT_EQ(nonagrid_draw_svg(kHard.c_str(), nullptr, &none, &error_), NONAGRID_ERROR_TOO_SMALL);
  text_.capacity = none.length + 1;
  EXPECT_EQ(nonagrid_draw_svg(kHard.c_str(), nullptr, &text_, &error_), NONAGRID_OK);
  EXPECT_STREQ(error_.message, "");
}

TEST_F(C, EveryFaultIsACodeWithAMessage) {
  EXPECT_EQ(nonagrid_solve(kHard.c_str() + 1, nullptr, &status_, &text_, &error_),
            NONAGRID_ERROR_PUZZLE);
  EXPECT_TRUE(says("80")) << error_.message;
  EXPECT_EQ(nonagrid_solve(nullptr, nullptr, &status_, &text_, &error_), NONAGRID_ERROR_ARGUMENT);
  EXPECT_TRUE(says("puzzle is NULL"));
  EXPECT_EQ(nonagrid_solve(kHard.c_str(), nullptr, nullptr, &text_, nullptr),
            NONAGRID_ERROR_ARGUMENT);
  options_.rules = "bishop";
  EXPECT_EQ(nonagrid_solve(kHard.c_str(), &options_, &status_, &text_, &error_),
            NONAGRID_ERROR_ARGUMENT);
  EXPECT_TRUE(says("bishop"));
  nonagrid_rating rating;
  EXPECT_EQ(nonagrid_rate("................", nullptr, &rating, &error_), NONAGRID_ERROR_ARGUMENT);
  EXPECT_TRUE(says("classic"));
  const auto throwing = [](const nonagrid_step*, void*) { throw std::logic_error("thrown"); };
  EXPECT_EQ(nonagrid_explain(kEasy.c_str(), nullptr, &status_, throwing, nullptr, &error_),
            NONAGRID_ERROR_SYSTEM);
}

TEST_F(C, AnotherThreadCancels) {
  nonagrid_flag flag{};
  options_.cancel = &flag;
  std::thread canceller(nonagrid_cancel, &flag);
  nonagrid_tally tally;
  EXPECT_EQ(nonagrid_count(kEmpty.c_str(), UINT64_MAX, &options_, &tally, &error_), NONAGRID_OK);
  EXPECT_EQ(tally.status, NONAGRID_TIMEOUT);
  canceller.join();
}

TEST_F(C, Checks) {
  const auto verdict_of = [&](const std::string& puzzle, const char* answer) {
    nonagrid_verdict verdict{};
    EXPECT_EQ(nonagrid_check(puzzle.c_str(), answer, nullptr, &verdict, &text_, &error_),
              NONAGRID_OK);
    return verdict;
  };
  EXPECT_EQ(verdict_of(kHard, kSolved.c_str()), NONAGRID_CORRECT);
  EXPECT_EQ(verdict_of(kHard, (kSolved + "\nThe puzzle was:\n" + kHard).c_str()), NONAGRID_CORRECT);
  EXPECT_EQ(verdict_of(kHard, "no idea"), NONAGRID_UNREADABLE);
  EXPECT_EQ(verdict_of(kHard, ""), NONAGRID_UNREADABLE);
  EXPECT_EQ(text(), "the answer is missing");
  EXPECT_EQ(verdict_of(kHard, kEmpty.c_str()), NONAGRID_CLUE_CHANGED);
  EXPECT_EQ(verdict_of(kHard, nullptr), NONAGRID_INCOMPLETE);
  EXPECT_EQ(verdict_of(kClash, nullptr), NONAGRID_BREAKS_RULE);
  EXPECT_NE(text().find("r1c2"), std::string::npos);
}

TEST_F(C, RatesExplainsAndHints) {
  nonagrid_rating rating;
  ASSERT_EQ(nonagrid_rate(kEasy.c_str(), nullptr, &rating, &error_), NONAGRID_OK);
  EXPECT_EQ(rating.er, 1.0);
  EXPECT_STREQ(rating.level, "easy");
  EXPECT_STREQ(rating.technique, "full-house");
  ASSERT_EQ(nonagrid_rate(kSolved.c_str(), nullptr, &rating, &error_), NONAGRID_OK);
  EXPECT_STREQ(rating.technique, "none");

  std::string grid = kEasy;
  const auto place = [](const nonagrid_step* step, void* cells) {
    for (std::size_t i = 0; i < step->placement_count; i++) {
      static_cast<char*>(cells)[step->placements[i].cell] = '0' + step->placements[i].digit;
    }
  };
  ASSERT_EQ(nonagrid_explain(kEasy.c_str(), nullptr, &status_, place, grid.data(), &error_),
            NONAGRID_OK);
  EXPECT_EQ(grid, kSolved);

  const std::string wrong = "2" + kEasy.substr(1);
  ASSERT_EQ(nonagrid_hint(kEasy.c_str(), wrong.c_str(), NONAGRID_HINT_STEP, nullptr, &status_,
                          &text_, &error_),
            NONAGRID_OK);
  EXPECT_EQ(text(), "The 2 in r1c1 is wrong.");
  EXPECT_EQ(nonagrid_hint(kHard.c_str(), wrong.c_str(), NONAGRID_HINT_STEP, nullptr, &status_,
                          &text_, &error_),
            NONAGRID_ERROR_ARGUMENT);
  EXPECT_TRUE(says("the clue in r1c1"));
}

TEST_F(C, GeneratesAVariantThatReadsBack) {
  options_.box = "2x3";
  options_.rules = "killer";
  char line[37];
  nonagrid_text solution{line, sizeof line, 0};
  ASSERT_EQ(nonagrid_generate(nullptr, 0, &options_, &text_, &solution, &error_), NONAGRID_OK);
  ASSERT_EQ(nonagrid_solve(text().c_str(), nullptr, &status_, &text_, &error_), NONAGRID_OK);
  EXPECT_EQ(status_, NONAGRID_UNIQUE);
  EXPECT_EQ(text(), line);
}

// More puzzles than one thread takes at a time.
class CArrays : public C {
 protected:
  static constexpr std::size_t kCount = 1100;
  static constexpr std::size_t kLast = kCount - 1;

  CArrays() {
    options_.threads = 3;
    recipe_.seed = 7;
    EXPECT_EQ(nonagrid_generate_many(&recipe_, 5, kCount, &options_, puzzles_.data(),
                                     solutions_.data(), &error_),
              NONAGRID_OK);
  }

  nonagrid_recipe recipe_{};
  std::vector<uint8_t> puzzles_ = std::vector<uint8_t>(81 * kCount);
  std::vector<uint8_t> solutions_ = puzzles_;
  std::vector<uint8_t> out_ = puzzles_;
  std::vector<nonagrid_status> statuses_ = std::vector<nonagrid_status>(kCount);
};

TEST_F(CArrays, AreSolvedCountedAndCheckedRowByRow) {
  std::vector<nonagrid_verdict> verdicts(kCount);
  ASSERT_EQ(nonagrid_check_many(puzzles_.data(), solutions_.data(), kCount, &options_,
                                verdicts.data(), &error_),
            NONAGRID_OK);
  EXPECT_EQ(std::count(verdicts.begin(), verdicts.end(), NONAGRID_CORRECT), kCount);

  puzzles_[81 * kLast] = 10;
  std::fill_n(solutions_.begin() + 81 * kLast, 81, 0);
  ASSERT_EQ(nonagrid_solve_many(puzzles_.data(), kCount, &options_, statuses_.data(), out_.data(),
                                &error_),
            NONAGRID_OK);
  EXPECT_EQ(out_, solutions_);
  EXPECT_EQ(statuses_[kLast - 1], NONAGRID_UNIQUE);
  EXPECT_EQ(statuses_[kLast], NONAGRID_MALFORMED);

  std::vector<nonagrid_tally> tallies(kCount);
  ASSERT_EQ(nonagrid_count_many(puzzles_.data(), kCount, 5, &options_, tallies.data(), &error_),
            NONAGRID_OK);
  EXPECT_EQ(tallies[kLast - 1].solutions, 1);
  EXPECT_EQ(tallies[kLast].status, NONAGRID_MALFORMED);
}

TEST_F(CArrays, AgreeWithSingleCalls) {
  const std::string last = line_at(puzzles_, kLast);
  ASSERT_EQ(nonagrid_generate(&recipe_, 5 + kLast, nullptr, &text_, nullptr, &error_), NONAGRID_OK);
  EXPECT_EQ(text(), last);

  nonagrid_shuffle_many(puzzles_.data(), kCount, 3, 10, &options_, out_.data(), &error_);
  nonagrid_shuffle(last.c_str(), 3, 10 + kLast, nullptr, &text_, &error_);
  EXPECT_EQ(text(), line_at(out_, kLast));
  EXPECT_NE(text(), last);

  nonagrid_canonical(text().c_str(), &text_, &error_);
  nonagrid_canonical_many(puzzles_.data(), kCount, &options_, out_.data(), &error_);
  EXPECT_EQ(text(), line_at(out_, kLast));

  nonagrid_minimize_many(solutions_.data(), 9, 3, &options_, statuses_.data(), out_.data(),
                         &error_);
  nonagrid_minimize(line_at(solutions_, 8).c_str(), 3, nullptr, &status_, &text_, &error_);
  EXPECT_EQ(text(), line_at(out_, 8));

  nonagrid_rating ratings[9], rating;
  ASSERT_EQ(nonagrid_rate_many(puzzles_.data(), 9, &options_, ratings, &error_), NONAGRID_OK);
  ASSERT_EQ(nonagrid_rate(line_at(puzzles_, 8).c_str(), nullptr, &rating, &error_), NONAGRID_OK);
  EXPECT_EQ(ratings[8].er, rating.er);
}

TEST_F(C, ArraysRefuseRulesAndTakeNothing) {
  EXPECT_EQ(nonagrid_solve_many(nullptr, 0, nullptr, nullptr, nullptr, &error_), NONAGRID_OK);
  EXPECT_EQ(nonagrid_solve_many(nullptr, 1, nullptr, nullptr, nullptr, &error_),
            NONAGRID_ERROR_ARGUMENT);
  options_.rules = "x";
  EXPECT_EQ(nonagrid_solve_many(nullptr, 0, &options_, nullptr, nullptr, &error_),
            NONAGRID_ERROR_ARGUMENT);
}

}  // namespace
}  // namespace nonagrid::test
