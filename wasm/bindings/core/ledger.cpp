// The ledger for script. A `Ledger` is a Dispatcher, and must be deleted by whoever made it. Where
// a function can refuse its input, it returns a refusal.
#include <emscripten/bind.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "bindings/message_value.hpp"
#include "bindings/plan_value.hpp"
#include "kernel/ledger/dispatcher.hpp"
#include "kernel/ledger/phrases.hpp"
#include "kernel/ledger/published.hpp"
#include "kernel/ledger/result_file.hpp"
#include "kernel/ledger/table.hpp"

namespace queens {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
EMSCRIPTEN_DECLARE_VAL_TYPE(Counts);
EMSCRIPTEN_DECLARE_VAL_TYPE(EngineName);
EMSCRIPTEN_DECLARE_VAL_TYPE(LedgerOrRefusal);
EMSCRIPTEN_DECLARE_VAL_TYPE(AboutValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(ProgressValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(BatchValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(MaybeCount);
EMSCRIPTEN_DECLARE_VAL_TYPE(MaybeNumber);
EMSCRIPTEN_DECLARE_VAL_TYPE(Rows);

template <typename T>
val or_undefined(const std::optional<T>& value) {
  return value ? val(*value) : val::undefined();
}

Bytes to_bytes(const std::string& bytes) { return Bytes(typed_array<char>("Uint8Array", bytes)); }

LedgerOrRefusal create_ledger(const PlanValue& spec, const std::string& shard_text) {
  const Result<Plan> plan = read_plan(spec);
  const Result<Shard> shard = parse_shard(shard_text);
  if (!plan || !shard) return LedgerOrRefusal(refusal(plan ? shard.error() : plan.error()));
  // A page keeps each part by itself.
  if (shard->is_range()) return LedgerOrRefusal(refusal(phrases::kShardForm()));
  return LedgerOrRefusal(val(Dispatcher(Ledger(*plan, *shard))));
}

LedgerOrRefusal read_ledger(const Bytes& bytes) {
  Result<Ledger> ledger = read_result_file(bytes.as<std::string>());
  if (!ledger) return LedgerOrRefusal(refusal(ledger.error()));
  return LedgerOrRefusal(val(Dispatcher(std::move(*ledger))));
}

MaybeMessage objection(int size, Count total) { return write_message(objection_to(size, total)); }

PlanValue plan(const Dispatcher& self) { return write_plan(self.ledger().plan); }

AboutValue about(const Dispatcher& self) {
  const Ledger& ledger = self.ledger();
  val result = val::object();
  result.set("part", ledger.shard.part);
  result.set("parts", ledger.shard.parts);
  result.set("share", static_cast<double>(self.progress().units) / ledger.plan.units());
  result.set("blocks", ledger.plan.blocks());
  result.set("suitsGpu", ledger.plan.suits_gpu());
  return AboutValue(result);
}

ProgressValue progress(const Dispatcher& self) {
  val result = val::object();
  result.set("done", self.progress().done);
  result.set("units", self.progress().units);
  return ProgressValue(result);
}

// `ranges` holds the begin and the end of each range.
BatchValue take(Dispatcher& self, const EngineName& engine, UnitIndex max_units) {
  const Batch batch =
      self.take(engine.as<std::string>() == "gpu" ? Engine::kGpu : Engine::kCpu, max_units);
  if (batch.id == 0) return BatchValue(val::undefined());
  std::vector<UnitIndex> bounds;
  for (const UnitRange range : batch.ranges) {
    bounds.push_back(range.begin);
    bounds.push_back(range.end);
  }
  val result = val::object();
  result.set("id", batch.id);
  result.set("units", batch.units);
  result.set("ranges", typed_array<UnitIndex>("Uint32Array", bounds));
  return BatchValue(result);
}

bool finish(Dispatcher& self, BatchId id, const Counts& subtotals, const Counts& cells,
            double seconds) {
  using emscripten::convertJSArrayToNumberVector;
  return self.finish(
      id,
      {convertJSArrayToNumberVector<Count>(subtotals), convertJSArrayToNumberVector<Count>(cells)},
      seconds);
}

MaybeNumber seconds_left(const Dispatcher& self, double elapsed) {
  return MaybeNumber(or_undefined(self.seconds_left(elapsed)));
}

// For each block of the shard, from 0 (not begun) to 255 (finished).
Bytes block_fill(const Dispatcher& self) {
  const Ledger& ledger = self.ledger();
  std::string fill;
  for (std::uint32_t slot = 0; slot < ledger.entries.size(); ++slot) {
    const UnitIndex done = ledger.entries[slot].done;
    const UnitRange rest = ledger.rest_of(slot);
    fill.push_back(static_cast<char>(255 * done / (done + rest.end - rest.begin)));
  }
  return to_bytes(fill);
}

MaybeCount total(const Dispatcher& self) { return MaybeCount(or_undefined(self.ledger().total())); }
Bytes write(const Dispatcher& self) { return to_bytes(write_result_file(self.ledger())); }

std::uint32_t table_size(const Dispatcher& self) { return self.ledger().plan.cells(); }
std::string whole_csv(const Dispatcher& self) { return Table(self.ledger()).csv(/*whole=*/true); }
MaybeCount implied_total(const Dispatcher& self) {
  return MaybeCount(or_undefined(Table(self.ledger()).implied_total()));
}

// The rows from `begin` up to `end`, with columns counted from 0.
Rows table_rows(const Dispatcher& self, std::uint32_t begin, std::uint32_t end) {
  constexpr std::array kReasons{"noReason", "column", "diagonal", "backDiagonal", "noWayToFinish"};
  const Table table(self.ledger());
  val rows = val::array();
  for (std::uint32_t cell = begin; cell < std::min(end, table.size()); ++cell) {
    const Subproblem subproblem = table[cell];
    val columns = val::array();
    for (int i = 0; i < self.ledger().plan.table_rows(); ++i) columns.set(i, subproblem.columns[i]);
    val row = val::object();
    row.set("columns", columns);
    row.set("clashes", subproblem.clashes);
    row.set("solutions", subproblem.solutions);
    row.set("reason", kReasons[static_cast<int>(subproblem.reason)]);
    rows.set(cell - begin, row);
  }
  return Rows(rows);
}

void register_types() {
  using emscripten::register_type;
  register_type<Bytes>("Uint8Array<ArrayBuffer>");
  register_type<Counts>("BigUint64Array");
  register_type<EngineName>("'cpu' | 'gpu'");
  register_type<LedgerOrRefusal>("Ledger | " QUEENS_REFUSAL_TYPE);
  register_type<AboutValue>(
      "{ part: number, parts: number, share: number, blocks: number, suitsGpu: boolean }");
  register_type<ProgressValue>("{ done: number, units: number }");
  register_type<BatchValue>("{ id: number, units: number, ranges: Uint32Array } | undefined");
  register_type<MaybeCount>("bigint | undefined");
  register_type<MaybeNumber>("number | undefined");
  register_type<Rows>(
      "{ columns: number[], clashes: boolean, solutions: bigint, reason: 'noReason' | 'column' | "
      "'diagonal' | 'backDiagonal' | 'noWayToFinish' }[]");
}

}  // namespace

EMSCRIPTEN_BINDINGS(ledger) {
  register_types();
  emscripten::constant("maxResultFileBytes", static_cast<int>(kMaxResultFileBytes));
  emscripten::function("createLedger(plan, shard)", &create_ledger);
  emscripten::function("readLedger(bytes)", &read_ledger);
  emscripten::function("objectionTo(size, total)", &objection);
  emscripten::class_<Dispatcher>("Ledger")
      .function("plan", &plan)
      .function("about", &about)
      .function("progress", &progress)
      .function("take(engine, maxUnits)", &take)
      .function("finish(id, subtotals, cells, seconds)", &finish)
      .function("giveBack(id)", &Dispatcher::give_back)
      .function("voidGpuWork", &Dispatcher::void_gpu_work)
      .function("nextBatchUnits(units, seconds, targetSeconds, executors)",
                &Dispatcher::next_batch_units)
      .function("secondsLeft(elapsed)", &seconds_left)
      .function("blockFill", &block_fill)
      .function("total", &total)
      .function("write", &write)
      .function("tableSize", &table_size)
      .function("tableRows(begin, end)", &table_rows)
      .function("impliedTotal", &implied_total)
      .function("wholeCsv", &whole_csv);
}

}  // namespace queens
