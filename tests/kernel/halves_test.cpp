#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <ranges>
#include <set>

#include "kernel/count/halves/counter.hpp"
#include "kernel/count/halves/estimate.hpp"
#include "tests/kernel/ledgers.hpp"
#include "tests/kernel/oracle.hpp"
#include "tests/kernel/random_masks.hpp"

namespace queens::halves {
namespace {

constexpr std::size_t kAmpleMemory = 4000000;

oracle::Allowed within(const RowMasks& masks) {
  return [masks](int row, int column) { return contains(masks[row], column); };
}

// A solution found by swapping queens at random and keeping the swaps that do no harm.
oracle::Queens random_solution(int size, std::mt19937& random) {
  oracle::Queens queens(size);
  const auto clashes_of = [&](int row) {
    int clashes = 0;
    for (int other = 0; other < size; ++other) {
      clashes += other != row && std::abs(queens[other] - queens[row]) == std::abs(other - row);
    }
    return clashes;
  };
  std::iota(queens.begin(), queens.end(), 0);
  for (int calm_rows = 0, row = 0; calm_rows < size; row = (row + 1) % size) {
    const int other = static_cast<int>(random() % size);
    const int before = clashes_of(row) + clashes_of(other);
    calm_rows = clashes_of(row) == 0 ? calm_rows + 1 : 0;
    if (calm_rows > 0) continue;
    std::swap(queens[row], queens[other]);
    if (clashes_of(row) + clashes_of(other) > before && random() % 200 != 0) {
      std::swap(queens[row], queens[other]);
    }
  }
  return queens;
}

std::size_t cell_of(const Plan& table, const oracle::Queens& queens) {
  std::size_t cell = 0;
  for (int row = 0; row < table.table_rows(); ++row) cell = cell * table.size() + queens[row];
  return cell;
}

bool rank_fits(const Half& half, const oracle::Queens& queens) {
  const int size = static_cast<int>(queens.size());
  std::uint32_t pattern = 0;
  for (int row = 0; row < size / 2; ++row) {
    if (2 * queens[board_row(size, half.side, row)] < size) pattern |= 1U << row;
  }
  return half.ranks.holds(pattern_rank(pattern, size / 2));
}

// Finds the solutions of a match with the oracle.
void for_each_solution(int size, const Match& match, const oracle::Visit& visit) {
  RowMasks masks{};
  masks[size / 2] = all_columns(size) ^ match.top.columns ^ match.bottom.columns;
  for (const Half& half : {match.top, match.bottom}) {
    for (int row = 0; row < size / 2; ++row)
      masks[board_row(size, half.side, row)] = half.allowed[row];
  }
  oracle::for_each_solution(size, within(masks), [&](const oracle::Queens& queens) {
    if (rank_fits(match.top, queens) && rank_fits(match.bottom, queens)) visit(queens);
  });
}

// The unit of a known solution, thinned to that solution's squares and a few more.
Match thinned_match(int size, std::mt19937& random) {
  const oracle::Queens queens = random_solution(size, random);
  RowMasks masks = random_masks(size, 7.0 / size, random);
  Match match{{Side::kTop, 0, {}, {}}, {Side::kBottom, 0, {}, {}}, 4};
  for (int row = 0; row < size; ++row) masks[row] |= column_bit(queens[row]);
  for (Half* half : {&match.top, &match.bottom}) {
    for (int row = 0; row < size / 2; ++row) {
      half->columns |= column_bit(queens[board_row(size, half->side, row)]);
    }
    for (int row = 0; row < size / 2; ++row) {
      const int on_board = board_row(size, half->side, row);
      for (int column = 0; column < size; ++column) {
        if (size % 2 == 1 && attacks({size / 2, queens[size / 2]}, {on_board, column})) continue;
        half->allowed[row] |= masks[on_board] & half->columns & column_bit(column);
      }
    }
  }
  return match;
}

TEST(Halves, AgreesWithTheOracleOnRandomPositions) {
  std::mt19937 random(1848);
  for (int trial = 0; trial < 220; ++trial) {
    const int size = 1 + trial % 11;
    const RowMasks masks = random_masks(size, 0.4 + 0.1 * (trial % 6), random);
    EXPECT_EQ(counted(Plan::completions(size, masks)).total(), oracle::count(size, within(masks)))
        << trial;
  }
}

TEST(Halves, FinishesNaucksPuzzleInTwoWaysAndAClashInNone) {
  EXPECT_EQ(counted(Plan::completions(8, allowed_squares({8, {{4, 1}, {3, 3}}, {}}))).total(), 2);
  EXPECT_EQ(counted(Plan::completions(8, allowed_squares({8, {{0, 0}, {0, 7}}, {}}))).total(), 0);
}

TEST(Halves, FillsEachCellOfATableAsTheOracleDoes) {
  for (int size = 1; size <= 10; ++size) {
    const auto solutions = oracle::solutions(size);
    for (int rows = 1; rows <= std::min(size, kMaxTableRows); ++rows) {
      const Plan table = Plan::table(size, rows);
      std::vector<Count> expected(table.cells());
      for (const auto& queens : solutions) {
        if (2 * queens[0] < size) ++expected[cell_of(table, queens)];
      }
      const Ledger ledger = counted(table);
      EXPECT_EQ(ledger.total(), solutions.size()) << size << " " << rows;
      EXPECT_EQ(ledger.cells, expected) << size << " " << rows;
    }
  }
}

TEST(Halves, AgreesWithTheOracleOnThinnedUnitsOfTheLargestBoards) {
  std::mt19937 random(2008);
  for (int size = 22; size <= kMaxCountSize; ++size) {
    const Plan table = Plan::table(size, kMaxTableRows);
    const Match match = thinned_match(size, random);
    Count expected = 0;
    std::vector<Count> expected_cells(table.cells());
    for_each_solution(size, match, [&](oracle::Queens queens) {
      for (int image = 0; image < 4; ++image, ++expected) {
        if (2 * queens[0] < size) ++expected_cells[cell_of(table, queens)];
        std::ranges::reverse(queens);
        if (image == 1)
          std::ranges::for_each(queens, [&](int& column) { column = size - 1 - column; });
      }
    });
    ASSERT_GT(expected, 0) << size;
    // The best comes last, and stays in use.
    const std::vector<std::string> sets = instruction_sets();
    for (const std::string& set : std::views::reverse(sets)) {
      ASSERT_TRUE(use_instruction_set(set));
      const Simd& simd = simd_for(chosen_target());
      std::vector<Count> cells(table.cells());
      EXPECT_EQ(Matcher(simd, by_halves(size), kAmpleMemory).count(match), expected) << size;
      EXPECT_EQ(Matcher(simd, table, kAmpleMemory).tabulate(match, cells), expected) << size;
      EXPECT_EQ(cells, expected_cells) << size << " " << set;
    }
  }
}

TEST(Halves, SplitsUnitsThatDoNotFit) {
  for (const auto& [size, memory] :
       {std::pair{9, 1}, {12, 2000}, {15, 8000}, {17, 30000}, {18, 200000}}) {
    for (const Plan& plan : {by_halves(size), Plan::table(size, 2)}) {
      Counter roomy(plan, default_memory(size), Route::kUsual);
      Counter cramped(plan, memory, Route::kUsual);
      std::vector<Count> expected(plan.cells());
      std::vector<Count> cells(plan.cells());
      for (UnitIndex unit = 0; unit < plan.units(); unit += plan.units() / 5) {
        EXPECT_EQ(cramped.count(unit, cells), roomy.count(unit, expected)) << size << " " << unit;
      }
      EXPECT_EQ(cells, expected) << size;
    }
  }
}

TEST(Halves, SplitsTheQuadrantThatDoesNotFit) {
  constexpr int kSize = 20;
  const auto split_among = [](Columns columns) {
    Half half{Side::kTop, columns, {}, {}};
    std::fill_n(half.allowed.begin(), kSize / 2, columns);
    Lister lister(simd_for(chosen_target()), kSize, Side::kTop, 0, 1000);
    EXPECT_FALSE(lister.list(half));
    return lister.columns_to_split(half);
  };
  // Eight columns in one quadrant, and two in the other.
  EXPECT_EQ(split_among(all_columns(10) << 2), left_columns(kSize));
  EXPECT_EQ(split_among(all_columns(10) << 8), ~left_columns(kSize));
}

TEST(Halves, TheOtherRouteGivesTheSameSubtotalsAndCells) {
  std::mt19937 random(1874);
  for (int size = 1; size <= 17; ++size) {
    for (const Plan& plan : {by_halves(size), Plan::table(size, std::min(size, kMaxTableRows)),
                             Plan::completions(size, random_masks(size, 0.8, random))}) {
      Counter usual(plan, kAmpleMemory, Route::kUsual);
      Counter other(plan, kAmpleMemory, Route::kOther);
      for (UnitIndex unit = 0; unit < plan.units(); unit += plan.units() / 40 + 1) {
        std::vector<Count> expected(plan.cells());
        std::vector<Count> cells(plan.cells());
        ASSERT_EQ(other.count(unit, cells), usual.count(unit, expected)) << size << " " << unit;
        ASSERT_EQ(cells, expected) << size << " " << unit;
      }
    }
  }
}

// The placements of a half by the oracle's rule, each as the diagonals and back diagonals it takes.
using Diagonals = std::pair<std::uint64_t, std::uint64_t>;
void list_naively(int size, const Half& half, oracle::Queens& placed, std::vector<Diagonals>& out) {
  const int row = static_cast<int>(placed.size());
  if (row < size / 2) {
    for (int column = 0; column < size; ++column) {
      if (!contains(half.allowed[row], column) || !oracle::safe_below(placed, column)) continue;
      placed.push_back(column);
      list_naively(size, half, placed, out);
      placed.pop_back();
    }
    return;
  }
  oracle::Queens board(size);
  Diagonals taken;
  for (int i = 0; i < row; ++i) {
    const int on_board = board_row(size, half.side, i);
    board[on_board] = placed[i];
    taken.first |= std::uint64_t{1} << (placed[i] - on_board + size);
    taken.second |= std::uint64_t{1} << (placed[i] + on_board);
  }
  if (rank_fits(half, board)) out.push_back(taken);
}

Count count_pair_by_pair(const Plan& plan, UnitIndex unit) {
  Count subtotal = 0;
  for (const Match& match : Units(plan).matches(unit)) {
    oracle::Queens placed;
    std::vector<Diagonals> tops;
    std::vector<Diagonals> bottoms;
    list_naively(plan.size(), match.top, placed, tops);
    list_naively(plan.size(), match.bottom, placed, bottoms);
    for (const Diagonals& top : tops) {
      subtotal += match.weight * std::ranges::count_if(bottoms, [top](const Diagonals& bottom) {
                    return ((top.first & bottom.first) | (top.second & bottom.second)) == 0;
                  });
    }
  }
  return subtotal;
}

TEST(Halves, TheSelfCheckExpectsTheRightSubtotals) {
  EXPECT_EQ(count_pair_by_pair(by_halves(kKnownUnit.size), kKnownUnit.unit), kKnownUnit.in_total);
  EXPECT_EQ(count_pair_by_pair(Plan::table(kKnownUnit.size, 1), kKnownUnit.unit),
            kKnownUnit.in_table);
}

TEST(Halves, UnitsStandForEverySetOfTopColumnsOnce) {
  for (const auto& [size, sets] : {std::pair{16, 12870}, {18, 48620}, {20, 184756}}) {
    const Units units(Plan::table(size, 1));
    std::set<Columns> seen;
    int stood_for = 0;
    for (UnitIndex unit = 0; unit < units.size(); ++unit) {
      const Match match = units.matches(unit).front();
      ASSERT_TRUE(seen.insert(std::min(match.top.columns, match.bottom.columns)).second) << unit;
      stood_for += match.weight;
    }
    EXPECT_EQ(stood_for, sets);
  }
}

// Stored results name this plan. If this test fails, they would be finished with other units.
TEST(Halves, NumbersItsUnitsAsStoredResultsExpect) {
  std::uint64_t signature = 0;
  const auto mix = [&](std::uint64_t value) { signature = signature * 1000003 + value; };
  std::mt19937 random(1850);
  for (int size = 1; size <= kMaxCountSize; ++size) {
    for (const Plan& plan : {by_halves(size), Plan::table(size, std::min(size, kMaxTableRows)),
                             Plan::completions(size, random_masks(size, 0.3, random))}) {
      const Units units(plan);
      mix(plan.units());
      for (UnitIndex unit = 0; unit < plan.units(); unit += plan.units() / 17 + 1) {
        for (const Match& match : units.matches(unit)) {
          mix(match.weight);
          for (const Half& half : {match.top, match.bottom}) {
            std::ranges::for_each(half.allowed, mix);
            mix(std::uint64_t{half.ranks.begin} << 32 | half.ranks.end);
          }
        }
      }
    }
  }
  EXPECT_EQ(to_string(PlanName::kHalves1), "halves-1");
  EXPECT_EQ(signature, 7804267220676614276U);
}

// How many times longer the same sampled units took than with ample memory, on an AMD Zen 4.
void expect_slowdown(const Plan& plan, std::size_t megabytes, double measured) {
  const double expected = halves::expected_work(plan, megabytes * 1'000'000) /
                          halves::expected_work(plan, ample_memory(plan.size()));
  EXPECT_LT(std::max(expected / measured, measured / expected), 1.5)
      << "n=" << plan.size() << " in " << megabytes << " MB: " << expected;
}

TEST(HalvesEstimate, FollowsTheMeasuredCostOfLittleMemoryForATable) {
  expect_slowdown(Plan::table(18, 3), 1, 1.3);
  expect_slowdown(Plan::table(20, 3), 4, 1.3);
  expect_slowdown(Plan::table(20, 3), 1, 3.7);
  expect_slowdown(Plan::table(21, 3), 1, 2.5);
  expect_slowdown(Plan::table(22, 3), 8, 1.9);
  expect_slowdown(Plan::table(22, 3), 1, 30);
  expect_slowdown(Plan::table(23, 3), 2, 4.3);
  expect_slowdown(Plan::table(24, 3), 60, 1.7);
  expect_slowdown(Plan::table(24, 3), 5, 12.5);
  expect_slowdown(Plan::table(25, 3), 10, 3.1);
  expect_slowdown(Plan::table(26, 3), 190, 2.1);
}

TEST(HalvesEstimate, FollowsTheMeasuredCostOfLargeTables) {
  const auto work = [](int size) {
    const Plan plan = Plan::table(size, 3);
    return halves::expected_work(plan, ample_memory(plan.size()));
  };
  // From timed samples, as multiples of the time for n=20.
  for (const auto [size, measured] :
       {std::pair{18, 0.022}, {22, 45}, {24, 3800}, {25, 31e3}, {26, 3e5}, {27, 54e5}, {28, 5e7}}) {
    const double expected = work(size) / work(20);
    EXPECT_LT(std::max(expected / measured, measured / expected), 1.5) << "n=" << size;
  }
}

TEST(HalvesEstimate, ScalesTheTimeOfASample) {
  const auto with_tick = [](const Plan& plan, double tick) {
    double now = 0;
    return estimate_seconds(plan, default_memory(plan.size()), [&] { return now += tick; }, 0.01);
  };
  // Each unit seems to take one tick.
  EXPECT_NEAR(with_tick(by_halves(8), 1e-4), 23e-4, 1e-9);
  EXPECT_NEAR(with_tick(by_halves(14), 1e-4), 890e-4, 300e-4);
  EXPECT_GT(with_tick(by_halves(28), 1e-4), 1000 * with_tick(by_halves(24), 1e-4));
}

}  // namespace
}  // namespace queens::halves
