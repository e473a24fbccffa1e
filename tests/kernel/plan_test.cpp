#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "kernel/count/counter.hpp"
#include "kernel/count/estimate.hpp"
#include "kernel/count/units.hpp"
#include "tests/kernel/random_masks.hpp"

namespace queens {
namespace {

TEST(Plan, BlocksCoverTheUnitsInOrder) {
  for (int size = 1; size <= kMaxCountSize; ++size) {
    const Plan plan = Plan::total(size);
    UnitIndex next = 0;
    for (std::uint32_t block = 0; block < plan.blocks(); ++block) {
      const auto [begin, end] = plan.block_units(block);
      ASSERT_TRUE(begin == next && end > begin) << size << " " << block;
      next = end;
    }
    EXPECT_EQ(next, plan.units());
  }
}

TEST(Plan, UnitsStandForEverySetOfTopColumnsOnce) {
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
TEST(Plan, NumbersItsUnitsAsStoredResultsExpect) {
  std::uint64_t signature = 0;
  const auto mix = [&](std::uint64_t value) { signature = signature * 1000003 + value; };
  std::mt19937 random(1850);
  for (int size = 1; size <= kMaxCountSize; ++size) {
    for (const Plan& plan : {Plan::total(size), Plan::table(size, std::min(size, kMaxTableRows)),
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
  EXPECT_EQ(to_string(Plan::total(8).name()), "halves-1");
  EXPECT_EQ(signature, 7804267220676614276U);
}

TEST(Estimate, AllowsForTooLittleMemory) {
  const Plan plan = Plan::total(28);
  const double ample = expected_work(plan, ample_memory(plan));
  EXPECT_GT(expected_work(plan, counter_memory(28)), 2 * ample);
  EXPECT_LT(ample, 1.2 * expected_work(plan, 10 * ample_memory(plan)));
}

// How many times longer the same sampled units took than with ample memory, on an AMD Zen 4.
void expect_slowdown(const Plan& plan, std::size_t megabytes, double measured) {
  const double expected =
      expected_work(plan, megabytes * 1'000'000) / expected_work(plan, ample_memory(plan));
  EXPECT_LT(std::max(expected / measured, measured / expected), 1.5)
      << "n=" << plan.size() << " in " << megabytes << " MB: " << expected;
}

TEST(Estimate, FollowsTheMeasuredCostOfLittleMemory) {
  expect_slowdown(Plan::total(18), 5, 1);
  expect_slowdown(Plan::total(18), 1, 1.6);
  expect_slowdown(Plan::total(20), 1, 4.9);
  expect_slowdown(Plan::total(22), 16, 1.2);
  expect_slowdown(Plan::total(22), 4, 2.8);
  expect_slowdown(Plan::total(22), 2, 9.5);
  expect_slowdown(Plan::total(23), 3, 3.4);
  expect_slowdown(Plan::total(24), 10, 5.5);
  expect_slowdown(Plan::total(25), 5, 12.4);
  expect_slowdown(Plan::total(26), 25, 15.9);
  expect_slowdown(Plan::total(27), 20, 9);
  expect_slowdown(Plan::total(28), 200, 2.6);
}

TEST(Estimate, FollowsTheMeasuredCostOfLittleMemoryForATable) {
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

TEST(Estimate, FollowsTheMeasuredCostOfLargeTables) {
  const auto work = [](int size) {
    const Plan plan = Plan::table(size, 3);
    return expected_work(plan, ample_memory(plan));
  };
  // From timed samples, as multiples of the time for n=20.
  for (const auto [size, measured] :
       {std::pair{18, 0.022}, {22, 45}, {24, 3800}, {25, 31e3}, {26, 3e5}, {27, 54e5}, {28, 5e7}}) {
    const double expected = work(size) / work(20);
    EXPECT_LT(std::max(expected / measured, measured / expected), 1.5) << "n=" << size;
  }
}

TEST(Estimate, ScalesTheTimeOfASample) {
  const auto with_tick = [](const Plan& plan, double tick) {
    double now = 0;
    return estimate_seconds(plan, counter_memory(plan.size()), [&] { return now += tick; }, 0.01);
  };
  // Each unit seems to take one tick.
  EXPECT_NEAR(with_tick(Plan::total(8), 1e-4), 23e-4, 1e-9);
  EXPECT_NEAR(with_tick(Plan::total(14), 1e-4), 890e-4, 300e-4);
  EXPECT_GT(with_tick(Plan::total(28), 1e-4), 1000 * with_tick(Plan::total(24), 1e-4));
}

}  // namespace
}  // namespace queens
