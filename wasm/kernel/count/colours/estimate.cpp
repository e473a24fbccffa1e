#include "kernel/count/colours/estimate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "kernel/count/colours/counter.hpp"
#include "kernel/count/instruction_set.hpp"

namespace queens::colours {
namespace {

// The seconds of one native thread with ample memory, from n=1. To refit them, and the cost of
// little memory, run tests/bench/sample.cpp at each size.
constexpr std::array<float, kMaxCountSize> kSeconds{
    4e-5, 4e-5, 4e-5, 4e-5, 4e-5, 4e-5, 5e-5, 6e-5, 1e-4, 1e-4, 3e-4, 4e-4,  1.2e-3, 2.2e-3,
    0.01, 0.02, 0.1,  0.3,  1.7,  7,    42,   230,  1200, 6300, 4e4,  2.8e5, 1.8e6,  1.3e7};
constexpr double kWorkPerSecond = 2.2e9;

// Each step of a larger board takes too long to be sampled.
constexpr int kLargestTimed = 20;

double slowdown(int size, std::size_t memory) {
  const double shortage = static_cast<double>(ample_memory(size)) /
                          static_cast<double>(std::max(memory, least_memory(size)));
  return std::max(1.0, std::sqrt(shortage / 2));
}

}  // namespace

double expected_work(int size, std::size_t memory) {
  return kSeconds[size - 1] * kWorkPerSecond * slowdown(size, memory);
}

double expected_work(int size, std::size_t memory, UnitIndex /*unit*/) {
  return expected_work(size, memory) / Units(size).size();
}

double estimate_seconds(int size, std::size_t memory, const std::function<double()>& clock,
                        double budget) {
  const int timed = std::min(size, kLargestTimed);
  const std::size_t timed_memory = timed == size ? memory : ample_memory(timed);
  const UnitIndex units = Units(timed).size();
  Counter counter(loops_for(chosen_target()), timed, timed_memory);
  // The first units also pay for trees and fresh memory. So of two stretches, the quicker counts.
  double pace = std::numeric_limits<double>::infinity();
  for (UnitIndex stretch = 0, next = 0; stretch < 2; ++stretch) {
    const double start = clock();
    double seconds = 0;
    UnitIndex done = 0;
    for (; done < units && (done == 0 || seconds < budget / 2); ++done) {
      counter.count(next++ % units);
      seconds = clock() - start;
    }
    pace = std::min(pace, seconds / done);
  }
  return pace * units * expected_work(size, memory) / expected_work(timed, timed_memory);
}

}  // namespace queens::colours
