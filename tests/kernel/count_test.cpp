#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <tuple>

#include "kernel/count/counter.hpp"
#include "kernel/count/matcher.hpp"
#include "kernel/count/unique.hpp"
#include "kernel/count/units.hpp"
#include "tests/kernel/oracle.hpp"
#include "tests/kernel/published.hpp"
#include "tests/kernel/random_masks.hpp"

namespace queens {
namespace {

constexpr std::size_t kAmpleMemory = 4000000;

Count count_all(const Plan& plan, std::span<Count> cells = {}) {
  Counter counter(plan);
  Count total = 0;
  for (UnitIndex unit = 0; unit < plan.units(); ++unit) total += counter.count(unit, cells);
  return total;
}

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

TEST(Count, GivesThePublishedTotals) {
  for (int size = 1; size <= 16; ++size) {
    EXPECT_EQ(count_all(Plan::total(size)), published::kCounts[size].total) << size;
  }
}

TEST(Count, GivesThePublishedSymmetricAndUniqueCounts) {
  for (int size = 1; size <= 20; ++size) {
    const auto [half_turn, quarter_turn] = count_symmetric(size);
    EXPECT_EQ(half_turn, published::kCounts[size].half_turn) << size;
    EXPECT_EQ(quarter_turn, published::kCounts[size].quarter_turn) << size;
  }
  for (int size = 1; size <= 27; ++size) {
    const auto [total, unique, half_turn, quarter_turn] = published::kCounts[size];
    EXPECT_EQ(unique_count(size, total, {half_turn, quarter_turn}), unique) << size;
  }
}

TEST(Count, AgreesWithTheOracleOnRandomPositions) {
  std::mt19937 random(1848);
  for (int trial = 0; trial < 220; ++trial) {
    const int size = 1 + trial % 11;
    const RowMasks masks = random_masks(size, 0.4 + 0.1 * (trial % 6), random);
    EXPECT_EQ(count_all(Plan::completions(size, masks)), oracle::count(size, within(masks)))
        << trial;
  }
}

TEST(Count, FinishesNaucksPuzzleInTwoWaysAndAClashInNone) {
  EXPECT_EQ(count_all(Plan::completions(8, allowed_squares({8, {{4, 1}, {3, 3}}, {}}))), 2);
  EXPECT_EQ(count_all(Plan::completions(8, allowed_squares({8, {{0, 0}, {0, 7}}, {}}))), 0);
}

TEST(Count, FillsEachCellOfATableAsTheOracleDoes) {
  for (int size = 1; size <= 10; ++size) {
    const auto solutions = oracle::solutions(size);
    for (int rows = 1; rows <= std::min(size, kMaxTableRows); ++rows) {
      const Plan table = Plan::table(size, rows);
      std::vector<Count> expected(table.cells());
      for (const auto& queens : solutions) {
        if (2 * queens[0] < size) ++expected[cell_of(table, queens)];
      }
      std::vector<Count> cells(table.cells());
      EXPECT_EQ(count_all(table, cells), solutions.size()) << size << " " << rows;
      EXPECT_EQ(cells, expected) << size << " " << rows;
    }
  }
}

TEST(Count, AgreesWithTheOracleOnThinnedUnitsOfTheLargestBoards) {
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
    for (const std::string& set : instruction_sets()) {
      use_instruction_set(set);
      const Simd* simd = &simd_for(chosen_target());
      std::vector<Count> cells(table.cells());
      EXPECT_EQ(Matcher(*simd, Plan::total(size), kAmpleMemory).count(match), expected) << size;
      EXPECT_EQ(Matcher(*simd, table, kAmpleMemory).tabulate(match, cells), expected) << size;
      EXPECT_EQ(cells, expected_cells) << size << " " << set;
    }
    use_instruction_set(instruction_sets().front());
  }
}

TEST(Count, SplitsUnitsThatDoNotFit) {
  for (const auto& [size, memory] :
       {std::pair{9, 1}, {12, 2000}, {15, 8000}, {17, 30000}, {18, 200000}}) {
    for (const Plan& plan : {Plan::total(size), Plan::table(size, 2)}) {
      Counter roomy(plan);
      Counter cramped(plan, memory);
      std::vector<Count> expected(plan.cells());
      std::vector<Count> cells(plan.cells());
      for (UnitIndex unit = 0; unit < plan.units(); unit += plan.units() / 5) {
        EXPECT_EQ(cramped.count(unit, cells), roomy.count(unit, expected)) << size << " " << unit;
      }
      EXPECT_EQ(cells, expected) << size;
    }
  }
}

TEST(Count, SplitsTheQuadrantThatDoesNotFit) {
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

TEST(Count, EveryInstructionSetGivesTheSameSubtotals) {
  for (const auto& [size, samples] : {std::pair{12, 252}, {17, 60}, {18, 20}, {20, 3}}) {
    const Plan plan = Plan::total(size);
    std::set<std::vector<Count>> different;
    for (const std::string& name : instruction_sets()) {
      ASSERT_TRUE(use_instruction_set(name));
      Counter counter(plan);
      std::vector<Count> subtotals;
      subtotals.reserve(samples);
      for (int i = 0; i < samples; ++i)
        subtotals.push_back(counter.count(plan.units() / samples * i));
      different.insert(subtotals);
    }
    EXPECT_EQ(different.size(), 1) << size;
  }
  for (const std::string& name : instruction_sets()) {
    EXPECT_TRUE(use_instruction_set(name) && counter_passes_self_check()) << name;
  }
  EXPECT_FALSE(use_instruction_set("abacus"));
  use_instruction_set(instruction_sets().front());
}

TEST(Count, BucketsGiveWhatWholeKeysGiveInAnyMemory) {
  for (const auto& [size, samples] :
       {std::pair{1, 1}, {2, 1}, {5, 4}, {8, 23}, {13, 40}, {18, 6}, {19, 6}, {21, 2}}) {
    const Plan plan = Plan::total(size);
    Counter whole(plan, counter_memory(size), Storage::kWhole);
    for (const std::size_t memory : {size < 18 ? 1 : size < 21 ? 60'000U : 400'000U, 20'000'000U}) {
      Counter buckets(plan, memory, Storage::kBuckets);
      for (int i = 0; i < samples; ++i) {
        const UnitIndex unit = plan.units() / samples * i;
        ASSERT_EQ(buckets.count(unit), whole.count(unit)) << size << " " << memory << " " << unit;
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

TEST(Count, TheSelfCheckExpectsTheRightSubtotals) {
  EXPECT_EQ(count_pair_by_pair(Plan::total(kKnownUnit.size), kKnownUnit.unit), kKnownUnit.in_total);
  EXPECT_EQ(count_pair_by_pair(Plan::table(kKnownUnit.size, 1), kKnownUnit.unit),
            kKnownUnit.in_table);
}

}  // namespace
}  // namespace queens
