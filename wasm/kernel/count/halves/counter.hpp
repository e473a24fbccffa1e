// Counts the units of the plan "halves-1" by the half-board join: docs/half-board-join.md.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kernel/count/algorithm.hpp"
#include "kernel/count/halves/matcher.hpp"
#include "kernel/count/halves/units.hpp"

namespace queens::halves {

// It suits a browser.
std::size_t default_memory(int size);

// With this much, hardly a unit is counted in pieces.
std::size_t ample_memory(int size);

class Counter final : public UnitCounter {
 public:
  // A unit that does not fit in `memory` bytes is counted in pieces.
  Counter(const Plan& plan, std::size_t memory, Route route);

  Count count(UnitIndex unit, std::span<Count> cells) override;

 private:
  std::vector<Match> matches(UnitIndex unit, const RowMasks& allowed) const;
  Count count_within(UnitIndex unit, const RowMasks& allowed);
  Count tabulate(UnitIndex unit, std::span<Count> cells);
  Count tabulate_cell_by_cell(UnitIndex unit, std::span<Count> cells);

  Plan plan_;
  Route route_;
  Units units_;
  Matcher matcher_;
};

// A unit large enough to pass through every inner loop. The tests derive its subtotals afresh.
struct KnownUnit {
  int size;
  UnitIndex unit;
  Count in_total;
  Count in_table;
};
constexpr KnownUnit kKnownUnit{20, 7708, 1408, 900};

// Whether the instruction set in use counts the known unit right.
bool passes_self_check();

}  // namespace queens::halves
