#include "kernel/ledger/batch.hpp"

namespace queens {

BatchResult count_ranges(Counter& counter, const Plan& plan, std::span<const UnitRange> ranges) {
  BatchResult result{std::vector<Count>(ranges.size()), std::vector<Count>(plan.cells())};
  for (std::size_t range = 0; range < ranges.size(); ++range) {
    for (UnitIndex unit = ranges[range].begin; unit < ranges[range].end; ++unit) {
      result.subtotals[range] += counter.count(unit, result.cells);
    }
  }
  return result;
}

}  // namespace queens
