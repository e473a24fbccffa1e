#include "bindings/plan_value.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/ledger/checked_plan.hpp"

namespace queens {
namespace {

using emscripten::val;

// In the order of Plan::Kind.
constexpr std::array<std::string_view, 3> kKindNames{"total", "table", "completions"};

std::string text_of(const val& value) { return value.isString() ? value.as<std::string>() : ""; }

}  // namespace

Result<Plan> read_plan(const PlanValue& value) {
  const std::string name = text_of(value["name"]);
  const std::optional<PlanName> known = parse_plan_name(name);
  if (!known) return Error{"There is no plan named \"" + name + "\"."};
  const auto kind = std::ranges::find(kKindNames, text_of(value["kind"])) - kKindNames.begin();
  PlanSpec spec{known, static_cast<Plan::Kind>(kind), value["size"].as<int>()};
  if (const val rows = value["tableRows"]; !rows.isUndefined()) spec.table_rows = rows.as<int>();
  if (spec.kind == Plan::Kind::kCompletions) {
    std::vector<Columns> rows = emscripten::convertJSArrayToNumberVector<Columns>(value["allowed"]);
    rows.resize(kMaxSize);
    std::ranges::copy(rows, spec.allowed.begin());
  }
  return checked_plan(spec);
}

Plan require_plan(const PlanValue& value) {
  const Result<Plan> plan = read_plan(value);
  if (!plan) val::global("Error").new_(plan.error().message).throw_();
  return *plan;
}

std::vector<UnitRange> read_ranges(const emscripten::val& bounds) {
  const auto numbers = emscripten::convertJSArrayToNumberVector<UnitIndex>(bounds);
  std::vector<UnitRange> ranges;
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
    ranges.push_back({numbers[i], numbers[i + 1]});
  return ranges;
}

PlanValue write_plan(const Plan& plan) {
  val value = val::object();
  value.set("name", std::string(to_string(plan.name())));
  value.set("kind", std::string(kKindNames[static_cast<int>(plan.kind())]));
  value.set("size", plan.size());
  if (plan.kind() == Plan::Kind::kTable) value.set("tableRows", plan.table_rows());
  if (plan.kind() == Plan::Kind::kCompletions) {
    value.set("allowed", typed_array("Uint32Array", std::span(plan.allowed()).first(plan.size())));
  }
  return PlanValue(value);
}

EMSCRIPTEN_BINDINGS(plan_value) {
  emscripten::register_type<PlanValue>(
      "{ name: string, kind: 'total' | 'table' | 'completions', size: number, tableRows?: number, "
      "allowed?: Uint32Array }");
}

}  // namespace queens
