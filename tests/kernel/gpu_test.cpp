// The planner, against a simulated GPU. The shaders themselves are tested in tests/browser and
// tests/command.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <deque>

#include "kernel/count/counter.hpp"
#include "kernel/gpu/planner.hpp"
#include "tests/kernel/ledgers.hpp"

namespace queens::gpu {
namespace {

// It works at an even speed on one round after another. Its host sees a report only at the next
// multiple of `period`, as Firefox does.
struct SimulatedGpu {
  double keys_a_second = 1e9;
  double period = 1e-4;
  bool counts = false;    // Whether its totals are real, which is slow.
  double key_excess = 1;  // The keys that it needs, for each one expected.
  double now = 0;
  double busy = 0;
  double free_at = 0;
  int rounds = 0;

  std::vector<Word> report_on(const Round& round, const Plan& plan) {
    std::vector<Piece> pieces((round.input.size() * sizeof(Word) - sizeof(Input)) / sizeof(Piece));
    std::memcpy(pieces.data(), &round.input[sizeof(Input) / sizeof(Word)],
                pieces.size() * sizeof(Piece));
    Report head{round.input[0], {}, {}, {}, {}};
    for (const auto& [x, y, z] : round.grids) head.groups_done.value += x * y * z;
    std::vector<Word> words(sizeof head / sizeof(Word));
    double keys = 0;
    for (const Piece& piece : pieces) {
      keys += cost_of(piece, plan.size() / 2);
      words.insert(words.end(), {counts ? static_cast<Word>(count_piece(plan, piece)) : 0, 0});
    }
    head.keys_needed[1].value = static_cast<Word>(keys * key_excess);
    std::memcpy(words.data(), &head, sizeof head);
    busy += keys / keys_a_second;
    free_at = std::max(free_at, now) + keys / keys_a_second;
    ++rounds;
    return words;
  }

  Result<BatchCount> count(Planner& planner, const Plan& plan, std::vector<UnitRange> ranges,
                           std::optional<std::uint64_t> draw = {}) {
    std::deque<std::pair<std::vector<Word>, double>> pending;
    planner.begin(plan, ranges, draw);
    for (;;) {
      while (const std::optional<Round> round = planner.next_round(now)) {
        std::vector<Word> report = report_on(*round, plan);
        pending.emplace_back(std::move(report), free_at);
      }
      if (pending.empty()) return planner.result();
      now = std::max(now, std::ceil(pending.front().second / period) * period);
      if (auto error = planner.finish_round(pending.front().first, now)) return *error;
      pending.pop_front();
    }
  }
};

constexpr double kMebibyte = 1 << 20;

TEST(GpuPlanner, CountsEachPieceOnceThroughSplitsAndRepeats) {
  const Plan plan = by_halves(22);
  const std::vector<UnitRange> ranges{{20'000, 20'001}, {70'000, 70'001}};
  SimulatedGpu gpu{.counts = true, .key_excess = 1.5};
  Planner planner({8 * kMebibyte, 1, 0}, 1);
  const BatchCount found = *gpu.count(planner, plan, ranges, 2);
  Counter counter(plan);
  EXPECT_THAT(found.subtotals, testing::ElementsAre(counter.count(20'000), counter.count(70'000)));
  EXPECT_EQ(found.sampled, recount(plan, ranges, 2));
  EXPECT_GT(found.sampled, 0);
  EXPECT_LT(found.sampled, found.subtotals[0]);
  EXPECT_GT(gpu.rounds, planner.work().pieces / 2);
}

TEST(GpuPlanner, GivesUpWhenTheLeastRoundDoesNotFit) {
  SimulatedGpu gpu{.key_excess = 100};
  Planner planner({8 * kMebibyte, 1, 0}, 1);
  EXPECT_EQ(gpu.count(planner, by_halves(20), {{0, 50}}).error().message, "its memory overflowed");
}

// Over the last of a few seconds of batches.
double share_busy(double period, double idle_delay) {
  SimulatedGpu gpu{.keys_a_second = 5e8, .period = period};
  Planner planner({512 * kMebibyte, 0.2, idle_delay}, 1);
  Pace pace;
  double since = 0;
  for (UnitIndex next = 0; gpu.now < 10;) {
    if (gpu.now < 5) {
      since = gpu.now;
      gpu.busy = 0;
    }
    const double began = gpu.now;
    const UnitIndex units = pace.batch_units;
    EXPECT_TRUE(gpu.count(planner, by_halves(22), {{next, next + units}}));
    pace.record(units, gpu.now - began, 0, idle_delay);
    next += units;
  }
  return gpu.busy / (gpu.now - since);
}

TEST(GpuPlanner, KeepsAGpuBusyWhoseHostAnswersSlowly) {
  EXPECT_GT(share_busy(1e-4, 0), 0.95);
  EXPECT_GT(share_busy(0.1, 0.1), 0.9);
  EXPECT_LT(share_busy(0.1, 0), 0.8);
}

TEST(GpuPlanner, CutsLargeUnitsLessWhereItHasTheMemoryAndTheTime) {
  const auto pieces = [](Limits limits) {
    SimulatedGpu gpu;
    Planner planner(limits, 1);
    EXPECT_TRUE(gpu.count(planner, by_halves(28), {{5000, 5004}}));
    const double learning = planner.work().pieces;
    EXPECT_TRUE(gpu.count(planner, by_halves(28), {{9000, 9008}}));
    return planner.work().pieces - learning;
  };
  EXPECT_LT(3 * pieces({2048 * kMebibyte, 1, 0}), pieces({512 * kMebibyte, 0.04, 0}));
}

// Safari refuses a constant that a pipeline passes but does not use, and some that are computed.
TEST(GpuStages, HaveTheirConstantsInTheirText) {
  for (const Stage& stage : stages(16384)) {
    EXPECT_THAT(stage.code, testing::Not(testing::HasSubstr("override"))) << stage.name;
    EXPECT_THAT(stage.code, testing::HasSubstr("const CHUNK_BITS = 6u;")) << stage.name;
  }
  EXPECT_THAT(stages(49152)[0].code, testing::HasSubstr("const CHUNK_BITS = 8u;"));
}

}  // namespace
}  // namespace queens::gpu
