// Counts the units of a plan.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "kernel/count/instruction_set.hpp"
#include "kernel/count/plan.hpp"

namespace queens {

// The most memory that a Counter takes for this size, unless told otherwise. It suits a browser.
std::size_t counter_memory(int size);

// With this much, hardly a unit is counted in pieces, and more would gain nothing.
std::size_t ample_memory(const Plan& plan);

// How a Counter stores its keys. Each way has its own lister and its own
// way to cut a unit, so the one is a check on the other.
enum class Storage : std::uint8_t { kWhole, kBuckets };
Storage best_storage(const Plan& plan, std::size_t memory);

// One for each thread: it owns the working memory.
class Counter {
 public:
  explicit Counter(const Plan& plan) : Counter(plan, counter_memory(plan.size())) {}
  // A unit that does not fit in `memory` bytes is counted in pieces.
  Counter(const Plan& plan, std::size_t memory)
      : Counter(plan, memory, best_storage(plan, memory)) {}
  // A table's keys carry labels, and are always stored whole.
  Counter(const Plan& plan, std::size_t memory, Storage storage);
  Counter(Counter&& other) noexcept;
  Counter& operator=(Counter&& other) noexcept;
  ~Counter();

  // The unit's share of the total, symmetry weights included. For a table, `cells` has
  // plan.cells() entries, and the unit's share of each is added to it.
  Count count(UnitIndex unit, std::span<Count> cells = {});

 private:
  struct Workspace;
  std::unique_ptr<Workspace> workspace_;
};

// A unit large enough to pass through every inner loop. The tests derive its subtotals afresh.
struct KnownUnit {
  PlanName name;
  int size;
  UnitIndex unit;
  Count in_total;
  Count in_table;
};
constexpr KnownUnit kKnownUnit{PlanName::kHalves1, 20, 7708, 1408, 900};

// Whether the instruction set in use counts the known unit right. It takes a few milliseconds.
bool counter_passes_self_check();

}  // namespace queens
