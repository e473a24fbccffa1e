#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "kernel/check/words.hpp"
#include "kernel/large/one_solution.hpp"
#include "kernel/solver/solver.hpp"

namespace queens {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

// The report, or else the error or the doubt.
std::string checked(const std::string& text, std::optional<Expectation> expected = {},
                    ReadOptions options = {}, const std::optional<Position>& given = {}) {
  options.max_size = 1000;
  const Exercise exercise{expected, given};
  const Result<Reading> reading = read_answers(text, options, exercise);
  if (!reading) return reading.error().message;
  for (const Question& question : reading->questions) {
    if (!question.doubt.empty()) return english(question.doubt);
  }
  std::string lines;
  write_report(verdict_on(*reading, exercise), [&](std::string_view line) { lines += line; });
  return lines;
}

std::string list_line(const std::vector<int>& columns) {
  std::string line;
  for (const int column : columns) line += std::to_string(column + 1) + ' ';
  return line + '\n';
}

TEST(Checker, NamesEachClash) {
  EXPECT_THAT(checked("1 2 3 4"), StartsWith("Wrong: 6 clashes."));
  EXPECT_THAT(checked("n=8 a1 h1"), EndsWith("a1 and h1 share a row\n"));
  EXPECT_THAT(checked("n=8 a1 a5"), EndsWith("a1 and a5 share a column\n"));
  EXPECT_THAT(checked("n=8 a1 c3"), EndsWith("a1 and c3 share a diagonal\n"));
  EXPECT_THAT(checked("n=8 a1 b3"), EndsWith("it has 2 queens, not 8.\n"));
}

TEST(Checker, FindsWrongRepeatedAndMissingBoards) {
  EXPECT_EQ(checked("2 4 6 1 3 5\n3 6 2 5 1 4\n1 2 3 4 5 6\n2 4 6 1 3 5\n2 4 6 1 3 9"),
            "5 boards for n=6: 2 right, 2 wrong, 1 repeated, 2 missing.\n"
            "Wrong: board 3 (line 3): a6 and b5 share a diagonal\n"
            "Wrong: board 5 (line 5): 9 is off the board, which is 6 by 6\n"
            "Repeated: board 4 (line 4): the same as board 1 (line 1)\n"
            "Missing: solution 3: 4 1 5 2 6 3\n"
            "Missing: solution 4: 5 3 1 6 4 2\n");
}

TEST(Checker, WritesAMissingBoardAsTheTextWasRead) {
  const auto missing = [](const std::string& text, const ReadOptions& options = {}) {
    const std::string report = checked(text, Expectation::kAll, options);
    return report.substr(report.rfind(": ") + 2);
  };
  EXPECT_EQ(missing("[1, 3, 0, 2]"), "2 0 3 1\n");
  EXPECT_EQ(missing("(0,1) (1,3) (2,0) (3,2)"), "(0, 2) (1, 0) (2, 3) (3, 1)\n");
  EXPECT_EQ(missing("b4 d3 a2 c1"), "c4 a3 d2 b1\n");
  EXPECT_EQ(missing("1Q2/3Q/Q3/2Q1"), "2Q1/Q3/3Q/1Q2\n");
  ReadOptions by_columns;
  by_columns.order = 1;
  EXPECT_EQ(missing("2 4 1 3", by_columns), "3 1 4 2\n");
}

TEST(Checker, HoldsATextToWhatIsExpected) {
  EXPECT_THAT(checked("2 4 1 3", Expectation::kAll),
              StartsWith("1 board for n=4: 1 right, 0 wrong, 0 repeated, 1 missing."));
  EXPECT_EQ(checked("2 4 6 1 3 5\n3 6 2 5 1 4", Expectation::kOne),
            "2 boards for n=6: 2 right, 0 wrong, 0 repeated.\n");
  EXPECT_EQ(checked("5 3 1 4 2\n4 1 3 5 2", Expectation::kUnique),
            "2 boards for n=5: 2 right, 0 wrong, 0 repeated, 0 missing.\n");
  EXPECT_THAT(checked("5 3 1 4 2\n1 3 5 2 4", Expectation::kUnique),
              EndsWith("in the same family as board 1 (line 1)\nMissing: family 2: 2 5 3 1 4\n"));
}

TEST(Checker, MarksTheLastBoardAlone) {
  EXPECT_EQ(checked("1 2 3 4\n2 4 1 3\n2 4 1 3", Expectation::kLast),
            "Right: a solution for n=4.\n");
  EXPECT_THAT(checked("2 4 1 3\n1 2 3 4", Expectation::kLast), StartsWith("Wrong: 6 clashes."));
  EXPECT_EQ(checked("2 4 1 3\n3 1 4 2\n2 4 1 9", Expectation::kLast),
            "Wrong: 9 is off the board, which is 4 by 4.\n");
}

TEST(Checker, LetsNoAnswerSetItsOwnChallenge) {
  EXPECT_THAT(checked("1Q#1/3Q/Q3/2Q1", Expectation::kAll), HasSubstr("1 missing."));
  EXPECT_THAT(checked("#Q##\n###Q\nQ###\n##Q#", Expectation::kAll), HasSubstr("1 missing."));
}

TEST(Checker, HoldsAnswersToTheGivenPosition) {
  // Two of the ten solutions have a queen on a5, and they are of one family.
  const Position given = *read_given("a5", 5);
  EXPECT_EQ(checked("1 3 5 2 4\n2 4 1 3 5", {}, {}, given),
            "2 boards for n=5: 1 right, 1 wrong, 0 repeated, 1 missing.\n"
            "Wrong: board 2 (line 2): it lacks the given queen on a5\n"
            "Missing: solution 2: 1 4 2 5 3\n");
  EXPECT_THAT(checked("1 3 5 2 4", Expectation::kUnique, {}, given), EndsWith("0 missing.\n"));
  const Position blocks = *read_given("a5 #c4", 5);
  EXPECT_EQ(checked("1 3 5 2 4", {}, {}, blocks), "Wrong: c4 is blocked.\n");
  EXPECT_THAT(checked("1 4 2 5 3", Expectation::kAll, {}, blocks), EndsWith("0 missing.\n"));
}

TEST(Checker, CountsTheMissingCompletionsOfALargerPosition) {
  const Position given = *read_given("b16 d15 f14 h13 j12", 16);
  const std::vector<Solution> all = some_completions(given, 1000);
  ASSERT_EQ(all.size(), 30);
  std::string text;
  for (const Solution& solution : all) text += to_list(solution) + '\n';
  EXPECT_THAT(checked(text, {}, {}, given), EndsWith("0 wrong, 0 repeated, 0 missing.\n"));
  EXPECT_THAT(checked(to_list(all[0]), Expectation::kAll, {}, given), EndsWith(", 29 missing.\n"));
}

TEST(Checker, FindsRepeatsAndFamiliesAmongLargeBoards) {
  for (const int size : {33, 300}) {
    const std::vector<int> columns = repaired_solution(size, 1)->columns;
    const std::string text = list_line(columns) + list_line({columns.rbegin(), columns.rend()}) +
                             list_line(repaired_solution(size, 2)->columns) + list_line(columns);
    EXPECT_THAT(checked(text, Expectation::kOne),
                EndsWith("3 right, 0 wrong, 1 repeated.\n"
                         "Repeated: board 4 (line 4): the same as board 1 (line 1)\n"));
    EXPECT_THAT(checked(text, Expectation::kUnique),
                HasSubstr("2 right, 0 wrong, 2 repeated, many missing."));
  }
}

TEST(Checker, NamesALargeBoardsSquaresAsTheTextDoes) {
  std::vector<int> columns = repaired_solution(40, 1)->columns;
  columns[1] = columns[0];
  const std::string entry = std::to_string(columns[0] + 1);
  const std::string squares = "(1, " + entry + ") and (2, " + entry + ") share a ";
  EXPECT_THAT(checked(list_line(columns)), HasSubstr(squares + "column"));
  ReadOptions by_columns;
  by_columns.order = 1;
  EXPECT_THAT(checked(list_line(columns), {}, by_columns), HasSubstr(squares + "row"));
}

TEST(Checker, AsksAboutALineThatCouldBeABoard) {
  const std::string grids = ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n";
  const std::string lists = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
  const std::string thrice = lists + lists + lists;
  for (const std::string& text :
       {grids + "[0, 0, 1, 3]", thrice + "Q...\nQ...\nQ...\nQ...", lists + "a1 b1 c3 d4",
        lists + "Last: 1 3 0", std::string("1,2,3,4\n2,4,1,3\n3,1,4,2"),
        std::string("Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\nSolution 3: error")}) {
    EXPECT_THAT(checked(text), HasSubstr("may be a board or text")) << text;
    ReadOptions options;
    options.doubtful = 0;
    EXPECT_THAT(checked(text, {}, options), HasSubstr("2 right, 0 wrong")) << text;
    options.doubtful = 1;
    EXPECT_THAT(checked(text, {}, options),
                testing::AnyOf(HasSubstr("1 wrong"), HasSubstr("one notation")))
        << text;
  }
  EXPECT_THAT(checked(lists + grids), HasSubstr("2 right, 0 wrong, 0 repeated"));
}

TEST(Checker, ReadsAListThatIsOneLongLine) {
  for (const std::string board :
       {"[1,3,0,2],", R"([".Q..","...Q","Q...","..Q."],)", "2413 ", "[(0,1),(1,3),(2,0),(3,2)],"}) {
    std::string text;
    for (int i = 0; i < 9000; ++i) text += board;
    EXPECT_THAT(checked(text).substr(0, 99), StartsWith("9000 boards for n=4: 1 right, 0 wrong"))
        << board;
  }
}

}  // namespace
}  // namespace queens
