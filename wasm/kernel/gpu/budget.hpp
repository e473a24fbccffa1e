// How much goes into a round, and into a batch, as learnt from those before.
#pragma once

#include <algorithm>
#include <cmath>

#include "kernel/count/plan.hpp"

namespace queens::gpu {

// A GPU that was not asked for joins only a count that has so long to go, since opening a device
// and compiling the shaders can take a second or two. No count of a smaller size has.
constexpr double kSecondsWorthAGpu = 3;
constexpr int kLeastSizeWorthAGpu = 18;

// No piece is cut smaller than this, because each part lists the other half all over again.
constexpr double kLeastCost = 1 << 18;

// The cost that fits the buffers and takes about so many seconds.
class Budget {
 public:
  Budget(double seconds, double most_keys) : seconds_(seconds), most_(most_keys) {}

  double cost() const { return cost_; }

  // `fullness` is the share of the largest buffer that the round needed. A short round says little,
  // since much of its time was not the GPU's.
  void record(double cost, double seconds, double fullness) {
    const double load = std::max(seconds / seconds_, fullness / kFullness);
    // Doubling the size of one piece nearly quadruples its time.
    const double fitting = load > 1 ? std::min(cost_, cost / load)
                                    : std::max(cost_, cost / std::sqrt(std::max(load, 0.25)));
    cost_ = std::max(kLeastCost, std::min(fitting, most_));
  }

  // The pieces' costs are guesses, so a round aims to fill only this much of a buffer.
  static constexpr double kFullness = 0.7;

 private:
  double seconds_;
  double most_;
  double cost_ = kLeastCost;
};

// How fast a GPU counts, and so how much to give it.
struct Pace {
  UnitIndex batch_units = 1;
  // So far.
  double units = 0;
  double seconds = 0;

  // A batch should outlast the CPU's check of its sample, and the host's delay in answering many
  // times over, or the GPU would stand waiting.
  void record(UnitIndex counted, double batch_seconds, double check_seconds, double idle_delay) {
    constexpr double kShortest = 0.5;  // Long enough to hide the gap between batches.
    constexpr double kLongest = 4;     // A closed tab loses a batch.
    constexpr double kMostGrowth = 8;  // Units differ widely, so one quick batch proves little.
    const double wanted =
        std::clamp(std::max(2 * check_seconds, 20 * idle_delay), kShortest, kLongest);
    units += counted;
    seconds += batch_seconds;
    batch_units =
        static_cast<UnitIndex>(std::ceil(counted * std::min(kMostGrowth, wanted / batch_seconds)));
  }

  // Feeding a GPU and checking it take up to one core, so it has to do more than that core would.
  // The first batches are too small to keep it busy, so it is not judged at once.
  bool is_too_slow(double units_a_second_of_a_core) const {
    constexpr double kTrialSeconds = 2;
    constexpr double kLeastCoresWorth = 1.5;
    return seconds >= kTrialSeconds &&
           units / seconds < kLeastCoresWorth * units_a_second_of_a_core;
  }
};

}  // namespace queens::gpu
