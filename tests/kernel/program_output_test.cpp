// Crosses formats, frames, sizes, students' bugs and expectations. The checker may refuse a text
// that has a bug, but its verdict must never be wrong.
#include "tests/kernel/program_output.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <random>
#include <set>

#include "kernel/check/verdict.hpp"
#include "kernel/large/one_solution.hpp"
#include "kernel/solutions/walk.hpp"

namespace queens::output {
namespace {

enum class Bug : std::uint8_t {
  kNone,
  kFirstOnly,
  kMissing,
  kRepeated,
  kClash,
  kExtraUnset,
  kAllUnset,
  kAllAlike,
  kLastRowUnset,
  kShortBoard,
  kGarbageValue,
  kRandomStart,
};
constexpr int kBugs = 12;

// The size, and how many boards are right, wrong and repeated.
using Figures = std::array<std::size_t, 4>;

bool is_solution(const Board& board, int size) {
  for (int row = 0; row < std::ssize(board); ++row) {
    if (board[row] < 0 || board[row] >= size) return false;
    for (int above = 0; above < row; ++above) {
      const int apart = std::abs(board[row] - board[above]);
      if (apart == 0 || apart == row - above) return false;
    }
  }
  return std::ssize(board) == size;
}

// The first of a solution's eight images.
Board family_of(Board board) {
  Board first = board;
  for (int turn = 0; turn < 4; ++turn) {
    Board turned = board;
    for (int row = 0; row < std::ssize(board); ++row) turned[board[row]] = board.size() - 1 - row;
    board = turned;
    first = std::min({first, board, Board(board.rbegin(), board.rend())});
  }
  return first;
}

Figures figures_of(std::vector<Board> boards, int size, Expectation expected) {
  if (expected == Expectation::kLast) boards = {boards.back()};
  std::set<Board> right;
  std::size_t wrong = 0;
  for (const Board& board : boards) {
    if (is_solution(board, size)) {
      right.insert(expected == Expectation::kUnique ? family_of(board) : board);
    } else {
      ++wrong;
    }
  }
  return {static_cast<std::size_t>(size), right.size(), wrong,
          boards.size() - wrong - right.size()};
}

class Generator {
 public:
  int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
  template <typename T>
  const T& one_of(const std::vector<T>& choices) {
    return choices[below(choices.size())];
  }

  // Mostly small, where texts are most alike. The sizes around 32 are where the bit masks end.
  int size() { return below(8) == 0 ? one_of(std::vector{31, 32, 33, 34, 100}) : 4 + below(9); }

  // Up to size 12 they are in the order of a search. At times they are enough for their numbering
  // to pass every size.
  std::vector<Board> solutions(int size, const Format& format) {
    std::vector<Board>& all = solutions_[size];
    if (all.empty() && size > 12) {
      for (int seed = 0; seed < kMostBoards; ++seed)
        all.push_back(repaired_solution(size, seed)->columns);
    } else if (all.empty()) {
      for (SolutionWalk walk(size, Listing::kAll); all.size() < 1000 && walk.next();) {
        all.emplace_back(walk.solution().columns.begin(), walk.solution().columns.begin() + size);
      }
    }
    const bool bulky = size > 12 && (format.is_grid() || size == 100);
    const int wanted = bulky ? 3 : below(30) == 0 ? kMostBoards : below(15) == 0 ? 40 : 8;
    const int count = std::min<int>(all.size(), wanted);
    const auto first = all.begin() + below(all.size() - count + 1);
    return {first, first + count};
  }

  // To find what is missing is slow from size 9 until it is too many to count.
  Expectation expectation(int size) {
    const auto any = static_cast<Expectation>(below(kExpectationNames.size()));
    return size <= 8 || size > 12 || any == Expectation::kLast ? any : Expectation::kOne;
  }

  // False if the format cannot show the bug.
  bool add_bug(Bug bug, const Format& format, int size, std::vector<Board>& boards) {
    const bool numbers = format.is_list() && !format.separator.empty() && format.separator != "-";
    Board board = one_of(boards);
    const auto add = [&] { boards.insert(boards.begin() + 1 + below(boards.size()), board); };
    switch (bug) {
      case Bug::kNone:
        break;
      case Bug::kFirstOnly:
        boards.resize(1);
        break;
      case Bug::kMissing:
        boards.erase(boards.begin() + below(boards.size()));
        break;
      case Bug::kRepeated:
        add();
        break;
      case Bug::kClash:
        board[below(size)] = below(size);
        add();
        break;
      case Bug::kAllAlike:
        std::ranges::fill(boards, board);
        break;
      case Bug::kRandomStart:
        for (int& column : board) column = below(size);
        boards.insert(boards.begin(), board);
        break;
      case Bug::kShortBoard:
        board.resize(size - 1);
        add();
        break;
      case Bug::kGarbageValue:
        board[below(size)] = 32764;
        add();
        return numbers;
      case Bug::kExtraUnset:
        board.assign(size, -1);
        add();
        return numbers || format.is_grid();
      case Bug::kAllUnset:
        std::ranges::fill(boards, Board(size, -1));
        return numbers || format.is_grid();
      case Bug::kLastRowUnset:
        for (Board& each : boards) each.back() = -1;
        return numbers || format.is_grid();
    }
    return true;
  }

  std::string write(const std::vector<Board>& boards, const Format& format, int size) {
    const int frame = below(4);
    const std::string before = frame == 0                           ? one_of(kHeadings)
                               : frame == 1 && format.on_one_line() ? one_of(kLabels)
                                                                    : "";
    const std::string after = below(2) == 0                             ? one_of(kDividers)
                              : before.empty() && !format.on_one_line() ? "\n"
                                                                        : "";
    std::string text = one_of(kOpenings);
    for (std::size_t i = 0; i < boards.size(); ++i) {
      text += replaced(before, "{i}", std::to_string(i + 1));
      text += format.write(boards[i], size) + '\n' + after;
    }
    text = replaced(text + one_of(kEndings), "{total}", std::to_string(boards.size()));
    return replaced(replaced(text, "{n}", std::to_string(size)), "\n",
                    below(5) == 0 ? "\r\n" : "\n");
  }

 private:
  static constexpr int kMostBoards = 240;

  std::mt19937 random_{1850};
  std::map<int, std::vector<Board>> solutions_;
};

// The verdict, or why there is none.
Result<Verdict> checked(const std::string& text, int size, Expectation expected) {
  ReadOptions options;
  options.size = size;
  options.max_size = kMaxLargeSize;
  const Exercise exercise{expected, {}};
  Result<Reading> reading = read_answers(text, options, exercise);
  if (!reading) return reading.error();
  for (const Question& question : reading->questions) {
    if (!question.doubt.empty()) return Error{question.doubt};
  }
  return verdict_on(std::move(*reading), exercise);
}

// For sizes 4 to 8.
constexpr std::array<std::size_t, 5> kSolutions{2, 10, 4, 40, 92};
constexpr std::array<std::size_t, 5> kFamilies{1, 2, 1, 6, 12};

bool should_pass(const Figures& figures, Expectation expected) {
  const auto [size, right, wrong, repeated] = figures;
  if (wrong + repeated > 0) return false;
  if (expected == Expectation::kOne || expected == Expectation::kLast) return true;
  return size <= 8 && right == (expected == Expectation::kAll ? kSolutions : kFamilies)[size - 4];
}

TEST(ProgramOutput, NeverGetsAWrongVerdict) {
  constexpr int kRounds = 2000;
  Generator generator;
  int verdicts = 0;
  int refusals = 0;
  for (int round = 0; round < kRounds; ++round) {
    const Format& format = generator.one_of(kFormats);
    const int size = generator.size();
    if (size > format.largest) continue;
    const auto bug = static_cast<Bug>(generator.below(kBugs));
    std::vector<Board> boards = generator.solutions(size, format);
    if (!generator.add_bug(bug, format, size, boards)) continue;
    const std::string text = generator.write(boards, format, size);
    const Expectation expected = generator.expectation(size);
    const Result<Verdict> verdict = checked(text, generator.below(2) * size, expected);
    ++(verdict ? verdicts : refusals);
    if (!verdict) {
      EXPECT_GT(figures_of(boards, size, Expectation::kOne)[2], 0)
          << verdict.error().message << '\n'
          << text.substr(0, 500);
      continue;
    }
    const Figures figures = figures_of(boards, size, expected);
    const Figures found{static_cast<std::size_t>(verdict->reading.size), verdict->right,
                        verdict->wrong.size(), verdict->repeated.size()};
    EXPECT_EQ(found, figures) << name_of(expected) << '\n' << text.substr(0, 500);
    EXPECT_EQ(verdict->passes(), should_pass(figures, expected)) << name_of(expected) << '\n'
                                                                 << text.substr(0, 500);
  }
  EXPECT_LT(20 * refusals, verdicts);
  RecordProperty("verdicts", verdicts);
  RecordProperty("refusals", refusals);
}

}  // namespace
}  // namespace queens::output
