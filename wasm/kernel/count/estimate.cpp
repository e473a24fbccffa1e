#include "kernel/count/estimate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "kernel/count/cells.hpp"
#include "kernel/count/counter.hpp"
#include "kernel/count/units.hpp"

namespace queens {
namespace {

// The unit of work is roughly a nanosecond of WebAssembly. To refit the constants, run
// tests/bench/sample.cpp at each size: its seconds for each unit of work should be level. Set the
// first three by small sizes and the next three by large ones, all with ample memory. Then halve
// the memory again and again, down to a megabyte, for the next four. For the three after them,
// sample tables, with ample memory and with little.
constexpr double kWorkPerUnit = 3000;
constexpr double kWorkPerMatch = 1500;
constexpr double kWorkPerKey = 5;
constexpr double kSplitWork = 0.28;   // Times the number of keys to the power of 5/4.
constexpr double kJoinWork = 0.0066;  // Times the number of pairs to the power of 3/4.
constexpr double kBucketFactor = 0.8;
constexpr double kBucketWorkPerMatch = 95000;
constexpr double kRelistingWork = 29;  // For each key, times the shortage to the power of 3/2.
constexpr double kOddQuadrants = 0.36;
constexpr double kBucketCrowding = 1.2;
constexpr double kWholeCrowding = 11;
constexpr double kWholeRelistingWork = 2e6;
constexpr double kTableFactor = 0.75;
constexpr double kWorkPerSecond = 1e9;

// Square roots, because std::pow would be the largest function in the WebAssembly.
double fourth_root(double value) { return std::sqrt(std::sqrt(value)); }

// Quadrants grow as 2^n, and less on an odd board. Those that cannot be kept are listed again for
// each piece of a match, and the pieces grow in number with the keys for each byte.
double relisting_work(int size, double memory, double keys) {
  const double shortage = (1U << size) * (size % 2 == 1 ? kOddQuadrants : 1) / memory;
  return kRelistingWork * keys * shortage * std::sqrt(shortage) *
         (1 + kBucketCrowding * keys / memory);
}

// Whole keys are joined less well in pieces, and one half is listed anew for each piece of the
// other. A table visits every solution, and those grow in number faster than the work of counting
// them. On the largest boards it also takes each half in parts, which need less memory.
double work_with_whole_keys(const Plan& plan, double memory, const Match& match, double keys,
                            double work) {
  double parts = 1;
  if (plan.kind() == Plan::Kind::kTable && table_fits_in_half(plan)) {
    parts = std::max<double>(parts_with_whole_labels(plan, match.top).size(), 1);
    work *= kTableFactor * fourth_root(parts * std::sqrt(keys));
  }
  const double crowding = keys / parts / memory;
  return kWorkPerMatch + work * std::sqrt(1 + kWholeCrowding * crowding) +
         kWholeRelistingWork * parts * std::sqrt(keys) * crowding * crowding;
}

double work_of(const Plan& plan, std::size_t memory, const Match& match) {
  const double tops = expected_keys(match.top);
  const double bottoms = expected_keys(match.bottom);
  const double keys = tops + bottoms;
  const double root = fourth_root(tops * bottoms);
  const double work =
      keys * (kWorkPerKey + kSplitWork * fourth_root(keys)) + kJoinWork * root * root * root;
  const auto bytes = static_cast<double>(memory);
  if (best_storage(plan, memory) == Storage::kBuckets)
    return kBucketWorkPerMatch + kBucketFactor * work + relisting_work(plan.size(), bytes, keys);
  return work_with_whole_keys(plan, bytes, match, keys, work);
}

double work_of(const Plan& plan, std::size_t memory, const Units& units, UnitIndex unit) {
  double work = kWorkPerUnit;
  for (const Match& match : units.matches(unit)) work += work_of(plan, memory, match);
  return work;
}

Plan stand_in_for(const Plan& plan, double budget) {
  constexpr double kFewestUnits = 100;
  Plan timed = plan;
  // With whole keys an odd board is quicker than the model says, but in buckets it is not.
  const bool odd_in_buckets =
      plan.size() % 2 == 1 && best_storage(plan, ample_memory(plan)) == Storage::kBuckets;
  for (int size = plan.size() - (odd_in_buckets ? 1 : 2);
       size > 1 && expected_work(timed, ample_memory(timed)) / timed.units() * kFewestUnits >
                       budget * kWorkPerSecond;
       size -= 2) {
    timed = plan.kind() == Plan::Kind::kTable
                ? Plan::table(size, std::min(plan.table_rows(), size), plan.name())
                : Plan::total(size, plan.name());
  }
  return timed;
}

}  // namespace

// Each row chooses a column by itself, and then must not clash with each row before it.
double expected_keys(const Half& half) {
  const int rows = std::popcount(half.columns);
  const double ranks = 1U << rows;
  double keys = (std::min<double>(half.ranks.end, ranks) - half.ranks.begin) / ranks;
  for (int row = 0; row < rows; ++row) {
    const Columns here = half.allowed[row];
    keys *= std::popcount(here) * (row + 1.0) / rows;
    for (int before = 0; before < row; ++before) {
      const Columns there = half.allowed[before];
      const int apart = row - before;
      const int pairs = std::popcount(here) * std::popcount(there) - std::popcount(here & there);
      const int clashes =
          std::popcount(here & there << apart) + std::popcount(here & there >> apart);
      keys *= pairs == 0 ? 0 : 1 - static_cast<double>(clashes) / pairs;
    }
  }
  return keys;
}

double expected_work(const Plan& plan, std::size_t memory, UnitIndex unit) {
  return work_of(plan, memory, Units(plan), unit);
}

double expected_work(const Plan& plan, std::size_t memory) {
  const Units units(plan);
  const UnitIndex samples = std::min<UnitIndex>(plan.units(), 251);
  double work = 0;
  for (std::uint64_t i = 0; i < samples; ++i) {
    work += work_of(plan, memory, units, static_cast<UnitIndex>(i * plan.units() / samples));
  }
  return work / samples * plan.units();
}

// The sample is stretches of consecutive units, which share quadrants as they do in a count, from
// all over the plan. They may be lighter or heavier than most, so they are weighed by the model
// too.
double estimate_seconds(const Plan& plan, std::size_t memory, const std::function<double()>& clock,
                        double budget) {
  constexpr double kStretches = 6;
  const Plan timed = stand_in_for(plan, budget);
  const std::size_t timed_memory = timed == plan ? memory : counter_memory(timed.size());
  const Units units(timed);
  const std::uint64_t all = timed.units();
  const double share = budget * kWorkPerSecond / expected_work(timed, timed_memory);
  const double wanted = share >= 1 ? all : std::clamp(share * all / kStretches, 1.0, 256.0);
  const auto stretch = static_cast<std::uint64_t>(wanted);
  Counter counter(timed, timed_memory);
  std::vector<Count> cells(timed.cells());

  // The first units also pay for fresh memory. So of the two halves of the time, the quicker
  // counts.
  double pace = std::numeric_limits<double>::infinity();
  std::uint64_t done = 0;
  for (int half = 0; half < 2 && done < all; ++half) {
    double work = 0;
    double seconds = 0;
    for (const double start = clock(); done < all && (work == 0 || seconds < budget / 2); ++done) {
      constexpr std::uint64_t kGoldenRatio = 2654435761;  // Of 2^32.
      const std::uint64_t first = (done / stretch * kGoldenRatio % (1ULL << 32)) * all >> 32;
      const auto unit = static_cast<UnitIndex>((first + done % stretch) % all);
      counter.count(unit, cells);
      work += work_of(timed, timed_memory, units, unit);
      seconds = clock() - start;
    }
    if (half == 0 || seconds >= budget / 2) pace = std::min(pace, seconds / work);
  }
  return all == 0 ? 0 : pace * expected_work(plan, memory);
}

}  // namespace queens
