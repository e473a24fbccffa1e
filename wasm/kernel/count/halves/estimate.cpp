#include "kernel/count/halves/estimate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "kernel/count/halves/cells.hpp"
#include "kernel/count/halves/counter.hpp"
#include "kernel/count/halves/units.hpp"

namespace queens::halves {
namespace {

// The unit of work is roughly a nanosecond of WebAssembly. To refit the constants, run
// tests/bench/sample.cpp at each size: its seconds for each unit of work should be level. Set the
// first three by small sizes and the next two by large ones, all with ample memory. Then halve
// the memory again and again, down to a megabyte, for the next two. For the last, sample tables.
constexpr double kWorkPerUnit = 3000;
constexpr double kWorkPerMatch = 1500;
constexpr double kWorkPerKey = 5;
constexpr double kSplitWork = 0.28;   // Times the number of keys to the power of 5/4.
constexpr double kJoinWork = 0.0066;  // Times the number of pairs to the power of 3/4.
constexpr double kCrowding = 11;
constexpr double kRelistingWork = 2e6;
constexpr double kTableFactor = 0.75;

constexpr double kWorkPerSecond = 1e9;

// Square roots, because std::pow would be the largest function in the WebAssembly.
double fourth_root(double value) { return std::sqrt(std::sqrt(value)); }

double work_of(const Plan& plan, std::size_t memory, const Match& match) {
  const double tops = expected_keys(match.top);
  const double bottoms = expected_keys(match.bottom);
  const double keys = tops + bottoms;
  const double root = fourth_root(tops * bottoms);
  double work =
      keys * (kWorkPerKey + kSplitWork * fourth_root(keys)) + kJoinWork * root * root * root;
  // A table visits every solution, and those grow in number faster than the work of counting them.
  // On the largest boards it also takes each half in parts, which need less memory.
  double parts = 1;
  if (plan.kind() == Plan::Kind::kTable && table_fits_in_half(plan)) {
    parts = std::max<double>(parts_with_whole_labels(plan, match.top).size(), 1);
    work *= kTableFactor * fourth_root(parts * std::sqrt(keys));
  }
  // Keys are joined less well in pieces, and one half is listed anew for each piece of the other.
  const double crowding = keys / parts / static_cast<double>(memory);
  return kWorkPerMatch + work * std::sqrt(1 + kCrowding * crowding) +
         kRelistingWork * parts * std::sqrt(keys) * crowding * crowding;
}

double work_of(const Plan& plan, std::size_t memory, const Units& units, UnitIndex unit) {
  double work = kWorkPerUnit;
  for (const Match& match : units.matches(unit)) work += work_of(plan, memory, match);
  return work;
}

Plan stand_in_for(const Plan& plan, double budget) {
  constexpr double kFewestUnits = 100;
  Plan timed = plan;
  const auto seconds_a_unit = [&timed] {
    return halves::expected_work(timed, ample_memory(timed.size())) / timed.units() /
           kWorkPerSecond;
  };
  // In steps of two, because an odd board is quicker than the model says.
  for (int size = plan.size() - 2; size > 1 && seconds_a_unit() * kFewestUnits > budget;
       size -= 2) {
    timed = plan.kind() == Plan::Kind::kTable ? Plan::table(size, std::min(plan.table_rows(), size))
                                              : Plan::total(size, PlanName::kHalves1);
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
double estimate_seconds(const Plan& plan, std::size_t memory, const Clock& clock, double budget) {
  constexpr double kStretches = 6;
  const Plan timed = stand_in_for(plan, budget);
  const std::size_t timed_memory = timed == plan ? memory : default_memory(timed.size());
  const Units units(timed);
  const std::uint64_t all = timed.units();
  const double share = budget * kWorkPerSecond / halves::expected_work(timed, timed_memory);
  const double wanted = share >= 1 ? all : std::clamp(share * all / kStretches, 1.0, 256.0);
  const auto stretch = static_cast<std::uint64_t>(wanted);
  Counter counter(timed, timed_memory, Route::kUsual);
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
  return all == 0 ? 0 : pace * halves::expected_work(plan, memory);
}

}  // namespace queens::halves
