// The kernel's side of counting on a GPU. web/worker/gpu/ adds the calls to WebGPU.
#include "kernel/gpu/planner.hpp"

#include <emscripten/bind.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bindings/plan_value.hpp"

namespace queens::gpu {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Words);
EMSCRIPTEN_DECLARE_VAL_TYPE(Stages);
EMSCRIPTEN_DECLARE_VAL_TYPE(RoundValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(BatchCountValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(KnownCounts);

template <typename Numbers>
val array_of(const Numbers& numbers) {
  val array = val::array();
  for (const auto number : numbers) array.call<void>("push", static_cast<double>(number));
  return array;
}

Stages list_stages(unsigned workgroup_bytes) {
  val all = val::array();
  for (const Stage& stage : stages(workgroup_bytes)) {
    val one = val::object();
    one.set("name", stage.name);
    one.set("code", stage.code);
    one.set("buffers", array_of(stage.buffers));
    all.call<void>("push", one);
  }
  return Stages(all);
}

Plan require_gpu_plan(const PlanValue& value) {
  const Plan plan = require_plan(value);
  if (!plan.suits_gpu()) val::global("Error").new_(val("A GPU cannot count that plan.")).throw_();
  return plan;
}

void begin(Planner& planner, const PlanValue& plan, const Words& ranges,
           std::optional<double> draw) {
  planner.begin(require_gpu_plan(plan), read_ranges(ranges),
                draw ? std::optional(static_cast<std::uint64_t>(*draw)) : std::nullopt);
}

RoundValue next_round(Planner& planner, double now) {
  const std::optional<Round> round = planner.next_round(now);
  if (!round) return RoundValue(val::undefined());
  val value = val::object();
  value.set("input", typed_array<Word>("Uint32Array", round->input));
  value.set("bytes", array_of(round->bytes));
  value.set("bytesToClear", array_of(round->bytes_to_clear));
  val grids = val::array();
  for (const auto& grid : round->grids) grids.call<void>("push", array_of(grid));
  value.set("grids", grids);
  return RoundValue(value);
}

// Empty if all is well.
std::string finish_round(Planner& planner, const Words& report, double now) {
  const auto error =
      planner.finish_round(emscripten::convertJSArrayToNumberVector<Word>(report), now);
  return error ? error->message : "";
}

BatchCountValue result(const Planner& planner) {
  val value = val::object();
  value.set("subtotals", typed_array<Count>("BigUint64Array", planner.result().subtotals));
  value.set("sampled", planner.result().sampled);
  return BatchCountValue(value);
}

KnownCounts list_known_counts() {
  val all = val::array();
  for (const auto& [plan, range, subtotal] : known_counts()) {
    val one = val::object();
    one.set("plan", write_plan(plan));
    one.set("ranges", typed_array<Word>("Uint32Array", std::array{range.begin, range.end}));
    one.set("subtotal", subtotal);
    all.call<void>("push", one);
  }
  return KnownCounts(all);
}

Count recount_sample(const PlanValue& plan, const Words& ranges, double draw) {
  return recount(require_gpu_plan(plan), read_ranges(ranges), static_cast<std::uint64_t>(draw));
}

}  // namespace

EMSCRIPTEN_BINDINGS(gpu) {
  using emscripten::function;
  using emscripten::register_type;
  register_type<Words>("Uint32Array");
  register_type<Stages>("{ name: string, code: string, buffers: number[] }[]");
  register_type<RoundValue>(
      "{ input: Uint32Array<ArrayBuffer>, bytes: number[], bytesToClear: number[], "
      "grids: [number, number, number][] } | undefined");
  register_type<BatchCountValue>("{ subtotals: BigUint64Array, sampled: bigint }");
  register_type<KnownCounts>(
      "{ plan: Parameters<EmbindModule['recount']>[0], ranges: Uint32Array, subtotal: bigint }[]");
  emscripten::register_optional<double>();
  emscripten::value_object<Limits>("Limits")
      .field("bufferBytes", &Limits::buffer_bytes)
      .field("pieceSeconds", &Limits::piece_seconds)
      .field("idleDelay", &Limits::idle_delay);
  emscripten::value_object<Work>("Work")
      .field("pieces", &Work::pieces)
      .field("keys", &Work::keys)
      .field("tiles", &Work::tiles)
      .field("probes", &Work::probes);
  emscripten::class_<Planner>("Planner")
      .constructor<Limits, std::uint32_t>()
      .function("begin(plan, ranges, draw)", &begin)
      .function("nextRound(now)", &next_round)
      .function("finishRound(report, now)", &finish_round)
      .function("result", &result)
      .function("work", &Planner::work);
  emscripten::class_<Pace>("Pace")
      .constructor<>()
      .property("batchUnits", &Pace::batch_units)
      .function("record(units, seconds, checkSeconds, idleDelay)", &Pace::record)
      .function("isTooSlow(unitsASecondOfACore)", &Pace::is_too_slow);
  function("stages(workgroupBytes)", &list_stages);
  function("knownCounts", &list_known_counts);
  function("recount(plan, ranges, draw)", &recount_sample);
  emscripten::constant("INPUT_BUFFER", static_cast<int>(kInput));
  emscripten::constant("REPORT_BUFFER", static_cast<int>(kReport));
  emscripten::constant("ROUND_LIMIT_SECONDS", kRoundLimitSeconds);
}

}  // namespace queens::gpu
