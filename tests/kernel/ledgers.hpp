// Ledgers for tests: really counted for small boards, and filled with made-up numbers for large.
#pragma once

#include <gtest/gtest.h>

#include <limits>
#include <string>

#include "kernel/ledger/dispatcher.hpp"

namespace queens {

inline Plan by_halves(int size) { return Plan::total(size, PlanName::kHalves1); }
inline Plan by_colours(int size) { return Plan::total(size, PlanName::kColours1); }

// Different for each unit, and too large for 32 bits.
inline Count made_up(UnitIndex unit) { return (Count{1} << 33) + Count{unit} * 7919 % 1'000'003; }

inline BatchResult made_up(const Plan& plan, const Batch& batch) {
  BatchResult result{{}, std::vector<Count>(plan.cells(), Count{1} << 40)};
  for (const UnitRange range : batch.ranges) {
    Count& subtotal = result.subtotals.emplace_back();
    for (UnitIndex unit = range.begin; unit < range.end; ++unit) subtotal += made_up(unit);
  }
  return result;
}

// Enters made-up numbers for the next units.
inline void work_through(Dispatcher& dispatcher, Engine engine, UnitIndex units) {
  const Batch batch = dispatcher.take(engine, units);
  dispatcher.finish(batch.id, made_up(dispatcher.ledger().plan, batch), 0);
}

// The shard's first units, each said to take a second.
inline Ledger counted(const Plan& plan, Shard shard = {},
                      UnitIndex units = std::numeric_limits<UnitIndex>::max()) {
  Dispatcher dispatcher{Ledger(plan, shard)};
  Counter counter(plan);
  const Batch batch = dispatcher.take(Engine::kCpu, units);
  dispatcher.finish(batch.id, count_ranges(counter, plan, batch.ranges), batch.units);
  return dispatcher.ledger();
}

// Whether it is a refusal with these words in it.
template <typename T>
testing::AssertionResult says(const Result<T>& result, const std::string& words) {
  if (result) return testing::AssertionFailure() << "It was accepted.";
  const std::string& message = result.error().message;
  return testing::AssertionResult(message.find(words) != std::string::npos) << message;
}

}  // namespace queens
