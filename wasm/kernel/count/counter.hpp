// Counts the units of a plan, by the algorithm that its name calls for.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "kernel/count/algorithm.hpp"
#include "kernel/count/instruction_set.hpp"

namespace queens {

// The most memory that a Counter takes for this plan, unless told otherwise. It suits a browser.
std::size_t counter_memory(const Plan& plan);

// More than this would gain nothing.
std::size_t ample_memory(const Plan& plan);

// A Counter that is given less may take this much all the same.
std::size_t least_memory(const Plan& plan);

// One for each thread: it owns the working memory.
class Counter {
 public:
  explicit Counter(const Plan& plan) : Counter(plan, counter_memory(plan)) {}
  // What does not fit in `memory` bytes is counted in pieces.
  Counter(const Plan& plan, std::size_t memory, Route route = Route::kUsual)
      : inside_(algorithm_of(plan).make_counter(plan, memory, route)) {}
  // For a WebAssembly module, which has only the plan's own algorithm.
  Counter(const Plan& plan, const Algorithm& algorithm)
      : inside_(algorithm.make_counter(plan, counter_memory(plan), Route::kUsual)) {}

  // The unit's share of the total, symmetry weights included. For a table, `cells` has
  // plan.cells() entries, and the unit's share of each is added to it.
  Count count(UnitIndex unit, std::span<Count> cells = {}) { return inside_->count(unit, cells); }

 private:
  std::unique_ptr<UnitCounter> inside_;
};

}  // namespace queens
