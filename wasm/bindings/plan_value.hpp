// A plan as script passes it around, and the typed arrays that carry its units and counts.
#pragma once

#include <emscripten/val.h>

#include <span>
#include <vector>

#include "kernel/count/plan.hpp"
#include "kernel/result.hpp"

namespace queens {

// Script's `PlanSpec`. plan_value.cpp registers its type.
EMSCRIPTEN_DECLARE_VAL_TYPE(PlanValue);

// Refuses a name or a kind that this kernel does not have.
Result<Plan> read_plan(const PlanValue& value);

// For functions that have no refusal to return: it throws the reason as script's Error.
Plan require_plan(const PlanValue& value);

PlanValue write_plan(const Plan& plan);

// `bounds` holds the begin and the end of each range, as Ledger.take gives them.
std::vector<UnitRange> read_ranges(const emscripten::val& bounds);

// A copy that script owns. `type` is the name of the typed array that holds a T.
template <typename T>
emscripten::val typed_array(const char* type, std::span<const T> items) {
  return emscripten::val::global(type).new_(
      emscripten::typed_memory_view(items.size(), items.data()));
}

}  // namespace queens
