// Makes a plan from numbers that a user, a script or a file gave.
#pragma once

#include <optional>

#include "kernel/count/plan.hpp"
#include "kernel/result.hpp"

namespace queens {

// A plan's fields, not yet checked.
struct PlanSpec {
  std::optional<PlanName> name = std::nullopt;  // Nothing for the default.
  Plan::Kind kind = Plan::Kind::kTotal;
  int size = 0;
  int table_rows = 0;  // For a table alone.
  RowMasks allowed{};  // For completions alone.
};

Result<Plan> checked_plan(const PlanSpec& spec);

}  // namespace queens
