// Crosses formats, frames, sizes and students' bugs. The checker may refuse a text that has a bug,
// but its verdict must never be wrong.
#include "tests/kernel/program_output.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <random>
#include <set>

#include "kernel/check/verdict.hpp"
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
};
constexpr int kBugs = 11;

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

Figures figures_of(const std::vector<Board>& boards, int size) {
  std::set<Board> right;
  std::size_t wrong = 0;
  for (const Board& board : boards) {
    if (is_solution(board, size)) {
      right.insert(board);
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

  // Of a large size, enough solutions for their numbering to pass 100.
  std::vector<Board> solutions(int size) {
    std::vector<Board>& all = solutions_[size];
    if (all.empty()) {
      for (SolutionWalk walk(size, Listing::kAll); all.size() < 1000 && walk.next();) {
        all.emplace_back(walk.solution().columns.begin(), walk.solution().columns.begin() + size);
      }
    }
    const int count = std::min<int>(all.size(), below(8) == 0 ? 112 : 12);
    const auto first = all.begin() + below(all.size() - count + 1);
    return {first, first + count};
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
  std::mt19937 random_{1850};
  std::map<int, std::vector<Board>> solutions_;
};

// The verdict, or why there is none.
Result<Figures> checked(const std::string& text, int size) {
  ReadOptions options;
  options.size = size;
  options.answers = true;
  const Result<Reading> reading = read_positions(text, options);
  if (!reading) return reading.error();
  for (const Question& question : reading->questions) {
    if (!question.doubt.empty()) return Error{question.doubt};
  }
  const Verdict report = verdict_on(*reading, {Expectation::kOne, {}});
  return Figures{static_cast<std::size_t>(reading->size), report.right, report.wrong.size(),
                 report.repeated.size()};
}

TEST(ProgramOutput, NeverGetsAWrongVerdict) {
  constexpr int kRounds = 2500;
  Generator generator;
  int verdicts = 0;
  int refusals = 0;
  for (int round = 0; round < kRounds; ++round) {
    const Format& format = generator.one_of(kFormats);
    const int size = 4 + generator.below(format.largest - 3);
    const auto bug = static_cast<Bug>(generator.below(kBugs));
    std::vector<Board> boards = generator.solutions(size);
    if (!generator.add_bug(bug, format, size, boards)) continue;
    const std::string text = generator.write(boards, format, size);
    const Result<Figures> verdict = checked(text, generator.below(2) * size);
    const Figures expected = figures_of(boards, size);
    ++(verdict ? verdicts : refusals);
    if (verdict) {
      EXPECT_EQ(*verdict, expected) << text;
    } else {
      EXPECT_GT(expected[2], 0) << verdict.error().message << '\n' << text;
    }
  }
  EXPECT_LT(20 * refusals, verdicts);
  RecordProperty("verdicts", verdicts);
  RecordProperty("refusals", refusals);
}

}  // namespace
}  // namespace queens::output
