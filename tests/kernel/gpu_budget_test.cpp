// How rounds and batches are sized, against made-up GPUs.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "kernel/gpu/budget.hpp"

namespace queens::gpu {
namespace {

constexpr double kBufferKeys = 1 << 26;
constexpr double kWantedSeconds = 0.04;

// The times of forty full rounds.
std::vector<double> full_rounds(Budget& budget, const std::function<double(double)>& seconds_of,
                                double keys_per_cost = 1) {
  std::vector<double> times;
  for (int round = 0; round < 40; ++round) {
    const double cost = budget.cost();
    times.push_back(seconds_of(cost));
    budget.record(cost, times.back(), cost * keys_per_cost / kBufferKeys);
  }
  return times;
}

TEST(GpuBudget, SettlesAtItsTimeWhetherTimeGrowsAsTheSizeOrItsSquare) {
  for (const int power : {1, 2}) {
    Budget budget(kWantedSeconds, kBufferKeys);
    const std::vector<double> times =
        full_rounds(budget, [&](double cost) { return std::pow(cost / kLeastCost, power) / 1000; });
    EXPECT_LT(std::ranges::max(times), 0.041);
    EXPECT_GT(times.back(), 0.039);
  }
}

TEST(GpuBudget, ShrinksAtOnceWhenTheGpuSlowsButNotForAShortLastRound) {
  Budget budget(kWantedSeconds, kBufferKeys);
  full_rounds(budget, [](double cost) { return cost / 2e8; });
  const double cost = budget.cost();
  budget.record(1000, 0.005, 0);
  EXPECT_EQ(budget.cost(), cost);
  budget.record(cost, 0.16, 0.1);
  EXPECT_DOUBLE_EQ(budget.cost(), cost / 4);
}

TEST(GpuBudget, FitsTheBuffersWithThreeTimesTheKeysExpected) {
  Budget budget(kWantedSeconds, kBufferKeys);
  full_rounds(budget, [](double /*cost*/) { return 0.001; }, 3);
  const double cost = budget.cost();
  EXPECT_NEAR(3 * cost / kBufferKeys, 0.7, 0.005);
  budget.record(cost, 0.001, 1.4);
  EXPECT_DOUBLE_EQ(budget.cost(), cost / 2);
}

TEST(GpuPace, GrowsBatchesToHalfASecondOrToOutlastASlowCheck) {
  Pace pace;
  const auto settle = [&](double check_seconds) {
    for (int batch = 0; batch < 9; ++batch) {
      pace.record(pace.batch_units, pace.batch_units / 1024.0, check_seconds, 0);
    }
    return pace.batch_units;
  };
  EXPECT_EQ(settle(0.01), 512U);
  EXPECT_EQ(settle(1), 2048U);
  EXPECT_EQ(settle(60), 4096U);
}

TEST(GpuPace, CallsAGpuSlowOnlyAfterItsTrial) {
  Pace pace;
  pace.record(10, 1, 0, 0);
  EXPECT_FALSE(pace.is_too_slow(100));
  pace.record(190, 1.5, 0, 0);
  EXPECT_TRUE(pace.is_too_slow(100));
  EXPECT_FALSE(pace.is_too_slow(50));
}

}  // namespace
}  // namespace queens::gpu
