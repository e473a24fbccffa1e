// Cuts one GPU's batches into rounds, checks their reports, and repeats those that did not fit. A
// host adds only the calls to WebGPU and a clock:
//
//   planner.begin(...);
//   until it has nothing to submit and nothing to wait for:
//     while (round = planner.next_round(now)) submit it;
//     planner.finish_round(the report of the oldest, now);
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "kernel/gpu/budget.hpp"
#include "kernel/gpu/round.hpp"
#include "kernel/result.hpp"
#include "kernel/rng.hpp"

namespace queens::gpu {

// A round that takes longer has hung.
constexpr int kRoundLimitSeconds = 30;

struct Limits {
  double buffer_bytes = 0;  // The most that one buffer may have.
  // Rounds take about 40 ms, but a unit is cut only if it would take longer than this.
  double piece_seconds = 0;
  // The seconds that the host takes to read anything back from an idle GPU: 0.1 in Firefox.
  double idle_delay = 0;
};

struct BatchCount {
  std::vector<Count> subtotals;  // One for each range.
  Count sampled = 0;             // What the sample added to them.
};

// What the shaders have done, for the benchmark.
struct Work {
  double pieces = 0;
  double keys = 0;
  double tiles = 0;
  double probes = 0;
};

class Planner {
 public:
  Planner(Limits limits, std::uint32_t seed);

  // With no `draw`, nothing is sampled.
  void begin(const Plan& plan, std::span<const UnitRange> ranges,
             std::optional<std::uint64_t> draw);

  // Nothing while enough rounds are pending, or no piece is left. Times are in seconds.
  std::optional<Round> next_round(double now);

  // An error can follow a colon. After one, the GPU is not to be used again.
  std::optional<Error> finish_round(std::span<const Word> report, double now);

  // Once no round is pending and there is no next one.
  const BatchCount& result() const { return result_; }
  const Work& work() const { return work_; }

 private:
  struct PendingRound {
    Load load;
    Word stamp;
    Word groups;
    Room room;
    double submitted;
    std::size_t ahead;  // The rounds that were pending then.
  };

  Limits limits_;
  std::size_t most_keys_;
  Rng rng_;
  Room room_{1 << 12, 1 << 12};  // It grows with what rounds need, so a slow GPU takes little.
  int size_ = 0;
  Budget rounds_;
  Budget pieces_;
  std::optional<Backlog> backlog_;
  std::deque<PendingRound> pending_;
  BatchCount result_;
  Work work_;
};

}  // namespace queens::gpu
