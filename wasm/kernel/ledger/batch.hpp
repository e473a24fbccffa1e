// A batch: the work that an executor (a thread, a worker or a GPU) gets at one time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernel/count/counter.hpp"
#include "kernel/count/plan.hpp"

namespace queens {

// Never 0, and never used twice by one Dispatcher.
using BatchId = std::uint32_t;

struct Batch {
  BatchId id = 0;                 // 0 when there is no work to give.
  std::vector<UnitRange> ranges;  // Each lies in a block of its own.
  UnitIndex units = 0;            // In all the ranges.
};

// What an executor found in a batch.
struct BatchResult {
  std::vector<Count> subtotals;  // One for each range.
  std::vector<Count> cells;      // For a table, summed over all the ranges.
};

// `counter` was made for `plan`.
BatchResult count_ranges(Counter& counter, const Plan& plan, std::span<const UnitRange> ranges);

}  // namespace queens
