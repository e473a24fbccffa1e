// Counting for script. A `Counter` must be deleted by whoever made it.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "bindings/plan_value.hpp"
#include "kernel/count/counter.hpp"
#include "kernel/count/estimate.hpp"
#include "kernel/count/unique.hpp"
#include "kernel/ledger/batch.hpp"

namespace queens {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Ranges);
EMSCRIPTEN_DECLARE_VAL_TYPE(BatchResultValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(CounterOrRefusal);

struct PlanCounter {
  Plan plan;
  Counter counter;
};

CounterOrRefusal create_counter(const PlanValue& spec) {
  const Result<Plan> plan = read_plan(spec);
  if (!plan) return CounterOrRefusal(val(plan.error().message));
  return CounterOrRefusal(
      val(new PlanCounter{*plan, Counter(*plan)}, emscripten::allow_raw_pointers()));
}

BatchResultValue count(PlanCounter& self, const Ranges& ranges) {
  const BatchResult result = count_ranges(self.counter, self.plan, read_ranges(ranges));
  val value = val::object();
  value.set("subtotals", typed_array<Count>("BigUint64Array", result.subtotals));
  value.set("cells", typed_array<Count>("BigUint64Array", result.cells));
  return BatchResultValue(value);
}

double work(const PlanValue& spec) {
  const Plan plan = require_plan(spec);
  return expected_work(plan, counter_memory(plan));
}

double estimate(const PlanValue& spec, double budget) {
  const Plan plan = require_plan(spec);
  return kByHalves.estimate_seconds(
      plan, counter_memory(plan), [] { return emscripten_get_now() / 1000; }, budget);
}

Count count_unique(int size, Count total) {
  return unique_count(size, total, count_symmetric(size));
}

}  // namespace

EMSCRIPTEN_BINDINGS(count) {
  emscripten::register_type<Ranges>("Uint32Array");
  emscripten::register_type<BatchResultValue>(
      "{ subtotals: BigUint64Array, cells: BigUint64Array }");
  emscripten::register_type<CounterOrRefusal>("Counter | string");
  emscripten::function("createCounter(plan)", &create_counter);
  emscripten::class_<PlanCounter>("Counter").function("count(ranges)", &count);
  emscripten::function(
      "counterMemory(size)", +[](int size) { return counter_memory(Plan::total(size)); });
  emscripten::function("counterPassesSelfCheck", kByHalves.passes_self_check);
  emscripten::function("expectedWork(plan)", &work);
  emscripten::function("estimateSeconds(plan, budgetSeconds)", &estimate);
  emscripten::function("countUnique(size, total)", &count_unique);
}

}  // namespace queens
