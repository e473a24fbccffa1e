#include "kernel/solver/solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "kernel/check/flaw.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/notation/writing.hpp"
#include "kernel/solutions/symmetry.hpp"
#include "kernel/solver/hint.hpp"
#include "kernel/solver/restarts.hpp"
#include "tests/kernel/oracle.hpp"

namespace queens {
namespace {

Position position_of(const std::string& text) { return read_position(text)->boards[0].position; }

std::vector<oracle::Queens> oracle_solutions(const Position& position) {
  return oracle::solutions(position.size, [&](int row, int column) {
    return !contains(position.blocked[row], column) &&
           std::ranges::none_of(position.queens, [&](Square queen) {
             return queen.row == row && queen.column != column;
           });
  });
}

// Whole diagonals are blocked too, which is what the reasoning about their sums needs.
Position random_puzzle(std::mt19937& random, int size) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  Position position{size, {}, {}};
  for (int lines = below(size); lines > 0; --lines) {
    const Square through{below(size), below(size)};
    const int slope = below(3) - 1;
    for (int row = 0; row < size; ++row) {
      const int column = through.column + slope * (row - through.row);
      const bool on_line = slope != 0 || row == through.row;
      if (on_line && column >= 0 && column < size) position.blocked[row] |= column_bit(column);
    }
  }
  for (int queens = below(4); queens > 0; --queens) {
    const Square queen{below(size), below(size)};
    if (std::ranges::count(position.queens, queen) == 0) position.queens.push_back(queen);
  }
  return position;
}

TEST(Solver, AgreesWithTheOracleSquareBySquare) {
  std::mt19937 random(6);
  int solvable = 0;
  for (int round = 0; round < 600; ++round) {
    const int size = 1 + round % 9;
    const Position position = random_puzzle(random, size);
    const auto solutions = oracle_solutions(position);
    std::vector<Count> through(static_cast<std::size_t>(size) * size);
    for (const auto& columns : solutions) {
      for (int row = 0; row < size; ++row) ++through[row * size + columns[row]];
    }
    const Completions found = count_completions(position);
    ASSERT_EQ(found.total, solutions.size()) << write_grid(position);
    ASSERT_EQ(found.through, through) << write_grid(position);
    ASSERT_EQ(finish(position).has_value(), !solutions.empty());
    solvable += solutions.empty() ? 0 : 1;
  }
  EXPECT_GT(solvable, 100);
}

TEST(Solver, FinishesNaucksPuzzle) {
  std::vector<std::string> lists;
  for (const auto& solution : some_completions(position_of("n=8 b4 d5"), 10)) {
    lists.push_back(to_list(solution));
  }
  std::ranges::sort(lists);
  EXPECT_EQ(lists, (std::vector<std::string>{"5 1 8 4 2 7 3 6", "5 7 1 4 2 8 6 3"}));
}

TEST(Solver, SeesAtOnceThatTooFewDiagonalsAreLeft) {
  Position band{kMaxSize, {}, {}};
  for (int row = 0; row < kMaxSize; ++row) {
    for (int column = 0; column < kMaxSize; ++column) {
      if (std::abs(row - column) > 15) band.blocked[row] |= column_bit(column);
    }
  }
  ASSERT_EQ(effort_to_count(band).walk.steps, 0);
  EXPECT_FALSE(finish(band));
}

TEST(Solver, ReportsProgressAndEstimatesItsWork) {
  const Position empty{12, {}, {}};
  std::vector<WalkProgress> reports;
  const Count total = count_completions(empty, [&](WalkProgress p) { reports.push_back(p); }).total;
  EXPECT_EQ(total, 14200);
  ASSERT_GE(reports.size(), 2);
  EXPECT_TRUE(std::ranges::is_sorted(reports, {}, &WalkProgress::done));
  EXPECT_GT(reports.back().done, 0.5);
  EXPECT_LT(reports.back().done, 1);
  EXPECT_NEAR(effort_to_count(empty).walk.solutions, 14200, 5000);
  EXPECT_FALSE(effort_to_count(empty).join);
  EXPECT_TRUE(effort_to_count({16, {}, {}}).join);
}

TEST(Solver, ScalesASampleToTheWholeWalk) {
  double time = 0;
  const auto clock = [&] { return time++; };
  const RowMasks large = allowed_squares({32, {}, {}});
  // The clock is read at the start, after 65,536 steps and at the end.
  EXPECT_DOUBLE_EQ(estimate_walk_seconds(32, large, clock, 1),
                   2 * estimate_walk(32, large).steps / 65536);
  EXPECT_EQ(estimate_walk_seconds(8, allowed_squares({8, {}, {}}), clock, 1), 1);
}

TEST(Hints, LeadToASolutionFromAnyMess) {
  std::mt19937 random(22);
  for (int round = 0; round < 150; ++round) {
    Position position = random_puzzle(random, 4 + round % 7);
    std::erase_if(position.queens,
                  [&](Square at) { return contains(position.blocked[at.row], at.column); });
    const std::size_t fixed = std::min<std::size_t>(round % 2, position.queens.size());
    Position start = position;
    start.queens.resize(fixed);
    RowMasks crosses{};
    crosses[round % 4] = random() & all_columns(position.size) & ~position.blocked[round % 4];
    for (const Square queen : position.queens) crosses[queen.row] &= ~column_bit(queen.column);
    Hint hint = hint_for(position, fixed, crosses);
    ASSERT_EQ(hint.kind == Hint::Kind::kHopeless, oracle_solutions(start).empty());
    if (hint.kind == Hint::Kind::kHopeless) continue;
    for (int moves = 0; hint.kind != Hint::Kind::kSolved; ++moves) {
      ASSERT_LT(moves, 2 * position.size * position.size);
      if (hint.kind == Hint::Kind::kCrossOut || hint.kind == Hint::Kind::kWrongCross) {
        crosses[hint.square.row] ^= column_bit(hint.square.column);
      } else if (std::erase(position.queens, hint.square) == 0) {
        position.queens.push_back(hint.square);
      }
      hint = hint_for(position, fixed, crosses);
    }
    EXPECT_FALSE(flaw_of(position));
    EXPECT_TRUE(std::equal(start.queens.begin(), start.queens.end(), position.queens.begin()));
  }
}

TEST(Hints, GiveTheirReason) {
  EXPECT_EQ(hint_for(position_of("n=4 b4"), 0).kind, Hint::Kind::kForced);
  EXPECT_EQ(hint_for(position_of("n=8 a1"), 0).kind, Hint::Kind::kGuess);
  EXPECT_EQ(hint_for(position_of("n=4 b4"), 0, {0, 8}).kind, Hint::Kind::kWrongCross);
  EXPECT_EQ(hint_for(position_of("n=8 a1 h1"), 0).kind, Hint::Kind::kClashing);
  EXPECT_EQ(hint_for(position_of("n=4 a1 d2"), 0).kind, Hint::Kind::kInTheWay);
  EXPECT_EQ(hint_for(position_of("n=6 a1 e2"), 1).kind, Hint::Kind::kHopeless);
  EXPECT_EQ(hint_for(position_of("n=6 a1 f5"), 0).square, (Square{5, 0}));
}

// Whole diagonals are blocked. The plain walk takes hundreds of millions of steps on it.
constexpr const char* kSlowBoard =
    ".......#.###..###....##.##.#.\n"
    "......#.#..##.##.#..#.##..#.#\n"
    ".....#.#.#..##..#.##..###..#.\n"
    "....#.#...#.###..###.#..##..#\n"
    "...#.#.....#..##.##.#....##..\n"
    "..#.#.....#.#..##..#.#....##.\n"
    ".#.#.....#...#.####.#.#....##\n"
    "#.#.....#.....#..##..#.#....#\n"
    ".#.....#.....#.##.##..#.#....\n"
    "#.#...#.....#..##..##..#.#..#\n"
    "#..#.#.....#..#..#..##..#.##.\n"
    ".#..#.....#..#....#..##..###.\n"
    "#.##.#...#..#......#..##.##.#\n"
    "####..#.#..#........#..##..#.\n"
    ".##.#..#..#..........#.###..#\n"
    "#.##.##.##............#..##.#\n"
    "...####.##...........#.#..##.\n"
    "....##.#..#.........#...#.###\n"
    "#..#.##.#..#.......#.....#..#\n"
    ".##..###.#..#.....#.....#.##.\n"
    ".##.#..##.#..#...#.....#..##.\n"
    "#..#....##.#..#.#.....#..#..#\n"
    ".##.#....##.#..#.....#..#..#.\n"
    ".##..#....##.##.#...#..#..#..\n"
    "#..#..#....####..#.#..#..#...\n"
    "....#..#....##.#..#..#..#....\n"
    ".....#..#..#.##.##.##..#.....\n"
    "......#..##...####.##.#......\n"
    ".......#.##....##.#..#.......\n";

TEST(Solver, FinishesEveryImageOfAHardBoardInFewSteps) {
  const Position board = position_of(kSlowBoard);
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    Position image{board.size, {}, {}};
    for (int row = 0; row < board.size; ++row) {
      for (Columns left = board.blocked[row]; left != 0; left = without_leftmost(left)) {
        const Square to =
            transformed({row, leftmost(left)}, board.size, static_cast<Symmetry>(symmetry));
        image.blocked[to.row] |= column_bit(to.column);
      }
    }
    Count steps = 0;
    const auto found = some_completions(image, 2, [&](WalkProgress at) { steps = at.steps; });
    EXPECT_LT(steps, 2'500'000);
    ASSERT_EQ(found.size(), 2);
    EXPECT_NE(found[0], found[1]);
    for (int row = 0; row < board.size; ++row) image.queens.push_back({row, found[1].columns[row]});
    EXPECT_FALSE(flaw_of(image));
  }
}

TEST(Solver, RestartsMeetEverySolutionAndThenStop) {
  std::mt19937 random(14);
  for (int round = 0; round < 100; ++round) {
    const Position position = random_puzzle(random, 5 + round % 4);
    std::set<oracle::Queens> found;
    Restarts restarts(position.size, allowed_squares(position));
    EXPECT_FALSE(restarts.run(1'000'000, [&](std::span<const Square> queens) {
      const Solution solution = solution_of(queens);
      found.emplace(solution.columns.begin(), solution.columns.begin() + position.size);
      return true;
    }));
    const auto solutions = oracle_solutions(position);
    EXPECT_EQ(found, std::set(solutions.begin(), solutions.end()));
  }
}

}  // namespace
}  // namespace queens
