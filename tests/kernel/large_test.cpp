#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <numeric>
#include <set>
#include <string>

#include "kernel/check/words.hpp"
#include "kernel/large/approximation.hpp"
#include "kernel/large/one_solution.hpp"
#include "kernel/rng.hpp"

namespace queens {
namespace {

using std::to_string;
using testing::HasSubstr;

// With none of the kernel's code.
bool is_solution(const std::vector<int>& columns) {
  const int size = static_cast<int>(columns.size());
  std::vector<char> taken(5 * columns.size());
  for (int row = 0; row < size; ++row) {
    const int column = columns[row];
    if (column < 0 || column >= size) return false;
    for (const int line : {column, size + row + column, 4 * size + row - column}) {
      if (taken[line]++ != 0) return false;
    }
  }
  return true;
}

TEST(OneSolution, IsFoundBothWaysAtEverySize) {
  for (int size = 1; size <= 2000; ++size) {
    for (const auto& board : {staircase_solution(size), repaired_solution(size, size)}) {
      ASSERT_EQ(board.has_value(), size != 2 && size != 3) << size;
      ASSERT_TRUE(!board || (std::ssize(board->columns) == size && is_solution(board->columns)))
          << size;
    }
  }
}

TEST(OneSolution, DiffersWithTheSeed) {
  std::set<std::vector<int>> found;
  for (std::uint32_t seed = 0; seed < 100; ++seed)
    found.insert(repaired_solution(6, seed)->columns);
  EXPECT_EQ(found.size(), 4);
}

TEST(LargeClashes, AreThoseOfASmallBoard) {
  Rng rng(1848);
  for (int round = 0; round < 200; ++round) {
    LargeBoard board{1 + rng.below(12), {}, {}};
    std::set<Square> queens;
    for (int i = rng.below(15); i >= 0; --i)
      queens.insert({rng.below(board.size), rng.below(board.size)});
    for (const Square queen : queens) {
      board.rows.push_back(queen.row);
      board.columns.push_back(queen.column);
    }
    const LargeClashes clashes = clashes_in(board, 3);
    ASSERT_EQ(clashes.count, clashes_in({board.size, {queens.begin(), queens.end()}, {}}).size());
    ASSERT_EQ(clashes.first.empty(), clashes.count == 0);
    for (const auto& [a, b] : clashes.first) ASSERT_TRUE(attacks(a, b));
  }
}

using QueenWriter = std::function<std::string(int row, int column)>;

std::string written(const std::vector<int>& columns, const QueenWriter& entry,
                    const std::string& between) {
  std::string text;
  for (int row = 0; const int column : columns) {
    text += (row == 0 ? "" : between) + entry(row, column);
    ++row;
  }
  return text;
}

std::string from_0(int /*row*/, int column) { return to_string(column); }

// The size, the number of clashes and the flaw of one board, or the error.
std::string outcome_of(const std::string& text, int size = 0) {
  ReadOptions options;
  options.size = size;
  options.max_size = 1000;
  const Result<Reading> reading = read_answers(text, options, {});
  if (!reading) return reading.error().message;
  const Verdict verdict = verdict_on(*reading);
  if (!verdict.single) return "a list";
  return to_string(reading->size) + ": " + to_string(verdict.single->clashes.count) + " " +
         (verdict.passes() ? "" : reason_for(verdict.wrong[0], verdict));
}

TEST(LargeCheck, ReadsListsAndPairsInTheirFrames) {
  const auto pair = [](const std::string& a, const std::string& b, const std::string& c,
                       int origin) {
    return [=](int row, int column) {
      return a + to_string(row + origin) + b + to_string(column + origin) + c;
    };
  };
  const std::vector<std::pair<QueenWriter, std::string>> formats{
      {from_0, ", "},
      {from_0, "\r\n"},
      {[](int, int column) { return to_string(column + 1); }, " "},
      {[](int, int column) { return to_string(column + 1); }, "\n"},
      {[](int, int column) { return "np.int64(" + to_string(column) + ")"; }, ", "},
      {[](int, int column) { return to_string(column) + ".0"; }, "\t"},
      {[](int row, int column) { return to_string(column) + (row % 20 == 19 ? "\n" : ""); }, " "},
      {pair("(", ", ", ")", 0), ", "},
      {pair("（", "，\x1B[32m", "\x1B[0m）", 0), "\u00A0"},
      {pair("", ",", "", 1), "\n"},
      {pair("", " ", "", 0), "\n"},
      {pair("", ": ", "", 0), ", "},
      {pair("Row ", ": column ", "", 1), "\n"},
  };
  for (const int size : {33, 100, 1000}) {
    const std::string n = to_string(size);
    const std::vector<std::pair<std::string, std::string>> frames{
        {"", "\n"},
        {"\xEF\xBB\xBF[", "]"},
        {"n = " + n + "\nSolved in 0.53 s after 72 steps\nSolution: [", "]\nTime: 12 ms\n"},
        {n + "\n", "\n"},
    };
    std::vector<int> right = repaired_solution(size, 1)->columns;
    std::vector<int> wrong = right;
    std::swap(wrong[3], wrong[7]);
    const Count clashes = clashes_in({size, wrong, {}}, 0).count;
    ASSERT_GT(clashes, 0);
    for (const auto& [entry, between] : formats) {
      for (const auto& [before, after] : frames) {
        for (const int given : {0, size}) {
          const auto framed = [&](const std::vector<int>& columns) {
            return std::string(before).append(written(columns, entry, between)).append(after);
          };
          EXPECT_EQ(outcome_of(framed(right), given), n + ": 0 ") << framed(right).substr(0, 90);
          EXPECT_THAT(outcome_of(framed(wrong), given),
                      testing::StartsWith(n + ": " + to_string(clashes) + " ("));
        }
      }
    }
  }
}

TEST(LargeCheck, NamesWhatIsWrong) {
  const std::vector<int> right = repaired_solution(100, 1)->columns;
  const std::string list = written(right, from_0, " ");
  std::vector<int> counting(100);
  std::iota(counting.begin(), counting.end(), 0);
  EXPECT_EQ(outcome_of(written(counting, from_0, " ")),
            "100: 4950 (0, 0) and (1, 1) share a diagonal");
  for (const char* const none : {"-1", "None"}) {
    const auto entry = [&](int row, int column) { return row == 50 ? none : to_string(column); };
    EXPECT_EQ(outcome_of(written(right, entry, ", ")), "100: 0 it has 99 queens, not 100");
  }
  EXPECT_THAT(outcome_of(list + " 500"), HasSubstr("500 is too large"));
  EXPECT_THAT(outcome_of(list, 99), HasSubstr("too many for a board of 99"));
  EXPECT_THAT(outcome_of("Q . .", 99), HasSubstr("should be 99 by 99"));
  EXPECT_THAT(outcome_of(written(repaired_solution(3000, 1)->columns, from_0, " ")),
              HasSubstr("limit of 1000 by 1000"));
}

TEST(Approximation, IsNearTheCountAndGoesOnFromWhereItWas) {
  const Approximation whole = sharpened({}, 10, 5, 60);
  EXPECT_NEAR(whole.value, 724, 4 * whole.error());
  EXPECT_LT(whole.error(), 20);
  EXPECT_EQ(sharpened(sharpened({}, 10, 5, 25), 10, 5, 35).value, whole.value);
  EXPECT_EQ(sharpened({}, 1, 5, 2).value, 1);
  EXPECT_EQ(sharpened({}, 3, 5, 2).value, 0);
  EXPECT_GT(sharpened({}, kMaxApproximatedSize, 5, 1).value, 1e116);
}

}  // namespace
}  // namespace queens
